/* How long a player waits for a new level, in CPU time. */
#include "base/clock.h"
#include "puzzlegames/sokoban_generator.h"
#include "report.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

enum { SEEDS = 20 };

static void measure(GeneratorDifficulty difficulty)
{
    double total = 0;
    double longest = 0;
    int as_asked = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        GeneratedLevel generated;
        const double started = clock_cpu();
        sokoban_generate(&(GeneratorRequest){seed, difficulty, 0}, NULL, &generated);
        const double seconds = clock_cpu() - started;
        total += seconds;
        longest = fmax(longest, seconds);
        as_asked += generated.difficulty == difficulty;
        level_free(&generated.level);
    }
    char *heading = g_strdup_printf("Generator: %s, seeds 1 to %d",
                                    generator_difficulty_names[difficulty], SEEDS);
    report_heading(heading);
    free(heading);
    report_at_most("mean time", total / SEEDS, 1, "s");
    report_figure("longest time", longest, "s");
    report_at_least("of the difficulty asked for", as_asked, SEEDS, "levels");
}

int main(void)
{
    for (int difficulty = 0; difficulty < GENERATOR_DIFFICULTIES; difficulty++)
        measure((GeneratorDifficulty)difficulty);
    return report_status();
}
