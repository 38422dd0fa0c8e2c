#include "base/translate.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/sokoban_batch.h"

static Status run(const Arguments *arguments, Error *error)
{
    return sokoban_batch_run(arguments, true, error);
}

static const Option options[] = {
    BATCH_OPTIONS,
    JSON_OPTION,
    {0},
};

const Command optimize_command = {
    .name = "optimize",
    .operands = "FILE|DIR|COLLECTION",
    .summary = N_("Shorten the Sokoban solutions stored in a file"),
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .run = run,
};
