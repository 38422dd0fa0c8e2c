#include "ui/picture/round.h"

#include "base/str.h"
#include "image/pieces.h"
#include "play/daily.h"
#include "puzzlegames/swap.h"

#include <glib.h>
#include <limits.h>

#define DETAIL_COUNTDOWN "countdown"
#define DETAIL_WINS_IN_A_ROW "wins-in-a-row"

enum { DAILY_SIDE = 4, LOOKING_SECONDS = 15, SECONDS_A_SWAP = 5, SHRINK_PERCENT = 15 };

static Game *shuffled_game(PictureRound round, const Picture *picture, uint64_t seed)
{
    const int width = round.width, height = round.height;
    SwapBoard board = swap_board_ordered(width, height);
    pieces_find_looks(picture_image(picture), width, height, board.looks);
    Random random = random_from_seed(seed);
    if (!swap_board_shuffle(&board, &random)) {
        /* A blank picture: its pieces will be told apart by their numbers. */
        board = swap_board_ordered(width, height);
        swap_board_shuffle(&board, &random);
    }
    return round.is_free ? swap_game_new_free(&board, NULL) : swap_game_new(&board, NULL);
}

Session *picture_round_begin(PictureRound round, const Picture *picture, uint64_t seed)
{
    Session *session = session_new(shuffled_game(round, picture, seed), swap_rules.name);
    Document *details = &session->details;
    document_addf(details, DETAIL_TITLE, round.is_free ? "%dx%d free, %s" : "%dx%d, %s",
                  round.width, round.height, picture_stored_title(picture));
    document_addf(details, DETAIL_RECORD, "%dx%d-%016llx%s", round.width, round.height,
                  (unsigned long long)str_hash(picture_source(picture)),
                  round.is_free ? "-free" : "");
    document_add(details, DETAIL_PICTURE, picture_source(picture));
    document_set(details, DETAIL_FOLDER, picture_folder(picture));
    document_set_int(details, DETAIL_COUNTDOWN, round.countdown);
    document_set_int(details, DETAIL_WINS_IN_A_ROW, round.wins_in_a_row);
    return session;
}

Session *picture_round_begin_daily(const Picture *picture, const char *date)
{
    const uint64_t seed = daily_seed(swap_rules.name, date);
    const PictureRound round = {.width = DAILY_SIDE, .height = DAILY_SIDE};
    Session *session = daily_begin(shuffled_game(round, picture, seed), date);
    document_add(&session->details, DETAIL_PICTURE, picture_source(picture));
    return session;
}

const char *picture_round_daily_picture(const char *date)
{
    return picture_for_seed(daily_seed(swap_rules.name, date));
}

PictureRound picture_round_of(const Session *session)
{
    const SwapBoard *board = swap_game_board(session->game);
    const Document *details = &session->details;
    return (PictureRound){
        .width = board->width,
        .height = board->height,
        .countdown = document_get_int(details, DETAIL_COUNTDOWN, COUNTDOWN_SHRINKING,
                                      COUNTDOWN_MOST_SECONDS, COUNTDOWN_OFF),
        .wins_in_a_row = document_get_int(details, DETAIL_WINS_IN_A_ROW, 0, INT_MAX - 1, 0),
        .is_free = swap_game_is_free(session->game),
    };
}

PictureRound picture_round_after(const Session *session)
{
    PictureRound round = picture_round_of(session);
    if (game_is_won(session->game))
        round.wins_in_a_row++;
    else if (game_history_length(session->game) > 0 || picture_round_is_lost(session))
        round.wins_in_a_row = 0;
    return round;
}

void picture_round_end_run(Session *session)
{
    document_set_int(&session->details, DETAIL_WINS_IN_A_ROW, 0);
}

int picture_round_time_limit(PictureRound round)
{
    if (round.countdown != COUNTDOWN_SHRINKING)
        return round.countdown;
    /* A piece lies about a third of each side from home, and a swap can serve two. */
    const int swaps = round.width * round.height * (round.width + round.height) / 6;
    const int least = MAX(swaps, SECONDS_A_SWAP);
    int seconds = LOOKING_SECONDS + SECONDS_A_SWAP * swaps;
    for (int win = 0; win < round.wins_in_a_row && seconds > least; win++)
        seconds = seconds * (100 - SHRINK_PERCENT) / 100;
    return MAX(seconds, least);
}

bool picture_round_is_lost(const Session *session)
{
    const int limit = picture_round_time_limit(picture_round_of(session));
    return limit > 0 && !game_is_won(session->game) && session_seconds(session) >= limit;
}
