#include "ui/terminal/moved_rows.h"

static bool holds_once(const RowHashes *seen, int height, uint64_t hash)
{
    int found = 0;
    for (int y = 0; y < height; y++)
        found += seen->hashes[y] == hash;
    return found == 1;
}

int moved_rows_find(RowHashes *seen, const Canvas *frame, int rows[MOST_MOVED_ROWS])
{
    const RowHashes before = *seen;
    for (int y = 0; y < frame->height; y++)
        seen->hashes[y] = canvas_hash_glyphs(frame, y);
    int count = 0;
    for (int y = 0; y < frame->height; y++) {
        /* Curses matches only a row that is unique in both frames. */
        const uint64_t hash = seen->hashes[y];
        if (hash == before.hashes[y] || !holds_once(seen, frame->height, hash) ||
            !holds_once(&before, frame->height, hash))
            continue;
        if (count == MOST_MOVED_ROWS)
            return 0;
        rows[count++] = y;
    }
    return count;
}
