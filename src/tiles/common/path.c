#include "tiles/common/path.h"

#include "tiles/common/grid.h"

#include <glib.h>

void tile_path_add(TilePath *path, int from, int to)
{
    if (path->length > 0) {
        const TileExchange last = path->exchanges[path->length - 1];
        if (last.from == to && last.to == from) {
            path->length--;
            return;
        }
    }
    if (path->length >= path->capacity) {
        path->capacity = 2 * path->length + 16;
        path->exchanges = g_renew(TileExchange, path->exchanges, (size_t)path->capacity);
    }
    path->exchanges[path->length++] = (TileExchange){(uint8_t)from, (uint8_t)to};
}

void tile_path_append(TilePath *path, const TilePath *source, int first, int end)
{
    for (int i = first; i < end; i++)
        tile_path_add(path, source->exchanges[i].from, source->exchanges[i].to);
}

void tile_path_play(const TilePath *path, int first, int end, uint8_t *items)
{
    for (int i = first; i < end; i++)
        tile_grid_exchange(items, path->exchanges[i].from, path->exchanges[i].to);
}

void tile_path_keep_shorter(TilePath *best, TilePath *other)
{
    if (other->length < best->length) {
        const TilePath longer = *best;
        *best = *other;
        *other = longer;
    }
    tile_path_free(other);
}

void tile_path_free(TilePath *path)
{
    free(path->exchanges);
    *path = (TilePath){0};
}
