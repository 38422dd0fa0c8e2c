#include "ui/sokoban/play/snapshot_list.h"

#include "base/numbers.h"
#include "base/translate.h"
#include "play/sokoban/wording.h"
#include "sokoban/rules/line.h"
#include "ui/sokoban/browser/card_grid.h"
#include "ui/sokoban/play/view_options.h"
#include "ui/widgets/form.h"

#include <string.h>

enum { ACTION_PAGE = ACTION_OWN, ACTION_TAKE, ACTION_RENAME, ACTION_DELETE };

typedef struct {
    CurrentLevel *current;
    Snapshots *snapshots;
    Snapshot present; /* the line on the board */
    GArray *cards;    /* of indexes: the snapshots and then the branches, the newest first */
    int chosen;
    CardGrid grid;
    GArray *deleted; /* of Snapshot, for undo */
} SnapshotList;

const Binding snapshot_bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, NULL, N_("Choose one"), "move"},
    {ACTION_PAGE,
     {K_PAGE_UP, K_PAGE_DOWN, K_HOME, K_END},
     NULL,
     N_("Go by a page, or to an end"),
     "page"},
    {ACTION_SELECT,
     {K_ENTER, ' '},
     N_("Open"),
     N_("Open it; the line that you leave becomes a branch"),
     "select"},
    {ACTION_TAKE,
     {'+', 'n'},
     N_("Add"),
     N_("Take a snapshot of the game as it is"),
     "take-snapshot"},
    {ACTION_RENAME,
     {'r'},
     N_("Rename"),
     N_("Rename it; a branch with a name is a snapshot"),
     "rename"},
    {ACTION_DELETE, {'x', K_DELETE}, N_("Delete"), N_("Delete it"), "delete"},
    {ACTION_UNDO, {'u', K_CTRL('z')}, N_("Undo"), N_("Bring back what was deleted"), "undo"},
    {ACTION_BACK, {K_ESCAPE, 'f'}, N_("Back"), NULL, "back"},
    {0},
};

/* Chooses the newest if asked to. */
static void list_cards(SnapshotList *self, bool choose_newest)
{
    const size_t count = snapshots_count(self->snapshots);
    snapshots_save(self->snapshots);
    g_array_set_size(self->cards, 0);
    for (int named = 1; named >= 0; named--) {
        for (size_t i = count; i-- > 0;) {
            const Snapshot *snapshot = snapshots_at(self->snapshots, i);
            if ((snapshot->name != NULL) != named)
                continue;
            if (choose_newest && i == count - 1)
                self->chosen = (int)self->cards->len;
            g_array_append_val(self->cards, i);
        }
    }
    self->chosen = int_clamp(self->chosen, 0, (int)count - 1);
}

static const Snapshot *snapshot_on(const SnapshotList *self, int card)
{
    return snapshots_at(self->snapshots, g_array_index(self->cards, size_t, card));
}

static const Snapshot *chosen_snapshot(const SnapshotList *self)
{
    return snapshot_on(self, self->chosen);
}

static void draw_thumbnail(const SnapshotList *self, Frame *frame, Rect room, const Snapshot *line)
{
    Game *game = snapshot_game(line, &self->current->start, NULL);
    if (!game) {
        canvas_label(frame->canvas, rect_centred(room, room.width, 1), ALIGN_CENTRE,
                     frame_tone_style(frame, TONE_BAD), _("✗ illegal"));
        return;
    }
    const int view = snapshots_view(self->snapshots);
    Level board = level_turned(sokoban_board(sokoban_of(game)), view, view & BOARD_MIRRORED);
    board_view_draw_whole(frame, room, &board);
    level_free(&board);
    game_free(game);
}

static void draw_card(const SnapshotList *self, Frame *frame, int index)
{
    const Snapshot *line = snapshot_on(self, index);
    const Rect place = card_grid_place(&self->grid, index);
    const bool chosen = index == self->chosen;
    const Style plain = line->name ? STYLE_PLAIN : frame_muted_style(frame);
    const Style style = chosen ? frame_chosen_style(frame) : plain;
    const LineCount count = line_count(line->steps, line->played);
    canvas_border(frame->canvas, place,
                  chosen ? frame_heading_style(frame) : frame_muted_style(frame));
    draw_thumbnail(self, frame, rect_inset(place, 1, 1), line);
    if (chosen)
        canvas_fill(frame->canvas, rect_row(place, 0), ' ', style);
    g_autofree char *name = wording_of_snapshot(line->name);
    canvas_labelf(frame->canvas, rect_inset(place, 1, 0), ALIGN_LEFT, style, " %s ", name);
    canvas_labelf(frame->canvas, rect_inset(rect_row(place, place.height - 1), 1, 0), ALIGN_CENTRE,
                  line->helped ? frame_tone_style(frame, TONE_WARNING) : STYLE_PLAIN,
                  " %s%s%zu/%zu ", line->helped ? "○ " : "", line->reverse ? "◂ " : "", count.moves,
                  count.pushes);
}

static void describe(const SnapshotList *self, Frame *frame)
{
    const Snapshot *line = chosen_snapshot(self);
    const LineCount count = line_count(line->steps, line->played);
    const size_t moves = line_count(line->steps, strlen(line->steps)).moves;
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(line->time);
    g_autofree char *date = time ? g_date_time_format(time, "%F %R") : NULL;
    frame_stat(frame, "", "%d/%u", self->chosen + 1, self->cards->len);
    frame_stat(frame, _("Moves"), moves > count.moves ? _("%zu of %zu") : "%zu", count.moves,
               moves);
    frame_stat(frame, line->reverse ? _("Pulls") : _("Pushes"), "%zu", count.pushes);
    frame_stat(frame, line->helped ? _("With help") : _("Kept"), "%s", date ? date : "");
    size_t shared = 0;
    while (line->steps[shared] && line->steps[shared] == self->present.steps[shared])
        shared++;
    g_autofree char *name = wording_of_snapshot(line->name);
    if (line->name)
        frame_message(frame, TONE_PLAIN, "%s", name);
    else if (line->reverse != self->present.reverse)
        frame_message(frame, TONE_PLAIN, "%s",
                      line->reverse ? _("A branch of reverse play.")
                                    : _("A branch of forward play."));
    else if (line->steps[shared])
        frame_message(frame, TONE_PLAIN, _("It parts from the line on the board after move %zu."),
                      line_count(line->steps, shared).moves);
    else
        frame_message(frame, TONE_PLAIN, _("The line on the board runs through it."));
}

static void draw_empty(const SnapshotList *self, Frame *frame)
{
    g_autofree char *text =
        g_strdup_printf(_("There are no snapshots of this level yet. Press %s to take one.\n"
                          "A line that you leave for another is kept here as a branch."),
                        app_key_name(self->current->app, "take-snapshot", '+').text);
    canvas_paragraph(frame->canvas, rect_centred(frame->area, frame->area.width - 4, 4),
                     ALIGN_CENTRE, STYLE_PLAIN, text);
}

static void draw(void *data, Frame *frame)
{
    SnapshotList *self = data;
    frame_title(frame, "%s", current_title(self->current).text);
    card_grid_lay_out(&self->grid, frame, frame->area, (int)self->cards->len, self->chosen);
    for (int i = self->grid.first; i < self->grid.end; i++)
        draw_card(self, frame, i);
    if (self->cards->len > 0)
        describe(self, frame);
    else
        draw_empty(self, frame);
}

static void ask_for_name(App *app, Form form, const char *name)
{
    const Field field = field_text(_("Name"), name);
    form.button = _("Keep");
    form.fields = &field;
    form.count = 1;
    form_open(app, &form);
}

static void keep_present(void *owner, const Field *fields)
{
    const CurrentLevel *current = owner;
    g_auto(Snapshot) line = branches_present(&current->branches);
    line.name = g_strdup(fields->edit.text);
    if (!*line.name) {
        g_free(line.name);
        line.name = g_strdup_printf("Move %zu", line_count(line.steps, line.played).moves);
    }
    snapshots_add(current->branches.snapshots, &line);
    snapshots_save(current->branches.snapshots);
    g_autofree char *name = wording_of_snapshot(line.name);
    app_notice(current->app, TONE_GOOD, _("Kept the snapshot “%s”."), name);
}

static void keep_present_and_list(void *owner, const Field *fields)
{
    SnapshotList *self = owner;
    keep_present(self->current, fields);
    list_cards(self, true);
}

static void rename_chosen(void *owner, const Field *fields)
{
    SnapshotList *self = owner;
    if (*fields->edit.text)
        snapshots_rename(self->snapshots, chosen_snapshot(self), fields->edit.text);
    list_cards(self, *fields->edit.text);
}

void snapshot_list_take(CurrentLevel *current)
{
    ask_for_name(current->app,
                 (Form){.title = _("A new snapshot"), .submitted = keep_present, .owner = current},
                 "");
}

static void open_chosen(SnapshotList *self)
{
    CurrentLevel *current = self->current;
    const Snapshot *line = chosen_snapshot(self);
    Snapshot whole = *line;
    whole.played = strlen(line->steps);
    Error error;
    Game *game = snapshot_game(&whole, &current->start, &error);
    if (!game) {
        app_notice(current->app, TONE_BAD, _("It cannot be opened: %s."), error.message);
        return;
    }
    game_free(game);
    app_close(current->app, self);
    if (line->reverse != self->present.reverse) {
        current->open_opposite(current, line);
    } else {
        branches_open(&current->branches, line);
        puzzle_touch(current->puzzle);
    }
}

static void delete_chosen(SnapshotList *self)
{
    Snapshot copy = *chosen_snapshot(self);
    copy.name = g_strdup(copy.name);
    copy.steps = g_strdup(copy.steps);
    g_array_append_val(self->deleted, copy);
    snapshots_remove(self->snapshots, chosen_snapshot(self));
    list_cards(self, false);
    app_notice(self->current->app, TONE_PLAIN, _("Deleted. Undo brings it back."));
}

static void undelete(SnapshotList *self)
{
    const guint last = self->deleted->len - 1;
    snapshots_add(self->snapshots, &g_array_index(self->deleted, Snapshot, last));
    g_array_remove_index(self->deleted, last);
    list_cards(self, true);
}

static bool act(void *data, const Event *event)
{
    SnapshotList *self = data;
    App *app = self->current->app;
    if (event->action == ACTION_MOVE || event->action == ACTION_PAGE)
        self->chosen = card_grid_move(&self->grid, event, self->chosen, (int)self->cards->len);
    else if (event->action == ACTION_SELECT)
        open_chosen(self);
    else if (event->action == ACTION_TAKE)
        ask_for_name(
            app,
            (Form){.title = _("A new snapshot"), .submitted = keep_present_and_list, .owner = self},
            "");
    else if (event->action == ACTION_RENAME)
        ask_for_name(app, (Form){.title = _("Rename"), .submitted = rename_chosen, .owner = self},
                     chosen_snapshot(self)->name ? chosen_snapshot(self)->name : "");
    else if (event->action == ACTION_DELETE)
        delete_chosen(self);
    else if (event->action == ACTION_UNDO)
        undelete(self);
    else
        return false;
    return true;
}

static bool offers(const void *data, int action)
{
    const SnapshotList *self = data;
    if (action == ACTION_SELECT || action == ACTION_RENAME || action == ACTION_DELETE)
        return self->cards->len > 0;
    return action != ACTION_UNDO || self->deleted->len > 0;
}

static void take_mouse(void *data, const Mouse *mouse)
{
    SnapshotList *self = data;
    if (card_grid_mouse(&self->grid, mouse, &self->chosen))
        open_chosen(self);
}

static void clear_deleted(void *snapshot)
{
    snapshot_clear(snapshot);
}

static void close_list(void *data)
{
    SnapshotList *self = data;
    snapshot_clear(&self->present);
    g_array_unref(self->cards);
    g_array_unref(self->deleted);
    g_free(self);
}

void snapshot_list_open(CurrentLevel *current)
{
    static const ScreenType type = {
        .name = N_("Snapshots"),
        .rules =
            N_("A snapshot is a line of play that you have named, with its moves to redo. A branch "
               "is a line that you left for another, or by a restart. Each card has the moves and "
               "pushes. ◂ marks reverse play, and ○ a line that had help."),
        .bindings = snapshot_bindings,
        .draw = draw,
        .act = act,
        .offers = offers,
        .mouse = take_mouse,
        .close = close_list};
    SnapshotList *self = g_new0(SnapshotList, 1);
    *self = (SnapshotList){.current = current,
                           .snapshots = current->branches.snapshots,
                           .present = branches_present(&current->branches),
                           .cards = g_array_new(false, false, sizeof(size_t)),
                           .deleted = g_array_new(false, false, sizeof(Snapshot))};
    g_array_set_clear_func(self->deleted, clear_deleted);
    snapshots_refresh(self->snapshots);
    list_cards(self, false);
    app_push(current->app, &type, self);
    if (snapshots_unreadable(self->snapshots) > 0)
        app_notice(
            current->app, TONE_WARNING,
            _("Some stored lines are damaged. They stay in their file, and are not listed."));
}
