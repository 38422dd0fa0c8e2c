#include "base/language.h"

#include "base/paths.h"
#include "base/translate.h"

#include <langinfo.h>
#include <locale.h>
#include <stdbool.h>

const Language languages[] = {
    {LANGUAGE_ENGLISH, "English", ""},
    {"zh_CN", "简体中文", "zh zh_SG"},
    {"zh_TW", "繁體中文", "zh_HK zh_MO"},
    {0},
};

/* The environment's wishes, as LANGUAGE lists them. Choosing a language overwrites that variable.
 */
static char wishes[256];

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

static const char *catalogue_for(const char *locale)
{
    /* English has no catalogue, so gettext would go on to the next wish. It stops at "C". */
    if (g_str_equal(locale, LANGUAGE_ENGLISH))
        return "C";
    for (const Language *language = languages; language->code; language++) {
        g_auto(GStrv) served = g_strsplit(language->serving, " ", 0);
        if (g_strv_contains((const char *const *)served, locale))
            return language->code;
    }
    return locale;
}

void language_start(void)
{
    /* Not LC_ALL: numbers in files and JSON keep their decimal point everywhere. */
    if (!setlocale(LC_CTYPE, "") && asks_for_utf8())
        setlocale(LC_CTYPE, "C.UTF-8");
    for (const char *const *name = g_get_language_names(); *name; name++) {
        g_strlcat(wishes, catalogue_for(*name), sizeof wishes);
        g_strlcat(wishes, ":", sizeof wishes);
    }
    /* LANGUAGE picks the catalogue, so any installed locale will do. But from glibc 2.39, gettext
     * ignores it in a locale whose name starts with "C.", hence the slash. */
    g_autofree char *installed = g_strdup(setlocale(LC_CTYPE, NULL));
    if (!setlocale(LC_MESSAGES, "/C.UTF-8"))
        setlocale(LC_MESSAGES, installed);
    g_autofree char *catalogues = path_of_catalogues();
    bindtextdomain(GETTEXT_PACKAGE, catalogues);
    language_choose("");
}

void language_choose(const char *code)
{
    const bool can_show = g_str_equal(nl_langinfo(CODESET), "UTF-8");
    /* Replacing a variable, unlike adding one, moves nothing that another thread may be reading. */
    g_setenv("LANGUAGE", !can_show ? "C" : *code ? catalogue_for(code) : wishes, TRUE);
    textdomain(textdomain(NULL)); /* makes gettext forget what it has looked up */
}
