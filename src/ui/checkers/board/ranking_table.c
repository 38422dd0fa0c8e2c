#include "ui/checkers/board/ranking_table.h"

#include "base/translate.h"
#include "base/utf8.h"
#include "ui/checkers/board/seat_look.h"

static char *outcome_of(const RankingRow *row, const Checkers *game)
{
    const int moves = checkers_turns_taken(game, row->seat);
    if (row->status == CHECKERS_FORFEITED)
        return g_strdup(_("forfeited"));
    if (row->status == CHECKERS_HOME)
        return g_strdup_printf(P_("%d move", "%d moves", moves), moves);
    /* Translators: how many of a player's marbles have arrived. */
    return g_strdup_printf(_("%d home"), checkers_pieces_home(game, row->seat));
}

void ranking_table_write(const RankingRow *rows, int count, const Checkers *game, const Look *look,
                         Text *text)
{
    g_autoptr(GPtrArray) starts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) ends = g_ptr_array_new_with_free_func(g_free);
    int widest = 0;
    for (int i = 0; i < count; i++) {
        char glyph[8] = "";
        g_unichar_to_utf8(seat_glyph(look, rows[i].seat), glyph);
        g_ptr_array_add(starts, g_strdup_printf("%s  %s %s", seat_place_name(rows[i].place), glyph,
                                                rows[i].name));
        g_ptr_array_add(ends, outcome_of(&rows[i], game));
        widest = MAX(widest, utf8_width(starts->pdata[i]) + utf8_width(ends->pdata[i]));
    }
    for (int i = 0; i < count; i++) {
        const char *start = starts->pdata[i];
        const char *end = ends->pdata[i];
        text_addf(text, "%s  %*s%s\n", start, widest - utf8_width(start) - utf8_width(end), "",
                  end);
    }
}
