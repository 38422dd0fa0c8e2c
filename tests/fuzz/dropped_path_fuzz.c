#include "base/path_text.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    g_autofree char *text = g_strndup((const char *)bytes, count);
    g_auto(GStrv) paths = text ? path_text_dropped(text) : NULL;
    for (char **path = paths; path && *path; path++)
        if (**path != '/')
            abort();
    return 0;
}
