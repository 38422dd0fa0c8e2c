/* The levels of one collection, as a grid of thumbnails. */
#include "ui/sokoban/browser/browser.h"

#include "base/str.h"
#include "base/translate.h"
#include "play/sokoban/branches.h"
#include "play/sokoban/draft.h"
#include "play/sokoban/library.h"
#include "ui/sokoban/browser/built_in.h"
#include "ui/sokoban/browser/card_grid.h"
#include "ui/sokoban/browser/cards.h"
#include "ui/sokoban/browser/comments.h"
#include "ui/sokoban/browser/search_bar.h"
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
    ACTION_COMMENTS,
    ACTION_PAGE
};
enum { LEVELS_PER_TALLY = 2000 };
enum { PROGRESS_COLUMNS = 40 };
enum { WORK_UNKNOWN, WORK_NONE, WORK_UNDER_WAY };

typedef struct {
    SokobanContext *context;
    App *app;
    GridSetup setup;
    Job *loading;
    Collection *loaded;
    const Collection *collection; /* NULL while it loads */
    bool is_built_in;
    size_t tallied; /* the levels looked at so far, of which `solved` are */
    size_t solved;
    Timer tally_timer;

    SearchBar search;
    bool jumping; /* the bar holds a level's number, and hides none */
    int *shown;   /* the index of each level that matches the search */
    int shown_count;
    int chosen; /* an index into `shown` */

    CardGrid grid;
    uint8_t *work; /* a WORK_ for each level */
} LevelGrid;

const Binding level_grid_bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, NULL, N_("Choose a level"), "move"},
    {ACTION_PAGE,
     {K_PAGE_UP, K_PAGE_DOWN, K_HOME, K_END},
     NULL,
     N_("Go a page at a time, or to an end"),
     "page"},
    {ACTION_PLAY, {K_ENTER, ' '}, N_("Play"), N_("Play it"), "select"},
    {ACTION_EDIT_INSTEAD, {K_ENTER, ' '}, N_("Edit"), NULL, "select"},
    {ACTION_COLLECTIONS,
     {'b', K_TAB},
     N_("Collections"),
     N_("Other collections and files"),
     "collections"},
    {ACTION_FIND, {'/'}, N_("Find"), N_("Find a title or an author"), "find"},
    {ACTION_JUMP, {'g'}, N_("Go to"), N_("Go to a number; or just type it"), "go-to"},
    {ACTION_EDIT, {'e'}, N_("Edit"), N_("Edit it"), "edit"},
    {ACTION_UNSOLVED, {'n'}, N_("Next unsolved"), N_("Go to the next unsolved level"), "unsolved"},
    {ACTION_COMMENTS,
     {';'},
     N_("Comments"),
     N_("Read its comments, and the collection's"),
     "comments"},
    {0},
};

static const LevelRecord *record_of(const LevelGrid *self, const CollectionEntry *entry)
{
    return entry->problem
               ? NULL
               : sokoban_progress_record(self->context->progress, level_fingerprint(&entry->level));
}

/* Each card asks the store once. */
static bool is_under_way(LevelGrid *self, int index)
{
    const CollectionEntry *entry = &self->collection->entries[index];
    if (self->work[index] == WORK_UNKNOWN)
        self->work[index] =
            !entry->problem && branches_under_way(app_store(self->app), &entry->level,
                                                  record_of(self, entry) != NULL)
                ? WORK_UNDER_WAY
                : WORK_NONE;
    return self->work[index] == WORK_UNDER_WAY;
}

static void draw_cards(LevelGrid *self, Frame *frame, Rect room)
{
    CardGrid *grid = &self->grid;
    card_grid_lay_out(grid, frame, room, self->shown_count, self->chosen);
    const int scale = card_scale(self->collection, card_grid_place(grid, 0));
    for (int i = grid->first; i < grid->end; i++) {
        const CollectionEntry *entry = &self->collection->entries[self->shown[i]];
        card_draw(frame, card_grid_place(grid, i),
                  &(Card){entry, self->shown[i] + 1, record_of(self, entry), i == self->chosen,
                          scale, is_under_way(self, self->shown[i]), self->is_built_in});
    }
}

static void draw_heading(const LevelGrid *self, Frame *frame, Rect row)
{
    const int columns = MIN(PROGRESS_COLUMNS, row.width / 2);
    const Rect left = {row.x, row.y, row.width - columns - 2, 1};
    card_draw_progress(frame, (Rect){row.x + row.width - columns, row.y, columns, 1}, self->solved,
                       self->collection->count);
    if (self->search.is_open)
        search_bar_draw(&self->search, frame, left, self->jumping ? _("Go to level") : _("Find"));
    else if (*self->collection->author)
        canvas_labelf(frame->canvas, left, ALIGN_LEFT, frame_muted_style(frame), _("by %s"),
                      built_in_line(self->collection->author, self->is_built_in));
}

static void describe_record(const LevelRecord *record, Frame *frame)
{
    const size_t moves = record->by_moves.moves;
    const size_t pushes = record->by_pushes.pushes;
    g_autofree char *by_moves = g_strdup_printf(P_("%zu move", "%zu moves", moves), moves);
    g_autofree char *by_pushes = g_strdup_printf(P_("%zu push", "%zu pushes", pushes), pushes);
    frame_stat(frame, record->unaided ? _("Fewest") : _("With help"), "%s%s%s", by_moves,
               C_("between the items of a list", ", "), by_pushes);
}

static void describe_level(const LevelGrid *self, Frame *frame)
{
    const int index = self->shown[self->chosen];
    const CollectionEntry *entry = &self->collection->entries[index];
    const LevelRecord *record = record_of(self, entry);
    const char *title = built_in_line(card_title(entry, index + 1), self->is_built_in);
    frame_stat(frame, _("Level"), "%d/%zu", index + 1, self->collection->count);
    frame_stat(frame, _("Size"), "%dx%d", entry->level.width, entry->level.height);
    frame_stat(frame, _("Boxes"), "%d", level_count(&entry->level, SQUARE_BOX));
    if (record)
        describe_record(record, frame);
    if (*entry->comments)
        frame_stat(frame, _("Comments"), _("press %s"),
                   app_key_name(self->app, "comments", ';').text);
    if (entry->problem)
        frame_message(frame, TONE_BAD, _("Line %zu: %s."), entry->problem_line, entry->problem);
    else if (!*entry->author || g_str_equal(entry->author, self->collection->author))
        frame_message(frame, TONE_PLAIN, "%s", title);
    else if (*title)
        frame_message(frame, TONE_PLAIN, _("%s, by %s"), title, entry->author);
    else
        frame_message(frame, TONE_PLAIN, _("by %s"), entry->author);
}

static void draw(void *data, Frame *frame)
{
    LevelGrid *self = data;
    const Rect area = frame->area;
    const Rect middle = rect_row(area, area.height / 2);
    if (!self->collection) {
        canvas_label(frame->canvas, middle, ALIGN_CENTRE, frame_muted_style(frame), _("Reading…"));
        return;
    }
    frame_title(frame, "%s", built_in_line(collection_label(self->collection), self->is_built_in));
    draw_cards(self, frame, (Rect){area.x, area.y + 1, area.width, area.height - 1});
    draw_heading(self, frame,
                 (Rect){self->grid.cards.x + 1, area.y, self->grid.cards.width - 2, 1});
    if (self->shown_count > 0)
        describe_level(self, frame);
    else
        canvas_label(frame->canvas, middle, ALIGN_CENTRE, STYLE_PLAIN, _("No level matches."));
}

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
        if (!self->jumping && !str_contains_any_case(entry->title, search->edit.text) &&
            !str_contains_any_case(built_in_line(entry->title, self->is_built_in),
                                   search->edit.text) &&
            !str_contains_any_case(entry->author, search->edit.text))
            continue;
        self->chosen = i + 1 == wanted ? self->shown_count : self->chosen;
        self->shown[self->shown_count++] = i;
    }
}

static void show(LevelGrid *self, const Collection *collection)
{
    self->collection = collection;
    self->is_built_in = library_is_built_in(collection->name);
    self->shown = g_malloc0_n(collection->count, sizeof *self->shown);
    self->work = g_malloc0(collection->count);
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
        dialog_show_error(self->app, _("Not opened"), &load->error);
    }
}

static void open_chosen(LevelGrid *self, bool to_edit)
{
    const int number = self->shown[self->chosen] + 1;
    const char *problem = self->collection->entries[number - 1].problem;
    int typed = 0;
    Error error;
    if (self->jumping && *self->search.edit.text &&
        !str_to_int(self->search.edit.text, 1, (int)self->collection->count, &typed)) {
        app_notice(self->app, TONE_BAD, _("The levels go from 1 to %zu."), self->collection->count);
    } else if (to_edit && !draft_can_copy(self->collection, number, &error)) {
        app_notice(self->app, TONE_BAD, "%s", error.message);
    } else if (!to_edit && problem) {
        app_notice(self->app, TONE_BAD, _("Level %d cannot be played: %s. Press %s to mend it."),
                   number, problem, app_key_name(self->app, "edit", 'e').text);
    } else {
        app_close(self->app, self->setup.parent ? self->setup.parent : self);
        if (to_edit)
            self->context->edit(self->context, self->collection, number, NULL);
        else if (self->setup.picked)
            self->setup.picked(self->setup.owner, number);
        else
            self->context->play(self->context, g_steal_pointer(&self->loaded), number, NULL);
    }
}

static void open_search(LevelGrid *self, bool jumping)
{
    self->search = (SearchBar){.is_open = true};
    self->jumping = jumping;
}

static bool act(void *data, const Event *event)
{
    LevelGrid *self = data;
    switch (event->action) {
    case ACTION_MOVE:
    case ACTION_PAGE:
        self->chosen = card_grid_move(&self->grid, event, self->chosen, self->shown_count);
        return true;
    case ACTION_COMMENTS:
        comments_open(self->app, self->collection, self->shown[self->chosen] + 1);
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
    if (self->shown_count > 0 && card_grid_mouse(&self->grid, mouse, &self->chosen))
        open_chosen(self, self->setup.to_edit);
}

static void close_grid(void *data)
{
    LevelGrid *self = data;
    timer_stop(&self->tally_timer);
    job_cancel(&self->loading);
    collection_free(self->loaded);
    free(self->shown);
    g_free(self->work);
    free(self);
}

void browser_open_levels(SokobanContext *context, const GridSetup *setup)
{
    static const JobType load_type = {library_read_run, take_load, library_read_free};
    static const ScreenType type = {
        .name = N_("Levels"),
        .rules = N_("Click a level to choose it, and again to play it.\n\n"
                    "A solved level is marked ✓, or ○ if it was only solved with help, with the "
                    "moves and pushes of its shortest solution. One in progress is marked ▸. "
                    "A bad level is marked ✗, and "
                    "choosing it tells what is wrong."),
        .bindings = level_grid_bindings,
        .draw = draw,
        .key = take_key,
        .act = act,
        .offers = offers,
        .mouse = take_mouse,
        .close = close_grid};
    LevelGrid *self = g_new0(LevelGrid, 1);
    *self = (LevelGrid){.context = context, .app = context->app, .setup = *setup};
    settings_set(app_settings(self->app), BROWSED_SETTING,
                 setup->source ? setup->source : setup->open->name);
    sokoban_progress_refresh(context->progress);
    app_push(self->app, &type, self);
    if (setup->source)
        self->loading = job_start(app_jobs(self->app), &load_type, self,
                                  library_read_new(setup->source), INFINITY, 0);
    else
        show(self, setup->open);
}
