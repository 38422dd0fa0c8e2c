#include "support/slide_oracle.h"

#include "support/permutations.h"
#include "support/test.h"

#include <glib.h>

const uint8_t *slide_oracle(const SlideBoard *shape)
{
    const int cells = slide_board_cells(shape);
    const int count = permutation_count(cells);
    uint8_t *distances = until_test_ends(g_malloc0((size_t)count));
    int *queue = until_test_ends(g_malloc0_n((size_t)count, sizeof *queue));
    int queued = 0;
    SlideBoard board = *shape;
    for (int number = 0; number < count; number++) {
        permutation_of(number, board.tiles, cells);
        distances[number] = slide_board_is_won(&board) ? 0 : SLIDE_ORACLE_UNSOLVABLE;
        if (distances[number] == 0)
            queue[queued++] = number;
    }
    for (int head = 0; head < queued; head++) {
        permutation_of(queue[head], board.tiles, cells);
        for (const char *step = "UDLR"; *step; step++) {
            SlideBoard next = board;
            if (!slide_board_step(&next, *step))
                continue;
            const int number = permutation_number(next.tiles, cells);
            if (distances[number] == SLIDE_ORACLE_UNSOLVABLE) {
                distances[number] = (uint8_t)(distances[queue[head]] + 1);
                queue[queued++] = number;
            }
        }
    }
    return distances;
}

SlideBoard slide_board_from(const char *text)
{
    SlideBoard board;
    Error error = {0};
    const bool read = slide_board_read(&board, text, 0, 0, &error);
    ck_assert_msg(read, "%s: %s", text, error.message);
    return board;
}
