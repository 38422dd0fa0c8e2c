/* Any bytes as a level file: each playable level must come back from every format. */
#include "puzzlegames/sokoban_collection.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_round_trip(const Collection *collection, size_t index, LevelFormat format)
{
    Collection one = *collection;
    one.entries += index;
    one.count = 1;
    Text text = {0};
    if (!collection_write_text(&one, format, &text, NULL, NULL))
        abort();
    Collection *again = collection_parse(text.bytes, text.length, "again", NULL);
    if (!again ||
        level_fingerprint(&again->entries[0].level) != level_fingerprint(&one.entries[0].level))
        abort();
    collection_free(again);
    text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Collection *collection = collection_parse(data, size, "input", NULL);
    for (size_t i = 0; collection && i < collection->count; i++)
        for (int format = FORMAT_SOK; format <= FORMAT_CHF && !collection->entries[i].problem;
             format++)
            check_round_trip(collection, i, (LevelFormat)format);
    collection_free(collection);
    return 0;
}
