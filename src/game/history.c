#include "game/history.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void history_add(History *history, const char *entry)
{
    if (history->played < history->length)
        text_cut(&history->entries, history->offsets[history->played]);
    history->offsets = memory_grow(history->offsets, &history->capacity, history->played + 1,
                                   sizeof *history->offsets);
    history->offsets[history->played] = history->entries.length;
    text_add_bytes(&history->entries, entry, strlen(entry) + 1);
    history->length = ++history->played;
}

const char *history_entry(const History *history, size_t index)
{
    return history->entries.bytes + history->offsets[index];
}

void history_free(History *history)
{
    text_free(&history->entries);
    free(history->offsets);
    *history = (History){0};
}
