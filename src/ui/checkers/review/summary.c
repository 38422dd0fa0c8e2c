#include "ui/checkers/review/summary.h"

#include "ui/checkers/board/seat_look.h"

const char *summary_name(const Transcript *transcript, const Look *look, int seat)
{
    return transcript->names[seat][0] ? transcript->names[seat] : seat_name(look, seat);
}

void summary_write_players(const Transcript *transcript, const Look *look, Text *text)
{
    const Checkers *start = transcript_position(transcript, 0);
    const CheckersSeats *seats = checkers_seats(start);
    for (int i = 0; i < seats->count; i++) {
        const int player = transcript->players[seats->seats[i]];
        text_addf(text, "%s%s", i ? ", " : "", summary_name(transcript, look, seats->seats[i]));
        if (player >= 0)
            text_addf(text, " (%s)", checkers_level_name((CheckersLevel)player));
    }
    if (checkers_house_rules(start))
        text_addf(text, "; %s", house_rules_name(checkers_house_rules(start)));
    if (transcript->is_online)
        text_add(text, "; online");
}

void summary_write_result(const Transcript *transcript, const Look *look, Text *text)
{
    const int winner = transcript_winner(transcript);
    if (winner != CHECKERS_NONE)
        text_addf(text, "%s won", summary_name(transcript, look, winner));
    else if (checkers_is_over(transcript_position(transcript, transcript_length(transcript))))
        text_add(text, "A draw");
    else
        text_add(text, "Unfinished");
}
