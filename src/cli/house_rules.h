/* The --house option of the checkers commands. */
#ifndef CLI_HOUSE_RULES_H
#define CLI_HOUSE_RULES_H

#include "cli/command.h"

#include "base/translate.h"
#include "puzzlegames/checkers.h"

#define HOUSE_OPTION                                                                   \
    {                                                                                  \
        "house", "RULE,...", N_("house rules: long-hops, and for two players fifteen") \
    }

/* None if the option is absent. */
bool arguments_house_rules(const Arguments *arguments, int players, CheckersHouseRules *house,
                           Error *error);

#endif
