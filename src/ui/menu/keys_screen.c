#include "ui/menu/keys_screen.h"

#include "base/utf8.h"
#include "ui/menu/keys_view.h"
#include "ui/terminal/layouts.h"
#include "ui/widgets/dialog.h"

#include <glib.h>

enum {
    ACTION_TURN_PAGE = ACTION_OWN,
    ACTION_REMOVE,
    ACTION_RESET,
    ACTION_RESET_ALL,
    ACTION_SCROLL,
    ACTION_CAPTURE
};
enum { CLASHES_NAMED = 3, SCROLL_ROWS = 10 };

typedef struct {
    App *app;
    KeysView view;
    bool is_waiting; /* for the new key */
    Key wanted;      /* while its clash is being asked about */
} KeysScreen;

/* They have no names, so that no change can take them from the screen that undoes it. */
static const Binding bindings[] = {
    {ACTION_SELECT, {K_ENTER}, N_("Change"), N_("Press another key in its place"), NULL},
    {ACTION_TURN_PAGE,
     {K_TAB, K_BACK_TAB},
     N_("Next page"),
     N_("The next page, or the previous"),
     NULL},
    {ACTION_RESET, {'r'}, N_("Reset"), N_("Go back to the standard key"), NULL},
    {ACTION_RESET_ALL,
     {K_CTRL('r')},
     N_("Reset all"),
     N_("Go back to all the standard keys"),
     NULL},
    {ACTION_REMOVE, {K_DELETE}, N_("Remove"), N_("Do without this key"), NULL},
    {ACTION_SCROLL, {K_PAGE_UP, K_PAGE_DOWN, K_HOME, K_END}, NULL, NULL, NULL},
    /* Unless they are bound, these arrive as plain arrows. */
    {ACTION_CAPTURE, {K_SHIFT_UP, K_SHIFT_DOWN, K_SHIFT_LEFT, K_SHIFT_RIGHT}, NULL, NULL, NULL},
    {ACTION_MOVE, {K_DIRECTIONS}, NULL, N_("Choose a key"), "move"},
    {0},
};

static Key chosen_key(const KeysScreen *self)
{
    return keymap_get(self->view.keymap, keys_view_slot(&self->view));
}

/* A line for each. */
static char *list_clashes(const GArray *clashes, guint most)
{
    GString *lines = g_string_new(NULL);
    for (guint i = 0; i < MIN(clashes->len, most); i++) {
        const KeyClash *clash = &g_array_index(clashes, KeyClash, i);
        g_string_append(lines, i > 0 ? "\n" : "");
        /* Translators: a screen's name, and what a key does there. */
        g_string_append_printf(lines, C_("key clash", "%s: %s"), _(clash->table->screen),
                               key_words(clash->binding, clash->slot));
    }
    return g_string_free(lines, FALSE);
}

static void explain(const KeysScreen *self, Frame *frame)
{
    const KeySlot slot = keys_view_slot(&self->view);
    const Key key = chosen_key(self);
    g_autoptr(GArray) clashes = key_clashes(self->view.keymap, slot, key);
    g_autofree char *first_clash = list_clashes(clashes, 1);
    const KeyTable *taker = key_taken_by(slot, key);
    if (self->is_waiting)
        frame_message(frame, TONE_GOOD, _("Press the new key, or Esc to keep this one."));
    else if (clashes->len > 0)
        frame_message(frame, TONE_BAD, _("It clashes with %s"), first_clash);
    else if (taker)
        frame_message(frame, TONE_WARNING, _("The screen \"%s\" keeps its own use for %s."),
                      _(taker->screen), key_name(key).text);
    else if (key_is_fixed(slot.standard))
        frame_message(frame, TONE_PLAIN, _("%s always works. You can add a key beside it."),
                      key_name(slot.standard).text);
    else if (key != slot.standard)
        frame_message(frame, TONE_PLAIN, _("The standard key is %s."),
                      key_name(slot.standard).text);
}

static void draw(void *data, Frame *frame)
{
    KeysScreen *self = data;
    keys_view_draw(&self->view, frame);
    if (app_is_top(self->app, self))
        explain(self, frame);
    frame_stat(frame, _("Changed"), "%d", keymap_count_changes(self->view.keymap));
}

/* Gives the chosen slot the wanted key, and those that had it `in_return`. */
static void settle_clash(KeysScreen *self, Key in_return)
{
    Keymap *keymap = app_keymap(self->app);
    const KeySlot slot = keys_view_slot(&self->view);
    g_autoptr(GArray) clashes = key_clashes(keymap, slot, self->wanted);
    for (guint i = 0; i < clashes->len; i++)
        keymap_set(keymap, g_array_index(clashes, KeyClash, i).slot, in_return);
    keymap_set(keymap, slot, self->wanted);
}

static void take_or_cancel(void *self, int button)
{
    if (button == 0)
        settle_clash(self, 0);
}

static void swap_take_or_cancel(void *self, int button)
{
    if (button == 0)
        settle_clash(self, chosen_key(self));
    else
        take_or_cancel(self, button - 1);
}

static void ask_about_clash(KeysScreen *self, const GArray *clashes)
{
    g_autofree char *title = g_strdup_printf(_("%s is in use"), key_name(self->wanted).text);
    g_autofree char *named = list_clashes(clashes, CLASHES_NAMED);
    g_autoptr(GString) text = g_string_new(named);
    const int more = (int)clashes->len - CLASHES_NAMED;
    if (more > 0)
        g_string_append_printf(g_string_append_c(text, '\n'),
                               P_("And %d more use.", "And %d more uses.", more), more);
    const Key old = chosen_key(self);
    const bool can_swap = old != 0 && old != self->wanted && !key_is_fixed(old);
    Dialog dialog = {.title = title,
                     .text = text->str,
                     .tone = TONE_WARNING,
                     .chosen = can_swap ? swap_take_or_cancel : take_or_cancel,
                     .owner = self};
    DialogButton *button = dialog.buttons;
    if (can_swap)
        *button++ = (DialogButton){_("Swap the two keys"), 's'};
    *button++ = (DialogButton){_("Take it from them"), 't'};
    *button = (DialogButton){_("Cancel"), 'c'};
    dialog_open(self->app, &dialog);
}

static void assign(KeysScreen *self, Key key)
{
    const KeySlot slot = keys_view_slot(&self->view);
    g_autoptr(GArray) clashes = key_clashes(self->view.keymap, slot, key);
    self->wanted = key;
    if (key & K_ALT)
        app_notice(self->app, TONE_WARNING, _("Alt cannot be used: terminals send it as Esc."));
    else if (key != slot.standard && key_is_fixed(key))
        app_notice(self->app, TONE_WARNING,
                   _("%s keeps its job, so that you are never locked out."), key_name(key).text);
    else if (clashes->len > 0)
        ask_about_clash(self, clashes);
    else
        keymap_set(app_keymap(self->app), slot, key);
}

static bool take_key(void *data, Key key)
{
    KeysScreen *self = data;
    if (!self->is_waiting)
        return false;
    self->is_waiting = false;
    /* As in play, a letter of another layout counts as the Latin one on its key. */
    const Key latin = key > K_BACKSPACE && key < K_UP ? layouts_latin_key(key) : 0;
    const Key lower = key_lower_case(latin ? latin : key);
    if (key != K_ESCAPE &&
        (lower < ' ' || lower >= K_UP || lower == K_BACKSPACE || utf8_is_printable(lower)))
        assign(self, lower);
    return true;
}

static void reset_all(void *data, int button)
{
    KeysScreen *self = data;
    if (button == 0)
        keymap_reset(app_keymap(self->app));
}

static void ask_to_reset_all(KeysScreen *self)
{
    dialog_open(self->app, &(Dialog){.title = _("Reset all"),
                                     .text = _("Go back to the standard keys in every game?"),
                                     .buttons = {{_("Reset all"), 'y'}, {_("Cancel"), 'n'}},
                                     .chosen = reset_all,
                                     .owner = self});
}

static void scroll(KeysView *view, Key key)
{
    const int rows = key == K_HOME || key == K_END ? (int)view->rows->len : SCROLL_ROWS;
    keys_view_move(view, 0, key == K_HOME || key == K_PAGE_UP ? -rows : rows);
}

static bool act(void *data, const Event *event)
{
    KeysScreen *self = data;
    KeysView *view = &self->view;
    if (self->is_waiting) /* only Back, clicked in the footer */
        self->is_waiting = false;
    else if (event->action == ACTION_MOVE)
        keys_view_move(view, event->dx, event->dy);
    else if (event->action == ACTION_SCROLL)
        scroll(view, event->key);
    else if (event->action == ACTION_TURN_PAGE)
        keys_view_show_page(view, view->page + (event->key == K_TAB ? 1 : -1));
    else if (event->action == ACTION_SELECT)
        self->is_waiting = true;
    else if (event->action == ACTION_REMOVE)
        assign(self, 0);
    else if (event->action == ACTION_RESET)
        assign(self, keys_view_slot(view).standard);
    else if (event->action == ACTION_RESET_ALL)
        ask_to_reset_all(self);
    else
        return false;
    return true;
}

static bool offers(const void *data, int action)
{
    const KeysScreen *self = data;
    if (self->is_waiting)
        return action == ACTION_BACK || action == ACTION_CAPTURE;
    if (action == ACTION_RESET)
        return chosen_key(self) != keys_view_slot(&self->view).standard;
    if (action == ACTION_RESET_ALL)
        return keymap_count_changes(self->view.keymap) > 0;
    if (action == ACTION_REMOVE)
        return chosen_key(self) != 0 && !key_is_fixed(chosen_key(self));
    return action != ACTION_CAPTURE;
}

static void click(void *data, const Mouse *mouse)
{
    KeysScreen *self = data;
    KeysView *view = &self->view;
    const Rect chooser = view->chooser;
    if (!self->is_waiting && (mouse->kind == MOUSE_WHEEL_UP || mouse->kind == MOUSE_WHEEL_DOWN))
        keys_view_move(view, 0, mouse->kind == MOUSE_WHEEL_UP ? -1 : 1);
    if (mouse->kind != MOUSE_PRESS)
        return;
    self->is_waiting = keys_view_point(view, mouse->x, mouse->y);
    if (rect_contains(chooser, mouse->x, mouse->y))
        keys_view_show_page(view, view->page + (mouse->x < chooser.x + chooser.width / 3 ? -1 : 1));
}

static void close_screen(void *data)
{
    KeysScreen *self = data;
    keys_view_free(&self->view);
    g_free(self);
}

void keys_screen_open(App *app)
{
    static const ScreenType type = {
        .name = N_("Keys"),
        .rules = N_("A key that you change here changes wherever it does the same thing, in every "
                    "game. It is then underlined, and (!) marks a key that has two jobs on one "
                    "screen.\n\n"
                    "The arrows, Enter, Esc, F1 and Ctrl+C always keep their jobs, and so do the "
                    "letters beside a dialog's choices."),
        .bindings = bindings,
        .draw = draw,
        .key = take_key,
        .act = act,
        .offers = offers,
        .mouse = click,
        .close = close_screen};
    KeysScreen *self = g_new0(KeysScreen, 1);
    *self = (KeysScreen){.app = app, .view = {.keymap = app_keymap(app)}};
    keys_view_show_page(&self->view, 0);
    app_push(app, &type, self);
}
