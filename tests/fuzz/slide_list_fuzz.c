#include "puzzlegames/slide_solver.h"
#include "tiles/slide/board_text.h"
#include "tiles/slide/list.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

/* Whatever is read can be written, read back and, if it is solvable, won. */
static void check(const SlideBoard *board)
{
    Game *game = slide_game_new(board, NULL);
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, 0, 0);
    Text solution = {0};
    if (slide_solve(board, NULL, &budget, &solution).solvable != (game != NULL))
        abort();
    if (game) {
        game_play(game, text_string(&solution), NULL);
        if (!game_is_won(game))
            abort();
    }
    game_free(game);
    text_free(&solution);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    Text text = {0};
    text_add_bytes(&text, bytes, count);
    text_add_char(&text, '\n');
    Error error;
    game_free(game_new(&slide_rules, text.bytes, &error));
    SlideList list = {0};
    SlideBoard board;
    const char *cursor = text.bytes;
    for (int may_follow = 1; may_follow >= 0; may_follow--)
        for (SlideListItem item; (item = slide_list_next(&list, &cursor, may_follow, &board,
                                                         &error)) != SLIDE_LIST_END;)
            if (item == SLIDE_LIST_BOARD)
                check(&board);
    Text steps = {0};
    slide_steps_read(text.bytes, &steps, &error);
    text_free(&steps);
    text_free(&text);
    return 0;
}
