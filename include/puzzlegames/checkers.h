/* Chinese checkers: the star, and the rules of a game on it. */
#ifndef PUZZLEGAMES_CHECKERS_H
#define PUZZLEGAMES_CHECKERS_H

#include "puzzlegames/api.h"
#include "puzzlegames/error.h"
#include "puzzlegames/game.h"

#include <stdbool.h>
#include <stdint.h>

PUZZLEGAMES_BEGIN_API

/* Holes are numbered in reading order. Camps are numbered clockwise from the top, and lettered A to
 * F in text. A seat is the camp that a player starts in. */
enum {
    CHECKERS_NONE = -1, /* no hole, camp or seat */
    CHECKERS_HOLES = 121,
    CHECKERS_ROWS = 17,
    CHECKERS_COLUMNS = 25, /* neighbours in a row are two columns apart */
    CHECKERS_CAMPS = 6,
    CHECKERS_PIECES = 10,
    CHECKERS_BOTTOM_CAMP = 3,
    CHECKERS_MAX_PATH = 37, /* no piece can hop to more holes than these, its own included */
    CHECKERS_MAX_MOVES = CHECKERS_PIECES * (CHECKERS_MAX_PATH + 6)
};

int checkers_row(int hole);
int checkers_column(int hole);
/* Axial coordinates: 0 0 is the centre, x runs right, and y up and to the right. */
int checkers_x(int hole);
int checkers_y(int hole);
/* Both take any numbers, and give CHECKERS_NONE where there is no hole. */
int checkers_hole_at(int row, int column);
int checkers_hole_at_axial(int x, int y);
/* In steps. */
int checkers_distance(int a, int b);
/* Where the hole is after the board is turned clockwise by so many sixths. */
int checkers_turned(int hole, int sixths);
/* CHECKERS_NONE for the hexagon in the middle. */
int checkers_camp_of(int hole);
int checkers_tip(int camp);
int checkers_target(int seat);

/* Seats, in order of turn or of rank. */
typedef struct {
    int count;
    int seats[CHECKERS_CAMPS];
} CheckersSeats;

/* The usual seats for 1, 2, 3, 4 or 6 players, clockwise from the bottom; otherwise none. */
CheckersSeats checkers_usual_seats(int players);

typedef struct {
    uint8_t from;
    uint8_t to;
} CheckersMove;

/* Every hole that a piece stands on during a move, the start first. */
typedef struct {
    int length;
    uint8_t holes[CHECKERS_MAX_PATH];
} CheckersPath;

typedef enum {
    /* A full target is won if one piece in it is the player's own, and the game ends once 30 turns
     * a seat go by in which nobody gets nearer to home than ever before. */
    CHECKERS_FAIR,
    /* All ten pieces must arrive, however long it takes. */
    CHECKERS_COURSE
} CheckersVariant;

/* Any of these, joined by |. */
typedef unsigned CheckersHouseRules;

enum {
    /* A hop may cross one piece at any distance, landing as far beyond it, if all between is empty.
     */
    CHECKERS_LONG_HOPS = 1,
    /* Two players in opposite camps have 15 pieces each, and camps of five rows. */
    CHECKERS_FIFTEEN_PIECES = 2
};

enum {
    CHECKERS_MOST_PIECES = 15,
    CHECKERS_MOST_MOVES = CHECKERS_MOST_PIECES * (CHECKERS_MAX_PATH + 6) /* under any house rules */
};

typedef enum {
    CHECKERS_ABSENT,
    CHECKERS_PLAYING,
    CHECKERS_HOME,
    CHECKERS_FORFEITED
} CheckersStatus;

/* One block of under 1 KiB, without a history. */
typedef struct Checkers Checkers;

/* The first seat begins. NULL unless there are one to six seats, all different. */
Checkers *checkers_new(const CheckersSeats *order, CheckersVariant variant);
/* The same, and also NULL if the house rules do not suit the seats. */
Checkers *checkers_new_with(const CheckersSeats *order, CheckersVariant variant,
                            CheckersHouseRules house);
Checkers *checkers_copy(const Checkers *game);
void checkers_free(Checkers *game);

const CheckersSeats *checkers_seats(const Checkers *game);
CheckersHouseRules checkers_house_rules(const Checkers *game);
/* Of each player. */
int checkers_piece_count(const Checkers *game);
/* Like checkers_camp_of, but with this game's larger camps if it has fifteen pieces. */
int checkers_camp_in(const Checkers *game, int hole);
CheckersStatus checkers_status(const Checkers *game, int seat);
/* The seat whose piece is in the hole, or CHECKERS_NONE. */
int checkers_piece_at(const Checkers *game, int hole);
/* CHECKERS_NONE once the game is over. */
int checkers_turn(const Checkers *game);
/* A game is over when one player of several is left, or none, or when it has stalled. */
bool checkers_is_over(const Checkers *game);
bool checkers_has_stalled(const Checkers *game);
/* Whether the fair rules would call it stalled, whichever rules it has. */
bool checkers_lacks_progress(const Checkers *game);
/* Turns taken by the seat since the game was made or read. */
int checkers_turns_taken(const Checkers *game, int seat);
/* The seat's latest move; of length 0 before the first, and after a pass or a forfeit. */
const CheckersPath *checkers_last_path(const Checkers *game, int seat);
/* Who took the latest turn, or CHECKERS_NONE. */
int checkers_last_mover(const Checkers *game);
int checkers_pieces_home(const Checkers *game, int seat);
/* From each piece to the tip of the target: for ten, 140 at the start and 20 with all at home. */
int checkers_distance_sum(const Checkers *game, int seat);
/* Those at home in order of arrival, then the others by distance sum, then those who forfeited,
 * latest first. */
CheckersSeats checkers_ranking(const Checkers *game);
/* The seat's place in that ranking, from 1. Equal distance sums share a place. */
int checkers_place(const Checkers *game, int seat);

/* Lists each pair of holes once, for the player in turn, and returns how many there are. */
int checkers_list_moves(const Checkers *game, CheckersMove moves[CHECKERS_MAX_MOVES]);
/* The same with room for every move of fifteen pieces, of which the other may leave some out. */
int checkers_list_all_moves(const Checkers *game, CheckersMove moves[CHECKERS_MOST_MOVES]);
/* The shortest path for the piece at `from`, whoever's it is. False if it cannot get to `to`. */
bool checkers_find_path(const Checkers *game, int from, int to, CheckersPath *path);
/* Adds the fewest hops that take an unfinished chain on to `to`, without going through a hole
 * twice. The piece is still on the chain's first hole. False if there is no such way. */
bool checkers_extend_path(const Checkers *game, CheckersPath *chain, int to);
/* Is this one step or a chain of hops, with no hole twice, by the player in turn? */
bool checkers_check_path(const Checkers *game, const CheckersPath *path, Error *error);

/* Each takes a turn, or changes nothing. Only a player without a move may pass. */
bool checkers_play_path(Checkers *game, const CheckersPath *path, Error *error);
bool checkers_play_move(Checkers *game, CheckersMove move, Error *error);
bool checkers_pass(Checkers *game, Error *error);
/* Takes a seat's pieces off the board, in or out of turn. False if it is not playing. */
bool checkers_forfeit(Checkers *game, int seat);

/* These follow a referee with other rules, even after the game is over by ours. */

/* Moves the piece on the path's first hole to its last as a turn of that piece's owner. False
 * unless the one is occupied and the other empty. */
bool checkers_force_path(Checkers *game, const CheckersPath *path);
/* False if the seat is not playing. */
bool checkers_force_turn(Checkers *game, int seat);
/* Makes the game over as it stands. */
void checkers_force_end(Checkers *game);

/* The state is a Checkers, and is "won" when the game is over.
 *
 * A position is "VARIANT ORDER [TURN BOARD [HOME FORFEITED IDLE LOWS]]", so "fair DA" is the start
 * for two. BOARD has a seat's letter or a dot for each hole. HOME and FORFEITED list seats, first
 * first, or are "-". IDLE counts the turns without progress, and LOWS has each player's lowest
 * distance sum, with commas between. House rules follow VARIANT, as in "fair+long-hops+fifteen".
 *
 * A move is "pass", a path such as "120-116-104", or just the two ends of one. */
extern const GameRules checkers_rules;

#define CHECKERS_PASS "pass"

Game *checkers_game_new(const CheckersSeats *order, CheckersVariant variant);
Game *checkers_game_new_with(const CheckersSeats *order, CheckersVariant variant,
                             CheckersHouseRules house);
/* Reads "long-hops" and "fifteen", with a + or a comma between; or nothing. */
bool checkers_house_rules_read(const char *names, CheckersHouseRules *house, Error *error);
void checkers_write_path(const CheckersPath *path, Text *move);

PUZZLEGAMES_END_API

#endif
