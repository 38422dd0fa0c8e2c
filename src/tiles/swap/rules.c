#include "puzzlegames/swap.h"

#include "base/memory.h"
#include "base/translate.h"
#include "tiles/common/grid.h"

#include <glib.h>
#include <string.h>

#define LOOKS " looks"
#define FREE " free"

typedef struct {
    SwapBoard board;
    bool is_free;
    int moves;
} SwapState;

static void write_numbers(const uint8_t *numbers, int count, Text *text)
{
    for (int i = 0; i < count; i++)
        text_addf(text, " %d", numbers[i]);
}

void swap_board_write_position(const SwapBoard *board, Text *position)
{
    const int cells = swap_board_cells(board);
    int plain = 0;
    while (plain < cells && board->looks[plain] == plain)
        plain++;
    text_addf(position, "%dx%d", board->width, board->height);
    write_numbers(board->pieces, cells, position);
    if (plain < cells) {
        text_add(position, LOOKS);
        write_numbers(board->looks, cells, position);
    }
}

static bool read_numbers(const char **cursor, uint8_t *numbers, int count, Error *error)
{
    for (int i = 0; i < count; i++) {
        *cursor += strspn(*cursor, " ");
        const int number = tile_grid_read_number(cursor, count - 1);
        if (number < 0)
            return error_set(error, _("this size takes %d numbers from 0 to %d"), count, count - 1);
        numbers[i] = (uint8_t)number;
    }
    return true;
}

static bool read_state(SwapState *state, const char *text, Error *error)
{
    SwapBoard *board = &state->board;
    int width;
    int height;
    if (!tile_grid_read_size(&text, SWAP_MIN_SIDE, SWAP_MAX_SIDE, &width, &height))
        return error_set(error, _("a position starts with its size, from 2x2 to 10x10"));
    *board = swap_board_ordered(width, height);
    const int cells = swap_board_cells(board);
    if (!read_numbers(&text, board->pieces, cells, error))
        return false;
    for (int cell = 1; cell < cells; cell++)
        if (memchr(board->pieces, board->pieces[cell], (size_t)cell))
            return error_set(error, _("piece %d is repeated"), board->pieces[cell]);
    if (g_str_has_prefix(text, LOOKS)) {
        text += strlen(LOOKS);
        if (!read_numbers(&text, board->looks, cells, error))
            return false;
    }
    state->is_free = g_str_equal(text, FREE);
    return *text == '\0' || state->is_free ||
           error_set(error, _("the position goes on after its last number"));
}

static void *read_position(const char *position, Error *error)
{
    SwapState state = {0};
    return read_state(&state, position, error) ? g_memdup2(&state, sizeof state) : NULL;
}

static bool allows(const SwapState *state, int a, int b)
{
    if (!state->is_free)
        return swap_board_adjacent(&state->board, a, b);
    return a != b && MIN(a, b) >= 0 && MAX(a, b) < swap_board_cells(&state->board);
}

static bool exchange(SwapState *state, const char *move, SwapMove *standard, Error *error)
{
    int a;
    int b;
    if (!swap_move_read(move, &a, &b) || strpbrk(move, " \t\r\n"))
        return error_set(error, _("a move is two cells, such as 4-5"));
    if (!allows(state, a, b))
        return state->is_free
                   ? error_set(error, _("%d and %d are not two cells of the board"), a, b)
                   : error_set(error, _("cells %d and %d do not share an edge"), a, b);
    tile_grid_exchange(state->board.pieces, a, b);
    *standard = swap_move(a, b);
    return true;
}

static bool apply(void *opaque, const char *move, Text *played, Error *error)
{
    SwapState *state = opaque;
    SwapMove standard = {0};
    if (!exchange(state, move, &standard, error))
        return false;
    text_add(played, standard.text);
    state->moves++;
    return true;
}

static void revert(void *opaque, const char *played)
{
    SwapState *state = opaque;
    SwapMove standard;
    exchange(state, played, &standard, NULL);
    state->moves--;
}

static const SwapBoard *board_of(const void *state)
{
    return &((const SwapState *)state)->board;
}

static void write_position(const void *state, Text *position)
{
    swap_board_write_position(board_of(state), position);
    if (((const SwapState *)state)->is_free)
        text_add(position, FREE);
}

static void list_moves(const void *state, Text *moves)
{
    const SwapBoard *board = board_of(state);
    for (int a = 0; a < swap_board_cells(board); a++) {
        for (int b = a + 1; b < swap_board_cells(board); b++) {
            if (!allows(state, a, b))
                continue;
            const SwapMove move = swap_move(a, b);
            text_addf(moves, "%s\n", move.text);
        }
    }
}

static bool is_won(const void *state)
{
    return swap_board_is_won(board_of(state));
}

const GameRules swap_rules = {
    .name = "picture",
    .read = read_position,
    .destroy = free,
    .apply = apply,
    .revert = revert,
    .write = write_position,
    .list_moves = list_moves,
    .is_won = is_won,
};

Game *swap_game_new(const SwapBoard *board, Error *error)
{
    g_auto(Text) position = {0};
    swap_board_write_position(board, &position);
    return game_new(&swap_rules, text_string(&position), error);
}

Game *swap_game_new_free(const SwapBoard *board, Error *error)
{
    g_auto(Text) position = {0};
    write_position(&(SwapState){.board = *board, .is_free = true}, &position);
    return game_new(&swap_rules, text_string(&position), error);
}

bool swap_game_is_free(const Game *game)
{
    return ((const SwapState *)game_state(game))->is_free;
}

bool swap_game_allows(const Game *game, int a, int b)
{
    return allows(game_state(game), a, b);
}

const SwapBoard *swap_game_board(const Game *game)
{
    return board_of(game_state(game));
}

int swap_game_moves(const Game *game)
{
    return ((const SwapState *)game_state(game))->moves;
}
