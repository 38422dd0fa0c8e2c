#include "ui/slide/menu.h"

#include "base/translate.h"
#include "play/daily.h"
#include "ui/puzzle/puzzle.h"
#include "ui/slide/screen.h"
#include "ui/slide/setup_form.h"
#include "ui/slide/times_screen.h"
#include "ui/slide/view.h"

static SlideScramble last_scramble(App *app)
{
    g_autoptr(Session) saved = puzzle_load_last(app, &slide_rules);
    return saved ? slide_scramble_of(saved) : slide_scramble_default();
}

static void resume_with(void *owner, Picture *picture, const Error *error)
{
    App *app = owner;
    Session *session = puzzle_load_last(app, &slide_rules);
    if (session && picture && !app_is_kiosk(app))
        picture_set_folder(picture, document_get(&session->details, DETAIL_FOLDER, NULL));
    if (!session || game_is_won(session->game)) {
        SlideScramble scramble = last_scramble(app);
        slide_scramble_shuffle(&scramble, random_fresh_seed());
        session_free(session);
        session = slide_scramble_session(&scramble, picture);
    }
    slide_screen_open(app, session, picture);
    if (!picture && error)
        app_notice(app, TONE_WARNING,
                   _("The saved game's picture has gone, so its tiles show their labels. %s"),
                   error->message);
}

void slide_menu_resume(App *app)
{
    g_autoptr(Session) saved = puzzle_load_last(app, &slide_rules);
    const char *source = saved ? document_get(&saved->details, DETAIL_PICTURE, NULL) : NULL;
    if (source)
        picture_request(app, source, resume_with, app);
    else
        resume_with(app, NULL, NULL);
}

static void begin(void *owner, const SlideScramble *scramble, Picture *picture)
{
    slide_screen_open(owner, slide_scramble_session(scramble, picture), picture);
}

void slide_menu_new(App *app)
{
    const SlideScramble scramble = last_scramble(app);
    slide_setup_open(app, &scramble, NULL, begin, app);
}

void slide_menu_new_with_picture(App *app)
{
    const SlideScramble scramble = last_scramble(app);
    slide_setup_open(app, &scramble, picture_built_in(0), begin, app);
}

static void free_log(void *log)
{
    solve_log_free(log);
}

void slide_menu_times(App *app)
{
    SolveLog *log = solve_log_new(app);
    app_hold(app, log, free_log);
    slide_times_open(log, NULL);
}

void slide_menu_daily(App *app, const char *date)
{
    Session *saved = daily_load(app_store(app), &slide_rules, date);
    slide_screen_open(app, saved ? saved : slide_scramble_daily(date), NULL);
}

void slide_menu_preview(Frame *frame, Rect room)
{
    SlideBoard board;
    slide_board_read(&board, "ABC/G_E/HDF", 0, 0, NULL);
    const SlideLayout layout = slide_view_fit(&board, room);
    slide_view_draw(frame, &layout, &board, 0);
}
