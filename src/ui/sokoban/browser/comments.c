#include "ui/sokoban/browser/comments.h"

#include "base/numbers.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "play/sokoban/library.h"
#include "ui/sokoban/browser/built_in.h"
#include "ui/widgets/list.h"

#include <string.h>

enum { PAGE_COLUMNS = 76, MOST_BYTES = 100000 };
enum { OF_LEVEL, OF_COLLECTION, PARTS };

typedef struct {
    char *headings[PARTS];
    char *texts[PARTS];
    List page; /* whose chosen row is the first in view */
} Comments;

static void draw(void *data, Frame *frame)
{
    Comments *self = data;
    const Rect area = frame->area;
    Rect box = rect_centred(area, MIN(area.width - 4, PAGE_COLUMNS), area.height);
    const int first_row = area.y - self->page.chosen;
    box = (Rect){box.x, first_row + 1, box.width, 2 * MOST_BYTES};
    for (int i = 0; i < PARTS; i++) {
        if (!*self->texts[i])
            continue;
        canvas_label(frame->canvas, box, ALIGN_LEFT, frame_heading_style(frame), self->headings[i]);
        box.y += 2;
        box.y += canvas_paragraph(frame->canvas, box, ALIGN_LEFT, STYLE_PLAIN, self->texts[i]) + 1;
    }
    const int rows = box.y - first_row - 1;
    self->page.box = area;
    self->page.count = MAX(rows - area.height, 0) + 1;
    list_draw_scroll_bar(frame, area, MIN(self->page.chosen, self->page.count - 1), rows);
    if (self->page.chosen < self->page.count - 1)
        frame_message(frame, TONE_PLAIN, _("▾ more"));
}

static bool take_key(void *data, Key key)
{
    Comments *self = data;
    return list_key(&self->page, key == ' ' ? K_PAGE_DOWN : key);
}

static bool act(void *data, const Event *event)
{
    Comments *self = data;
    list_move(&self->page, event->dy);
    return event->action == ACTION_MOVE;
}

static void turn_wheel(void *data, const Mouse *mouse)
{
    Comments *self = data;
    if (mouse->kind != MOUSE_PRESS)
        list_mouse(&self->page, mouse);
}

static void close_comments(void *data)
{
    Comments *self = data;
    for (int i = 0; i < PARTS; i++) {
        g_free(self->headings[i]);
        g_free(self->texts[i]);
    }
    g_free(self);
}

/* All of it is wrapped for each frame, so there is a limit. */
static char *beginning_of(const char *comments, bool is_built_in)
{
    g_autofree char *text = built_in_comments(comments, is_built_in);
    g_autofree char *part = g_malloc(MOST_BYTES);
    utf8_copy(part, MOST_BYTES, text);
    return strlen(part) < strlen(text) ? g_strconcat(part, "…", NULL) : g_strdup(text);
}

void comments_open(App *app, const Collection *collection, int number)
{
    static const Binding bindings[] = {
        {ACTION_MOVE, {K_DIRECTIONS}, N_("Scroll"), NULL, "move"},
        {ACTION_BACK, {K_ESCAPE, ';', K_ENTER}, N_("Back"), NULL, "back"},
        {0}};
    static const ScreenType type = {.name = N_("Comments"),
                                    .bindings = bindings,
                                    .draw = draw,
                                    .key = take_key,
                                    .act = act,
                                    .mouse = turn_wheel,
                                    .close = close_comments};
    const CollectionEntry *entry = collection ? collection_entry(collection, number, NULL) : NULL;
    if (!entry || (!*entry->comments && !*collection->comments)) {
        app_notice(app, TONE_PLAIN, _("This level has no comments."));
        return;
    }
    const bool is_ours = library_is_built_in(collection->name);
    const Comments comments = {
        .headings = {*entry->title ? g_strdup(built_in_line(entry->title, is_ours))
                                   : g_strdup_printf(_("Level %d"), number),
                     g_strdup(built_in_line(collection_label(collection), is_ours))},
        .texts = {beginning_of(entry->comments, is_ours),
                  beginning_of(collection->comments, is_ours)}};
    app_push(app, &type, g_memdup2(&comments, sizeof comments));
}
