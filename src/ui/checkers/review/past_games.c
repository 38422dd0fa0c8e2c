#include "ui/checkers/review/past_games.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/translate.h"
#include "checkers/review/transcript_text.h"
#include "play/checkers_archive.h"
#include "ui/checkers/review/summary.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/file_picker.h"
#include "ui/widgets/list.h"

#include <string.h>

enum { DATE_COLUMNS = 18, GAP = 2, WIDEST = 110 };

typedef struct {
    char date[DATE_COLUMNS];
    Text players;
    Text result;
} Row;

typedef struct {
    App *app;
    PlayOn *play_on;
    GPtrArray *names;
    GHashTable *rows; /* by name: a game is read only once it comes into view */
    List list;
} PastGames;

const Binding past_games_bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, N_("Choose"), N_("Choose a game"), "move"},
    {ACTION_SELECT, {K_ENTER, ' '}, N_("Review"), N_("Go through the game"), "select"},
    {ACTION_OPEN_FILE,
     {'f', K_CTRL('o')},
     N_("Open a file"),
     N_("Open a game that was exported"),
     "open-file"},
    {0},
};

static const char rules[] =
    N_("Every game of Chinese checkers is kept once it is won or lost, here "
       "or online. To review somebody else's, paste its text.");

static void free_row(void *data)
{
    Row *row = data;
    text_free(&row->players);
    text_free(&row->result);
    g_free(row);
}

static const Row *row_at(PastGames *self, int index)
{
    char *name = self->names->pdata[index];
    Row *row = g_hash_table_lookup(self->rows, name);
    if (row)
        return row;
    row = g_new0(Row, 1);
    g_hash_table_insert(self->rows, name, row);
    g_autoptr(Transcript) transcript = archive_load(app_store(self->app), name);
    if (!transcript) {
        text_add(&row->players, _("This game cannot be read."));
        return row;
    }
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(transcript->date);
    g_autofree char *day = date && transcript->date ? g_date_time_format(date, "%F %R") : NULL;
    g_strlcpy(row->date, day ? day : "", sizeof row->date);
    summary_write_players(transcript, app_look(self->app), &row->players);
    summary_write_result(transcript, app_look(self->app), &row->result);
    return row;
}

static void draw(void *data, Frame *frame)
{
    PastGames *self = data;
    const Rect page =
        rect_centred(frame->area, MIN(frame->area.width - 2, WIDEST), frame->area.height - 2);
    frame_title(frame, _("Chinese checkers"));
    frame_stat(frame, C_("checkers", "Games"), "%u", self->names->len);
    if (self->names->len == 0)
        canvas_paragraph(frame->canvas, rect_centred(page, page.width, 2), ALIGN_CENTRE,
                         frame_muted_style(frame),
                         _("Each game that you finish is kept here.\nYou can also paste one."));
    list_place(&self->list, frame, page, (int)self->names->len);
    for (int i = self->list.top; i < list_end(&self->list); i++) {
        Style style;
        const Rect at = list_row(&self->list, frame, i, &style);
        const Row *row = row_at(self, i);
        const int rest = at.width - DATE_COLUMNS;
        const int used =
            canvas_label(frame->canvas, (Rect){at.x + at.width - rest / 2, at.y, rest / 2, 1},
                         ALIGN_RIGHT, style, text_string(&row->result));
        canvas_label(frame->canvas, at, ALIGN_LEFT, style, row->date);
        canvas_label(frame->canvas, (Rect){at.x + DATE_COLUMNS, at.y, rest - used - GAP, 1},
                     ALIGN_LEFT, style, text_string(&row->players));
    }
}

static void review(const PastGames *self, Transcript *transcript, const Error *error)
{
    if (transcript)
        review_screen_open(self->app, transcript, self->play_on);
    else
        dialog_show_error(self->app, _("The game cannot be opened"), error);
}

static void review_chosen(const PastGames *self)
{
    Transcript *transcript =
        archive_load(app_store(self->app), self->names->pdata[self->list.chosen]);
    if (transcript)
        review_screen_open(self->app, transcript, self->play_on);
}

static void open_file(void *data, const char *path)
{
    Error error;
    /* A pipe would hold up the keyboard. */
    const bool is_file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
                         file_error(&error, path, 0, _("there is no ordinary file of that name"));
    review(data, is_file ? transcript_read_file(path, &error) : NULL, &error);
}

static void paste(void *data, const char *text)
{
    Error error;
    review(data, transcript_read(text, strlen(text), _("the paste"), &error), &error);
}

static bool take_key(void *data, Key key)
{
    PastGames *self = data;
    return list_key(&self->list, key);
}

static bool act(void *data, const Event *event)
{
    PastGames *self = data;
    if (event->action == ACTION_MOVE)
        list_move(&self->list, event->dy);
    else if (event->action == ACTION_SELECT)
        review_chosen(self);
    else if (event->action == ACTION_OPEN_FILE)
        file_picker_open(self->app, &(FilePicker){.title = _("Open a game"),
                                                  .kind = PICK_FILE,
                                                  .purpose = "checkers",
                                                  .picked = open_file,
                                                  .owner = self});
    else
        return false;
    return true;
}

static bool offers(const void *data, int action)
{
    const PastGames *self = data;
    return self->names->len > 0 || (action != ACTION_MOVE && action != ACTION_SELECT);
}

static void click(void *data, const Mouse *mouse)
{
    PastGames *self = data;
    if (list_mouse(&self->list, mouse) == LIST_CLICKED_AGAIN)
        review_chosen(self);
}

static void close_list(void *data)
{
    PastGames *self = data;
    g_hash_table_unref(self->rows);
    g_ptr_array_unref(self->names);
    g_free(self);
}

void past_games_open(App *app, PlayOn *play_on)
{
    static const ScreenType type = {.name = N_("Past games"),
                                    .rules = rules,
                                    .bindings = past_games_bindings,
                                    .draw = draw,
                                    .key = take_key,
                                    .act = act,
                                    .offers = offers,
                                    .mouse = click,
                                    .paste = paste,
                                    .drop = open_file,
                                    .close = close_list};
    PastGames *self = g_new0(PastGames, 1);
    *self = (PastGames){.app = app,
                        .play_on = play_on,
                        .names = archive_list(),
                        .rows = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_row)};
    self->list.count = (int)self->names->len;
    app_push(app, &type, self);
}
