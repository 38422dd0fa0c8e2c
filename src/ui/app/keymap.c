#include "ui/app/keymap.h"

#include <glib.h>
#include <string.h>

static const char prefix[] = "key.";

typedef struct {
    KeySlot slot;
    Key key;
} Change;

struct Keymap {
    Settings *settings;
    GStringChunk *names;
    GArray *changes;
};

bool key_is_fixed(Key key)
{
    return (key >= K_UP && key <= K_RIGHT) || key == K_ENTER || key == K_ESCAPE || key == K_F1 ||
           key == K_CTRL('c') || key == K_CTRL('l');
}

bool key_slots_equal(KeySlot a, KeySlot b)
{
    return a.standard == b.standard && g_strcmp0(a.name, b.name) == 0;
}

/* The number of changes if there is none for this slot. */
static guint index_of(const Keymap *keymap, KeySlot slot)
{
    guint i = 0;
    while (i < keymap->changes->len &&
           !key_slots_equal(g_array_index(keymap->changes, Change, i).slot, slot))
        i++;
    return i;
}

Key keymap_get(const Keymap *keymap, KeySlot slot)
{
    const guint i = index_of(keymap, slot);
    return i < keymap->changes->len ? g_array_index(keymap->changes, Change, i).key : slot.standard;
}

/* False if nothing has changed. */
static bool change(Keymap *keymap, KeySlot slot, Key key)
{
    if (key == keymap_get(keymap, slot) || (key != slot.standard && key_is_fixed(key)))
        return false;
    const guint i = index_of(keymap, slot);
    if (i < keymap->changes->len)
        g_array_remove_index(keymap->changes, i);
    const Change new = {{g_string_chunk_insert_const(keymap->names, slot.name), slot.standard},
                        key};
    if (key != slot.standard)
        g_array_append_val(keymap->changes, new);
    return true;
}

/* People edit the file. A line that names no key, or would move a fixed one, changes nothing. */
static void read_line(Keymap *keymap, const DocumentField *line)
{
    g_autofree char *lower = g_ascii_strdown(line->key, -1);
    if (!g_str_has_prefix(lower, prefix))
        return;
    g_auto(GStrv) parts = g_strsplit(lower + strlen(prefix), ".", 2);
    KeySlot slot = {parts[0], 0};
    Key key = 0;
    if (g_strv_length(parts) == 2 && key_from_stored_name(parts[1], &slot.standard) &&
        key_from_stored_name(line->value, &key))
        change(keymap, slot, key);
}

Keymap *keymap_load(Settings *settings)
{
    Keymap *keymap = g_new(Keymap, 1);
    *keymap =
        (Keymap){settings, g_string_chunk_new(256), g_array_new(FALSE, FALSE, sizeof(Change))};
    for (size_t i = 0; i < settings->values.count; i++)
        read_line(keymap, &settings->values.fields[i]);
    return keymap;
}

void keymap_free(Keymap *keymap)
{
    g_array_unref(keymap->changes);
    g_string_chunk_free(keymap->names);
    g_free(keymap);
}

void keymap_set(Keymap *keymap, KeySlot slot, Key key)
{
    if (key == 0 && key_is_fixed(slot.standard))
        key = slot.standard;
    if (!change(keymap, slot, key))
        return;
    g_autofree char *line =
        g_strconcat(prefix, slot.name, ".", key_stored_name(slot.standard).text, NULL);
    settings_set(keymap->settings, line, key_stored_name(key).text);
}

void keymap_reset(Keymap *keymap)
{
    while (keymap->changes->len > 0) {
        const KeySlot slot = g_array_index(keymap->changes, Change, 0).slot;
        keymap_set(keymap, slot, slot.standard);
    }
}

int keymap_count_changes(const Keymap *keymap)
{
    return (int)keymap->changes->len;
}
