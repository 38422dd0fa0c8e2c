/* What "solve sokoban" and "optimize" share: their options, and a row for each level. */
#ifndef CLI_SOKOBAN_BATCH_H
#define CLI_SOKOBAN_BATCH_H

#include "base/translate.h"
#include "cli/command.h"

/* clang-format off */
#define BATCH_OPTIONS                                                              \
    {"level", "N[-M]", N_("the level or levels to work on (all)")},                \
    {"time", "SECONDS", N_("seconds to spend on each level at most (10)")},        \
    {"memory", "MIB", N_("memory that the searches may use together (1024)")},     \
    {"jobs", "N", N_("threads to search with (1)")},                               \
    {"by", "moves|pushes", N_("minimise this count, and prove it where possible")},\
    {"output", "FILE", N_("write the levels with their solutions, as SOK")}
/* clang-format on */

/* With `from_stored`, each level's best stored solution is shortened. */
Status sokoban_batch_run(const Arguments *arguments, bool from_stored, Error *error);

#endif
