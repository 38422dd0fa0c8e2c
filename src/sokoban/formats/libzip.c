#include "sokoban/formats/libzip.h"

#include <dlfcn.h>

bool libzip_open(Libzip *library)
{
    void *handle = dlopen("libzip.so.5", RTLD_LAZY);
    if (!handle) /* the same library, as Debian 12 and Ubuntu number it */
        handle = dlopen("libzip.so.4", RTLD_LAZY);
    if (!handle)
        return false;
#define FIND(function) *(void **)&library->function = dlsym(handle, #function);
    LIBZIP_FUNCTIONS(FIND)
    return true;
}
