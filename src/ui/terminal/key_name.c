#include "ui/terminal/key_name.h"

#include "base/translate.h"
#include "base/utf8.h"

#include <glib.h>

static const struct {
    Key key;
    const char *name;
} names[] = {
    {0, NC_("key", "none")},
    {' ', NC_("key", "Space")},
    {K_TAB, NC_("key", "Tab")},
    {K_ENTER, NC_("key", "Enter")},
    {K_ESCAPE, NC_("key", "Esc")},
    {K_BACKSPACE, NC_("key", "Backspace")},
    {K_UP, NC_("key", "Up")},
    {K_DOWN, NC_("key", "Down")},
    {K_LEFT, NC_("key", "Left")},
    {K_RIGHT, NC_("key", "Right")},
    {K_HOME, NC_("key", "Home")},
    {K_END, NC_("key", "End")},
    {K_PAGE_UP, NC_("key", "PgUp")},
    {K_PAGE_DOWN, NC_("key", "PgDn")},
    {K_DELETE, NC_("key", "Del")},
    {K_BACK_TAB, NC_("key", "Shift+Tab")},
    {K_F1, NC_("key", "F1")},
    {K_SHIFT_UP, NC_("key", "Shift+Up")},
    {K_SHIFT_DOWN, NC_("key", "Shift+Down")},
    {K_SHIFT_LEFT, NC_("key", "Shift+Left")},
    {K_SHIFT_RIGHT, NC_("key", "Shift+Right")},
};

static const char *word_for(Key key)
{
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (names[i].key == key)
            return names[i].name;
    return NULL;
}

static KeyName spell(Key key, const char *word, const char *control)
{
    KeyName name = {""};
    if (word)
        utf8_copy(name.text, sizeof name.text, word);
    else if (key < ' ')
        g_snprintf(name.text, sizeof name.text, "%s+%c", control, (char)(key + '@'));
    else
        g_unichar_to_utf8(key, name.text);
    return name;
}

KeyName key_name(Key key)
{
    const char *word = word_for(key);
    return spell(key, word ? g_dpgettext2(GETTEXT_PACKAGE, "key", word) : NULL, C_("key", "Ctrl"));
}

KeyName key_stored_name(Key key)
{
    return spell(key, word_for(key), "Ctrl");
}

bool key_from_stored_name(const char *name, Key *key)
{
    const gunichar first = g_utf8_get_char_validated(name, -1);
    if (utf8_is_printable(first) && *g_utf8_next_char(name) == '\0') {
        *key = key_lower_case(first);
        return true;
    }
    for (size_t i = 0; i < ' ' + G_N_ELEMENTS(names); i++) {
        const Key candidate = i < ' ' ? (Key)i : names[i - ' '].key;
        if (g_ascii_strcasecmp(name, key_stored_name(candidate).text) == 0) {
            *key = candidate;
            return true;
        }
    }
    return false;
}

Key key_lower_case(Key key)
{
    return key < K_UP ? g_unichar_tolower(key) : key;
}
