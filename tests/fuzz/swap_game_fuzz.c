#include "puzzlegames/swap.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

static void play_lines(Game *game, char *lines)
{
    Error error;
    for (const char *move = strtok(lines, "\n"); move; move = strtok(NULL, "\n"))
        game_play(game, move, &error);
}

/* A position and then moves, a line each. Whatever board they lead to can be won. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    Text text = {0};
    text_add_bytes(&text, bytes, count);
    text_add_char(&text, '\n');
    char *moves = text.bytes + strcspn(text.bytes, "\n");
    if (*moves)
        *moves++ = '\0';
    Error error;
    Game *game = game_new(&swap_rules, text.bytes, &error);
    if (game) {
        play_lines(game, moves);
        Budget budget;
        budget_start(&budget, BUDGET_CPU_TIME, 0, 0);
        text_cut(&text, 0);
        swap_solve(swap_game_board(game), &budget, &text);
        play_lines(game, text.bytes);
        if (!game_is_won(game))
            abort();
    }
    game_free(game);
    text_free(&text);
    return 0;
}
