#include "ui/app/binding.h"

#include "base/utf8.h"

#include <glib.h>

enum { SET_KEYS = 4 };

static const struct {
    Key key;
    int dx;
    int dy;
} directions[] = {
    {K_UP, 0, -1}, {K_LEFT, -1, 0}, {K_DOWN, 0, 1}, {K_RIGHT, 1, 0}, {'w', 0, -1}, {'a', -1, 0},
    {'s', 0, 1},   {'d', 1, 0},     {'h', -1, 0},   {'j', 0, 1},     {'k', 0, -1}, {'l', 1, 0},
};

KeySlots binding_slots(const Binding *binding)
{
    KeySlots slots = {.count = 0};
    for (int i = 0; i < BINDING_KEYS && binding->keys[i]; i++) {
        const bool is_many = binding->keys[i] == K_DIRECTIONS;
        for (size_t j = 0; j < (is_many ? G_N_ELEMENTS(directions) : 1); j++)
            slots.at[slots.count++] =
                (KeySlot){binding->name, is_many ? directions[j].key : binding->keys[i]};
    }
    return slots;
}

Event binding_event(const Binding *binding, Key standard)
{
    const bool is_shifted = standard >= K_SHIFT_UP && standard <= K_SHIFT_RIGHT;
    for (size_t i = 0; i < G_N_ELEMENTS(directions); i++)
        if (directions[i].key == (is_shifted ? standard - (K_SHIFT_UP - K_UP) : standard))
            return (Event){binding->action, standard, directions[i].dx, directions[i].dy};
    return (Event){.action = binding->action, .key = standard};
}

Key binding_first_key(const Binding *binding, const Keymap *keymap)
{
    const KeySlots slots = binding_slots(binding);
    Key key = 0;
    for (int i = 0; i < slots.count && key == 0; i++)
        key = key_is_fixed(slots.at[i].standard) ? slots.at[i].standard
                                                 : keymap_get(keymap, slots.at[i]);
    return key;
}

KeyName binding_name_first_key(const Binding *binding, const Keymap *keymap, bool ascii)
{
    if (binding->keys[0] != K_DIRECTIONS)
        return key_name(binding_first_key(binding, keymap));
    KeyName name = {""};
    utf8_copy(name.text, sizeof name.text, ascii ? C_("key", "Arrows") : "←↑↓→");
    return name;
}

static void add_name(GString *names, const char *name)
{
    const bool is_by_comma_key = *name == ',' || g_str_has_suffix(names->str, ",");
    if (*name && names->len > 0)
        g_string_append(names, is_by_comma_key ? "  " : ", ");
    g_string_append(names, name);
}

/* "WASD", "hjkl", or "PgUp a s d" if they would not read as one word. */
static void add_direction_set(GString *names, const KeySlot *set, const Keymap *keymap)
{
    g_autoptr(GString) word = g_string_new(NULL);
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < SET_KEYS; i++) {
        const Key key = keymap_get(keymap, set[i]);
        if (key == 0 || key_is_fixed(key))
            continue;
        g_string_append_printf(list, "%s%s", list->len > 0 ? " " : "", key_name(key).text);
        if (key > ' ' && key < K_BACKSPACE)
            g_string_append_c(word, set->standard == 'w' ? g_ascii_toupper((char)key) : (char)key);
    }
    add_name(names, word->len == SET_KEYS ? word->str : list->str);
}

static bool is_as_standard(const KeySlots *slots, const Keymap *keymap)
{
    for (int i = 0; i < slots->count; i++)
        if (keymap_get(keymap, slots->at[i]) != slots->at[i].standard)
            return false;
    return true;
}

char *binding_name_all_keys(const Binding *binding, const Keymap *keymap)
{
    GString *names = g_string_new(NULL);
    const KeySlots slots = binding_slots(binding);
    int i = 0;
    if (binding->keys[0] == K_DIRECTIONS) {
        add_name(names, C_("key", "Arrows"));
        for (; i < (int)G_N_ELEMENTS(directions); i += SET_KEYS)
            add_direction_set(names, &slots.at[i], keymap);
    }
    if (binding->keys[0] == K_SHIFT_UP && is_as_standard(&slots, keymap)) {
        add_name(names, C_("key", "Shift+Arrows"));
        i = SET_KEYS;
    }
    for (; i < slots.count; i++) {
        const Key key = keymap_get(keymap, slots.at[i]);
        if (key != slots.at[i].standard && key_is_fixed(slots.at[i].standard))
            add_name(names, key_name(slots.at[i].standard).text);
        if (key != 0)
            add_name(names, key_name(key).text);
    }
    if (names->len == 0)
        add_name(names, key_name(0).text);
    return g_string_free(names, FALSE);
}
