/* A position on the first line, then a move on each. What is read must write and read back. */
#include "puzzlegames/checkers.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text input = {0};
    text_add_bytes(&input, data, size);
    char *lines = text_take(&input);
    char *rest = lines;
    Game *game = game_new(&checkers_rules, strsep(&rest, "\n"), NULL);
    while (game && rest)
        game_play(game, strsep(&rest, "\n"), NULL);
    if (game) {
        Text position = {0};
        game_write_position(game, &position);
        Game *again = game_new(&checkers_rules, text_string(&position), NULL);
        if (!again)
            abort();
        game_free(again);
        game_seek(game, 0);
        text_free(&position);
    }
    game_free(game);
    free(lines);
    return 0;
}
