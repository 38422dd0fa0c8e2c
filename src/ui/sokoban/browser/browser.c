/* The list of collections. */
#include "ui/sokoban/browser/browser.h"

#include "base/numbers.h"
#include "base/str.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "play/sokoban/library.h"
#include "sokoban/formats/entries.h"
#include "ui/sokoban/board/board_view.h"
#include "ui/sokoban/browser/built_in.h"
#include "ui/sokoban/browser/cards.h"
#include "ui/sokoban/browser/search_bar.h"
#include "ui/widgets/file_picker.h"
#include "ui/widgets/list.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

enum { ACTION_FIND = ACTION_OWN };
enum { HEADING_ROW = -1, FILE_ROW = -2 }; /* any other row is the index of a library item */
enum { WIDEST = 130, MOST_ABOUT_ROWS = 8, MOST_ABOUT_BYTES = 2000 };

/* What the list says about a collection, worked out in the background. */
typedef struct {
    int item;
    bool is_built_in;
    char *source;
    char *title;
    char *author;
    char *about; /* its comments, or why it cannot be read */
    size_t count;
    size_t solved;
    Level sample; /* its first playable level, or 0 by 0 */
    uint64_t *fingerprints;
} Summary;

typedef struct {
    SokobanContext *context;
    App *app;
    bool to_edit;
    Library library;
    Summary **summaries; /* one for each item; NULL until it has been read */
    Job *reading;
    SearchBar search;
    int *rows;
    List list;
} Browser;

const Binding browser_bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, NULL, N_("Choose a collection"), "move"},
    {ACTION_SELECT, {K_ENTER, ' '}, N_("Open"), N_("See its levels"), "select"},
    {ACTION_FIND, {'/'}, N_("Find"), N_("Find a title or an author"), "find"},
    {ACTION_OPEN_FILE,
     {'f', K_CTRL('o')},
     N_("Open a file"),
     N_("Open a file or a folder"),
     "open-file"},
    {0},
};

static int chosen_row(const Browser *self)
{
    return self->list.count > 0 ? self->rows[self->list.chosen] : HEADING_ROW;
}

static const char *title_of(const Browser *self, int item)
{
    return self->summaries[item] ? self->summaries[item]->title : self->library.items[item].name;
}

/* A heading is never chosen: the choice goes on past it, in the direction that it came. */
static void leave_heading(Browser *self, int from)
{
    const int at = self->list.chosen;
    if (chosen_row(self) == HEADING_ROW)
        list_move(&self->list, at < from && at > 0 ? -1 : 1);
}

/* Chooses the collection with that source, if it shows. */
static void list_rows(Browser *self, const char *source)
{
    const char *typed = self->search.edit.text;
    int count = 0;
    self->list.chosen = 0;
    if (!app_is_kiosk(self->app) && !self->search.is_open)
        self->rows[count++] = FILE_ROW;
    int shelf = -1; /* of the last row */
    for (int i = 0; (size_t)i < self->library.count; i++) {
        const LibraryItem *item = &self->library.items[i];
        const Summary *summary = self->summaries[i];
        if (!str_contains_any_case(title_of(self, i), typed) &&
            !str_contains_any_case(item->name, typed) &&
            !(summary && str_contains_any_case(summary->author, typed)))
            continue;
        if (shelf != (int)item->shelf)
            self->rows[count++] = HEADING_ROW;
        if (shelf < 0 || g_str_equal(item->source, source))
            self->list.chosen = count;
        self->rows[count++] = i;
        shelf = (int)item->shelf;
    }
    self->list.count = count;
}

static void read_next_summary(Browser *self);

static void read_summary(void *task, Budget *budget)
{
    (void)budget;
    Summary *summary = task;
    Error error;
    g_autoptr(Collection) collection = library_reopen(summary->source, &error);
    summary->author =
        g_strdup(collection ? built_in_line(collection->author, summary->is_built_in) : "");
    g_autofree char *about = collection
                                 ? built_in_comments(collection->comments, summary->is_built_in)
                                 : g_strdup(error.message);
    summary->about = g_malloc(MOST_ABOUT_BYTES);
    utf8_copy(summary->about, MOST_ABOUT_BYTES, about);
    if (!collection)
        return;
    if (*collection->title)
        str_replace(&summary->title, built_in_line(collection->title, summary->is_built_in));
    summary->count = collection->count;
    summary->fingerprints = g_new(uint64_t, collection->count);
    for (size_t i = 0; i < collection->count; i++) {
        const CollectionEntry *entry = &collection->entries[i];
        summary->fingerprints[i] = level_fingerprint(&entry->level);
        if (!entry->problem && summary->sample.width == 0)
            summary->sample = level_copy(&entry->level);
    }
}

static void take_summary(void *owner, void *task)
{
    Browser *self = owner;
    Summary *summary = task;
    for (size_t i = 0; i < summary->count; i++)
        summary->solved +=
            sokoban_progress_is_solved(self->context->progress, summary->fingerprints[i]);
    self->summaries[summary->item] = g_memdup2(summary, sizeof *summary);
    *summary = (Summary){0};
    self->reading = NULL;
    read_next_summary(self);
}

static void free_summary(void *data)
{
    Summary *summary = data;
    free(summary->source);
    free(summary->title);
    free(summary->author);
    free(summary->about);
    free(summary->fingerprints);
    level_free(&summary->sample);
    free(summary);
}

/* One at a time, from the chosen one on; but first our own, which are small. */
static void read_next_summary(Browser *self)
{
    static const JobType type = {read_summary, take_summary, free_summary};
    const int count = (int)self->library.count;
    for (int i = -count; i < count && !self->reading; i++) {
        const int index = i < 0 ? count + i : (MAX(chosen_row(self), 0) + i) % count;
        const LibraryItem *item = &self->library.items[index];
        if (self->summaries[index] || (i < 0 && item->shelf != SHELF_BUILT_IN))
            continue;
        const Summary task = {index, item->shelf == SHELF_BUILT_IN,
                              .source = g_strdup(item->source), .title = g_strdup(item->name)};
        self->reading =
            job_start(app_jobs(self->app), &type, self, g_memdup2(&task, sizeof task), INFINITY, 0);
    }
}

static void draw_row(Browser *self, Frame *frame, int index)
{
    Style style;
    Rect row = list_row(&self->list, frame, index, &style);
    const int item = self->rows[index];
    if (item == FILE_ROW) {
        canvas_label(frame->canvas, row, ALIGN_LEFT, style, _("Open a file or folder…"));
        return;
    }
    if (item == HEADING_ROW) {
        canvas_label(frame->canvas, row, ALIGN_LEFT, frame_heading_style(frame),
                     library_shelf_name(self->library.items[self->rows[index + 1]].shelf));
        return;
    }
    const Summary *summary = self->summaries[item];
    const bool complete = summary && summary->count > 0 && summary->solved == summary->count;
    const Style quiet = complete ? frame_tone_style(frame, TONE_GOOD) : frame_muted_style(frame);
    int used = 0;
    if (summary && summary->count > 0)
        used = canvas_labelf(frame->canvas, row, ALIGN_RIGHT,
                             index == self->list.chosen ? style : quiet, "%s%zu/%zu",
                             complete ? "✓ " : "", summary->solved, summary->count);
    row = (Rect){row.x + 2, row.y, row.width - used - 3, 1};
    canvas_label(frame->canvas, row, ALIGN_LEFT, style, title_of(self, item));
}

static void draw_summary(Frame *frame, Rect room, const Summary *summary)
{
    Canvas *canvas = frame->canvas;
    canvas_label(canvas, rect_row(room, 0), ALIGN_CENTRE, frame_heading_style(frame),
                 summary->title);
    if (*summary->author)
        canvas_labelf(canvas, rect_row(room, 1), ALIGN_CENTRE, STYLE_PLAIN, _("by %s"),
                      summary->author);
    room = (Rect){room.x, room.y + 3, room.width, room.height - 3};
    if (summary->count == 0) {
        canvas_paragraph(canvas, room, ALIGN_CENTRE, frame_tone_style(frame, TONE_BAD),
                         summary->about);
        return;
    }
    const int needed = canvas_paragraph(NULL, room, ALIGN_CENTRE, STYLE_PLAIN, summary->about);
    const int about_rows = MIN(needed, MIN(room.height / 5, MOST_ABOUT_ROWS));
    const Rect about = {room.x, room.y + room.height - about_rows, room.width, about_rows};
    const Rect progress = {room.x, about.y - 1 - (about_rows > 0), room.width, 1};
    board_view_draw_whole(frame, (Rect){room.x, room.y, room.width, progress.y - room.y - 1},
                          &summary->sample);
    card_draw_progress(frame, rect_centred(progress, MIN(room.width, 50), 1), summary->solved,
                       summary->count);
    canvas_paragraph(canvas, about, ALIGN_CENTRE, frame_muted_style(frame), summary->about);
}

static void draw_preview(const Browser *self, Frame *frame, Rect room)
{
    const int item = chosen_row(self);
    if (item == FILE_ROW)
        canvas_paragraph(frame->canvas, rect_centred(room, MIN(room.width, 40), 6), ALIGN_CENTRE,
                         STYLE_PLAIN,
                         _("XSB, SOK, SLC and .chf files can be opened, gzipped or not, and so can "
                           "a whole folder of them."));
    if (item < 0)
        return;
    if (self->summaries[item])
        draw_summary(frame, room, self->summaries[item]);
    const LibraryItem *chosen = &self->library.items[item];
    if (chosen->shelf == SHELF_OWN || chosen->shelf == SHELF_RECENT)
        frame_message(frame, TONE_PLAIN, "%s", chosen->source);
}

static void draw(void *data, Frame *frame)
{
    Browser *self = data;
    const Rect page =
        rect_centred(frame->area, MIN(frame->area.width - 2, WIDEST), frame->area.height);
    const Rect rows = {page.x, page.y + 1, int_clamp(page.width * 4 / 9, 26, 44), page.height - 1};
    frame_title(frame, _("Collections"));
    if (self->search.is_open)
        search_bar_draw(&self->search, frame, (Rect){rows.x + 1, page.y, rows.width - 1, 1},
                        _("Find"));
    if (self->list.chosen == 1)
        self->list.top = 0;
    list_place(&self->list, frame, rows, self->list.count);
    for (int i = self->list.top; i < list_end(&self->list); i++)
        draw_row(self, frame, i);
    if (self->list.count == 0)
        canvas_label(frame->canvas, rect_row(rows, 1), ALIGN_CENTRE, STYLE_PLAIN,
                     _("Nothing matches."));
    draw_preview(self, frame,
                 (Rect){rows.x + rows.width + 2, rows.y, page.width - rows.width - 3, rows.height});
    const Library *library = &self->library;
    if (!app_is_kiosk(self->app) && library->count > 0 &&
        library->items[library->count - 1].shelf != SHELF_INSTALLED)
        frame_stat(frame, "", "%s", _("For 1,000 more levels, install cavepacker-data"));
}

static void open_source(void *data, const char *source)
{
    Browser *self = data;
    browser_open_levels(self->context,
                        &(GridSetup){.source = source, .to_edit = self->to_edit, .parent = self});
}

static void open_row(Browser *self, int row)
{
    if (row >= 0)
        open_source(self, self->library.items[row].source);
    else if (row == FILE_ROW)
        file_picker_open(self->app, &(FilePicker){.title = _("Open levels"),
                                                  .kind = PICK_FILE_OR_FOLDER,
                                                  .purpose = "levels",
                                                  .picked = open_source,
                                                  .owner = self});
}

static bool take_key(void *data, Key key)
{
    Browser *self = data;
    const int from = self->list.chosen;
    const int item = chosen_row(self);
    if (search_bar_key(&self->search, key))
        list_rows(self, item >= 0 && !self->search.is_open ? self->library.items[item].source : "");
    else if (list_key(&self->list, key))
        leave_heading(self, from);
    else
        return false;
    return true;
}

static bool act(void *data, const Event *event)
{
    Browser *self = data;
    if (event->action == ACTION_MOVE && event->dy != 0) {
        list_move(&self->list, event->dy);
        leave_heading(self, self->list.chosen - event->dy);
    } else if (event->action == ACTION_SELECT || event->action == ACTION_OPEN_FILE) {
        open_row(self, event->action == ACTION_OPEN_FILE ? FILE_ROW : chosen_row(self));
    } else if (event->action == ACTION_FIND) {
        self->search.is_open = true;
    } else {
        return false;
    }
    return true;
}

static bool offers(const void *data, int action)
{
    const Browser *self = data;
    return !self->search.is_open || (action != ACTION_FIND && action != ACTION_OPEN_FILE);
}

static void take_mouse(void *data, const Mouse *mouse)
{
    Browser *self = data;
    const int from = self->list.chosen;
    if (list_mouse(&self->list, mouse) == LIST_CLICKED_AGAIN)
        open_row(self, chosen_row(self));
    leave_heading(self, mouse->kind == MOUSE_PRESS ? 0 : from);
}

static void close_browser(void *data)
{
    Browser *self = data;
    job_cancel(&self->reading);
    for (size_t i = 0; i < self->library.count; i++)
        g_clear_pointer(&self->summaries[i], free_summary);
    free(self->summaries);
    free(self->rows);
    library_free(&self->library);
    free(self);
}

void browser_open(SokobanContext *context, BrowsePurpose purpose)
{
    static const ScreenType type = {
        .name = N_("Levels"),
        .rules = N_("Here are the collections that come with the game, those in your level folder, "
                    "the files that you opened lately, and the sets of Debian's package "
                    "cavepacker-data if it is installed.\n\n"
                    "Your level folder is ~/.local/share/puzzlegames/levels, unless XDG_DATA_HOME "
                    "names another place. Progress goes with a level, whatever file it is in."),
        .bindings = browser_bindings,
        .draw = draw,
        .key = take_key,
        .act = act,
        .offers = offers,
        .mouse = take_mouse,
        .drop = open_source,
        .close = close_browser};
    App *app = context->app;
    sokoban_progress_refresh(context->progress);
    Browser *self = g_new0(Browser, 1);
    *self = (Browser){.context = context,
                      .app = app,
                      .to_edit = purpose == BROWSE_TO_EDIT,
                      .library = library_list(app_is_kiosk(app) ? NULL : app_store(app))};
    self->summaries = g_new0(Summary *, self->library.count + 1);
    self->rows = g_new0(int, 2 * self->library.count + 1);
    list_rows(self, settings_get(app_settings(app), BROWSED_SETTING, ""));
    read_next_summary(self);
    app_push(app, &type, self);
}
