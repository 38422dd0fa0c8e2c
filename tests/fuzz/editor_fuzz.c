/* Any text as a draft: a position, then one change a line. Undoing them all must restore it. */
#include "puzzlegames/sokoban_editor.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text input = {0};
    text_add_bytes(&input, data, size);
    char *lines = input.bytes;
    Game *game = lines ? game_new(&editor_rules, strsep(&lines, "\n"), NULL) : NULL;
    if (game) {
        while (lines)
            game_play(game, strsep(&lines, "\n"), NULL);
        while (game_history_played(game) > 0)
            editor_undo(game);
        Text position = {0};
        game_write_position(game, &position);
        if (!g_str_equal(position.bytes, game_start(game)))
            abort();
        text_free(&position);
    }
    game_free(game);
    text_free(&input);
    return 0;
}
