/* A whole game of checkers: who played, each turn, and the position after it. */
#ifndef CHECKERS_REVIEW_TRANSCRIPT_H
#define CHECKERS_REVIEW_TRANSCRIPT_H

#include "puzzlegames/checkers_player.h"

#include <glib.h>

enum { TRANSCRIPT_MOST_TURNS = 20000 };
enum { PLAYER_LONGEST_NAME = 20, PLAYER_NAME_SIZE = 4 * PLAYER_LONGEST_NAME + 1 };
/* A player is one of these, or a CheckersLevel. */
enum { PLAYER_REMOTE = -2, PLAYER_HUMAN = -1 };

typedef struct {
    int seat;
    CheckersPath path; /* empty for a pass or a forfeit */
    bool forfeits;
} Turn;

typedef struct {
    char *start;
    gint64 date;                 /* in Unix seconds; 0 if it is not known */
    bool is_online;              /* a server was the referee, so our rules refuse no move */
    int players[CHECKERS_CAMPS]; /* these two go by seat */
    char names[CHECKERS_CAMPS][PLAYER_NAME_SIZE]; /* or empty */
    CheckersSeats ranking;                        /* the server's, if it gave one */
    GArray *turns;
    GPtrArray *positions; /* the start, and one after each turn */
} Transcript;

/* NULL unless `start` is a position of two players or more. They are all human at first. */
Transcript *transcript_new(const char *start, Error *error);
Transcript *transcript_copy(const Transcript *transcript);
void transcript_free(Transcript *transcript);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transcript, transcript_free)

/* Plays the turn, or adds nothing. A path may be just its two ends. */
bool transcript_add(Transcript *transcript, const Turn *turn, Error *error);

int transcript_length(const Transcript *transcript);
const Turn *transcript_turn(const Transcript *transcript, int index);
/* After so many turns. */
const Checkers *transcript_position(const Transcript *transcript, int played);
/* CHECKERS_NONE for a draw, or a game that is not decided. */
int transcript_winner(const Transcript *transcript);

/* The seat that came home first or led when the game stalled, or CHECKERS_NONE. */
int checkers_winner(const Checkers *position);
/* Makes a name printable and trims it. If it is too long, it is cut and the result is false. */
bool player_name_read(char name[PLAYER_NAME_SIZE], const char *text, Error *error);

#endif
