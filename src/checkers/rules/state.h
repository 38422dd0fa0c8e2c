/* The inside of a game, for the engine's own files. */
#ifndef CHECKERS_RULES_STATE_H
#define CHECKERS_RULES_STATE_H

#include "checkers/rules/grid.h"
#include "puzzlegames/checkers.h"

enum { CHECKERS_IDLE_TURNS_A_SEAT = 30, CHECKERS_CAMP_ROWS = 4 };

typedef struct {
    CheckersStatus status;
    int lowest_sum;
    int turns_taken;
    CheckersPath last_path;
} CheckersPlayer;

struct Checkers {
    Grid grid;
    CheckersVariant variant;
    int camp_rows;
    CheckersSeats order;
    CheckersSeats home;      /* in order of arrival */
    CheckersSeats forfeited; /* earliest first */
    CheckersPlayer players[CHECKERS_CAMPS];
    int turn;
    int last_mover;
    int idle_turns;
};

/* The next seat in turn that is still playing; `seat` itself if there is no other. */
int checkers_seat_after(const Checkers *game, int seat);
/* Marks those who have arrived, from `first` on in turn, and ends the game if it is decided. */
void checkers_settle(Checkers *game, int first);

#endif
