#include "music/m3u.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(free);
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(free);
    m3u_read(bytes, count, names, titles, NULL);
    if (names->len != titles->len)
        abort();
    return 0;
}
