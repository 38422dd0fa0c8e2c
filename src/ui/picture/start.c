#include "ui/picture/start.h"

#include "base/paths.h"
#include "base/translate.h"
#include "play/daily.h"
#include "puzzlegames/swap.h"
#include "ui/picture/gallery.h"
#include "ui/picture/recent.h"
#include "ui/picture/screen.h"
#include "ui/puzzle/puzzle.h"
#include "ui/widgets/dialog.h"

#include <glib.h>

static const PictureRound usual_round = {.width = PICTURE_USUAL_SIDE, .height = PICTURE_USUAL_SIDE};

static const char *source_of(const Session *saved)
{
    return saved ? document_get(&saved->details, DETAIL_PICTURE, "") : picture_built_in(0);
}

static bool is_under_way(const Session *saved)
{
    return saved && !game_is_won(saved->game) && !picture_round_is_lost(saved);
}

/* Takes `saved`, which may be NULL. */
static void open_next(App *app, Session *saved, Picture *picture)
{
    const PictureRound round = saved ? picture_round_after(saved) : usual_round;
    Session *next = picture_round_begin(round, picture, random_fresh_seed());
    if (saved && !is_under_way(saved))
        session_succeed(next, saved);
    session_free(saved);
    picture_screen_open(app, next, picture);
}

static void open_saved_or_next(App *app, Session *saved, Picture *picture)
{
    const char *folder = saved ? document_get(&saved->details, DETAIL_FOLDER, NULL) : NULL;
    if (!picture_folder(picture) && !app_is_kiosk(app))
        picture_set_folder(picture, folder);
    if (is_under_way(saved))
        picture_screen_open(app, saved, picture);
    else
        open_next(app, saved, picture);
}

static Picture *load_or_complain(App *app, const char *built_in)
{
    Error error;
    Picture *picture = picture_load(built_in, NULL, &error);
    if (!picture)
        dialog_show_error(app, _("The pictures are not installed"), &error);
    return picture;
}

/* A game under way keeps its own source, so it gets its picture back when the file returns. */
static void resume_with(void *app, Picture *loaded, const Error *why)
{
    Picture *picture = loaded ? loaded : load_or_complain(app, picture_built_in(0));
    if (picture)
        open_saved_or_next(app, puzzle_load_last(app, &swap_rules), picture);
    if (loaded || !picture)
        return;
    g_autofree char *text = g_strdup_printf(
        _("%s\n\nThe game goes on with one of the built-in pictures."), why->message);
    dialog_open(app,
                &(Dialog){.title = _("The picture has gone"), .text = text, .tone = TONE_WARNING});
}

void picture_start_resume(App *app)
{
    g_autoptr(Session) saved = puzzle_load_last(app, &swap_rules);
    picture_request(app, source_of(saved), resume_with, app);
}

static void begin_with(void *app, Picture *picture)
{
    open_next(app, puzzle_load_last(app, &swap_rules), picture);
}

void picture_start_choosing(App *app)
{
    picture_gallery_open(app, NULL, begin_with, app);
}

void picture_start_daily(App *app, const char *date)
{
    Picture *picture = load_or_complain(app, picture_round_daily_picture(date));
    if (!picture)
        return;
    Session *saved = daily_load(app_store(app), &swap_rules, date);
    picture_screen_open(app, saved ? saved : picture_round_begin_daily(picture, date), picture);
}

static bool meets(const Session *saved, const PictureStartOptions *options, const Picture *picture)
{
    if (!saved || options->has_seed)
        return false;
    const PictureRound has = picture_round_of(saved);
    const PictureRound wanted = options->round;
    return (!picture || g_str_equal(source_of(saved), picture_source(picture))) &&
           (wanted.width == 0 || (wanted.width == has.width && wanted.height == has.height)) &&
           (!wanted.is_free || has.is_free) &&
           (wanted.countdown == COUNTDOWN_OFF || wanted.countdown == has.countdown);
}

typedef struct {
    const PictureStartOptions *options;
    const Picture *picture;
} Wish;

static bool goes_on_and_meets(const Session *saved, const void *data)
{
    const Wish *wish = data;
    return is_under_way(saved) && meets(saved, wish->options, wish->picture);
}

static bool is_same_round(const Session *saved, const void *data)
{
    const Session *fresh = data;
    return is_under_way(saved) && g_str_equal(game_start(saved->game), game_start(fresh->game)) &&
           g_str_equal(source_of(saved), source_of(fresh)) &&
           picture_round_of(saved).countdown == picture_round_of(fresh).countdown;
}

static bool begin_with_options(App *app, const PictureStartOptions *options, Picture *picture,
                               Error *error)
{
    const uint64_t seed = options->has_seed ? options->seed : random_fresh_seed();
    if (!picture)
        picture = picture_load(picture_for_seed(seed), NULL, error);
    if (!picture)
        return false;
    PictureRound round = options->round;
    if (round.width == 0)
        round.width = round.height = PICTURE_USUAL_SIDE;
    Session *fresh = picture_round_begin(round, picture, seed);
    Session *saved = session_find(app_store(app), &swap_rules, fresh->slot, is_same_round, fresh);
    picture_screen_open(app, saved ? saved : fresh, picture);
    if (saved)
        session_free(fresh);
    return true;
}

/* Takes the picture, which is NULL if the options name none. */
static bool start_with(App *app, const PictureStartOptions *options, Picture *picture, Error *error)
{
    g_autoptr(Session) saved = puzzle_load_last(app, &swap_rules);
    if (picture)
        recent_take_picture(app, picture);
    if (!meets(saved, options, picture)) {
        session_free(saved);
        saved = session_find(app_store(app), &swap_rules, swap_rules.name, goes_on_and_meets,
                             &(Wish){options, picture});
        /* In the slot again, it is what is resumed once its picture has been read. */
        if (saved)
            session_save(app_store(app), saved);
    }
    if (!saved)
        return begin_with_options(app, options, picture, error);
    if (picture)
        open_saved_or_next(app, g_steal_pointer(&saved), picture);
    else
        picture_request(app, source_of(saved), resume_with, app);
    return true;
}

typedef struct {
    App *app;
    PictureStartOptions options;
} PendingStart;

static void start_once_loaded(void *data, Picture *picture, const Error *why)
{
    const PendingStart *pending = data;
    Error error;
    if (!picture || !start_with(pending->app, &pending->options, picture, &error))
        app_fail(pending->app, picture ? &error : why);
}

static void start_behind_a_screen(App *app, const PictureStartOptions *options)
{
    g_autofree char *path = path_absolute(options->picture);
    g_autoptr(Session) saved = options->has_seed ? NULL : puzzle_load_last(app, &swap_rules);
    PendingStart *pending = g_memdup2(&(PendingStart){app, *options}, sizeof *pending);
    app_hold(app, pending, g_free);
    picture_request_after(app, path, saved, start_once_loaded, pending);
}

bool picture_start(App *app, const PictureStartOptions *options, Error *error)
{
    if (!options->picture)
        return start_with(app, options, NULL, error);
    if (picture_is_worth_requesting(app, options->picture)) {
        start_behind_a_screen(app, options);
        return true;
    }
    Picture *picture = picture_load_named(app, options->picture, error);
    return picture && start_with(app, options, picture, error);
}
