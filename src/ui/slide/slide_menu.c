#include "ui/slide/slide_menu.h"

#include "play/daily.h"
#include "ui/picture/picture_request.h"
#include "ui/puzzle/puzzle.h"
#include "ui/slide/slide_screen.h"
#include "ui/slide/slide_setup.h"
#include "ui/slide/slide_view.h"

static SlideDeal last_deal(App *app)
{
    Session *saved = puzzle_load_last(app, &slide_rules);
    const SlideDeal deal = saved ? slide_deal_of(saved) : slide_deal_default();
    session_free(saved);
    return deal;
}

static void resume_with(void *owner, Picture *picture, const Error *error)
{
    App *app = owner;
    Session *session = puzzle_load_last(app, &slide_rules);
    if (!session || game_is_won(session->game)) {
        SlideDeal deal = last_deal(app);
        slide_deal_shuffle(&deal, random_fresh_seed());
        session_free(session);
        session = slide_deal_session(&deal, picture);
    }
    slide_screen_open(app, session, picture);
    if (!picture && error)
        app_notice(app, TONE_WARNING,
                   "The saved game's picture has gone, so its tiles show their labels. %s",
                   error->message);
}

void slide_menu_resume(App *app)
{
    Session *saved = puzzle_load_last(app, &slide_rules);
    const char *source = saved ? document_get(&saved->details, DETAIL_PICTURE, NULL) : NULL;
    if (source)
        picture_request(app, source, resume_with, app);
    else
        resume_with(app, NULL, NULL);
    session_free(saved);
}

static void begin(void *owner, const SlideDeal *deal, Picture *picture)
{
    slide_screen_open(owner, slide_deal_session(deal, picture), picture);
}

void slide_menu_new(App *app)
{
    const SlideDeal deal = last_deal(app);
    slide_setup_open(app, &deal, NULL, begin, app);
}

void slide_menu_new_with_picture(App *app)
{
    const SlideDeal deal = last_deal(app);
    slide_setup_open(app, &deal, picture_built_in(0), begin, app);
}

void slide_menu_daily(App *app, const char *date)
{
    Session *saved = daily_load(app_store(app), &slide_rules, date);
    slide_screen_open(app, saved ? saved : slide_deal_daily(date), NULL);
}

void slide_menu_preview(Frame *frame, Rect room)
{
    SlideBoard board;
    slide_board_read(&board, "ABC/G_E/HDF", 0, 0, NULL);
    const SlideLayout layout = slide_view_fit(&board, room);
    slide_view_draw(frame, &layout, &board, 0);
}
