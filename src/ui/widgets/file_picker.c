#include "ui/widgets/file_picker.h"

#include "base/cause.h"
#include "base/file.h"
#include "base/path_text.h"
#include "base/paths.h"
#include "base/str.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "ui/widgets/line_edit.h"
#include "ui/widgets/list.h"

#include <errno.h>
#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ACTION_COMPLETE = ACTION_OWN, ACTION_PARENT, WIDEST = 90, TALLEST = 34 };

static const char parent_row[] = "../";
static const char this_folder_row[] = "./";

/* The names in one folder: its folders first, each ending in a slash. */
typedef struct {
    char *folder;
    GPtrArray *names;
    Error problem;
} Listing;

typedef struct {
    App *app;
    FilePicker picker;
    char *setting;
    char *folder;
    GPtrArray *names;
    const char **rows; /* the names that match what is typed */
    List list;
    LineEdit typed;
    bool row_chosen; /* Enter means the row, not the typed name */
    Job *job;
} PickerScreen;

static const Binding bindings[] = {
    {ACTION_SELECT, {K_ENTER}, N_("Choose"), NULL, "select"},
    {ACTION_COMPLETE, {K_TAB}, N_("Complete"), NULL, NULL},
    {ACTION_PARENT, {K_BACKSPACE, K_LEFT}, N_("Folder above"), NULL, NULL},
    {ACTION_BACK, {K_ESCAPE}, N_("Cancel"), NULL, "back"},
    {0},
};

static void list_folder(void *task, Budget *budget)
{
    Listing *listing = task;
    g_autoptr(GPtrArray) paths = file_list(listing->folder, &listing->problem);
    GPtrArray *files = g_ptr_array_new();
    for (guint i = 0; paths && i < paths->len && !budget_cancelled(budget); i++) {
        const char *path = paths->pdata[i];
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            g_ptr_array_add(listing->names, g_strconcat(path_name(path), "/", NULL));
        else if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            g_ptr_array_add(files, g_strdup(path_name(path)));
    }
    g_ptr_array_extend_and_steal(listing->names, files);
}

static void filter(PickerScreen *self)
{
    const char *typed = self->typed.text;
    const bool saving = self->picker.kind == PICK_NEW_FILE;
    free(self->rows);
    self->rows = g_malloc0_n(self->names->len + 2, sizeof *self->rows);
    int count = 0;
    if (!*typed && self->picker.kind == PICK_FILE_OR_FOLDER)
        self->rows[count++] = this_folder_row;
    if ((!*typed || saving) && !g_str_equal(self->folder, "/"))
        self->rows[count++] = parent_row;
    const int first_name = count;
    for (size_t i = 0; i < self->names->len; i++)
        if (saving || str_contains_any_case(self->names->pdata[i], typed))
            self->rows[count++] = self->names->pdata[i];
    self->list.count = count;
    self->list.chosen = first_name < count ? first_name : 0;
    self->row_chosen = !*typed;
}

static void take_listing(void *owner, void *task)
{
    PickerScreen *self = owner;
    Listing *listing = task;
    self->job = NULL;
    g_ptr_array_unref(self->names);
    self->names = g_ptr_array_ref(listing->names);
    if (listing->problem.message[0])
        app_notice(self->app, TONE_BAD, "%s", listing->problem.message);
    filter(self);
}

static void free_listing(void *task)
{
    Listing *listing = task;
    g_ptr_array_unref(listing->names);
    free(listing->folder);
    free(listing);
}

static void enter_folder(PickerScreen *self, const char *folder)
{
    static const JobType type = {list_folder, take_listing, free_listing};
    Listing *listing = g_new0(Listing, 1);
    listing->folder = path_absolute(folder);
    listing->names = g_ptr_array_new_with_free_func(g_free);
    str_replace(&self->folder, listing->folder);
    g_ptr_array_set_size(self->names, 0);
    filter(self);
    job_cancel(&self->job);
    self->job = job_start(app_jobs(self->app), &type, self, listing, INFINITY, 0);
}

static char *path_of_typed(const PickerScreen *self)
{
    const char *typed = self->typed.text;
    if (g_str_equal(typed, "~"))
        return g_strdup(g_get_home_dir());
    g_auto(GStrv) dropped = path_text_dropped(typed); /* some terminals type what is dropped */
    return dropped ? g_strdup(dropped[0]) : g_build_filename(self->folder, typed, NULL);
}

static void finish(PickerScreen *self, const char *path)
{
    g_autofree char *absolute = path_absolute(path);
    g_autofree char *folder = g_path_get_dirname(absolute);
    settings_set(app_settings(self->app), self->setting, folder);
    app_close(self->app, self);
    self->picker.picked(self->picker.owner, absolute);
}

static void choose(PickerScreen *self)
{
    const bool saving = self->picker.kind == PICK_NEW_FILE;
    const char *row = self->list.count > 0 ? self->rows[self->list.chosen] : NULL;
    g_autofree char *path = path_of_typed(self);
    const bool use_row =
        row && (self->row_chosen || (!saving && !g_file_test(path, G_FILE_TEST_EXISTS)));
    if (use_row) {
        free(path);
        path = g_build_filename(self->folder, row, NULL);
    }
    if (g_file_test(path, G_FILE_TEST_IS_DIR) && !(use_row && row == this_folder_row)) {
        if (!saving || !use_row)
            line_edit_set(&self->typed, "");
        enter_folder(self, path);
    } else if (saving || access(path, F_OK) == 0) {
        finish(self, path);
    } else {
        app_notice(self->app, TONE_BAD, "%s: %s", path,
                   errno == ENOENT ? _("there is no such file") : error_cause(errno));
    }
}

/* The chosen row, unless a new name is being typed: then the first name that starts like it. */
static const char *completion(const PickerScreen *self)
{
    if (self->picker.kind != PICK_NEW_FILE || self->row_chosen)
        return self->list.count > 0 ? self->rows[self->list.chosen] : NULL;
    for (size_t i = 0; i < self->names->len; i++)
        if (g_str_has_prefix(self->names->pdata[i], self->typed.text))
            return self->names->pdata[i];
    return NULL;
}

/* A typed path leads into its folder, and leaves the rest to be completed there. */
static void complete(PickerScreen *self)
{
    g_autofree char *path = path_of_typed(self);
    const char *name = completion(self);
    if (strchr(self->typed.text, '/')) {
        const char *rest = path_name(path);
        g_autofree char *folder = g_strdup_printf("%.*s", (int)(rest - path), path);
        if (g_file_test(folder, G_FILE_TEST_IS_DIR)) {
            line_edit_set(&self->typed, rest);
            enter_folder(self, folder);
        }
    } else if (name) {
        line_edit_set(&self->typed, name);
        filter(self);
    }
}

static void draw(void *data, Frame *frame)
{
    PickerScreen *self = data;
    Canvas *canvas = frame->canvas;
    const Rect box = rect_centred(frame->area, MIN(frame->area.width - 4, WIDEST),
                                  MIN(frame->area.height, TALLEST));
    const Rect inside = frame_panel(frame, box, TONE_PLAIN, self->picker.title);
    const char *folder = self->folder;
    while (*folder && utf8_width(folder) > inside.width - 2)
        folder = g_utf8_find_next_char(folder, NULL);
    canvas_textf(canvas, inside.x, inside.y, frame_muted_style(frame), "%s%s",
                 folder == self->folder ? " " : " …", folder);

    const Rect rows = {inside.x, inside.y + 1, inside.width, inside.height - 3};
    list_place(&self->list, frame, rows, self->list.count);
    for (int i = self->list.top; i < list_end(&self->list); i++) {
        const char *name = self->rows[i];
        Style style;
        const Rect row = list_row(&self->list, frame, i, &style);
        if (i != self->list.chosen && g_str_has_suffix(name, "/"))
            style = frame_heading_style(frame);
        if (name == this_folder_row)
            canvas_labelf(canvas, row, ALIGN_LEFT, style, "[ %s ]", _("Choose this whole folder"));
        else
            canvas_label(canvas, row, ALIGN_LEFT, style, name);
    }
    const Rect last = rect_row(inside, inside.height - 1);
    const int used =
        canvas_textf(canvas, last.x, last.y, STYLE_PLAIN, " %s ",
                     self->picker.kind == PICK_NEW_FILE ? C_("file", "Name") : _("Name or path"));
    line_edit_draw(&self->typed, frame, (Rect){last.x + used, last.y, last.width - used, 1}, true);
}

static bool take_key(void *data, Key key)
{
    PickerScreen *self = data;
    const bool empty = self->typed.text[0] == '\0';
    if (empty && (key == K_BACKSPACE || key == K_LEFT))
        return false;
    if ((empty || (key != K_HOME && key != K_END)) && list_key(&self->list, key))
        self->row_chosen = true;
    else if (line_edit_key(&self->typed, key))
        filter(self);
    else
        return false;
    return true;
}

static bool act(void *data, const Event *event)
{
    PickerScreen *self = data;
    if (event->action == ACTION_SELECT) {
        choose(self);
    } else if (event->action == ACTION_COMPLETE) {
        complete(self);
    } else if (event->action == ACTION_PARENT) {
        g_autofree char *parent = g_path_get_dirname(self->folder);
        enter_folder(self, parent);
    } else {
        return false;
    }
    return true;
}

static void click(void *data, const Mouse *mouse)
{
    PickerScreen *self = data;
    const ListClick result = list_mouse(&self->list, mouse);
    self->row_chosen = self->row_chosen || result != LIST_MISSED;
    if (result == LIST_CLICKED_AGAIN)
        choose(self);
}

static void paste(void *data, const char *text)
{
    PickerScreen *self = data;
    line_edit_paste(&self->typed, text);
    filter(self);
}

static void drop(void *data, const char *path)
{
    PickerScreen *self = data;
    line_edit_set(&self->typed, path);
    filter(self);
}

static void close_picker(void *data)
{
    PickerScreen *self = data;
    job_cancel(&self->job);
    g_ptr_array_unref(self->names);
    free(self->rows);
    free(self->folder);
    free(self->setting);
    free(self);
}

void file_picker_open(App *app, const FilePicker *picker)
{
    static const ScreenType type = {.bindings = bindings,
                                    .is_overlay = true,
                                    .draw = draw,
                                    .key = take_key,
                                    .act = act,
                                    .mouse = click,
                                    .paste = paste,
                                    .drop = drop,
                                    .close = close_picker};
    if (app_is_kiosk(app)) {
        app_notice(app, TONE_WARNING, _("Files are not available to guests."));
        return;
    }
    PickerScreen *self = g_new0(PickerScreen, 1);
    *self = (PickerScreen){.app = app, .picker = *picker, .names = g_ptr_array_new()};
    self->setting = g_strdup_printf("folder.%s", picker->purpose);
    line_edit_set(&self->typed, picker->name ? picker->name : "");
    const char *folder = settings_get(app_settings(app), self->setting, "");
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        folder = picker->folder && g_file_test(picker->folder, G_FILE_TEST_IS_DIR) ? picker->folder
                                                                                   : ".";
    enter_folder(self, folder);
    app_push(app, &type, self);
}
