#include "ui/menu/key_pages.h"

#include "ui/checkers/local/checkers_screen.h"
#include "ui/checkers/online/game_screen.h"
#include "ui/checkers/online/lobby.h"
#include "ui/checkers/online/room_list.h"
#include "ui/checkers/review/past_games.h"
#include "ui/checkers/review/review_screen.h"
#include "ui/menu/games.h"
#include "ui/menu/menu.h"
#include "ui/music/music.h"
#include "ui/picture/gallery.h"
#include "ui/picture/screen.h"
#include "ui/puzzle/leaderboard_screen.h"
#include "ui/puzzle/puzzle.h"
#include "ui/slide/replay_screen.h"
#include "ui/slide/screen.h"
#include "ui/slide/times_screen.h"
#include "ui/sokoban/browser/browser.h"
#include "ui/sokoban/editor/editor_screen.h"
#include "ui/sokoban/play/replay_screen.h"
#include "ui/sokoban/play/reverse_screen.h"
#include "ui/sokoban/play/shorten_screen.h"
#include "ui/sokoban/play/snapshot_list.h"
#include "ui/sokoban/play/sokoban_screen.h"

#include <glib.h>
#include <string.h>

#define DIGITS "0123456789"

/* What the games share, in words that fit them all. */
static const Binding shared_bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, NULL, NULL, "move"},
    {ACTION_SELECT, {K_ENTER, ' '}, NULL, N_("Pick, open or confirm"), "select"},
    UNDO_BINDINGS,
    RESTART_BINDING,
    {ACTION_OWN, {'n'}, NULL, N_("New game or next level"), "new"},
    HINT_BINDING,
    WATCH_BINDING,
    {0},
};

const KeyPage key_pages[] = {
    {N_("All games"),
     {{.screen = N_("Playing"), .bindings = shared_bindings},
      {.screen = N_("Every screen"), .bindings = common_bindings}}},
    {N_("Sliding puzzle"),
     {{.screen = N_("Sliding puzzle"), .bindings = slide_bindings},
      {.screen = N_("Times"), .bindings = times_bindings, .scrolls = true},
      {.screen = N_("Replay"), .bindings = slide_replay_bindings}}},
    {N_("Picture puzzle"),
     {{.screen = N_("Picture puzzle"), .bindings = picture_bindings},
      {.screen = N_("Pictures"), .bindings = gallery_bindings}}},
    {N_("Sokoban"),
     {{.screen = N_("Sokoban"), .bindings = sokoban_bindings},
      {.screen = N_("Levels"), .bindings = level_grid_bindings, .typed = DIGITS},
      {.screen = N_("Collections"), .bindings = browser_bindings, .scrolls = true},
      {.screen = N_("Replay"), .bindings = replay_bindings, .typed = DIGITS},
      {.screen = N_("History"), .bindings = history_bindings, .typed = DIGITS},
      {.screen = N_("Snapshots"), .bindings = snapshot_bindings},
      {.screen = N_("Reverse"), .bindings = reverse_bindings},
      {.screen = N_("Shorten"), .bindings = shorten_bindings}}},
    {N_("Editor"),
     {{.screen = N_("Editor"), .bindings = editor_bindings, .typed = "0123456 -_#.$*@+"},
      {.screen = N_("Levels"), .bindings = editor_levels_bindings},
      {.screen = N_("Check"), .bindings = editor_check_bindings, .scrolls = true}}},
    {N_("Chinese checkers"),
     {{.screen = N_("Chinese checkers"), .bindings = checkers_bindings},
      {.screen = N_("Rooms"), .bindings = room_list_bindings, .scrolls = true},
      {.screen = N_("Waiting for players"), .bindings = lobby_bindings},
      {.screen = N_("Online game"), .bindings = online_game_bindings},
      {.screen = N_("Past games"), .bindings = past_games_bindings, .scrolls = true},
      {.screen = N_("Review"), .bindings = review_bindings, .scrolls = true}}},
    {N_("Menu and music"),
     {{.screen = N_("Menu"), .bindings = menu_bindings, .typed = "1234"},
      {.screen = N_("Daily puzzles"), .bindings = daily_bindings},
      {.screen = N_("Leaderboard"), .bindings = leaderboard_bindings, .scrolls = true},
      {.screen = N_("Music"), .bindings = music_bindings, .scrolls = true}}},
};

const int key_page_count = (int)G_N_ELEMENTS(key_pages);

/* NULL unless the slot is one of the twelve of K_DIRECTIONS. */
static const char *direction_words(const Binding *binding, KeySlot slot)
{
    const Event event = binding_event(binding, slot.standard);
    if (binding->keys[0] != K_DIRECTIONS || (event.dx == 0 && event.dy == 0))
        return NULL;
    if (event.dx != 0)
        return event.dx < 0 ? _("Go left") : _("Go right");
    return event.dy < 0 ? _("Go up") : _("Go down");
}

const char *key_words(const Binding *binding, KeySlot slot)
{
    const char *direction = direction_words(binding, slot);
    if (direction)
        return direction;
    const char *words = binding->help ? binding->help : binding->label;
    return words ? _(words) : _("Go back");
}

static bool slots_hold(const KeySlots *slots, KeySlot slot)
{
    for (int i = 0; i < slots->count; i++)
        if (key_slots_equal(slots->at[i], slot))
            return true;
    return false;
}

static bool table_holds(const Binding *table, KeySlot slot)
{
    for (const Binding *binding = table; binding->action; binding++) {
        const KeySlots slots = binding_slots(binding);
        if (slots_hold(&slots, slot))
            return true;
    }
    return false;
}

static bool is_on_screen(const KeyTable *table, KeySlot slot)
{
    return table_holds(table->bindings, slot) || table_holds(common_bindings, slot);
}

static void add_slot(GArray *rows, const KeyTable *table, const Binding *binding, KeySlot slot)
{
    KeyRow *home = NULL;
    for (guint i = 0; i < rows->len; i++) {
        KeyRow *row = &g_array_index(rows, KeyRow, i);
        if (slots_hold(&row->slots, slot))
            return;
        if (row->binding == binding &&
            g_str_equal(key_words(binding, row->slots.at[0]), key_words(binding, slot)))
            home = row;
    }
    if (home)
        home->slots.at[home->slots.count++] = slot;
    else
        g_array_append_vals(rows, &(KeyRow){table, binding, {{slot}, 1}}, 1);
}

GArray *key_page_rows(int page)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(KeyRow));
    for (const KeyTable *table = key_pages[page].tables; table->bindings; table++) {
        for (const Binding *binding = table->bindings; binding->action; binding++) {
            const KeySlots slots = binding_slots(binding);
            for (int i = 0; i < slots.count; i++)
                if (page == 0 || !is_on_screen(key_pages[0].tables, slots.at[i]))
                    add_slot(rows, table, binding, slots.at[i]);
        }
    }
    return rows;
}

static bool is_known(const GArray *clashes, KeySlot slot)
{
    for (guint i = 0; i < clashes->len; i++)
        if (key_slots_equal(g_array_index(clashes, KeyClash, i).slot, slot))
            return true;
    return false;
}

typedef struct {
    const Keymap *keymap;
    KeySlot slot;
    Key key;
    GArray *found;
} ClashSearch;

static void search_table(const ClashSearch *search, const KeyTable *table)
{
    for (const Binding *binding = table->bindings; binding->action; binding++) {
        const KeySlots slots = binding_slots(binding);
        for (const KeySlot *other = slots.at; other < slots.at + slots.count; other++)
            if (other->standard != search->slot.standard &&
                keymap_get(search->keymap, *other) == search->key &&
                (table->bindings == common_bindings || is_on_screen(table, search->slot)) &&
                !is_known(search->found, *other))
                g_array_append_vals(search->found, &(KeyClash){table, binding, *other}, 1);
    }
}

GArray *key_clashes(const Keymap *keymap, KeySlot slot, Key key)
{
    const ClashSearch search = {keymap, slot, key, g_array_new(FALSE, FALSE, sizeof(KeyClash))};
    for (int page = 0; page < key_page_count && key != 0; page++)
        for (const KeyTable *table = key_pages[page].tables; table->bindings; table++)
            search_table(&search, table);
    return search.found;
}

const KeyTable *key_taken_by(KeySlot slot, Key key)
{
    const bool is_character = key > 0 && key < K_BACKSPACE;
    for (int page = 0; page < key_page_count && key != slot.standard; page++)
        for (const KeyTable *table = key_pages[page].tables; table->bindings; table++)
            if (((table->typed && is_character && strchr(table->typed, (int)key)) ||
                 (table->scrolls && key >= K_HOME && key <= K_PAGE_DOWN)) &&
                is_on_screen(table, slot))
                return table;
    return NULL;
}
