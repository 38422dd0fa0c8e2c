#include "ui/sokoban/sokoban_ui.h"

#include "play/sokoban/library.h"
#include "ui/sokoban/board/board_view.h"
#include "ui/sokoban/browser/browser.h"
#include "ui/sokoban/editor/editor_screen.h"
#include "ui/sokoban/play/generated.h"
#include "ui/sokoban/play/sokoban_screen.h"

#include <glib.h>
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
                                .edit = editor_screen_open_level};
    app_hold(app, context, close_context);
    return context;
}

static bool play_source(SokobanContext *context, const char *source, int number, Error *error)
{
    g_autoptr(Session) last = source ? NULL : puzzle_load_last(context->app, &sokoban_rules);
    if (!source)
        source = last ? document_get(&last->details, DETAIL_SOURCE, LIBRARY_FIRST) : LIBRARY_FIRST;
    Collection *collection = library_open(source, error);
    return collection && sokoban_screen_open(context, collection, number, error);
}

/* A game under way needs no level file, so it starts at once and outlives its file. */
void sokoban_ui_resume(App *app)
{
    SokobanContext *context = open_context(app);
    Session *last = puzzle_load_last(app, &sokoban_rules);
    if (last && (!game_is_won(last->game) || level_session_mode(last) == PLAY_ENDLESS)) {
        sokoban_screen_begin(context, level_session_mode(last), last);
        return;
    }
    session_free(last);
    Error error;
    if (!play_source(context, NULL, 0, NULL) && !play_source(context, LIBRARY_FIRST, 0, &error))
        dialog_show_error(app, "No levels", &error);
}

bool sokoban_ui_play(App *app, const char *source, int number, Error *error)
{
    return play_source(open_context(app), source, number, error);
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
