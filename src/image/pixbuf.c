#include "image/pixbuf.h"

#include <dlfcn.h>

static void ignore(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
    (void)domain, (void)level, (void)message, (void)data;
}

static void *open_library(void *table)
{
    PixbufLibrary *library = table;
    void *handle = dlopen("libgdk_pixbuf-2.0.so.0", RTLD_LAZY);
    if (!handle)
        return NULL;
#define FIND(function) *(void **)&library->function = dlsym(handle, #function);
    PIXBUF_FUNCTIONS(FIND)
    /* Loaders warn of a bad file on standard error, which is the player's screen. */
    const GLogLevelFlags warnings = G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL;
    g_log_set_handler(NULL, warnings, ignore, NULL);
    g_log_set_handler("GdkPixbuf", warnings, ignore, NULL);
    return library;
}

const PixbufLibrary *pixbuf_library(void)
{
    static PixbufLibrary library;
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, open_library, &library);
}
