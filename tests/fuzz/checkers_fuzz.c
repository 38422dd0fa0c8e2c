/* A position on the first line, then a move on each; or a game as text.
 * What is read must write and read back. */
#include "checkers/review/transcript_text.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void read_as_transcript(const uint8_t *data, size_t size)
{
    g_autoptr(Transcript) transcript = transcript_read(data, size, "input", NULL);
    if (!transcript)
        return;
    Text text = {0};
    transcript_write(transcript, &text);
    g_autoptr(Transcript) again = transcript_read(text.bytes, text.length, "output", NULL);
    if (!again || transcript_length(again) != transcript_length(transcript) ||
        transcript_winner(again) != transcript_winner(transcript))
        abort();
    text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_as_transcript(data, size);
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
