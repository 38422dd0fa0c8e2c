#include "sokoban/rules/line.h"

#include "base/memory.h"
#include "sokoban/rules/walks.h"

#include <glib.h>
#include <string.h>

LineCount line_count(const char *steps, size_t place)
{
    LineCount count = {0};
    for (size_t i = 0; i < place; i++) {
        count.moves += !step_is_jump(steps[i]);
        count.pushes += step_is_push(steps[i]);
    }
    return count;
}

size_t line_place_of_move(const char *steps, size_t moves)
{
    size_t place = 0;
    for (; steps[place] && moves > 0; place++)
        moves -= !step_is_jump(steps[place]);
    return place;
}

size_t line_next_stop(const char *steps, bool reverse, size_t place, LineStride stride,
                      int direction)
{
    size_t before = 0;
    size_t stop = 0; /* after the latest push; the next push tells whether it counts */
    long player = 0; /* on a grid that is wide enough for any level */
    long box = 0;
    size_t i = 0;
    for (;; i++) {
        const int offset = direction_offset(step_direction(steps[i]), 2 * LEVEL_MAX_SIDE);
        const long from = reverse ? player - offset : player + offset;
        player += offset;
        if (steps[i] && !step_is_push(steps[i]))
            continue;
        if (stride == BY_PUSH || from != box || !steps[i]) {
            if (direction > 0 && stop > place)
                return stop;
            before = stop < place ? stop : before;
        }
        if (!steps[i])
            return direction > 0 ? i : before;
        stop = i + 1;
        box = from + offset;
    }
}

size_t line_of_game(const Game *game, Text *steps)
{
    const size_t length_before = steps->length;
    sokoban_write_attempt(game, steps);
    const size_t place = steps->length - length_before;
    for (size_t i = game_history_played(game); i < game_history_length(game); i++) {
        if (g_str_equal(game_history_entry(game, i), GAME_RESTART))
            break;
        text_add(steps, game_history_entry(game, i));
    }
    return place;
}

void line_seek(Game *game, size_t place)
{
    size_t index = game_attempt_start(game);
    g_autofree char *part = NULL;
    for (; index < game_history_length(game) && place > 0; index++) {
        const char *entry = game_history_entry(game, index);
        if (g_str_equal(entry, GAME_RESTART))
            break;
        if (strlen(entry) > place) {
            part = g_strndup(entry, place);
            break;
        }
        place -= strlen(entry);
    }
    game_seek(game, index);
    if (part)
        game_play(game, part, NULL);
}

void line_play(Game *game, const char *steps)
{
    g_auto(Text) move = {0};
    for (; *steps; steps++) {
        text_add_char(&move, *steps);
        if (steps[1] && !step_is_push(*steps))
            continue;
        if (!game_play(game, text_string(&move), NULL))
            return;
        text_cut(&move, 0);
    }
}

static int has_box(const Level *board, int square)
{
    return (board->squares[square] & SQUARE_BOX) != 0;
}

void line_find_boxes(const Level *start, const char *steps, const Level *board,
                     bool (*visit)(void *data, const Stretch *stretch), void *data)
{
    const int area = start->width * start->height;
    int astray = 0; /* the line's boxes that stand where the board has none */
    for (int i = 0; i < area; i++)
        astray += has_box(start, i) && !has_box(board, i);
    int player = level_player(start);
    Stretch stretch = {.player_at_begin = player};
    for (size_t i = 0;; i++) {
        const bool ends = !steps[i] || step_is_push(steps[i]);
        stretch.end = i;
        stretch.player_at_end = player;
        if ((ends && astray == 0 && !visit(data, &stretch)) || !steps[i])
            return;
        const int offset = direction_offset(step_direction(steps[i]), start->width);
        player += offset;
        const int ahead = ends ? player + offset : player;
        if (MIN(player, ahead) < 0 || MAX(player, ahead) >= area)
            return;
        if (ends) {
            astray += has_box(board, player) - has_box(board, ahead);
            stretch = (Stretch){.begin = i + 1, .player_at_begin = player};
        }
    }
}

typedef struct {
    const Level *board;
    Walks walks; /* measured from the board's player, once there is a need */
    Stretch best;
    long saved; /* by the best: the steps that are skipped, less those of the walk */
    bool found;
} Rejoining;

static bool consider(void *data, const Stretch *stretch)
{
    Rejoining *self = data;
    if (!self->walks.distances) {
        self->walks = walks_on_board(floor_of_board(self->board), self->board);
        walks_measure(&self->walks, level_player(self->board), OFF_FLOOR);
    }
    const int walk = self->walks.distances[stretch->player_at_end];
    if (walk < BLOCKED && (!self->found || (long)stretch->end - walk > self->saved)) {
        self->best = *stretch;
        self->saved = (long)stretch->end - walk;
        self->found = true;
    }
    return true;
}

bool line_rejoin(const Level *start, const char *solution, const Level *board, Text *rest)
{
    /* Without its last step, whose stretch is the win and leads nowhere. */
    g_autofree char *way = g_strndup(solution, MAX(strlen(solution), 1) - 1);
    Rejoining self = {.board = board};
    line_find_boxes(start, way, board, consider, &self);
    if (self.found) {
        walks_write(&self.walks, self.best.player_at_end, WALK_ANY_WAY, rest);
        text_add(rest, solution + self.best.end);
    }
    g_free(self.walks.floor.squares);
    walks_free(&self.walks);
    return self.found;
}
