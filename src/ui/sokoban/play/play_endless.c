/* Generated levels: endless mode and the daily puzzle. A small screen waits while one is made. */
#include "ui/sokoban/play/play_state.h"

#include "base/memory.h"
#include "base/str.h"
#include "play/daily.h"
#include "puzzlegames/random.h"
#include "puzzlegames/sokoban_generator.h"
#include "ui/widgets/form.h"

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>

enum { ENDLESS_SEEDS = 1000000000, DEALING_SECONDS = 60, DEALING_MEBIBYTES = 256 };

static const char difficulty_setting[] = "sokoban.difficulty";

typedef struct {
    GeneratorRequest request;
    char *date; /* NULL in endless mode */
    GeneratedLevel generated;
} Deal;

typedef struct {
    App *app;
    Job *job;
} Dealer;

static void generate(void *task, Budget *budget)
{
    Deal *deal = task;
    sokoban_generate(&deal->request, budget, &deal->generated);
}

static void free_deal(void *task)
{
    Deal *deal = task;
    level_free(&deal->generated.level);
    free(deal->date);
    free(deal);
}

static Session *session_of(const Deal *deal, Game *game)
{
    const char *difficulty = generator_difficulty_names[deal->request.difficulty];
    Session *session =
        deal->date ? daily_begin(game, deal->date) : session_new(game, "sokoban-endless");
    if (!deal->date) {
        document_addf(&session->details, DETAIL_TITLE, "Endless, %s", difficulty);
        document_set_int(&session->details, DETAIL_DIFFICULTY, (int)deal->request.difficulty);
    }
    document_addf(&session->details, DETAIL_NOTE,
                  "Generated: %s, seed %" PRIu64 ". It takes %d pushes at least.", difficulty,
                  deal->request.seed, deal->generated.pushes);
    return session;
}

static void begin_dealt_level(void *owner, void *task)
{
    Dealer *dealer = owner;
    const Deal *deal = task;
    Error error;
    Game *game = sokoban_game_new(&deal->generated.level, &error);
    dealer->job = NULL;
    app_close(dealer->app, dealer);
    if (game)
        play_begin(play_find_or_open(dealer->app), session_of(deal, game), NULL);
    else
        dialog_show_error(dealer->app, "No level was made", &error);
}

static void draw_dealer(void *data, Frame *frame)
{
    (void)data;
    const Rect inside = frame_panel(frame, rect_centred(frame->area, 28, 5), TONE_PLAIN, "Sokoban");
    canvas_label(frame->canvas, rect_row(inside, 1), ALIGN_CENTRE, STYLE_PLAIN, "Making a level…");
}

static void close_dealer(void *data)
{
    Dealer *dealer = data;
    job_cancel(&dealer->job);
    free(dealer);
}

static void deal_level(App *app, GeneratorDifficulty difficulty, uint64_t seed, const char *date)
{
    static const ScreenType screen = {
        .is_overlay = true, .draw = draw_dealer, .close = close_dealer};
    static const JobType job = {generate, begin_dealt_level, free_deal};
    Deal *deal = g_new0(Deal, 1);
    deal->request = (GeneratorRequest){.seed = seed, .difficulty = difficulty};
    str_replace(&deal->date, date);
    Dealer *dealer = g_new0(Dealer, 1);
    dealer->app = app;
    dealer->job =
        job_start(app_jobs(app), &job, dealer, deal, DEALING_SECONDS, MEBIBYTES(DEALING_MEBIBYTES));
    app_push(app, &screen, dealer);
}

/* The seed is short enough to be typed into "generate --seed". */
static void deal_endless(App *app, int difficulty)
{
    deal_level(app, (GeneratorDifficulty)difficulty, random_fresh_seed() % ENDLESS_SEEDS, NULL);
}

void play_deal_next(SokobanPlay *play)
{
    deal_endless(play->app,
                 document_get_int(&puzzle_session(play->puzzle)->details, DETAIL_DIFFICULTY, 0,
                                  GENERATOR_DIFFICULTIES - 1, GENERATOR_EASY));
}

static void take_difficulty(void *owner, const Field *fields)
{
    App *app = owner;
    settings_set_int(app_settings(app), difficulty_setting, fields[0].value);
    deal_endless(app, fields[0].value);
}

void sokoban_screen_open_endless(App *app)
{
    const Field field = field_choice("Difficulty", generator_difficulty_names,
                                     settings_get_int(app_settings(app), difficulty_setting, 0,
                                                      GENERATOR_DIFFICULTIES - 1, GENERATOR_EASY));
    form_open(app, &(Form){.title = "Endless Sokoban",
                           .button = "Deal a level",
                           .fields = &field,
                           .count = 1,
                           .submitted = take_difficulty,
                           .owner = app});
}

void sokoban_screen_daily(App *app, const char *date)
{
    Session *session = daily_load(app_store(app), &sokoban_rules, date);
    if (session)
        play_begin(play_find_or_open(app), session, NULL);
    else
        deal_level(app, GENERATOR_MEDIUM, daily_seed(sokoban_rules.name, date), date);
}
