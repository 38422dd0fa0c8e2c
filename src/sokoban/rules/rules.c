#include "puzzlegames/sokoban.h"

#include "base/memory.h"
#include "base/translate.h"
#include "sokoban/rules/position.h"
#include "sokoban/rules/walks.h"

#include <ctype.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

int sokoban_step_offset(const Level *board, char step)
{
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (step == WALK_STEPS[direction] || step == PUSH_STEPS[direction])
            return direction_offset(direction, board->width);
    return 0;
}

Sokoban sokoban_start_on(Level board)
{
    return (Sokoban){.board = board,
                     .player = level_player(&board),
                     .boxes = level_count(&board, SQUARE_BOX),
                     .boxes_on_goals = level_count(&board, SQUARE_BOX | SQUARE_GOAL)};
}

static void move_player(Sokoban *sokoban, int to)
{
    sokoban->board.squares[sokoban->player] ^= SQUARE_PLAYER;
    sokoban->board.squares[to] ^= SQUARE_PLAYER;
    sokoban->player = to;
}

static void move_box(Sokoban *sokoban, int from, int to)
{
    uint8_t *squares = sokoban->board.squares;
    squares[from] ^= SQUARE_BOX;
    squares[to] ^= SQUARE_BOX;
    sokoban->boxes_on_goals += !!(squares[to] & SQUARE_GOAL) - !!(squares[from] & SQUARE_GOAL);
}

int sokoban_make_step(Sokoban *sokoban, char step)
{
    const int offset = sokoban_step_offset(&sokoban->board, step);
    move_player(sokoban, sokoban->player + offset);
    sokoban->moves++;
    if (!step_is_push(step))
        return -1;
    move_box(sokoban, sokoban->player, sokoban->player + offset);
    sokoban->pushes++;
    return sokoban->player + offset;
}

void sokoban_unmake_step(Sokoban *sokoban, char step)
{
    const int offset = sokoban_step_offset(&sokoban->board, step);
    if (step_is_push(step)) {
        move_box(sokoban, sokoban->player + offset, sokoban->player);
        sokoban->pushes--;
    }
    move_player(sokoban, sokoban->player - offset);
    sokoban->moves--;
}

static bool can_step(const Sokoban *sokoban, char step, Error *error)
{
    const size_t move = sokoban->moves + 1;
    const int offset = sokoban_step_offset(&sokoban->board, step);
    const uint8_t *ahead = &sokoban->board.squares[sokoban->player + offset];
    if (offset == 0)
        return error_set(error, _("move %zu is illegal: '%c' is not l, u, r or d"), move, step);
    if (*ahead & SQUARE_WALL)
        return error_set(error, _("move %zu is illegal: '%c' walks into a wall"), move, step);
    if (!(*ahead & SQUARE_BOX))
        return true;
    if (ahead[offset] & SQUARE_WALL)
        return error_set(error, _("move %zu is illegal: '%c' pushes a box into a wall"), move,
                         step);
    return !(ahead[offset] & SQUARE_BOX) ||
           error_set(error, _("move %zu is illegal: '%c' pushes a box into another box"), move,
                     step);
}

static char spell(const Sokoban *sokoban, char step)
{
    const int to = sokoban->player + sokoban_step_offset(&sokoban->board, step);
    return (char)(sokoban->board.squares[to] & SQUARE_BOX ? toupper(step) : tolower(step));
}

static bool take_step(Sokoban *sokoban, char step, Text *spelled, Error *error)
{
    if (!can_step(sokoban, step, error))
        return false;
    const char standard = spell(sokoban, step);
    if (spelled)
        text_add_char(spelled, standard);
    sokoban_make_step(sokoban, standard);
    return true;
}

static void *read_position(const char *position, Error *error)
{
    Level board;
    if (!level_read(position, &board, error))
        return NULL;
    if (!level_check(&board, error)) {
        level_free(&board);
        return NULL;
    }
    const Sokoban sokoban = sokoban_start_on(board);
    return g_memdup2(&sokoban, sizeof sokoban);
}

static void destroy(void *state)
{
    Sokoban *sokoban = state;
    level_free(&sokoban->board);
    g_free(sokoban);
}

/* Some levels start with every box on a goal; their task is to push and to restore. */
static bool is_won(const void *state)
{
    const Sokoban *sokoban = state;
    return sokoban->boxes_on_goals == sokoban->boxes && sokoban->pushes > 0;
}

static void revert(void *state, const char *played)
{
    for (size_t i = strlen(played); i-- > 0;)
        sokoban_unmake_step(state, played[i]);
}

static bool take_steps(void *state, const char *move, Text *played, Error *error)
{
    const size_t length_before = played->length;
    for (; *move && !is_won(state); move++) {
        if (!take_step(state, *move, played, error)) {
            revert(state, text_string(played) + length_before);
            text_cut(played, length_before);
            return false;
        }
    }
    return true;
}

static bool apply(void *state, const char *move, Text *played, Error *error)
{
    if (move[0] != '@' || !isdigit((unsigned char)move[1]))
        return take_steps(state, move, played, error);
    const Level *board = sokoban_board(state);
    char *rest = NULL;
    const long square = strtol(move + 1, &rest, 10);
    g_auto(Text) steps = {0};
    const bool reached =
        square < board->width * board->height && walk_player_to(board, (int)square, &steps);
    text_add(&steps, rest);
    return reached && steps.length > 0
               ? take_steps(state, text_string(&steps), played, error)
               : error_set(error, _("there is no walk to square %ld"), square);
}

static void write_position(const void *state, Text *position)
{
    level_write(sokoban_board(state), position);
}

static void list_moves(const void *state, Text *moves)
{
    for (const char *step = WALK_STEPS; *step; step++)
        if (can_step(state, *step, NULL))
            text_addf(moves, "%c\n", spell(state, *step));
}

const GameRules sokoban_rules = {
    .name = "sokoban",
    .read = read_position,
    .destroy = destroy,
    .apply = apply,
    .revert = revert,
    .write = write_position,
    .list_moves = list_moves,
    .is_won = is_won,
};

Game *sokoban_game_new(const Level *level, Error *error)
{
    g_auto(Text) position = {0};
    level_write(level, &position);
    return game_new(&sokoban_rules, text_string(&position), error);
}

const Sokoban *sokoban_of(const Game *game)
{
    return game_state(game);
}

void sokoban_write_attempt(const Game *game, Text *steps)
{
    for (size_t i = game_attempt_start(game); i < game_history_played(game); i++)
        text_add(steps, game_history_entry(game, i));
}

const Level *sokoban_board(const Sokoban *sokoban)
{
    return &sokoban->board;
}

Level sokoban_board_before(const Sokoban *sokoban, const char *steps)
{
    Sokoban earlier = *sokoban;
    earlier.board = level_copy(&sokoban->board);
    revert(&earlier, steps);
    return earlier.board;
}

int sokoban_player(const Sokoban *sokoban)
{
    return sokoban->player;
}

size_t sokoban_moves(const Sokoban *sokoban)
{
    return sokoban->moves;
}

size_t sokoban_pushes(const Sokoban *sokoban)
{
    return sokoban->pushes;
}

int sokoban_boxes(const Sokoban *sokoban)
{
    return sokoban->boxes;
}

int sokoban_boxes_on_goals(const Sokoban *sokoban)
{
    return sokoban->boxes_on_goals;
}

bool sokoban_replay(const Level *level, const char *steps, SokobanReplay *replay, Text *spelled,
                    Error *error)
{
    *replay = (SokobanReplay){0};
    if (!level_check(level, error))
        return false;
    Sokoban sokoban = sokoban_start_on(level_copy(level));
    for (; *steps && take_step(&sokoban, *steps, spelled, error); steps++)
        if (replay->moves_to_win == 0 && is_won(&sokoban))
            replay->moves_to_win = sokoban.moves;
    const bool legal = *steps == '\0';
    replay->solved = legal && is_won(&sokoban);
    replay->moves = sokoban.moves;
    replay->pushes = sokoban.pushes;
    level_free(&sokoban.board);
    return legal;
}
