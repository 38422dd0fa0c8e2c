/* gdk-pixbuf, opened on first use: linked, it would add 2 ms to every start of the program. */
#ifndef IMAGE_PIXBUF_H
#define IMAGE_PIXBUF_H

#include <gdk-pixbuf/gdk-pixbuf.h>

#define PIXBUF_FUNCTIONS(EACH)            \
    EACH(gdk_pixbuf_loader_new_with_type) \
    EACH(gdk_pixbuf_loader_set_size)      \
    EACH(gdk_pixbuf_loader_write)         \
    EACH(gdk_pixbuf_loader_close)         \
    EACH(gdk_pixbuf_loader_get_pixbuf)    \
    EACH(gdk_pixbuf_get_width)            \
    EACH(gdk_pixbuf_get_height)           \
    EACH(gdk_pixbuf_get_n_channels)       \
    EACH(gdk_pixbuf_get_rowstride)        \
    EACH(gdk_pixbuf_get_option)           \
    EACH(gdk_pixbuf_read_pixels)          \
    EACH(g_signal_connect_data)           \
    EACH(g_object_unref)

#define PIXBUF_MEMBER(function) __typeof__(function) *(function);
typedef struct {
    PIXBUF_FUNCTIONS(PIXBUF_MEMBER)
} PixbufLibrary;

/* NULL if it is not installed. Any thread may call this. */
const PixbufLibrary *pixbuf_library(void);

#endif
