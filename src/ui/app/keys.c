#include "ui/app/keys.h"

#include <glib.h>

const Binding common_bindings[] = {
    {ACTION_MUSIC, {'m'}, NULL, "Music"},
    {ACTION_HELP, {'?', K_F1}, "Help", "This page"},
    {ACTION_BACK, {K_ESCAPE}, "Back", "Go back"},
    {ACTION_QUIT, {'q', K_CTRL('c')}, NULL, "Save and quit"},
    {0},
};

Key key_lower_case(Key key)
{
    return key >= 'A' && key <= 'Z' ? key + ('a' - 'A') : key;
}

/* False if it is not an arrow, nor one of WASD and hjkl. */
static bool key_direction(Key key, int *dx, int *dy)
{
    key = key_lower_case(key);
    *dx =
        (key == K_RIGHT || key == 'd' || key == 'l') - (key == K_LEFT || key == 'a' || key == 'h');
    *dy = (key == K_DOWN || key == 's' || key == 'j') - (key == K_UP || key == 'w' || key == 'k');
    return *dx != 0 || *dy != 0;
}

bool binding_matches(const Binding *binding, Key key)
{
    for (int i = 0; i < BINDING_KEYS && binding->keys[i]; i++) {
        int dx = 0;
        int dy = 0;
        if (binding->keys[i] == key_lower_case(key) ||
            (binding->keys[i] == K_DIRECTIONS && key_direction(key, &dx, &dy)))
            return true;
    }
    return false;
}

Event binding_event(const Binding *binding, Key key)
{
    Event event = {.action = binding->action, .key = key};
    key_direction(key, &event.dx, &event.dy);
    return event;
}

static void name_key(Key key, Text *name)
{
    static const struct {
        Key key;
        const char *name;
    } names[] = {
        {' ', "Space"},
        {K_TAB, "Tab"},
        {K_ENTER, "Enter"},
        {K_ESCAPE, "Esc"},
        {K_BACKSPACE, "Backspace"},
        {K_UP, "Up"},
        {K_DOWN, "Down"},
        {K_LEFT, "Left"},
        {K_RIGHT, "Right"},
        {K_HOME, "Home"},
        {K_END, "End"},
        {K_PAGE_UP, "PgUp"},
        {K_PAGE_DOWN, "PgDn"},
        {K_DELETE, "Del"},
        {K_BACK_TAB, "Shift+Tab"},
        {K_F1, "F1"},
        {K_DIRECTIONS, "Arrows, WASD, hjkl"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (names[i].key == key) {
            text_add(name, names[i].name);
            return;
        }
    }
    if (key < ' ') {
        text_addf(name, "Ctrl+%c", (char)(key + '@'));
    } else {
        char bytes[6];
        text_add_bytes(name, bytes, (size_t)g_unichar_to_utf8(key, bytes));
    }
}

void binding_name_first_key(const Binding *binding, bool ascii, Text *name)
{
    if (binding->keys[0] == K_DIRECTIONS)
        text_add(name, ascii ? "Arrows" : "←↑↓→");
    else
        name_key(binding->keys[0], name);
}

void binding_name_all_keys(const Binding *binding, Text *names)
{
    for (int i = 0; i < BINDING_KEYS && binding->keys[i]; i++) {
        text_add(names, i > 0 ? ", " : "");
        name_key(binding->keys[i], names);
    }
}
