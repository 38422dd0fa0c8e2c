#include "cli/house_rules.h"
#include "base/translate.h"

bool arguments_house_rules(const Arguments *arguments, int players, CheckersHouseRules *house,
                           Error *error)
{
    const char *names = arguments_text(arguments, "house");
    if (!checkers_house_rules_read(names ? names : "", house, error))
        return error_locate(error, "--house", 0);
    return players == 2 || !(*house & CHECKERS_FIFTEEN_PIECES) ||
           error_set(error, _("--house: fifteen marbles each are for two players, not %d"),
                     players);
}
