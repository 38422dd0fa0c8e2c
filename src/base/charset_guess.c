#include "base/charset_guess.h"

#include <dlfcn.h>
#include <glib.h>
#include <uchardet.h>

#define UCHARDET_FUNCTIONS(EACH) \
    EACH(uchardet_new)           \
    EACH(uchardet_handle_data)   \
    EACH(uchardet_data_end)      \
    EACH(uchardet_get_charset)   \
    EACH(uchardet_delete)

#define UCHARDET_MEMBER(function) __typeof__(function) *(function);
typedef struct {
    UCHARDET_FUNCTIONS(UCHARDET_MEMBER)
} Uchardet;

char *charset_guess(const char *bytes, size_t count, size_t repeats)
{
    void *handle = dlopen("libuchardet.so.0", RTLD_LAZY);
    if (!handle)
        return g_strdup("");
    Uchardet library;
#define FIND(function) *(void **)&library.function = dlsym(handle, #function);
    UCHARDET_FUNCTIONS(FIND)
    uchardet_t detector = library.uchardet_new();
    for (size_t i = 0; i < repeats; i++)
        library.uchardet_handle_data(detector, bytes, count);
    library.uchardet_data_end(detector);
    char *name = g_strdup(library.uchardet_get_charset(detector));
    library.uchardet_delete(detector);
    return name;
}
