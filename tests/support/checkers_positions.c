#include "support/checkers_positions.h"

#include "base/str.h"
#include "support/test.h"

#include <glib.h>

Checkers *position_from_text(const char *text)
{
    Error error = {""};
    Checkers *game = checkers_rules.read(text, &error);
    ck_assert_msg(game, "%s: %s", text, error.message);
    return until_test_ends(game);
}

const char *position_text(const char *head, const char *pieces)
{
    char board[CHECKERS_HOLES + 1] = "";
    memset(board, '.', CHECKERS_HOLES);
    char seat = '?';
    char *rest = NULL;
    for (const char *word = strtok_r(until_test_ends(g_strdup(pieces)), " ", &rest); word;
         word = strtok_r(NULL, " ", &rest)) {
        int hole;
        if (str_to_int(word, 0, CHECKERS_HOLES - 1, &hole))
            board[hole] = seat;
        else
            seat = word[0];
    }
    return until_test_ends(g_strdup_printf("%s %s", head, board));
}

Checkers *position_with(const char *head, const char *pieces)
{
    return position_from_text(position_text(head, pieces));
}
