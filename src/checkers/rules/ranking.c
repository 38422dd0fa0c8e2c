/* Who is home, when the game ends, and in what order. */
#include "checkers/rules/state.h"

/* Counts the target's holes that hold the seat's own piece, and those that hold any. */
static void count_target(const Checkers *game, int seat, int *own, int *filled)
{
    const int target = checkers_target(seat);
    const int tip = grid_cell(checkers_tip(target));
    const int one_side = grid_directions[(target + 1) % GRID_DIRECTIONS];
    const int other_side = grid_directions[(target + 2) % GRID_DIRECTIONS];
    *own = *filled = 0;
    for (int i = 0; i < game->camp_rows; i++) {
        for (int j = 0; i + j < game->camp_rows; j++) {
            const int cell = tip + i * one_side + j * other_side;
            *own += game->grid.cells[cell] == seat;
            *filled += grid_has_piece(&game->grid, cell);
        }
    }
}

int checkers_pieces_home(const Checkers *game, int seat)
{
    int own, filled;
    count_target(game, seat, &own, &filled);
    return own;
}

int checkers_distance_sum(const Checkers *game, int seat)
{
    const int tip = checkers_tip(checkers_target(seat));
    int sum = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        if (game->grid.cells[cell] == seat)
            sum += checkers_distance(grid_hole(cell), tip);
    }
    return sum;
}

static bool has_arrived(const Checkers *game, int seat)
{
    int own, filled;
    count_target(game, seat, &own, &filled);
    return filled == checkers_piece_count(game) &&
           own >= (game->variant == CHECKERS_FAIR ? 1 : filled);
}

void checkers_settle(Checkers *game, int first)
{
    const CheckersSeats *order = &game->order;
    int start = 0;
    while (start < order->count && order->seats[start] != first)
        start++;
    for (int i = 0; i < order->count; i++) {
        const int seat = order->seats[(start + i) % order->count];
        if (game->players[seat].status == CHECKERS_PLAYING && has_arrived(game, seat)) {
            game->players[seat].status = CHECKERS_HOME;
            game->home.seats[game->home.count++] = seat;
        }
    }
    const int left = order->count - game->home.count - game->forfeited.count;
    if (left == 0 || (left == 1 && order->count > 1) || checkers_has_stalled(game))
        game->turn = CHECKERS_NONE;
    else if (game->turn != CHECKERS_NONE && checkers_status(game, game->turn) != CHECKERS_PLAYING)
        game->turn = checkers_seat_after(game, game->turn);
}

CheckersSeats checkers_ranking(const Checkers *game)
{
    CheckersSeats ranking = game->home;
    for (int i = 0; i < game->order.count; i++) {
        const int seat = game->order.seats[i];
        if (game->players[seat].status != CHECKERS_PLAYING)
            continue;
        const int sum = checkers_distance_sum(game, seat);
        int at = ranking.count++;
        for (; at > game->home.count && checkers_distance_sum(game, ranking.seats[at - 1]) > sum;
             at--)
            ranking.seats[at] = ranking.seats[at - 1];
        ranking.seats[at] = seat;
    }
    for (int i = game->forfeited.count - 1; i >= 0; i--)
        ranking.seats[ranking.count++] = game->forfeited.seats[i];
    return ranking;
}

static bool are_level(const Checkers *game, int a, int b)
{
    return checkers_status(game, a) == CHECKERS_PLAYING &&
           checkers_status(game, b) == CHECKERS_PLAYING &&
           checkers_distance_sum(game, a) == checkers_distance_sum(game, b);
}

int checkers_place(const Checkers *game, int seat)
{
    const CheckersSeats ranking = checkers_ranking(game);
    int ahead = 0;
    while (ahead < ranking.count && ranking.seats[ahead] != seat &&
           !are_level(game, ranking.seats[ahead], seat))
        ahead++;
    return ahead + 1;
}
