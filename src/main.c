#include "cli/commands.h"

#include <glib.h>
#include <locale.h>

/* SSH passes on the name of a locale that the host often lacks. The terminal is UTF-8 even so. */
static bool asks_for_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        const char *name = g_getenv(variables[i]);
        if (name && *name)
            return g_regex_match_simple("utf-?8", name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
    }
    return false;
}

int main(int argc, char **argv)
{
    /* Only the character set: numbers in files and JSON keep their decimal point everywhere. */
    if (!setlocale(LC_CTYPE, "") && asks_for_utf8())
        setlocale(LC_CTYPE, "C.UTF-8");
    return (int)commands_run(argc, argv);
}
