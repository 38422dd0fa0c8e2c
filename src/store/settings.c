#include "store/settings.h"

#include <glib.h>
#include <strings.h>

static const StoreFormat format = {PATH_CONFIG, "settings", 1};
static const char file_name[] = "settings";

static const struct {
    const char *key;
    bool on_at_first;
} switches[SWITCH_COUNT] = {
    [SWITCH_ASCII] = {"ascii", false},
    [SWITCH_WIDE_SYMBOLS] = {"wide-symbols", false},
    [SWITCH_ANIMATION] = {"animation", true},
    [SWITCH_MOUSE] = {"mouse", true},
    [SWITCH_DEADLOCK_WARNINGS] = {"deadlock-warnings", true},
    [SWITCH_MUSIC] = {"music-at-start", false},
    [SWITCH_GRID] = {"grid", false},
    [SWITCH_DEAD_SQUARES] = {"dead-squares", false},
};

Settings settings_load(Store *store)
{
    Settings settings = {.store = store};
    store_load(store, &format, file_name, &settings.values);
    /* People edit this file, so stray spaces do not count. */
    for (size_t i = 0; i < settings.values.count; i++)
        g_strstrip(settings.values.fields[i].value);
    return settings;
}

void settings_free(Settings *settings)
{
    document_free(&settings->values);
}

bool settings_is_on(const Settings *settings, Switch which)
{
    const char *value = settings_get(settings, switches[which].key, "");
    return switches[which].on_at_first ? strcasecmp(value, "off") != 0
                                       : strcasecmp(value, "on") == 0;
}

void settings_turn(Settings *settings, Switch which, bool on)
{
    if (settings_is_on(settings, which) != on)
        settings_set(settings, switches[which].key, on ? "on" : "off");
}

const char *settings_get(const Settings *settings, const char *key, const char *fallback)
{
    return document_get(&settings->values, key, fallback);
}

int settings_get_int(const Settings *settings, const char *key, int low, int high, int fallback)
{
    return document_get_int(&settings->values, key, low, high, fallback);
}

void settings_set(Settings *settings, const char *key, const char *value)
{
    const char *old = settings_get(settings, key, NULL);
    if (old && g_str_equal(old, value))
        return;
    Document change = {0};
    document_add(&change, key, value);
    document_overlay(&settings->values, &change);
    store_update(settings->store, &format, file_name, &change, document_overlay);
}

void settings_set_int(Settings *settings, const char *key, int value)
{
    g_autofree char *text = g_strdup_printf("%d", value);
    settings_set(settings, key, text);
}
