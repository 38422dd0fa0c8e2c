#include "sokoban/optimizer/neighbourhood.h"

#include <glib.h>

void layout_distances_measure(LayoutDistances *distances, const Segment *segment,
                              const uint16_t *boxes)
{
    distances->words = (int)(segment->pushes / 64) + 1;
    distances->least = MOST_DISPLACED + 1;
    for (int word = 0; word < distances->words; word++) {
        const bool is_last = word == distances->words - 1;
        uint64_t within[MOST_DISPLACED + 2];
        for (int displaced = 0; displaced <= MOST_DISPLACED + 1; displaced++)
            within[displaced] = UINT64_MAX >> (is_last ? 63 - segment->pushes % 64 : 0);
        for (int box = 0; box < segment->box_count && within[MOST_DISPLACED + 1]; box++) {
            const uint64_t in_place = segment->has_box[boxes[box]].words[word];
            for (int displaced = MOST_DISPLACED + 1; displaced > 0; displaced--)
                within[displaced] = (within[displaced] & in_place) | within[displaced - 1];
            within[0] &= in_place;
        }
        for (int displaced = 0; displaced <= MOST_DISPLACED + 1; displaced++) {
            distances->within[displaced].words[word] = within[displaced];
            if (within[displaced])
                distances->least = MIN(distances->least, displaced);
        }
    }
}

int neighbourhood_after_push(const LayoutDistances *distances, const Moments *from,
                             const Moments *to)
{
    const Moments *within = distances->within;
    for (int displaced = MAX(distances->least - 1, 0); displaced <= MOST_DISPLACED; displaced++) {
        for (int word = distances->words - 1; word >= 0; word--) {
            const uint64_t nearer = to->words[word] & ~from->words[word];
            const uint64_t further = from->words[word] & ~to->words[word];
            const uint64_t moments = (within[displaced + 1].words[word] & nearer) |
                                     (within[displaced].words[word] & ~further) |
                                     (displaced > 0 ? within[displaced - 1].words[word] : 0);
            if (moments)
                return displaced * (SEGMENT_MOST_PUSHES + 1) + word * 64 + 63 -
                       __builtin_clzll(moments);
        }
    }
    return -1;
}
