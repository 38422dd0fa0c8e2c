#include "music/m3u.h"

#include "base/str.h"
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    StrList names = {0};
    StrList titles = {0};
    m3u_read(bytes, count, &names, &titles, NULL);
    if (names.count != titles.count)
        abort();
    str_list_free(&names);
    str_list_free(&titles);
    return 0;
}
