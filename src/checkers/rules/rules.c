/* Moves and turns. */
#include "checkers/rules/state.h"

#include "base/translate.h"

#include <glib.h>
#include <string.h>

static bool is_camp(int camp)
{
    return camp >= 0 && camp < CHECKERS_CAMPS;
}

static bool is_hole(int hole)
{
    return hole >= 0 && hole < CHECKERS_HOLES;
}

static bool is_playing(const Checkers *game, int seat)
{
    return checkers_status(game, seat) == CHECKERS_PLAYING;
}

Checkers *checkers_new(const CheckersSeats *order, CheckersVariant variant)
{
    return checkers_new_with(order, variant, 0);
}

Checkers *checkers_new_with(const CheckersSeats *order, CheckersVariant variant,
                            CheckersHouseRules house)
{
    const bool fifteen = house & CHECKERS_FIFTEEN_PIECES;
    if (order->count < 1 || order->count > CHECKERS_CAMPS ||
        (fifteen && (order->count != 2 || !is_camp(order->seats[0]) ||
                     order->seats[1] != checkers_target(order->seats[0]))))
        return NULL;
    Checkers game = {.grid.has_long_hops = house & CHECKERS_LONG_HOPS,
                     .variant = variant,
                     .camp_rows = CHECKERS_CAMP_ROWS + fifteen,
                     .order = *order,
                     .turn = order->seats[0],
                     .last_mover = CHECKERS_NONE};
    for (int i = 0; i < order->count; i++) {
        if (!is_camp(order->seats[i]) || is_playing(&game, order->seats[i]))
            return NULL;
        game.players[order->seats[i]].status = CHECKERS_PLAYING;
    }
    grid_clear(&game.grid);
    for (int hole = 0; hole < CHECKERS_HOLES; hole++) {
        const int camp = checkers_camp_in(&game, hole);
        if (is_playing(&game, camp))
            game.grid.cells[grid_cell(hole)] = (uint8_t)camp;
    }
    for (int i = 0; i < order->count; i++)
        game.players[order->seats[i]].lowest_sum = checkers_distance_sum(&game, order->seats[i]);
    return checkers_copy(&game);
}

Checkers *checkers_copy(const Checkers *game)
{
    return g_memdup2(game, sizeof *game);
}

void checkers_free(Checkers *game)
{
    g_free(game);
}

const CheckersSeats *checkers_seats(const Checkers *game)
{
    return &game->order;
}

CheckersHouseRules checkers_house_rules(const Checkers *game)
{
    return (game->grid.has_long_hops ? CHECKERS_LONG_HOPS : 0U) |
           (game->camp_rows > CHECKERS_CAMP_ROWS ? CHECKERS_FIFTEEN_PIECES : 0U);
}

int checkers_piece_count(const Checkers *game)
{
    return game->camp_rows * (game->camp_rows + 1) / 2;
}

int checkers_camp_in(const Checkers *game, int hole)
{
    for (int i = 0; i < game->order.count && game->camp_rows > CHECKERS_CAMP_ROWS; i++)
        if (checkers_distance(hole, checkers_tip(game->order.seats[i])) < game->camp_rows)
            return game->order.seats[i];
    return checkers_camp_of(hole);
}

CheckersStatus checkers_status(const Checkers *game, int seat)
{
    return is_camp(seat) ? game->players[seat].status : CHECKERS_ABSENT;
}

int checkers_piece_at(const Checkers *game, int hole)
{
    if (!is_hole(hole))
        return CHECKERS_NONE;
    const Cell cell = grid_cell(hole);
    return grid_has_piece(&game->grid, cell) ? game->grid.cells[cell] : CHECKERS_NONE;
}

int checkers_turn(const Checkers *game)
{
    return game->turn;
}

bool checkers_is_over(const Checkers *game)
{
    return game->turn == CHECKERS_NONE;
}

bool checkers_lacks_progress(const Checkers *game)
{
    return game->idle_turns >= CHECKERS_IDLE_TURNS_A_SEAT * game->order.count;
}

bool checkers_has_stalled(const Checkers *game)
{
    return game->variant == CHECKERS_FAIR && checkers_lacks_progress(game);
}

int checkers_turns_taken(const Checkers *game, int seat)
{
    return game->players[seat].turns_taken;
}

const CheckersPath *checkers_last_path(const Checkers *game, int seat)
{
    return &game->players[seat].last_path;
}

int checkers_last_mover(const Checkers *game)
{
    return game->last_mover;
}

int checkers_list_moves(const Checkers *game, CheckersMove moves[CHECKERS_MAX_MOVES])
{
    CheckersMove all[CHECKERS_MOST_MOVES];
    const int count = checkers_list_all_moves(game, all);
    memcpy(moves, all, (size_t)MIN(count, CHECKERS_MAX_MOVES) * sizeof *all);
    return MIN(count, CHECKERS_MAX_MOVES);
}

int checkers_list_all_moves(const Checkers *game, CheckersMove moves[CHECKERS_MOST_MOVES])
{
    Grid grid = game->grid;
    int count = 0;
    for (int from = 0; from < GRID_CELLS; from++) {
        if (grid.cells[from] != game->turn)
            continue;
        Cell reach[GRID_MAX_REACH];
        const int reached = grid_reach(&grid, (Cell)from, reach);
        for (int i = 0; i < reached; i++)
            moves[count++] = (CheckersMove){(uint8_t)grid_hole(from), (uint8_t)grid_hole(reach[i])};
    }
    return count;
}

bool checkers_find_path(const Checkers *game, int from, int to, CheckersPath *path)
{
    return is_hole(from) && is_hole(to) &&
           grid_find_path(&game->grid, grid_cell(from), grid_cell(to), path);
}

bool checkers_extend_path(const Checkers *game, CheckersPath *chain, int to)
{
    const int last = chain->length - 1;
    if (!is_hole(to) || checkers_distance(chain->holes[last], to) < 2)
        return false;
    Grid grid = game->grid;
    for (int i = 1; i <= last; i++) {
        grid_move(&grid, grid_cell(chain->holes[i - 1]), grid_cell(chain->holes[i]));
        grid.cells[grid_cell(chain->holes[i - 1])] = GRID_VISITED;
    }
    CheckersPath rest;
    if (!grid_find_path(&grid, grid_cell(chain->holes[last]), grid_cell(to), &rest))
        return false;
    for (int i = 1; i < rest.length; i++)
        chain->holes[chain->length++] = rest.holes[i];
    return true;
}

static bool is_hop(const Checkers *game, int start, int from, int to)
{
    Grid grid = game->grid;
    grid.cells[grid_cell(start)] = GRID_VISITED;
    for (int i = 0; i < GRID_DIRECTIONS; i++)
        if (grid_hop(&grid, grid_cell(from), grid_directions[i]) == grid_cell(to))
            return true;
    return false;
}

static bool check_piece(const Checkers *game, int hole, Error *error)
{
    if (checkers_is_over(game))
        return error_set(error, _("the game is over"));
    if (checkers_piece_at(game, hole) != game->turn)
        return error_set(error, _("the player in turn has no piece on hole %d"), hole);
    return true;
}

bool checkers_check_path(const Checkers *game, const CheckersPath *path, Error *error)
{
    if (path->length < 2 || path->length > CHECKERS_MAX_PATH)
        return error_set(error, _("a path has 2 to %d holes"), CHECKERS_MAX_PATH);
    if (!check_piece(game, path->holes[0], error))
        return false;
    bool visited[CHECKERS_HOLES] = {false};
    visited[path->holes[0]] = true;
    for (int i = 1; i < path->length; i++) {
        const int from = path->holes[i - 1];
        const int to = path->holes[i];
        if (!is_hole(to))
            return error_set(error, _("there is no hole %d"), to);
        if (visited[to])
            return error_set(error, _("the path visits hole %d twice"), to);
        if (checkers_piece_at(game, to) != CHECKERS_NONE)
            return error_set(error, _("hole %d is taken"), to);
        const bool is_step = checkers_distance(from, to) == 1;
        if (is_step && path->length > 2)
            return error_set(error, _("a step cannot be part of a longer move"));
        if (!is_step && !is_hop(game, path->holes[0], from, to))
            return error_set(error, _("%d to %d is neither a step nor a hop"), from, to);
        visited[to] = true;
    }
    return true;
}

int checkers_seat_after(const Checkers *game, int seat)
{
    const CheckersSeats *order = &game->order;
    int at = 0;
    while (at < order->count && order->seats[at] != seat)
        at++;
    for (int i = 1; i < order->count; i++) {
        const int next = order->seats[(at + i) % order->count];
        if (is_playing(game, next))
            return next;
    }
    return seat;
}

/* An empty path is a pass. */
static void take_turn(Checkers *game, int seat, const CheckersPath *path)
{
    CheckersPlayer *player = &game->players[seat];
    if (path->length > 0)
        grid_move(&game->grid, grid_cell(path->holes[0]), grid_cell(path->holes[path->length - 1]));
    player->last_path = *path;
    player->turns_taken++;
    game->last_mover = seat;
    const int sum = checkers_distance_sum(game, seat);
    if (sum < player->lowest_sum) {
        player->lowest_sum = sum;
        game->idle_turns = 0;
    } else if (game->idle_turns < CHECKERS_IDLE_TURNS_A_SEAT * game->order.count) {
        game->idle_turns++;
    }
    game->turn = checkers_seat_after(game, seat);
    checkers_settle(game, seat);
}

bool checkers_play_path(Checkers *game, const CheckersPath *path, Error *error)
{
    if (!checkers_check_path(game, path, error))
        return false;
    take_turn(game, game->turn, path);
    return true;
}

bool checkers_play_move(Checkers *game, CheckersMove move, Error *error)
{
    CheckersPath path;
    if (!check_piece(game, move.from, error))
        return false;
    if (!checkers_find_path(game, move.from, move.to, &path))
        return error_set(error, _("the piece on hole %d cannot reach hole %d"), move.from, move.to);
    take_turn(game, game->turn, &path);
    return true;
}

bool checkers_pass(Checkers *game, Error *error)
{
    CheckersMove moves[CHECKERS_MAX_MOVES];
    if (checkers_is_over(game))
        return error_set(error, _("the game is over"));
    if (checkers_list_moves(game, moves) > 0)
        return error_set(error, _("only a player without a move may pass"));
    take_turn(game, game->turn, &(CheckersPath){0});
    return true;
}

bool checkers_forfeit(Checkers *game, int seat)
{
    if (!is_playing(game, seat))
        return false;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        if (game->grid.cells[cell] == seat)
            game->grid.cells[cell] = GRID_EMPTY;
    }
    game->players[seat].status = CHECKERS_FORFEITED;
    game->players[seat].last_path.length = 0;
    game->forfeited.seats[game->forfeited.count++] = seat;
    checkers_settle(game, seat);
    return true;
}

bool checkers_force_path(Checkers *game, const CheckersPath *path)
{
    if (path->length < 2 || path->length > CHECKERS_MAX_PATH)
        return false;
    for (int i = 0; i < path->length; i++) {
        if (!is_hole(path->holes[i]))
            return false;
    }
    const int seat = checkers_piece_at(game, path->holes[0]);
    if (seat == CHECKERS_NONE ||
        checkers_piece_at(game, path->holes[path->length - 1]) != CHECKERS_NONE)
        return false;
    take_turn(game, seat, path);
    return true;
}

void checkers_force_end(Checkers *game)
{
    game->turn = CHECKERS_NONE;
}

bool checkers_force_turn(Checkers *game, int seat)
{
    if (!is_playing(game, seat))
        return false;
    game->turn = seat;
    return true;
}
