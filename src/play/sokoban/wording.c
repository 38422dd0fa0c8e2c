#include "play/sokoban/wording.h"

#include "base/str.h"
#include "base/translate.h"
#include "play/sokoban/level_session.h"
#include "play/sokoban/library.h"

#include <limits.h>
#include <string.h>

const char *wording_of_difficulty(GeneratorDifficulty difficulty)
{
    static const char *const names[GENERATOR_DIFFICULTIES] = {N_("easy"), N_("medium"), N_("hard"),
                                                              N_("expert")};
    return _(names[difficulty]);
}

/* The pattern's groups are numbered from 1. NULL if the text does not match. */
static GStrv match(const char *pattern, const char *text)
{
    g_auto(GStrv) parts =
        g_utf8_validate(text, -1, NULL) ? g_regex_split_simple(pattern, text, 0, 0) : NULL;
    return parts && g_strv_length(parts) > 1 ? g_steal_pointer(&parts) : NULL;
}

static char *word_generated(const char *note)
{
    g_auto(GStrv) parts =
        match("^Generated: (\\w+), seed (\\d+)\\. It takes (\\d+) pushes at least\\.$", note);
    int pushes = 0;
    for (int i = 0; parts && i < GENERATOR_DIFFICULTIES; i++)
        if (g_str_equal(parts[1], generator_difficulty_names[i]) &&
            str_to_int(parts[3], 0, INT_MAX, &pushes))
            /* Translators: a difficulty, a seed and a count. */
            return g_strdup_printf(P_("Generated: %s, seed %s. It takes %d push at least.",
                                      "Generated: %s, seed %s. It takes %d pushes at least.",
                                      pushes),
                                   wording_of_difficulty((GeneratorDifficulty)i), parts[2], pushes);
    return NULL;
}

static const char *in_language(const char *text, bool is_built_in)
{
    return is_built_in && *text ? _(text) : text;
}

char *wording_of_note(const Session *session, const char *comments_key)
{
    const char *note = document_get(&session->details, DETAIL_NOTE, NULL);
    if (!note)
        return NULL;
    const bool is_ours = library_is_built_in(document_get(&session->details, DETAIL_SOURCE, ""));
    if (g_str_equal(note, "Press ; for the comments."))
        return g_strdup_printf(_("Press %s for the comments."), comments_key);
    g_auto(GStrv) credit = match("^By (.+?)(\\. Press ; for the comments\\.|)$", note);
    if (credit && *credit[2])
        /* Translators: an author, then a key. */
        return g_strdup_printf(_("By %s. Press %s for the comments."),
                               in_language(credit[1], is_ours), comments_key);
    if (credit)
        return g_strdup_printf(_("By %s"), in_language(credit[1], is_ours));
    char *generated = word_generated(note);
    return generated ? generated : g_strdup(in_language(note, is_ours));
}

char *wording_of_snapshot(const char *name)
{
    if (!name)
        return g_strdup(_("Branch"));
    if (g_str_equal(name, "Imported"))
        return g_strdup(C_("snapshot", "Imported"));
    int move = 0;
    if (g_str_has_prefix(name, "Move ") && str_to_int(name + strlen("Move "), 0, INT_MAX, &move))
        return g_strdup_printf(C_("snapshot", "Move %d"), move);
    if (!g_str_has_suffix(name, " (unfinished)"))
        return g_strdup(name);
    g_autofree char *title = g_strndup(name, strlen(name) - strlen(" (unfinished)"));
    return g_strdup_printf(C_("snapshot", "%s (unfinished)"), title);
}
