#include "ui/sokoban/play/shortcut.h"

#include "base/memory.h"
#include "base/translate.h"
#include "play/sokoban/hints.h"
#include "sokoban/rules/line.h"

#include <string.h>

/* The solutions are read through after every move: each best, and the file's taken together. */
enum { MOST_STEPS = 200000, READING_SECONDS = 10, READING_MEBIBYTES = 64 };

typedef struct {
    GStrv clues;
    GPtrArray *solutions;
} Reading;

/* Help must beat every known solution, and the player's own work only their own best. */
static size_t moves_to_beat(const Shortcut *self, bool helped)
{
    const LevelRecord *record = current_record(self->current);
    if (!helped)
        return record->own_by_moves.moves;
    const size_t in_file =
        self->in_file && self->in_file->len > 0 ? strlen(self->in_file->pdata[0]) : SIZE_MAX;
    return record ? MIN(record->by_moves.moves, in_file) : in_file;
}

static void try_solution(Shortcut *self, const char *steps, bool helped)
{
    const CurrentLevel *current = self->current;
    g_auto(Text) rest = {0};
    if (!line_rejoin(&current->start, steps, current_board(current), &rest))
        return;
    helped = helped || current->branches.session->helped;
    const size_t before = moves_to_beat(self, helped);
    const size_t moves = sokoban_moves(sokoban_of(current_game(current))) + rest.length;
    const bool is_best =
        self->rest.length == 0 || (helped == self->helped ? moves < self->moves : !helped);
    if (moves >= before || !is_best)
        return;
    text_cut(&self->rest, 0);
    text_add(&self->rest, text_string(&rest));
    self->moves = moves;
    self->moves_before = before;
    self->helped = helped;
}

static void read_file(void *task, Budget *budget)
{
    Reading *reading = task;
    reading->solutions = sokoban_hints_solutions(reading->clues, budget);
}

static void take_file(void *owner, void *task)
{
    Shortcut *self = owner;
    self->reading = NULL;
    self->in_file = g_steal_pointer(&((Reading *)task)->solutions);
    shortcut_follow(self);
}

static void free_reading(void *task)
{
    Reading *reading = task;
    g_strfreev(reading->clues);
    g_clear_pointer(&reading->solutions, g_ptr_array_unref);
    g_free(reading);
}

static void ask_for_file(Shortcut *self)
{
    static const JobType type = {read_file, take_file, free_reading};
    const Reading reading = {.clues = solutions_list_file_clues(self->solutions)};
    self->session = self->current->sessions;
    self->reading =
        job_start(app_jobs(self->current->app), &type, self, g_memdup2(&reading, sizeof reading),
                  READING_SECONDS, MEBIBYTES(READING_MEBIBYTES));
}

static void forget_file(Shortcut *self)
{
    job_cancel(&self->reading);
    g_clear_pointer(&self->in_file, g_ptr_array_unref);
}

void shortcut_follow(Shortcut *self)
{
    const Game *game = current_game(self->current);
    const bool is_new_level = self->session != self->current->sessions;
    text_cut(&self->rest, 0);
    if (is_new_level)
        forget_file(self);
    if (sokoban_pushes(sokoban_of(game)) == 0 || game_is_won(game))
        return;
    if (is_new_level)
        ask_for_file(self);
    const LevelRecord *record = current_record(self->current);
    const BestSolution *list[RECORD_SOLUTIONS];
    const size_t count = record ? sokoban_record_list(record, list) : 0;
    for (size_t i = 0; i < count; i++)
        if (list[i]->moves <= MOST_STEPS)
            try_solution(self, list[i]->steps, list[i]->helped);
    size_t steps = 0;
    for (guint i = 0; self->in_file && i < self->in_file->len; i++) {
        steps += strlen(self->in_file->pdata[i]);
        if (steps > MOST_STEPS)
            break;
        try_solution(self, self->in_file->pdata[i], true);
    }
}

void shortcut_take(Shortcut *self)
{
    if (self->rest.length == 0) {
        app_notice(self->current->app, TONE_PLAIN,
                   _("This position is no shortcut to a known solution."));
        return;
    }
    g_autofree char *rest = text_take(&self->rest);
    self->current->branches.session->helped = self->helped;
    current_finish(self->current, rest);
}

void shortcut_free(Shortcut *self)
{
    forget_file(self);
    text_free(&self->rest);
}
