#include "sokoban/rules/reverse.h"

#include "base/memory.h"
#include "base/translate.h"
#include "sokoban/rules/line.h"
#include "sokoban/rules/position.h"
#include "sokoban/rules/walks.h"

#include <glib.h>
#include <string.h>

typedef struct {
    Sokoban position; /* first, for sokoban_of */
    Level level;
    bool *inside;
    Text steps;
} Reverse;

static int offset_of(const Reverse *self, char step)
{
    return direction_offset(step_direction(step), self->level.width);
}

static bool is_free(const Reverse *self, int square)
{
    return self->inside[square] && !(self->position.board.squares[square] & SQUARE_BOX);
}

static bool can_step(const Reverse *self, char step, Error *error)
{
    const size_t move = self->position.moves + 1;
    const int player = self->position.player;
    const int direction = step_direction(step);
    const int x = player % self->level.width;
    const int y = player / self->level.width;
    const bool at_edge[DIRECTIONS] = {x == 0, y == 0, x == self->level.width - 1,
                                      y == self->level.height - 1};
    if (direction < 0)
        return error_set(error, _("move %zu is illegal: '%c' is not l, u, r or d"), move, step);
    if (step_is_jump(step))
        return !at_edge[direction] ||
               error_set(error, _("move %zu is illegal: '%c' jumps off the board"), move,
                         step_spelled_with(step, WALK_STEPS));
    if (!is_free(self, player))
        return error_set(error, _("move %zu is illegal: '%c' starts where the player cannot stand"),
                         move, step);
    const int offset = offset_of(self, step);
    if (!self->inside[player + offset])
        return error_set(error, _("move %zu is illegal: '%c' walks into a wall"), move, step);
    if (!is_free(self, player + offset))
        return error_set(error, _("move %zu is illegal: '%c' walks into a box"), move, step);
    const bool has_box = self->position.board.squares[player - offset] & SQUARE_BOX;
    return !step_is_push(step) || has_box ||
           error_set(error, _("move %zu is illegal: '%c' has no box to pull"), move, step);
}

/* Forwards if `sign` is 1, and back if it is -1. */
static void make_step(Reverse *self, char step, int sign)
{
    Sokoban *position = &self->position;
    uint8_t *squares = position->board.squares;
    const int offset = offset_of(self, step);
    const int before = sign > 0 ? position->player : position->player - offset;
    squares[before] ^= SQUARE_PLAYER;
    squares[before + offset] ^= SQUARE_PLAYER;
    position->player += sign * offset;
    position->moves += step_is_jump(step) ? 0 : (size_t)sign;
    if (step_is_push(step)) {
        squares[before - offset] ^= SQUARE_BOX;
        squares[before] ^= SQUARE_BOX;
        position->pushes += (size_t)sign;
        position->boxes_on_goals +=
            sign * (!!(squares[before] & SQUARE_GOAL) - !!(squares[before - offset] & SQUARE_GOAL));
    }
}

static void take_back_to(Reverse *self, size_t length)
{
    for (size_t i = self->steps.length; i > length; i--)
        make_step(self, self->steps.bytes[i - 1], -1);
    text_cut(&self->steps, length);
}

static bool apply(void *state, const char *move, Text *played, Error *error)
{
    Reverse *self = state;
    const size_t length_before = self->steps.length;
    for (const char *step = move; *step; step++) {
        if (!can_step(self, *step, error)) {
            take_back_to(self, length_before);
            return false;
        }
        make_step(self, *step, 1);
        text_add_char(&self->steps, *step);
    }
    text_add(played, move);
    return true;
}

static void revert(void *state, const char *played)
{
    Reverse *self = state;
    take_back_to(self, self->steps.length - strlen(played));
}

static void destroy(void *state)
{
    Reverse *self = state;
    level_free(&self->position.board);
    level_free(&self->level);
    text_free(&self->steps);
    g_free(self->inside);
    g_free(self);
}

static Level with_boxes_and_goals_swapped(const Level *level)
{
    const Level board = level_copy(level);
    for (int i = 0; i < board.width * board.height; i++)
        if (!(board.squares[i] & SQUARE_BOX) != !(board.squares[i] & SQUARE_GOAL))
            board.squares[i] ^= SQUARE_BOX | SQUARE_GOAL;
    return board;
}

static void *read_position(const char *position, Error *error)
{
    const char *steps = position + strcspn(position, ":");
    g_autofree char *rows = g_strndup(position, (size_t)(steps - position));
    Level level;
    if (!level_read(rows, &level, error))
        return NULL;
    Reverse *self = g_new0(Reverse, 1);
    *self = (Reverse){.position = sokoban_start_on(with_boxes_and_goals_swapped(&level)),
                      .level = level,
                      .inside = g_new(bool, (size_t)(level.width * level.height))};
    level_mark_inside(&level, self->inside);
    g_auto(Text) played = {0};
    if (level_check(&level, error) && apply(self, *steps ? steps + 1 : "", &played, error))
        return self;
    destroy(self);
    return NULL;
}

static void write_position(const void *state, Text *position)
{
    const Reverse *self = state;
    level_write(&self->level, position);
    if (self->steps.length > 0)
        text_addf(position, ":%s", text_string(&self->steps));
}

static void list_moves(const void *state, Text *moves)
{
    for (const char *step = WALK_STEPS PUSH_STEPS JUMP_STEPS; *step; step++)
        if (can_step(state, *step, NULL))
            text_addf(moves, "%c\n", *step);
}

static bool is_won(const void *state)
{
    (void)state;
    return false;
}

const GameRules reverse_rules = {
    .name = "sokoban-reverse",
    .read = read_position,
    .destroy = destroy,
    .apply = apply,
    .revert = revert,
    .write = write_position,
    .list_moves = list_moves,
    .is_won = is_won,
};

Game *reverse_game_new(const Level *level, Error *error)
{
    g_auto(Text) position = {0};
    level_write(level, &position);
    return game_new(&reverse_rules, text_string(&position), error);
}

const Level *reverse_level(const Game *game)
{
    const Reverse *self = game_state(game);
    return &self->level;
}

bool reverse_has_landed(const Game *game)
{
    const Reverse *self = game_state(game);
    return is_free(self, self->position.player);
}

/* Adds a push for each pull, the last first, with the shortest walks between them. */
static bool push_back(const Reverse *self, int player, Text *steps)
{
    static const char opposite_pushes[] = "RDLU";
    const Floor floor = floor_of_board(&self->level);
    Walks walks = walks_on_board(floor, &self->position.board);
    int puller = self->position.player;
    bool walked = true;
    for (size_t i = self->steps.length; walked && i-- > 0;) {
        const char step = self->steps.bytes[i];
        const int offset = offset_of(self, step);
        if (step_is_push(step)) {
            walked = walks_find(&walks, player, puller, steps) < BLOCKED;
            text_add_char(steps, step_spelled_with(step, opposite_pushes));
            player = puller - offset;
            walks_set_box(&walks, player, false);
            walks_set_box(&walks, player - offset, true);
        }
        puller -= offset;
    }
    walks_free(&walks);
    g_free(floor.squares);
    return walked;
}

typedef struct {
    const Reverse *reverse;
    const char *forward;
    bool *tried; /* by the square that the forward player stands on */
    Text *solution;
    bool met;
} Meeting;

static bool try_to_meet(void *data, const Stretch *stretch)
{
    Meeting *meeting = data;
    if (meeting->tried[stretch->player_at_begin])
        return true;
    meeting->tried[stretch->player_at_begin] = true;
    g_auto(Text) steps = {0};
    text_add_bytes(&steps, meeting->forward, stretch->begin);
    SokobanReplay replay = {0};
    if (push_back(meeting->reverse, stretch->player_at_begin, &steps))
        sokoban_replay(&meeting->reverse->level, text_string(&steps), &replay, NULL, NULL);
    meeting->met = replay.moves_to_win > 0;
    if (meeting->met)
        text_add_bytes(meeting->solution, steps.bytes, replay.moves_to_win);
    return !meeting->met;
}

bool reverse_meet(const Game *game, const char *forward, Text *solution)
{
    const Reverse *self = game_state(game);
    if (self->position.pushes == 0)
        return false;
    Meeting meeting = {self, forward,
                       g_new0(bool, (size_t)(self->level.width * self->level.height)), solution,
                       false};
    line_find_boxes(&self->level, forward, &self->position.board, try_to_meet, &meeting);
    g_free(meeting.tried);
    return meeting.met;
}
