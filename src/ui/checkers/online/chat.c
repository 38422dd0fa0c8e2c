#include "ui/checkers/online/chat.h"

#include "base/clock.h"
#include "base/translate.h"
#include "ui/widgets/line_edit.h"

enum { SECONDS_SHOWN = 6, WINDOW_COLUMNS = 60, WINDOW_ROWS = 12 };

typedef struct {
    App *app;
    const OnlineSession *session;
    LineEdit edit;
} ChatWindow;

static const Binding bindings[] = {
    {ACTION_SELECT, {K_ENTER}, N_("Send"), NULL, "select"},
    {ACTION_BACK, {K_ESCAPE}, N_("Close"), NULL, "back"},
    {0},
};

static double seconds_left(const OnlineSession *session)
{
    const Client *client = session->client;
    return session->is_muted || client->chat.length == 0
               ? 0
               : client->chat_heard_at + SECONDS_SHOWN - clock_now();
}

const char *chat_latest(const OnlineSession *session)
{
    return seconds_left(session) > 0 ? session->client->chat.tail->data : NULL;
}

static void wake(void *data)
{
    (void)data;
}

void chat_wake_when_faded(App *app, const OnlineSession *session, Timer *timer)
{
    const double left = seconds_left(session);
    if (left > 0)
        timer_start(timer, app_events(app), left, wake, NULL);
}

void chat_toggle_mute(App *app, OnlineSession *session)
{
    session->is_muted = !session->is_muted;
    if (session->is_muted)
        app_notice(app, TONE_PLAIN, _("The chat is muted. Press %s to hear it again."),
                   app_key_name(app, "mute", 'x').text);
    else
        app_notice(app, TONE_PLAIN, _("The chat is on."));
}

static bool may_write(const ChatWindow *self)
{
    return !self->session->request.watches;
}

/* From the newest upwards, as many as fit. */
static void draw_lines(Frame *frame, Rect box, const GQueue *lines)
{
    const Rect clip = canvas_clip(frame->canvas, box);
    int bottom = box.y + box.height;
    for (const GList *line = lines->tail; line && bottom > box.y; line = line->prev) {
        const int rows = canvas_paragraph(NULL, box, ALIGN_LEFT, STYLE_PLAIN, line->data);
        bottom -= rows;
        canvas_paragraph(frame->canvas, (Rect){box.x, bottom, box.width, rows}, ALIGN_LEFT,
                         STYLE_PLAIN, line->data);
    }
    frame->canvas->clip = clip;
}

static void draw(void *data, Frame *frame)
{
    const ChatWindow *self = data;
    const Rect area = frame->area;
    Rect box = rect_centred(area, MIN(WINDOW_COLUMNS, area.width), MIN(WINDOW_ROWS, area.height));
    box.y = area.y + area.height - box.height;
    Rect inside = frame_panel(frame, box, TONE_PLAIN, _("Chat"));
    if (may_write(self))
        line_edit_draw(&self->edit, frame, rect_row(inside, --inside.height), true);
    const GQueue *lines = &self->session->client->chat;
    if (self->session->is_muted || lines->length == 0)
        canvas_label(frame->canvas, inside, ALIGN_LEFT, frame_muted_style(frame),
                     self->session->is_muted ? _("The chat is muted.")
                                             : _("Nobody has said anything."));
    else
        draw_lines(frame, inside, lines);
}

static bool take_key(void *data, Key key)
{
    ChatWindow *self = data;
    return may_write(self) && line_edit_key(&self->edit, key);
}

static void paste(void *data, const char *text)
{
    ChatWindow *self = data;
    line_edit_paste(&self->edit, text);
}

static bool offers(const void *data, int action)
{
    return action == ACTION_SELECT ? may_write(data) : action != ACTION_QUIT;
}

static bool act(void *data, const Event *event)
{
    ChatWindow *self = data;
    if (event->action != ACTION_SELECT)
        return false;
    LineEdit typed = self->edit;
    const char *line = g_strstrip(typed.text);
    if (g_utf8_strlen(line, -1) > EXTENSION_LONGEST_CHAT) {
        app_notice(self->app, TONE_WARNING, _("A line takes at most %d characters."),
                   EXTENSION_LONGEST_CHAT);
    } else if (*line && !client_has_extension(self->session->client)) {
        app_notice(self->app, TONE_WARNING, _("There is no connection to send that on."));
    } else {
        if (*line)
            client_chat(self->session->client, line);
        app_close(self->app, self);
    }
    return true;
}

void chat_open(App *app, const OnlineSession *session)
{
    static const ScreenType type = {.bindings = bindings,
                                    .is_overlay = true,
                                    .draw = draw,
                                    .key = take_key,
                                    .act = act,
                                    .offers = offers,
                                    .paste = paste,
                                    .close = g_free};
    ChatWindow *self = g_new0(ChatWindow, 1);
    self->app = app;
    self->session = session;
    app_push(app, &type, self);
}
