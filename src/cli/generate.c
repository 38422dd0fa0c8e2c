#include "base/memory.h"
#include "base/str.h"
#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress_bar.h"
#include "puzzlegames/random.h"
#include "puzzlegames/sokoban_collection.h"
#include "puzzlegames/sokoban_generator.h"
#include "sokoban/formats/entries.h"

#include <glib.h>
#include <inttypes.h>
#include <math.h>

enum { MOST_LEVELS = 10000, MOST_REPEATS_IN_A_ROW = 100 };

typedef struct {
    GeneratorRequest request; /* for the next level */
    bool as_json;
    uint64_t likenesses[MOST_LEVELS]; /* of those printed */
    int printed;
} Batch;

static void print_json(const Batch *batch, const GeneratedLevel *generated, const char *title)
{
    const Level *level = &generated->level;
    g_auto(Text) board = {0};
    level_write(level, &board);
    /* It is too large for a JSON number. */
    g_autofree char *seed = g_strdup_printf("%" PRIu64, batch->request.seed);
    output_json(json_pack("{si ss ss ss si si si ss si si}", "level", batch->printed + 1, "title",
                          title, "seed", seed, "board", text_string(&board), "width", level->width,
                          "height", level->height, "boxes", level_count(level, SQUARE_BOX),
                          "difficulty", generator_difficulty_names[generated->difficulty],
                          "returns", generated->returns, "pushes", generated->pushes));
}

static void print_board(const Batch *batch, const GeneratedLevel *generated, const char *title)
{
    g_autoptr(Collection) collection = collection_new(title);
    g_auto(Text) text = {0};
    generator_describe(&batch->request, generated, &text);
    str_replace(&collection_add(collection, &generated->level, title)->comments,
                text_string(&text));
    text_cut(&text, 0);
    collection_write_text(collection, FORMAT_SOK, &text, NULL, NULL);
    printf("%s%s", batch->printed > 0 ? "\n" : "", text_string(&text));
}

static bool print_if_new(Batch *batch, const GeneratedLevel *generated)
{
    const uint64_t likeness = generator_likeness(&generated->level);
    for (int i = 0; i < batch->printed; i++)
        if (batch->likenesses[i] == likeness)
            return false;
    g_autofree char *title = g_strdup_printf("Generated %d (%s)", batch->printed + 1,
                                             generator_difficulty_names[generated->difficulty]);
    (batch->as_json ? print_json : print_board)(batch, generated, title);
    batch->likenesses[batch->printed++] = likeness;
    return true;
}

static Status generate(Batch *batch, int count)
{
    Random seeds = random_from_seed(batch->request.seed);
    Progress progress = progress_start((size_t)count);
    for (int repeats = 0; batch->printed < count && fflush(stdout) == 0 && !interrupt_arrived();) {
        if (repeats == MOST_REPEATS_IN_A_ROW) {
            Error error;
            error_set(&error, _("found only %d different levels of that kind"), batch->printed);
            output_error(&error);
            return STATUS_NEGATIVE;
        }
        GeneratedLevel generated;
        progress_show(&progress, batch->printed);
        Budget *budget = interrupt_budget(BUDGET_WALL_TIME, INFINITY, SIZE_MAX);
        const bool made = sokoban_generate(&batch->request, budget, &generated);
        progress_hide(&progress);
        if (!made)
            break;
        repeats = print_if_new(batch, &generated) ? 0 : repeats + 1;
        level_free(&generated.level);
        batch->request.seed = random_next(&seeds);
    }
    return STATUS_DONE;
}

static Status run(const Arguments *arguments, Error *error)
{
    Batch batch = {.request = {.seed = random_fresh_seed()},
                   .as_json = arguments_has(arguments, "json")};
    int difficulty = GENERATOR_MEDIUM;
    int count = 1;
    if (!arguments_int(arguments, "boxes", 1, GENERATOR_MOST_BOXES, &batch.request.boxes, error) ||
        !arguments_int(arguments, "count", 1, MOST_LEVELS, &count, error) ||
        !arguments_seed(arguments, &batch.request.seed, error) ||
        !arguments_choice(arguments, "difficulty", generator_difficulty_names, &difficulty, error))
        return STATUS_UNUSABLE;
    batch.request.difficulty = (GeneratorDifficulty)difficulty;
    return generate(&batch, count);
}

const Command generate_command = {
    .name = "generate",
    .summary = N_("Make new Sokoban levels"),
    .options = (const Option[]){{"difficulty", "NAME", N_("easy, medium, hard or expert (medium)")},
                                {"boxes", "N", N_("1 to 10 (2 to 5, to suit the difficulty)")},
                                {"count", "N", N_("how many levels, no two alike (1)")},
                                {"seed", "N", N_("the same seed gives the same levels")},
                                JSON_OPTION,
                                {0}},
    .run = run,
};
