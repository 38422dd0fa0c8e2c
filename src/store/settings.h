/* What the player has chosen: the switches of the settings screen, and whatever else a screen
 * remembers under a key of its own, such as "online.host". */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "store/store.h"

/* What other people see: in online games, and on a leaderboard. */
#define SETTING_NAME "online.name"
/* A Language's code, or empty to follow the locale. */
#define SETTING_LANGUAGE "language"

typedef enum {
    SWITCH_ASCII,
    SWITCH_WIDE_SYMBOLS,
    SWITCH_ANIMATION,
    SWITCH_MOUSE,
    SWITCH_DEADLOCK_WARNINGS,
    SWITCH_MUSIC,
    SWITCH_GRID,
    SWITCH_DEAD_SQUARES,
    SWITCH_COUNT
} Switch;

typedef struct {
    Store *store;
    Document values;
} Settings;

Settings settings_load(Store *store);
void settings_free(Settings *settings);

bool settings_is_on(const Settings *settings, Switch which);
void settings_turn(Settings *settings, Switch which, bool on);

/* The string is valid until that key is next set. */
const char *settings_get(const Settings *settings, const char *key, const char *fallback);
int settings_get_int(const Settings *settings, const char *key, int low, int high, int fallback);
void settings_set(Settings *settings, const char *key, const char *value);
void settings_set_int(Settings *settings, const char *key, int value);

#endif
