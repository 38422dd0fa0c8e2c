#include "ui/app/screen.h"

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

static bool binding_matches(const Binding *binding, Key key)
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
    const bool is_shifted = key >= K_SHIFT_UP && key <= K_SHIFT_RIGHT;
    key_direction(is_shifted ? key - (K_SHIFT_UP - K_UP) : key, &event.dx, &event.dy);
    return event;
}

static char *name_of(Key key)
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
        {K_SHIFT_UP, "Shift+Up"},
        {K_SHIFT_DOWN, "Shift+Down"},
        {K_SHIFT_LEFT, "Shift+Left"},
        {K_SHIFT_RIGHT, "Shift+Right"},
        {K_DIRECTIONS, "Arrows, WASD, hjkl"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (names[i].key == key)
            return g_strdup(names[i].name);
    return key < ' ' ? g_strdup_printf("Ctrl+%c", (char)(key + '@'))
                     : g_ucs4_to_utf8(&key, 1, NULL, NULL, NULL);
}

char *binding_name_first_key(const Binding *binding, bool ascii)
{
    const Key key = binding->keys[0];
    return key == K_DIRECTIONS ? g_strdup(ascii ? "Arrows" : "←↑↓→") : name_of(key);
}

char *binding_name_all_keys(const Binding *binding)
{
    Text names = {0};
    for (int i = 0; i < BINDING_KEYS && binding->keys[i]; i++) {
        g_autofree char *name = name_of(binding->keys[i]);
        text_addf(&names, "%s%s", i > 0 ? ", " : "", name);
    }
    return text_take(&names);
}

bool screen_shuts_off(const Screen *screen, int action)
{
    const bool reaches_host = action == ACTION_OPEN_FILE || action == ACTION_SAVE ||
                              action == ACTION_SAVE_AS || action == ACTION_SUSPEND ||
                              action == ACTION_MUSIC;
    return screen->in_kiosk && reaches_host;
}

static bool offers(const Screen *screen, int action)
{
    if (action == ACTION_HELP && !screen->type->rules)
        return false;
    return !screen->type->offers || screen->type->offers(screen->self, action);
}

static const Binding *find(const Screen *screen, const Binding *table, Key key)
{
    for (const Binding *binding = table; binding && binding->action; binding++)
        if (binding_matches(binding, key) && offers(screen, binding->action))
            return binding;
    return NULL;
}

const Binding *screen_binding_for(const Screen *screen, Key key)
{
    const Binding *own = find(screen, screen->type->bindings, key);
    return own ? own : find(screen, common_bindings, key);
}
