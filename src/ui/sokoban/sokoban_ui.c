#include "ui/sokoban/sokoban_ui.h"

#include "base/translate.h"
#include "play/sokoban/library.h"
#include "ui/sokoban/board/board_view.h"
#include "ui/sokoban/browser/browser.h"
#include "ui/sokoban/editor/editor_screen.h"
#include "ui/sokoban/play/generated.h"
#include "ui/sokoban/play/sokoban_screen.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

static void close_context(void *data)
{
    SokobanContext *context = data;
    sokoban_progress_close(context->progress);
    free(context);
}

/* It lasts until the screens that are opened next have all closed. */
static SokobanContext *open_context(App *app)
{
    SokobanContext *context = g_new(SokobanContext, 1);
    *context = (SokobanContext){.app = app,
                                .progress = sokoban_progress_open(app_store(app)),
                                .play = sokoban_screen_open,
                                .test = sokoban_screen_test,
                                .test_won = editor_screen_take_win,
                                .edit = editor_screen_open_level};
    level_session_recover_wins(app_store(app), context->progress);
    app_hold(app, context, close_context);
    return context;
}

static const char *source_of(const Session *last)
{
    return last ? document_get(&last->details, DETAIL_SOURCE, LIBRARY_FIRST) : LIBRARY_FIRST;
}

/* Stands in for the board while a worker reads the collection to go on with. */
typedef struct {
    SokobanContext *context;
    Job *job;
} ReadingScreen;

static void draw_reading(void *data, Frame *frame)
{
    (void)data;
    frame_message(frame, TONE_PLAIN, _("Reading the levels."));
}

static void close_reading(void *data)
{
    ReadingScreen *self = data;
    job_cancel(&self->job);
    g_free(self);
}

static void play_first(SokobanContext *context)
{
    Error error;
    Collection *collection = library_reopen(LIBRARY_FIRST, &error);
    if (!collection || !sokoban_screen_open(context, collection, 0, &error))
        dialog_show_error(context->app, _("No levels"), &error);
}

static void play_what_was_read(void *owner, void *task)
{
    ReadingScreen *self = owner;
    LibraryRead *read = task;
    self->job = NULL;
    app_close(self->context->app, self);
    if (!read->collection ||
        !sokoban_screen_open(self->context, g_steal_pointer(&read->collection), 0, NULL))
        play_first(self->context);
}

static void read_and_play(SokobanContext *context, const char *source)
{
    static const ScreenType screen = {
        .name = N_("Sokoban"), .draw = draw_reading, .close = close_reading};
    static const JobType job = {library_read_run, play_what_was_read, library_read_free};
    ReadingScreen *self = g_new0(ReadingScreen, 1);
    self->context = context;
    self->job =
        job_start(app_jobs(context->app), &job, self, library_read_new(source), INFINITY, 0);
    app_push(context->app, &screen, self);
}

/* A game under way needs no level file, so it starts at once and outlives its file. */
void sokoban_ui_resume(App *app)
{
    SokobanContext *context = open_context(app);
    g_autoptr(Session) last = puzzle_load_last(app, &sokoban_rules);
    if (last && (!game_is_won(last->game) || level_session_mode(last) == PLAY_ENDLESS)) {
        const PlayMode mode = level_session_mode(last);
        sokoban_screen_begin(context, mode, g_steal_pointer(&last));
    } else if (g_str_equal(source_of(last), LIBRARY_FIRST)) {
        play_first(context); /* it is small, and a new player's first keys are not lost */
    } else {
        read_and_play(context, source_of(last));
    }
}

bool sokoban_ui_play(App *app, const char *source, int number, Error *error)
{
    g_autoptr(Session) last = source ? NULL : puzzle_load_last(app, &sokoban_rules);
    Collection *collection = source && !app_is_kiosk(app)
                                 ? library_open(source, error)
                                 : library_reopen(source ? source : source_of(last), error);
    return collection && sokoban_screen_open(open_context(app), collection, number, error);
}

void sokoban_ui_endless(App *app)
{
    generated_open_endless(open_context(app));
}

void sokoban_ui_daily(App *app, const char *date)
{
    generated_open_daily(open_context(app), date);
}

void sokoban_ui_browse(App *app)
{
    browser_open(open_context(app), BROWSE_TO_PLAY);
}

void sokoban_ui_edit(App *app)
{
    editor_screen_open(open_context(app));
}

void sokoban_ui_edit_new(App *app, const char *path)
{
    editor_screen_open_new(open_context(app), path);
}

bool sokoban_ui_edit_level(App *app, const Collection *collection, int number, Error *error)
{
    return editor_screen_open_level(open_context(app), collection, number, error);
}

void sokoban_ui_preview(Frame *frame, Rect room)
{
    Level level;
    level_read("-#######-|##--#--##|#-@$--.-#|#--$*-.-#|####--###|---####--", &level, NULL);
    board_view_draw_whole(frame, room, &level);
    level_free(&level);
}
