#include "ui/terminal/stray_rows.h"

static bool holds_once(const RowMemory *memory, int height, uint64_t hash)
{
    int found = 0;
    for (int y = 0; y < height; y++)
        found += memory->hashes[y] == hash;
    return found == 1;
}

int stray_rows_find(RowMemory *memory, const Canvas *frame, int rows[MOST_STRAY_ROWS])
{
    const RowMemory before = *memory;
    for (int y = 0; y < frame->height; y++)
        memory->hashes[y] = canvas_hash_glyphs(frame, y);
    int count = 0;
    for (int y = 0; y < frame->height; y++) {
        /* Curses matches only a row that is unique in both frames. */
        const uint64_t hash = memory->hashes[y];
        if (hash == before.hashes[y] || !holds_once(memory, frame->height, hash) ||
            !holds_once(&before, frame->height, hash))
            continue;
        if (count == MOST_STRAY_ROWS)
            return 0;
        rows[count++] = y;
    }
    return count;
}
