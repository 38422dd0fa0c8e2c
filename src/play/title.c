#include "play/title.h"

#include "base/translate.h"

#include <string.h>

enum { MOST_NESTED = 16 };

/* The first that fits is taken, and each of its one or two %s is read as a phrase in turn. */
static const char *const phrases[] = {
    /* Translators: the players of a game of checkers, then its house rules. */
    NC_("title", "%s; %s"),
    /* Translators: computer players, such as "easy" or "2 easy, hard". */
    NC_("title", "against %s"),
    /* Translators: a number, then computer players. */
    NC_("title", "%s people and %s"),
    /* Translators: joins a list, as in "4x4 numbers, gap first" or "2 easy, hard". */
    NC_("title", "%s, %s"),
    /* Translators: up to "%s picture", %s is the size of a sliding puzzle, such as 4x4. */
    NC_("title", "%s numbers"),
    NC_("title", "%s letters"),
    NC_("title", "%s picture"),
    NC_("title", "gap first"),
    NC_("title", "gap last"),
    NC_("title", "gap anywhere"),
    NC_("title", "own board"),
    NC_("title", "long hops"),
    NC_("title", "15 marbles"),
    /* Translators: up to "%s hard", %s is a number of players. */
    NC_("title", "%s people"),
    NC_("title", "%s beginner"),
    NC_("title", "%s easy"),
    NC_("title", "%s medium"),
    NC_("title", "%s hard"),
    NC_("title", "beginner"),
    NC_("title", "easy"),
    NC_("title", "medium"),
    NC_("title", "hard"),
    NC_("title", "expert"),
};

/* What comes with the program. Any other name is somebody's own. */
static const char *const pictures[] = {"Lighthouse", "Fox",    "Balloons", "Clownfish",
                                       "Rocket",     "Toucan", "Harbour",  NULL};
static const char *const collections[] = {
    "First steps",        "Next steps", "Garden (easy)", "Harbour (medium)", "Mountain (hard)",
    "Night sky (expert)", NULL};

static const char *after(const char *text, const char *prefix)
{
    return g_str_has_prefix(text, prefix) ? text + strlen(prefix) : NULL;
}

/* What stands in `text` for each %s of the phrase, or NULL if it does not fit. */
static GStrv parts_of(const char *text, const char *phrase)
{
    g_auto(GStrv) fixed = g_strsplit(phrase, "%s", 3);
    g_autoptr(GStrvBuilder) parts = g_strv_builder_new();
    text = after(text, fixed[0]);
    for (int i = 0; text && fixed[i + 1]; i++) {
        const char *end = *fixed[i + 1] ? strstr(text, fixed[i + 1]) : strchr(text, '\0');
        if (!end)
            return NULL;
        g_autofree char *part = g_strndup(text, (gsize)(end - text));
        g_strv_builder_add(parts, part);
        text = end + strlen(fixed[i + 1]);
    }
    return text && !*text ? g_strv_builder_end(parts) : NULL;
}

static char *phrase_in_language(const char *text, int depth)
{
    for (size_t i = 0; i < G_N_ELEMENTS(phrases) && depth < MOST_NESTED; i++) {
        g_auto(GStrv) parts = parts_of(text, phrases[i]);
        if (!parts)
            continue;
        g_autofree char *first = parts[0] ? phrase_in_language(parts[0], depth + 1) : NULL;
        g_autofree char *second =
            first && parts[1] ? phrase_in_language(parts[1], depth + 1) : NULL;
#pragma GCC diagnostic push /* msgfmt checks each translation against its phrase */
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
        return g_strdup_printf(g_dpgettext2(GETTEXT_PACKAGE, "title", phrases[i]), first, second);
#pragma GCC diagnostic pop
    }
    return g_strdup(text);
}

/* "4x4, Fox" or "4x4 free, photo.jpg" */
static char *picture_in_language(const char *stored)
{
    g_autofree char *size = g_strndup(stored, strspn(stored, "0123456789x"));
    const char *free_name = after(stored + strlen(size), " free, ");
    const char *name = free_name ? free_name : after(stored + strlen(size), ", ");
    if (!name)
        return g_strdup(stored);
    if (g_strv_contains(pictures, name))
        name = _(name);
    /* Translators: the size of a picture puzzle whose pieces swap freely, then the picture. */
    return g_strdup_printf(free_name ? C_("title", "%s free, %s") : C_("title", "%s, %s"), size,
                           name);
}

/* "Endless, easy", "Pasted 1/1" or "First steps 3/12: Round the corner" */
static char *level_in_language(const char *stored)
{
    const char *rest = after(stored, "Endless, ");
    if (rest && !strchr(rest, ' ')) {
        g_autofree char *difficulty = phrase_in_language(rest, 0);
        return g_strdup_printf(C_("title", "Endless, %s"), difficulty);
    }
    rest = after(stored, "Pasted ");
    if (rest && g_ascii_isdigit(*rest))
        return g_strconcat(C_("title", "Pasted"), " ", rest, NULL);
    for (const char *const *name = collections; *name; name++) {
        rest = after(stored, *name);
        if (!rest || rest[0] != ' ' || !g_ascii_isdigit(rest[1]))
            continue;
        g_auto(GStrv) parts = g_strsplit(rest + 1, ": ", 2);
        if (!parts[1] || !*parts[1])
            return g_strconcat(_(*name), rest, NULL);
        /* Translators: a collection, a level's place in it such as 3/12, and the level's title. */
        return g_strdup_printf(C_("title", "%s %s: %s"), _(*name), parts[0], _(parts[1]));
    }
    return g_strdup(stored);
}

static char *in_language(const char *game, const char *stored)
{
    static const char daily[] = "Daily puzzle, ";
    if (g_str_has_prefix(stored, daily))
        return g_strdup_printf(C_("title", "Daily puzzle, %s"), stored + strlen(daily));
    if (g_str_equal(game, "slide") || g_str_equal(game, "checkers"))
        return phrase_in_language(stored, 0);
    return g_str_equal(game, "picture") ? picture_in_language(stored) : level_in_language(stored);
}

Title title_in_language(const char *game, const char *stored)
{
    g_autofree char *whole = in_language(game, stored);
    Title title;
    g_strlcpy(title.text, whole, sizeof title.text);
    return title;
}

Title title_of_session(const Session *session)
{
    return title_in_language(game_rules(session->game)->name,
                             document_get(&session->details, DETAIL_TITLE, ""));
}
