/* Loading a picture without holding up the keyboard. */
#include "ui/picture/picture.h"

#include "base/paths.h"
#include "base/translate.h"

#include <glib.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { QUICK_FILE_BYTES = 64 * 1024 };

typedef struct {
    char *source;
    char *folder; /* if what is wanted is the photo `step` after `source` in it */
    guint step;
    Picture *picture;
    Error error;
} Loading;

typedef struct {
    App *app;
    char *name;
    Job *job;
    PictureReceiver *receive;
    void *owner;
} WaitingScreen;

static void load(void *task, Budget *budget)
{
    Loading *loading = task;
    loading->picture = loading->folder
                           ? picture_load_from_folder(loading->folder, loading->source,
                                                      loading->step, budget, &loading->error)
                           : picture_load(loading->source, budget, &loading->error);
}

static void deliver(void *owner, void *task)
{
    WaitingScreen *self = owner;
    Loading *loading = task;
    Picture *picture = g_steal_pointer(&loading->picture);
    self->job = NULL;
    app_close(self->app, self);
    self->receive(self->owner, picture, &loading->error);
}

static void destroy_loading(void *task)
{
    Loading *loading = task;
    picture_free(loading->picture);
    g_free(loading->source);
    g_free(loading->folder);
    free(loading);
}

static void draw(void *data, Frame *frame)
{
    const WaitingScreen *self = data;
    canvas_labelf(frame->canvas, rect_centred(frame->area, frame->area.width - 4, 1), ALIGN_CENTRE,
                  frame_muted_style(frame), _("Loading %s"), self->name);
}

static void close_screen(void *data)
{
    WaitingScreen *self = data;
    job_cancel(&self->job);
    free(self->name);
    free(self);
}

static void request(App *app, const char *source, const char *folder, guint step,
                    PictureReceiver *receive, void *owner)
{
    static const Binding bindings[] = {{ACTION_BACK, {K_ESCAPE}, N_("Cancel"), NULL, "back"}, {0}};
    static const ScreenType screen = {
        .name = N_("Pictures"), .bindings = bindings, .draw = draw, .close = close_screen};
    static const JobType job = {load, deliver, destroy_loading};

    Error error;
    if (!picture_is_allowed(app, folder ? folder : source, &error)) {
        receive(owner, NULL, &error);
    } else if (!folder && picture_built_in_index(source) >= 0) {
        receive(owner, picture_load(source, NULL, &error), &error);
    } else {
        WaitingScreen *self = g_new0(WaitingScreen, 1);
        *self = (WaitingScreen){app, g_strdup(path_name(folder ? folder : source)), NULL, receive,
                                owner};
        app_push(app, &screen, self);
        Loading *loading = g_new0(Loading, 1);
        loading->source = g_strdup(source);
        loading->folder = g_strdup(folder);
        loading->step = step;
        self->job = job_start(app_jobs(app), &job, self, loading, 0, 0); /* it needs no budget */
    }
}

void picture_request(App *app, const char *source, PictureReceiver *receive, void *owner)
{
    request(app, source, NULL, 0, receive, owner);
}

void picture_request_from_folder(App *app, const char *folder, const char *present, guint step,
                                 PictureReceiver *receive, void *owner)
{
    request(app, present, folder, step, receive, owner);
}

void picture_request_after(App *app, const char *path, const Session *saved,
                           PictureReceiver *receive, void *owner)
{
    if (saved && g_str_equal(path, document_get(&saved->details, DETAIL_FOLDER, "")))
        request(app, document_get(&saved->details, DETAIL_PICTURE, ""), path,
                game_is_won(saved->game), receive, owner);
    else
        picture_request(app, path, receive, owner);
}

bool picture_is_worth_requesting(const App *app, const char *word)
{
    struct stat status;
    return app_has_terminal(app) && !app_is_kiosk(app) && stat(word, &status) == 0 &&
           (S_ISDIR(status.st_mode) ? picture_built_in_index(word) < 0
                                    : status.st_size > QUICK_FILE_BYTES);
}
