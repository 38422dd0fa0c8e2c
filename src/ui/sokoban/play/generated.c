#include "ui/sokoban/play/generated.h"

#include "base/memory.h"
#include "base/translate.h"
#include "play/daily.h"
#include "puzzlegames/random.h"
#include "puzzlegames/sokoban_generator.h"
#include "ui/sokoban/play/sokoban_screen.h"
#include "ui/widgets/form.h"

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>

enum { ENDLESS_SEEDS = 1000000000, GENERATOR_JOB_SECONDS = 60, GENERATOR_JOB_MEBIBYTES = 256 };

static const char endless_slot[] = "sokoban-endless";
static const char difficulty_setting[] = "sokoban.difficulty";

typedef struct {
    GeneratorRequest request;
    char *date; /* NULL in endless mode */
    GeneratedLevel generated;
} GenerateTask;

typedef struct {
    SokobanContext *context;
    Job *job;
} WaitScreen;

static void generate(void *task, Budget *budget)
{
    GenerateTask *generation = task;
    sokoban_generate(&generation->request, budget, &generation->generated);
}

static void free_generation(void *task)
{
    GenerateTask *generation = task;
    level_free(&generation->generated.level);
    free(generation->date);
    free(generation);
}

static Session *session_of(const GenerateTask *generation, Game *game)
{
    const char *difficulty = generator_difficulty_names[generation->request.difficulty];
    Session *session =
        generation->date ? daily_begin(game, generation->date) : session_new(game, endless_slot);
    if (!generation->date) {
        document_addf(&session->details, DETAIL_TITLE, "Endless, %s", difficulty);
        document_set_int(&session->details, DETAIL_DIFFICULTY, (int)generation->request.difficulty);
    }
    document_addf(&session->details, DETAIL_NOTE,
                  "Generated: %s, seed %" PRIu64 ". It takes %d pushes at least.", difficulty,
                  generation->request.seed, generation->generated.pushes);
    return session;
}

static void begin_generated_level(void *owner, void *task)
{
    WaitScreen *wait = owner;
    const GenerateTask *generation = task;
    Error error;
    Game *game = sokoban_game_new(&generation->generated.level, &error);
    wait->job = NULL;
    app_close(wait->context->app, wait);
    if (game)
        sokoban_screen_begin(wait->context, generation->date ? PLAY_DAILY : PLAY_ENDLESS,
                             session_of(generation, game));
    else
        dialog_show_error(wait->context->app, _("No level was made"), &error);
}

static void draw_wait(void *data, Frame *frame)
{
    (void)data;
    const Rect inside =
        frame_panel(frame, rect_centred(frame->area, 28, 5), TONE_PLAIN, _("Sokoban"));
    canvas_label(frame->canvas, rect_row(inside, 1), ALIGN_CENTRE, STYLE_PLAIN,
                 _("Making a level…"));
}

static void close_wait(void *data)
{
    WaitScreen *wait = data;
    job_cancel(&wait->job);
    free(wait);
}

static void generate_level(SokobanContext *context, GeneratorDifficulty difficulty, uint64_t seed,
                           const char *date)
{
    static const ScreenType screen = {.is_overlay = true, .draw = draw_wait, .close = close_wait};
    static const JobType job = {generate, begin_generated_level, free_generation};
    GenerateTask *generation = g_new0(GenerateTask, 1);
    generation->request = (GeneratorRequest){.seed = seed, .difficulty = difficulty};
    generation->date = g_strdup(date);
    WaitScreen *wait = g_new0(WaitScreen, 1);
    wait->context = context;
    wait->job = job_start(app_jobs(context->app), &job, wait, generation, GENERATOR_JOB_SECONDS,
                          MEBIBYTES(GENERATOR_JOB_MEBIBYTES));
    app_push(context->app, &screen, wait);
}

/* The seed is short enough to be typed into "generate --seed". */
static void generate_endless(SokobanContext *context, int difficulty)
{
    generate_level(context, (GeneratorDifficulty)difficulty, random_fresh_seed() % ENDLESS_SEEDS,
                   NULL);
}

void generated_open_next(const CurrentLevel *current)
{
    generate_endless(current->context,
                     document_get_int(&puzzle_session(current->puzzle)->details, DETAIL_DIFFICULTY,
                                      0, GENERATOR_DIFFICULTIES - 1, GENERATOR_EASY));
}

static bool goes_on_at(const Session *saved, const void *difficulty)
{
    return game_history_length(saved->game) > 0 && !game_is_won(saved->game) &&
           document_get_int(&saved->details, DETAIL_DIFFICULTY, 0, GENERATOR_DIFFICULTIES, -1) ==
               *(const int *)difficulty;
}

static void take_difficulty(void *owner, const Field *fields)
{
    SokobanContext *context = owner;
    settings_set_int(app_settings(context->app), difficulty_setting, fields[0].value);
    Session *saved = session_find(app_store(context->app), &sokoban_rules, endless_slot, goes_on_at,
                                  &fields[0].value);
    if (saved)
        sokoban_screen_begin(context, PLAY_ENDLESS, saved);
    else
        generate_endless(context, fields[0].value);
}

void generated_open_endless(SokobanContext *context)
{
    const Field field =
        field_choice(_("Difficulty"), generator_difficulty_names,
                     settings_get_int(app_settings(context->app), difficulty_setting, 0,
                                      GENERATOR_DIFFICULTIES - 1, GENERATOR_EASY));
    form_open(context->app, &(Form){.title = _("Endless Sokoban"),
                                    .button = _("Deal a level"),
                                    .fields = &field,
                                    .count = 1,
                                    .submitted = take_difficulty,
                                    .owner = context});
}

void generated_open_daily(SokobanContext *context, const char *date)
{
    Session *session = daily_load(app_store(context->app), &sokoban_rules, date);
    if (session)
        sokoban_screen_begin(context, PLAY_DAILY, session);
    else
        generate_level(context, GENERATOR_MEDIUM, daily_seed(sokoban_rules.name, date), date);
}
