#include "ui/sokoban/browser/grid_state.h"

#include "base/numbers.h"
#include "base/str.h"
#include "play/sokoban/draft.h"
#include "play/sokoban/library.h"
#include "ui/sokoban/browser/browser.h"
#include "ui/widgets/dialog.h"

#include <glib.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum {
    ACTION_PLAY = ACTION_OWN,
    ACTION_EDIT,
    ACTION_EDIT_INSTEAD,
    ACTION_FIND,
    ACTION_JUMP,
    ACTION_UNSOLVED,
    ACTION_COLLECTIONS,
    ACTION_PAGE
};
enum { LEVELS_PER_TALLY = 2000 };

static const Binding bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, NULL, "Choose a level"},
    {ACTION_PAGE,
     {K_PAGE_UP, K_PAGE_DOWN, K_HOME, K_END},
     NULL,
     "Go a page at a time, or to an end"},
    {ACTION_PLAY, {K_ENTER, ' '}, "Play", "Play it"},
    {ACTION_EDIT_INSTEAD, {K_ENTER, ' '}, "Edit", NULL},
    {ACTION_COLLECTIONS, {'b', K_TAB}, "Collections", "Other collections and files"},
    {ACTION_FIND, {'/'}, "Find", "Find a title or an author"},
    {ACTION_JUMP, {'g'}, "Go to", "Go to a number; or just type it"},
    {ACTION_EDIT, {'e'}, "Edit", "Edit it"},
    {ACTION_UNSOLVED, {'n'}, "Next unsolved", "Go to the next unsolved level"},
    {0},
};

static bool is_solved(const LevelGrid *self, size_t index)
{
    const CollectionEntry *entry = &self->collection->entries[index];
    return !entry->problem &&
           sokoban_progress_is_solved(self->context->progress, level_fingerprint(&entry->level));
}

/* A part at a time, so that keys get their turn in a large collection. */
static void tally(void *data)
{
    LevelGrid *self = data;
    for (int i = 0; i < LEVELS_PER_TALLY && self->tallied < self->collection->count; i++)
        self->solved += is_solved(self, self->tallied++);
    if (self->tallied < self->collection->count)
        timer_start(&self->tally_timer, app_events(self->app), 0, tally, self);
}

static void choose_unsolved(LevelGrid *self, int from)
{
    for (int i = 0; i < self->shown_count; i++) {
        const int candidate = (from + i) % self->shown_count;
        const size_t index = (size_t)self->shown[candidate];
        if (!self->collection->entries[index].problem && !is_solved(self, index)) {
            self->chosen = candidate;
            return;
        }
    }
}

/* Keeps the chosen level if it still shows. */
static void apply_search(LevelGrid *self)
{
    const SearchBar *search = &self->search;
    int wanted = self->shown_count > 0 ? self->shown[self->chosen] + 1 : 1;
    self->jumping = self->jumping && search->is_open;
    if (self->jumping)
        str_to_int(search->edit.text, 1, INT_MAX, &wanted);
    wanted = MIN(wanted, (int)self->collection->count);
    self->shown_count = self->chosen = 0;
    for (int i = 0; (size_t)i < self->collection->count; i++) {
        const CollectionEntry *entry = &self->collection->entries[i];
        if (!self->jumping && !search_bar_matches(search, entry->title) &&
            !search_bar_matches(search, entry->author))
            continue;
        self->chosen = i + 1 == wanted ? self->shown_count : self->chosen;
        self->shown[self->shown_count++] = i;
    }
}

static void show(LevelGrid *self, const Collection *collection)
{
    self->collection = collection;
    self->shown = g_malloc0_n(collection->count, sizeof *self->shown);
    apply_search(self);
    tally(self);
    if (self->setup.number > 0)
        self->chosen = MIN(self->setup.number, self->shown_count) - 1;
    else
        choose_unsolved(self, 0);
    if (collection->warning_count > 0)
        app_notice(self->app, TONE_WARNING, "%s", collection->warnings[0]);
}

static void take_load(void *owner, void *task)
{
    LevelGrid *self = owner;
    LibraryRead *load = task;
    self->loading = NULL;
    self->loaded = g_steal_pointer(&load->collection);
    if (self->loaded) {
        library_remember(app_store(self->app), self->loaded);
        show(self, self->loaded);
    } else {
        app_close(self->app, self);
        dialog_show_error(self->app, "Not opened", &load->error);
    }
}

static void close_browser(LevelGrid *self)
{
    app_close(self->app, self->setup.parent ? self->setup.parent : self);
}

static void edit(LevelGrid *self, int number)
{
    Error error;
    if (!draft_can_copy(self->collection, number, &error)) {
        app_notice(self->app, TONE_BAD, "%s", error.message);
        return;
    }
    close_browser(self);
    self->context->edit(self->context, self->collection, number, NULL);
}

static void play(LevelGrid *self, int number)
{
    const char *problem = self->collection->entries[number - 1].problem;
    if (problem) {
        app_notice(self->app, TONE_BAD, "Level %d cannot be played: %s. Press e to mend it.",
                   number, problem);
        return;
    }
    close_browser(self);
    if (self->setup.picked) {
        self->setup.picked(self->setup.owner, number);
    } else {
        self->context->play(self->context, g_steal_pointer(&self->loaded), number, NULL);
    }
}

static void open_chosen(LevelGrid *self, bool to_edit)
{
    const int number = self->shown[self->chosen] + 1;
    int typed = 0;
    if (self->jumping && *self->search.edit.text &&
        !str_to_int(self->search.edit.text, 1, (int)self->collection->count, &typed)) {
        app_notice(self->app, TONE_BAD, "The levels go from 1 to %zu.", self->collection->count);
        return;
    }
    (to_edit ? edit : play)(self, number);
}

static void move(LevelGrid *self, int cards)
{
    self->chosen = int_clamp(self->chosen + cards, 0, self->shown_count - 1);
}

static void open_search(LevelGrid *self, bool jumping)
{
    self->search = (SearchBar){.is_open = true};
    self->jumping = jumping;
}

static bool act(void *data, const Event *event)
{
    LevelGrid *self = data;
    const Key key = event->key;
    const int page = key == K_HOME || key == K_END ? self->shown_count : self->rows * self->columns;
    switch (event->action) {
    case ACTION_MOVE:
        move(self, event->dx + event->dy * self->columns);
        return true;
    case ACTION_PAGE:
        move(self, key == K_PAGE_UP || key == K_HOME ? -page : page);
        return true;
    case ACTION_PLAY:
    case ACTION_EDIT:
    case ACTION_EDIT_INSTEAD:
        open_chosen(self, event->action != ACTION_PLAY);
        return true;
    case ACTION_FIND:
    case ACTION_JUMP:
        open_search(self, event->action == ACTION_JUMP);
        return true;
    case ACTION_UNSOLVED:
        choose_unsolved(self, self->chosen + 1);
        return true;
    case ACTION_COLLECTIONS:
        app_close(self->app, self);
        if (!self->setup.parent)
            browser_open(self->context, BROWSE_TO_PLAY);
        return true;
    default:
        return false;
    }
}

static bool offers(const void *data, int action)
{
    const LevelGrid *self = data;
    const bool typing = self->search.is_open;
    if (action == ACTION_PLAY || action == ACTION_EDIT_INSTEAD)
        return self->shown_count > 0 && self->setup.to_edit == (action == ACTION_EDIT_INSTEAD);
    if (action == ACTION_EDIT && self->setup.to_edit)
        return false;
    if (action == ACTION_MOVE || action == ACTION_PAGE)
        return self->shown_count > 0;
    return action < ACTION_OWN || (self->shown_count > 0 && !typing);
}

static bool take_key(void *data, Key key)
{
    LevelGrid *self = data;
    if (!self->collection)
        return false;
    if (!self->search.is_open && key >= '1' && key <= '9')
        open_search(self, true);
    if (!search_bar_key(&self->search, key))
        return false;
    apply_search(self);
    return true;
}

static void take_mouse(void *data, const Mouse *mouse)
{
    LevelGrid *self = data;
    const int card = level_grid_card_at(self, mouse->x, mouse->y);
    if (mouse->kind == MOUSE_WHEEL_UP || mouse->kind == MOUSE_WHEEL_DOWN)
        move(self, mouse->kind == MOUSE_WHEEL_UP ? -self->columns : self->columns);
    else if (mouse->kind == MOUSE_PRESS && card == self->chosen)
        open_chosen(self, self->setup.to_edit);
    else if (mouse->kind == MOUSE_PRESS && card >= 0)
        self->chosen = card;
}

static void close_grid(void *data)
{
    LevelGrid *self = data;
    timer_stop(&self->tally_timer);
    job_cancel(&self->loading);
    collection_free(self->loaded);
    free(self->shown);
    free(self);
}

void level_grid_open(SokobanContext *context, const GridSetup *setup)
{
    static const JobType load_type = {library_read_run, take_load, library_read_free};
    static const ScreenType type = {
        .name = "Levels",
        .rules = "Click a level to choose it, and again to play it.\n\n"
                 "A solved level is marked ✓, or ○ if it was only solved with help, with the "
                 "moves and pushes of its shortest solution. A bad level is marked ✗, and "
                 "choosing it tells what is wrong.",
        .bindings = bindings,
        .draw = level_grid_draw,
        .key = take_key,
        .act = act,
        .offers = offers,
        .mouse = take_mouse,
        .close = close_grid};
    LevelGrid *self = g_new0(LevelGrid, 1);
    *self = (LevelGrid){.context = context, .app = context->app, .setup = *setup};
    sokoban_progress_refresh(context->progress);
    app_push(self->app, &type, self);
    if (setup->source)
        self->loading = job_start(app_jobs(self->app), &load_type, self,
                                  library_read_new(setup->source), INFINITY, 0);
    else
        show(self, setup->open);
}
