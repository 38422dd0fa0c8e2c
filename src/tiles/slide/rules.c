#include "puzzlegames/slide.h"

#include "base/memory.h"
#include "base/translate.h"
#include "tiles/slide/steps.h"

#include <glib.h>
#include <string.h>

typedef struct {
    SlideBoard board;
    int moves;
} SlideState;

void slide_board_write_position(const SlideBoard *board, Text *position)
{
    text_addf(position, "%dx%d %s ", board->width, board->height, slide_goal_names[board->goal]);
    slide_board_write(board, position);
}

static bool read_goal(const char **cursor, SlideGoal *goal)
{
    *cursor += strspn(*cursor, " ");
    for (int i = 0; slide_goal_names[i]; i++) {
        const size_t length = strlen(slide_goal_names[i]);
        if (g_str_has_prefix(*cursor, slide_goal_names[i]) && (*cursor)[length] == ' ') {
            *cursor += length;
            *goal = (SlideGoal)i;
            return true;
        }
    }
    return false;
}

static void *read_position(const char *position, Error *error)
{
    int width;
    int height;
    SlideGoal goal;
    if (!tile_grid_read_size(&position, SLIDE_MIN_SIDE, SLIDE_MAX_SIDE, &width, &height) ||
        !read_goal(&position, &goal)) {
        error_set(error, _("a position starts with its size and goal, such as '3x3 any'"));
        return NULL;
    }
    SlideState state = {0};
    if (!slide_board_read(&state.board, position, width, height, error))
        return NULL;
    state.board.goal = goal;
    if (!slide_board_is_solvable(&state.board, error))
        return NULL;
    return g_memdup2(&state, sizeof state);
}

static bool apply(void *opaque, const char *move, Text *played, Error *error)
{
    static const char *const refusals[TILE_DIRECTIONS] = {
        N_("no tile can slide down"), N_("no tile can slide up"), N_("no tile can slide right"),
        N_("no tile can slide left")};
    SlideState next = *(SlideState *)opaque;
    for (const char *step = move; *step; step++, next.moves++) {
        const int direction = slide_direction_of(g_ascii_toupper(*step));
        if (direction < 0)
            return error_set(error, _("a move is made of U, D, L and R"));
        if (!slide_board_step(&next.board, SLIDE_STEPS[direction]))
            return error_set(error, "%s", _(refusals[direction]));
    }
    for (; *move; move++)
        text_add_char(played, g_ascii_toupper(*move));
    *(SlideState *)opaque = next;
    return true;
}

static void revert(void *opaque, const char *played)
{
    SlideState *state = opaque;
    for (size_t i = strlen(played); i-- > 0; state->moves--)
        slide_board_step(&state->board, slide_step_back(played[i]));
}

static const SlideBoard *board_of(const void *state)
{
    return &((const SlideState *)state)->board;
}

static void write_position(const void *state, Text *position)
{
    slide_board_write_position(board_of(state), position);
}

static void list_moves(const void *state, Text *moves)
{
    for (const char *step = "UDLR"; *step; step++)
        if (slide_board_mover(board_of(state), *step) >= 0)
            text_addf(moves, "%c\n", *step);
}

static bool is_won(const void *state)
{
    return slide_board_is_won(board_of(state));
}

const GameRules slide_rules = {
    .name = "slide",
    .read = read_position,
    .destroy = free,
    .apply = apply,
    .revert = revert,
    .write = write_position,
    .list_moves = list_moves,
    .is_won = is_won,
};

Game *slide_game_new(const SlideBoard *board, Error *error)
{
    g_auto(Text) position = {0};
    slide_board_write_position(board, &position);
    return game_new(&slide_rules, text_string(&position), error);
}

const SlideBoard *slide_game_board(const Game *game)
{
    return board_of(game_state(game));
}

int slide_game_moves(const Game *game)
{
    return ((const SlideState *)game_state(game))->moves;
}
