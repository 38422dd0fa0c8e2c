#include "ui/checkers/review/summary.h"

#include "base/translate.h"
#include "play/title.h"
#include "ui/checkers/board/seat_look.h"

const char *summary_name(const Transcript *transcript, const Look *look, int seat)
{
    return transcript->names[seat][0] ? transcript->names[seat] : seat_name(look, seat);
}

static void add_clause(Text *text, const char *clause)
{
    g_autofree char *before = g_strdup(text_string(text));
    text_cut(text, 0);
    text_addf(text, C_("title", "%s; %s"), before, clause);
}

void summary_write_players(const Transcript *transcript, const Look *look, Text *text)
{
    const Checkers *start = transcript_position(transcript, 0);
    const CheckersSeats *seats = checkers_seats(start);
    for (int i = 0; i < seats->count; i++) {
        const int player = transcript->players[seats->seats[i]];
        const char *name = summary_name(transcript, look, seats->seats[i]);
        text_add(text, i ? name_separator() : "");
        if (player >= 0)
            text_addf(text, C_("computer player", "%s (%s)"), name,
                      level_label((CheckersLevel)player));
        else
            text_add(text, name);
    }
    if (checkers_house_rules(start))
        add_clause(text, title_in_language(checkers_rules.name,
                                           house_rules_name(checkers_house_rules(start)))
                             .text);
    if (transcript->is_online)
        add_clause(text, _("online"));
}

void summary_write_result(const Transcript *transcript, const Look *look, Text *text)
{
    const int winner = transcript_winner(transcript);
    if (winner != CHECKERS_NONE)
        text_addf(text, _("%s won"), summary_name(transcript, look, winner));
    else if (checkers_is_over(transcript_position(transcript, transcript_length(transcript))))
        text_add(text, _("A draw"));
    else
        text_add(text, _("Unfinished"));
}
