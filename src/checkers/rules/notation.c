/* Positions and moves as text. */
#include "checkers/rules/state.h"

#include "base/memory.h"
#include "base/str.h"
#include "base/translate.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { VARIANT, ORDER, TURN, BOARD, HOME, FORFEITED, IDLE, LOWS, FIELDS };
enum { LARGEST_SUM = CHECKERS_MOST_PIECES * (CHECKERS_ROWS - 1) };

static const char *const variant_names[] = {[CHECKERS_FAIR] = "fair", [CHECKERS_COURSE] = "course"};

/* By bit. */
static const char *const house_rule_names[] = {"long-hops", "fifteen"};

static int seat_of_letter(char letter)
{
    return letter >= 'A' && letter < 'A' + CHECKERS_CAMPS ? letter - 'A' : CHECKERS_NONE;
}

static char letter_of_seat(int seat, char otherwise)
{
    if (seat == CHECKERS_NONE)
        return otherwise;
    return (char)('A' + seat);
}

static bool read_seats(const char *letters, CheckersSeats *seats)
{
    *seats = (CheckersSeats){0};
    if (g_str_equal(letters, "-"))
        return true;
    for (; *letters; letters++) {
        if (seats->count == CHECKERS_CAMPS || seat_of_letter(*letters) == CHECKERS_NONE)
            return false;
        seats->seats[seats->count++] = seat_of_letter(*letters);
    }
    return true;
}

/* Reads at most `room` numbers with one separator between them. Returns the count, 0 if bad. */
static int read_numbers(const char *text, char separator, int highest, uint8_t *numbers, int room)
{
    for (int count = 0; count < room && *text >= '0' && *text <= '9';) {
        char *end;
        const long number = strtol(text, &end, 10);
        if (number > highest || (*end && *end != separator))
            break;
        numbers[count++] = (uint8_t)number;
        if (!*end)
            return count;
        text = end + 1;
    }
    return 0;
}

bool checkers_house_rules_read(const char *names, CheckersHouseRules *house, Error *error)
{
    g_auto(GStrv) words = g_strsplit_set(names, "+,", -1);
    *house = 0;
    for (char **word = words; *word; word++) {
        size_t i = 0;
        while (i < G_N_ELEMENTS(house_rule_names) &&
               !g_str_equal(g_strstrip(*word), house_rule_names[i]))
            i++;
        if (i == G_N_ELEMENTS(house_rule_names))
            return error_set(error, _("'%s' is not a house rule: they are long-hops and fifteen"),
                             *word);
        *house |= 1U << i;
    }
    return true;
}

static Checkers *read_start(char *const *fields, Error *error)
{
    char *rest = fields[VARIANT];
    const char *name = strsep(&rest, "+");
    const CheckersVariant variant =
        g_str_equal(name, variant_names[CHECKERS_FAIR]) ? CHECKERS_FAIR : CHECKERS_COURSE;
    if (!g_str_equal(name, variant_names[variant])) {
        error_set(error, _("the rules must be 'fair' or 'course'"));
        return NULL;
    }
    CheckersHouseRules house = 0;
    if (rest && !checkers_house_rules_read(rest, &house, error))
        return NULL;
    CheckersSeats order;
    Checkers *game =
        read_seats(fields[ORDER], &order) ? checkers_new_with(&order, variant, house) : NULL;
    if (!game && house & CHECKERS_FIFTEEN_PIECES)
        error_set(error, _("fifteen pieces need two seats opposite each other"));
    else if (!game)
        error_set(error, _("the seats must be different letters from A to F"));
    return game;
}

static bool read_retired(Checkers *game, const char *letters, CheckersStatus status, Error *error)
{
    CheckersSeats *seats = status == CHECKERS_HOME ? &game->home : &game->forfeited;
    if (!read_seats(letters, seats))
        return error_set(error, _("'%s' is not a list of seats"), letters);
    for (int i = 0; i < seats->count; i++) {
        if (checkers_status(game, seats->seats[i]) != CHECKERS_PLAYING)
            return error_set(error, _("seat %c cannot leave a game that it is not in"), letters[i]);
        game->players[seats->seats[i]].status = status;
    }
    return true;
}

static bool read_board(Checkers *game, const char *board, Error *error)
{
    if (strlen(board) != CHECKERS_HOLES || strspn(board, ".ABCDEF") != CHECKERS_HOLES)
        return error_set(error, _("the board must have a dot or a seat for each of its 121 holes"));
    int pieces[GRID_EMPTY + 1] = {0};
    for (int hole = 0; hole < CHECKERS_HOLES; hole++) {
        const int content = board[hole] == '.' ? GRID_EMPTY : seat_of_letter(board[hole]);
        game->grid.cells[grid_cell(hole)] = (uint8_t)content;
        pieces[content]++;
    }
    for (int seat = 0; seat < CHECKERS_CAMPS; seat++) {
        const CheckersStatus status = checkers_status(game, seat);
        const int due =
            status == CHECKERS_PLAYING || status == CHECKERS_HOME ? checkers_piece_count(game) : 0;
        if (pieces[seat] != due)
            return error_set(error, _("seat %c has %d pieces, not %d"), 'A' + seat, pieces[seat],
                             due);
        game->players[seat].lowest_sum = checkers_distance_sum(game, seat);
    }
    return true;
}

static bool read_progress(Checkers *game, char *const *fields, Error *error)
{
    uint8_t lows[CHECKERS_CAMPS] = {0};
    if (!str_to_int(fields[IDLE], 0, CHECKERS_IDLE_TURNS_A_SEAT * CHECKERS_CAMPS,
                    &game->idle_turns) ||
        read_numbers(fields[LOWS], ',', LARGEST_SUM, lows, CHECKERS_CAMPS) != game->order.count)
        return error_set(error, _("the record of progress is unreadable"));
    for (int i = 0; i < game->order.count; i++)
        game->players[game->order.seats[i]].lowest_sum = lows[i];
    return true;
}

static bool read_turn(Checkers *game, const char *letter, Error *error)
{
    const int seat = letter[1] ? CHECKERS_NONE : seat_of_letter(letter[0]);
    const bool is_named = checkers_force_turn(game, seat);
    checkers_settle(game, game->turn);
    if (!is_named && !(checkers_is_over(game) && g_str_equal(letter, "-")))
        return error_set(error, _("it cannot be the turn of '%s'"), letter);
    return true;
}

static bool read_rest(Checkers *game, char *const *fields, Error *error)
{
    if (fields[HOME] && !(read_retired(game, fields[HOME], CHECKERS_HOME, error) &&
                          read_retired(game, fields[FORFEITED], CHECKERS_FORFEITED, error)))
        return false;
    return read_board(game, fields[BOARD], error) &&
           (!fields[IDLE] || read_progress(game, fields, error)) &&
           read_turn(game, fields[TURN], error);
}

static void *read_position(const char *position, Error *error)
{
    g_autofree char *words = g_strdup(position);
    char *fields[FIELDS + 1] = {NULL};
    char *rest = NULL;
    int count = 0;
    while (count <= FIELDS && (fields[count] = strtok_r(count ? NULL : words, " ", &rest)))
        count++;
    Checkers *game = NULL;
    if (count == TURN || count == HOME || count == FIELDS)
        game = read_start(fields, error);
    else
        error_set(error, _("a position has 2, 4 or 8 fields"));
    if (game && count > TURN && !read_rest(game, fields, error))
        g_clear_pointer(&game, checkers_free);
    return game;
}

static void write_seats(const CheckersSeats *seats, Text *text)
{
    text_add(text, seats->count > 0 ? " " : " -");
    for (int i = 0; i < seats->count; i++)
        text_add_char(text, letter_of_seat(seats->seats[i], '-'));
}

static void write_rules(CheckersVariant variant, CheckersHouseRules house, Text *text)
{
    text_add(text, variant_names[variant]);
    for (size_t i = 0; i < G_N_ELEMENTS(house_rule_names); i++)
        if (house >> i & 1)
            text_addf(text, "+%s", house_rule_names[i]);
}

static void write_position(const void *state, Text *position)
{
    const Checkers *game = state;
    write_rules(game->variant, checkers_house_rules(game), position);
    write_seats(&game->order, position);
    text_addf(position, " %c ", letter_of_seat(game->turn, '-'));
    for (int hole = 0; hole < CHECKERS_HOLES; hole++)
        text_add_char(position, letter_of_seat(checkers_piece_at(game, hole), '.'));
    write_seats(&game->home, position);
    write_seats(&game->forfeited, position);
    text_addf(position, " %d", game->idle_turns);
    for (int i = 0; i < game->order.count; i++)
        text_addf(position, "%c%d", i ? ',' : ' ', game->players[game->order.seats[i]].lowest_sum);
}

void checkers_write_path(const CheckersPath *path, Text *move)
{
    for (int i = 0; i < path->length; i++)
        text_addf(move, "%s%d", i ? "-" : "", path->holes[i]);
}

static bool apply(void *state, const char *move, Text *played, Error *error)
{
    Checkers *game = state;
    if (g_str_equal(move, CHECKERS_PASS)) {
        if (!checkers_pass(game, error))
            return false;
        text_add(played, CHECKERS_PASS);
        return true;
    }
    CheckersPath path = {0};
    path.length = read_numbers(move, '-', CHECKERS_HOLES - 1, path.holes, CHECKERS_MAX_PATH);
    if (path.length < 2)
        return error_set(error, _("'%.40s' is not a move such as 115-102"), move);
    const CheckersMove ends = {path.holes[0], path.holes[1]};
    if (!(path.length == 2 ? checkers_play_move(game, ends, error)
                           : checkers_play_path(game, &path, error)))
        return false;
    checkers_write_path(checkers_last_path(game, game->last_mover), played);
    return true;
}

static void list_moves(const void *state, Text *text)
{
    CheckersMove moves[CHECKERS_MOST_MOVES];
    const int count = checkers_list_all_moves(state, moves);
    for (int i = 0; i < count; i++)
        text_addf(text, "%d-%d\n", moves[i].from, moves[i].to);
    if (count == 0)
        text_add(text, CHECKERS_PASS "\n");
}

static void destroy(void *state)
{
    checkers_free(state);
}

static bool is_over(const void *state)
{
    return checkers_is_over(state);
}

const GameRules checkers_rules = {
    .name = "checkers",
    .read = read_position,
    .destroy = destroy,
    .apply = apply,
    .write = write_position,
    .list_moves = list_moves,
    .is_won = is_over,
};

Game *checkers_game_new(const CheckersSeats *order, CheckersVariant variant)
{
    return checkers_game_new_with(order, variant, 0);
}

Game *checkers_game_new_with(const CheckersSeats *order, CheckersVariant variant,
                             CheckersHouseRules house)
{
    g_auto(Text) start = {0};
    write_rules(variant, house, &start);
    write_seats(order, &start);
    return game_new(&checkers_rules, text_string(&start), NULL);
}
