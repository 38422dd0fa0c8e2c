#include "puzzlegames/slide_solver.h"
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
    for (char *line = strtok(text.bytes, "\n"); line; line = strtok(NULL, "\n")) {
        SlideBoard board;
        if (slide_list_read(&list, line, &board, &error) == SLIDE_LINE_BOARD)
            check(&board);
    }
    text_free(&text);
    return 0;
}
