#include "ui/sokoban/browser/built_in.h"

#include "base/translate.h"
#include "play/sokoban/wording.h"

#include <string.h>

const char *built_in_line(const char *line, bool is_built_in)
{
    return is_built_in && *line ? _(line) : line;
}

/* The lines of generator_describe have figures in them, so the catalogue cannot list them. */
static char *in_language(const char *line)
{
    static const char recipe[] = "Made by: ";
    if (g_str_has_prefix(line, recipe))
        /* Translators: a command. */
        return g_strdup_printf(_("Made by: %s"), line + strlen(recipe));
    g_auto(GStrv) parts = g_regex_split_simple(
        "^Rated (\\w+): (\\d+) pushes and (\\d+) returns to a box at the least\\.$", line, 0, 0);
    for (int i = 0; g_strv_length(parts) > 1 && i < GENERATOR_DIFFICULTIES; i++)
        if (g_str_equal(parts[1], generator_difficulty_names[i]))
            /* Translators: a difficulty, then two counts, both above 1. */
            return g_strdup_printf(_("Rated %s: %s pushes and %s returns to a box at the least."),
                                   wording_of_difficulty((GeneratorDifficulty)i), parts[2],
                                   parts[3]);
    return g_strdup(built_in_line(line, true));
}

char *built_in_comments(const char *comments, bool is_built_in)
{
    if (!is_built_in)
        return g_strdup(comments);
    g_auto(GStrv) lines = g_strsplit(comments, "\n", 0);
    for (char **line = lines; *line; line++) {
        g_autofree char *english = *line;
        *line = in_language(english);
    }
    return g_strjoinv("\n", lines);
}
