#include "base/translate.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/sokoban_batch.h"

static Status run(const Arguments *arguments, Error *error)
{
    return sokoban_batch_run(arguments, false, error);
}

static const Option options[] = {
    BATCH_OPTIONS,
    {"optimize", NULL, N_("shorten each solution in the time that is left")},
    JSON_OPTION,
    {0},
};

const Command solve_sokoban_command = {
    .name = "solve sokoban",
    .operands = "FILE|DIR|COLLECTION",
    .summary = N_("Solve Sokoban levels"),
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .run = run,
};
