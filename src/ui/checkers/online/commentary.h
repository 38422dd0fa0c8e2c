/* What an online game says to the person: absences, forfeits, arrivals, refusals and the result. */
#ifndef UI_CHECKERS_ONLINE_COMMENTARY_H
#define UI_CHECKERS_ONLINE_COMMENTARY_H

#include "net/client/client.h"
#include "ui/app/frame.h"

typedef struct {
    bool is_out[CHECKERS_CAMPS]; /* home or forfeited, and announced as such */
    bool is_away[CHECKERS_CAMPS];
    int misses[CHECKERS_CAMPS];
    int notices_heard;
    Error news;
    Tone tone;
    int stale_at; /* a number of moves */
} Commentary;

/* Lower layers word their errors for the command line. */
Error commentary_sentence(const Error *error);
/* How many moves all the players have made. */
int commentary_move_number(const Checkers *game);

/* Call after each message. */
void commentary_follow(Commentary *commentary, const Client *client);
/* Sets the frame's message, while the news is fresh. */
void commentary_draw(const Commentary *commentary, const Client *client, Frame *frame);
/* The first player whose seat is held with nobody playing it, or NULL. */
const ClientMember *commentary_absentee(const Client *client);
void commentary_write_result(const Client *client, const Look *look, Text *title, Text *lines);

#endif
