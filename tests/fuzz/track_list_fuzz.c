#include "base/encoding.h"
#include "base/memory.h"
#include "music/m3u.h"
#include "music/pls.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(free);
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(free);
    g_auto(Text) text = {0};
    if (encoding_to_utf8(bytes, count, &text, NULL))
        (pls_is_list(text_string(&text)) ? pls_read : m3u_read)(text.bytes, names, titles);
    if (names->len != titles->len)
        abort();
    return 0;
}
