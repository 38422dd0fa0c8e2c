#include "ui/sokoban/play/current_level.h"

#include "base/memory.h"
#include "play/sokoban/wording.h"
#include "sokoban/rules/deadlock.h"
#include "sokoban/rules/direction.h"
#include "sokoban/rules/line.h"

#include <string.h>

enum { JOB_MEBIBYTES = 512 };

void current_begin(CurrentLevel *current, PlayMode mode, Session *session)
{
    current->mode = mode;
    current_free(current);
    level_read(game_start(session->game), &current->start, NULL);
    current->fingerprint = level_fingerprint(&current->start);
    current->dead_squares = g_new(bool, (size_t)(current->start.width * current->start.height));
    board_mark_dead_squares(&current->start, current->dead_squares);
    current->branches.snapshots =
        snapshots_open(mode == PLAY_TEST ? NULL : app_store(current->app), &current->start);
    current->note = wording_of_note(session, app_key_name(current->app, "comments", ';').text);
    current->sessions++;
    puzzle_begin(current->puzzle, session);
    /* The attempts in a save without marks were not kept when they were left. */
    if (session->help_marks.length == 0)
        branches_keep_all(&current->branches, false);
}

void current_follow(CurrentLevel *current)
{
    current->branches.session = puzzle_session(current->puzzle);
    branches_watch(&current->branches);
}

void current_free(CurrentLevel *current)
{
    level_free(&current->start);
    g_free(current->dead_squares);
    g_free(current->note);
    snapshots_close(current->branches.snapshots);
}

void current_finish(CurrentLevel *current, const char *steps)
{
    size_t last = strlen(steps) - 1;
    while (last > 0 && !step_is_push(steps[last - 1]))
        last--;
    g_autofree char *before = g_strndup(steps, last);
    line_play(current_game(current), before);
    puzzle_play(current->puzzle, steps + last, NULL);
}

void current_start_job(CurrentLevel *current, const BackgroundType *type, void *owner, void *task)
{
    job_cancel(&current->job);
    current->job_type = type;
    current->job = job_start(app_jobs(current->app), &type->job, owner, task, type->seconds,
                             MEBIBYTES(JOB_MEBIBYTES));
}

static void run_choice(void *data, int button)
{
    const CurrentLevel *current = data;
    if (button != DIALOG_DISMISSED && current->choices[button])
        current->choices[button](current->chooser);
}

void current_offer(CurrentLevel *current, Dialog dialog, const Choice *choices, size_t count)
{
    for (size_t i = 0, shown = 0; i < count && shown < DIALOG_BUTTONS; i++) {
        if (choices[i].button.label) {
            current->choices[shown] = choices[i].run;
            dialog.buttons[shown++] = choices[i].button;
        }
    }
    current->chooser = dialog.owner;
    dialog.chosen = run_choice;
    dialog.owner = current;
    dialog_open(current->app, &dialog);
}

Game *current_game(const CurrentLevel *current)
{
    return puzzle_game(current->puzzle);
}

const Level *current_board(const CurrentLevel *current)
{
    return sokoban_board(sokoban_of(current_game(current)));
}

Title current_title(const CurrentLevel *current)
{
    return title_of_session(puzzle_session(current->puzzle));
}

const char *current_detail(const CurrentLevel *current, const char *key)
{
    return document_get(&puzzle_session(current->puzzle)->details, key, NULL);
}

const LevelRecord *current_record(const CurrentLevel *current)
{
    if (current->mode == PLAY_TEST)
        return NULL;
    return sokoban_progress_record(current->context->progress, current->fingerprint);
}
