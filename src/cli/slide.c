#include "base/paths.h"
#include "base/translate.h"
#include "cli/commands.h"
#include "tiles/slide/board_text.h"
#include "ui/picture/recent.h"
#include "ui/puzzle/puzzle.h"
#include "ui/slide/menu.h"
#include "ui/slide/scramble.h"
#include "ui/slide/screen.h"

#include <glib.h>

static const Option options[] = {
    {"size", "N|WxH", N_("from 2x2 to 10x10 (3x3)")},
    {"seed", "N", N_("repeat a shuffle")},
    {"board", "TEXT", N_("start from this board, such as ABC/DE_/GHF")},
    {"numbers", NULL, N_("numbers instead of letters")},
    {"goal", "any|corner|first", N_("where the blank ends (letters: any; numbers: corner)")},
    {"picture", "IMAGE|DIR", N_("a photo on the tiles, a folder of them, or a built-in picture")},
    {"difficulty", "NAME", N_("uniform, easy, medium or hard (uniform)")},
    {0},
};

static bool names_a_game(const Arguments *arguments)
{
    for (const Option *option = options; option->name; option++)
        if (arguments_has(arguments, option->name))
            return true;
    return false;
}

static bool read_board(const Arguments *arguments, SlideBoard *board, Error *error)
{
    const char *given = arguments_text(arguments, "board");
    g_autofree char *text = given ? slide_text_narrowed(given) : NULL;
    int width = text ? 0 : board->width;
    int height = text ? 0 : board->height;
    if (!arguments_size(arguments, SLIDE_MIN_SIDE, SLIDE_MAX_SIDE, &width, &height, error))
        return false;
    if (!text)
        *board = slide_board_ordered(width, height, SLIDE_GOAL_ANY, SLIDE_LETTERS);
    else if (!slide_board_read(board, text, width, height, error))
        return error_locate(error, "--board", 0);

    const bool picture = arguments_has(arguments, "picture");
    if (picture || arguments_has(arguments, "numbers"))
        board->labels = SLIDE_NUMBERS;
    int goal = board->labels == SLIDE_LETTERS ? SLIDE_GOAL_ANY : SLIDE_GOAL_CORNER;
    if (!arguments_choice(arguments, "goal", slide_goal_names, &goal, error))
        return false;
    board->goal = (SlideGoal)goal;
    return !picture || goal == SLIDE_GOAL_CORNER ||
           error_set(error,
                     _("a picture is whole only with the blank last, so it takes no --goal %s"),
                     slide_goal_names[goal]);
}

static bool read_scramble(const Arguments *arguments, SlideScramble *scramble, Error *error)
{
    uint64_t seed = random_fresh_seed();
    int difficulty = SLIDE_UNIFORM;
    *scramble = slide_scramble_default();
    if (!read_board(arguments, &scramble->board, error) ||
        !arguments_seed(arguments, &seed, error) ||
        !arguments_choice(arguments, "difficulty", slide_difficulty_names, &difficulty, error))
        return false;
    scramble->difficulty = (SlideDifficulty)difficulty;
    scramble->given = arguments_has(arguments, "board");
    if (!scramble->given)
        slide_scramble_shuffle(scramble, seed);
    else if (!slide_board_is_solvable(&scramble->board, error))
        return error_locate(error, "--board", 0);
    scramble->seeded = !scramble->given && arguments_has(arguments, "seed");
    return true;
}

static bool same_detail(const Session *a, const Session *b, const char *key)
{
    return g_str_equal(document_get(&a->details, key, ""), document_get(&b->details, key, ""));
}

static bool is_of_same_kind(const Session *saved, const void *fresh)
{
    return !game_is_won(saved->game) && same_detail(saved, fresh, DETAIL_RECORD) &&
           same_detail(saved, fresh, DETAIL_PICTURE);
}

static bool is_same_shuffle(const Session *saved, const void *data)
{
    const Session *fresh = data;
    return is_of_same_kind(saved, fresh) &&
           g_str_equal(game_start(saved->game), game_start(fresh->game));
}

/* Options that describe a saved game do not name another, so they resume it. */
static Session *prefer_saved(App *app, Session *fresh, bool start_matters)
{
    Session *saved = session_find(app_store(app), &slide_rules, fresh->slot,
                                  start_matters ? is_same_shuffle : is_of_same_kind, fresh);
    if (saved)
        session_free(fresh);
    return saved ? saved : fresh;
}

typedef struct {
    App *app;
    SlideScramble scramble;
    bool has_seed;
} Start;

static void start_with(const Start *start, Picture *picture)
{
    Session *fresh = slide_scramble_session(&start->scramble, picture);
    slide_screen_open(start->app, prefer_saved(start->app, fresh, start->has_seed), picture);
    if (picture)
        recent_take_picture(start->app, picture);
}

static void start_once_loaded(void *data, Picture *picture, const Error *why)
{
    const Start *start = data;
    if (picture)
        start_with(start, picture);
    else
        app_fail(start->app, why);
}

static bool open_screen(App *app, const Arguments *arguments, Error *error)
{
    if (!names_a_game(arguments)) {
        slide_menu_resume(app);
        return true;
    }
    Start start = {.app = app, .has_seed = arguments_has(arguments, "seed")};
    if (!read_scramble(arguments, &start.scramble, error))
        return false;
    const char *image = arguments_text(arguments, "picture");
    if (image && picture_is_worth_requesting(app, image)) {
        g_autofree char *path = path_absolute(image);
        Start *held = g_memdup2(&start, sizeof start);
        app_hold(app, held, g_free);
        g_autoptr(Session) saved = start.has_seed ? NULL : puzzle_load_last(app, &slide_rules);
        picture_request_after(app, path, saved, start_once_loaded, held);
        return true;
    }
    Picture *picture = image ? picture_load_named(app, image, error) : NULL;
    if (image && !picture)
        return false;
    start_with(&start, picture);
    return true;
}

const Command slide_command = {.name = "slide",
                               .summary = N_("Play the sliding puzzle"),
                               .options = options,
                               .open = open_screen,
                               .run = screen_run};
