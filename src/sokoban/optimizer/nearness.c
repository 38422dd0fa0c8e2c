#include "sokoban/optimizer/nearness.h"

#include <glib.h>

void nearness_measure(Nearness *nearness, const Stretch *stretch, const uint16_t *boxes)
{
    nearness->words = (int)(stretch->pushes / 64) + 1;
    nearness->fewest_strays = MOST_STRAYS + 1;
    for (int word = 0; word < nearness->words; word++) {
        const bool is_last = word == nearness->words - 1;
        uint64_t within[MOST_STRAYS + 2];
        for (int strays = 0; strays <= MOST_STRAYS + 1; strays++)
            within[strays] = UINT64_MAX >> (is_last ? 63 - stretch->pushes % 64 : 0);
        for (int box = 0; box < stretch->box_count && within[MOST_STRAYS + 1]; box++) {
            const uint64_t in_place = stretch->has_box[boxes[box]].words[word];
            for (int strays = MOST_STRAYS + 1; strays > 0; strays--)
                within[strays] = (within[strays] & in_place) | within[strays - 1];
            within[0] &= in_place;
        }
        for (int strays = 0; strays <= MOST_STRAYS + 1; strays++) {
            nearness->within[strays].words[word] = within[strays];
            if (within[strays])
                nearness->fewest_strays = MIN(nearness->fewest_strays, strays);
        }
    }
}

int nearness_after_push(const Nearness *nearness, const Moments *from, const Moments *to)
{
    const Moments *within = nearness->within;
    for (int strays = MAX(nearness->fewest_strays - 1, 0); strays <= MOST_STRAYS; strays++) {
        for (int word = nearness->words - 1; word >= 0; word--) {
            const uint64_t nearer = to->words[word] & ~from->words[word];
            const uint64_t further = from->words[word] & ~to->words[word];
            const uint64_t moments = (within[strays + 1].words[word] & nearer) |
                                     (within[strays].words[word] & ~further) |
                                     (strays > 0 ? within[strays - 1].words[word] : 0);
            if (moments)
                return strays * (STRETCH_MOST_PUSHES + 1) + word * 64 + 63 -
                       __builtin_clzll(moments);
        }
    }
    return -1;
}
