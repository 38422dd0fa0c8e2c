#include "ui/checkers/review/review_screen.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/str.h"
#include "base/translate.h"
#include "checkers/review/mistakes.h"
#include "checkers/review/transcript_text.h"
#include "ui/checkers/board/seat_look.h"
#include "ui/checkers/board/star_view.h"
#include "ui/checkers/review/lead_plot.h"
#include "ui/checkers/review/summary.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/file_picker.h"
#include "ui/widgets/list.h"

enum { ACTION_COPY = ACTION_OWN, ACTION_TURN };
enum { LEAST_SIDE = 26, MOST_SIDE = 44, NAME_COLUMNS = 9 };

static const double search_seconds = 20;

typedef struct {
    App *app;
    Transcript *transcript;
    PlayOn *play_on;
    int seat; /* whose side the plot takes */
    int sixths;
    List list; /* row N is the position after N turns */
    Rect plot;
    Job *search;
    Mistakes mistakes;
    int next_mistake;
    bool shows_better; /* in place of the chosen row's move */
    char *export_path;
} Review;

typedef struct {
    Transcript *transcript;
    Mistakes mistakes;
} SearchTask;

const Binding review_bindings[] = {
    {ACTION_MOVE,
     {K_DIRECTIONS},
     N_("Step"),
     N_("A move back or on; also PgUp, PgDn, Home and End"),
     "move"},
    {ACTION_HINT,
     {'i'},
     N_("Mistakes"),
     N_("Show the better move at each mistake, the worst first"),
     "hint"},
    {ACTION_SELECT,
     {K_ENTER},
     N_("Play from here"),
     N_("Continue the game from the position shown"),
     "select"},
    {ACTION_SAVE_AS, {'e'}, N_("Export"), N_("Write the game to a text file"), "export"},
    {ACTION_COPY, {'x', 'c'}, N_("Copy"), N_("Copy the game as text"), "copy"},
    {ACTION_TURN, {'t'}, N_("Turn"), N_("Turn the board"), "turn"},
    {0},
};

static const char rules[] =
    N_("The plot shows who was ahead, by the steps that all of a player's marbles had left to go. "
       "Click it, or a move, to go there.\n\n"
       "A ? marks the moves that cost most, beside what the hard computer would have played. Holes "
       "are numbered from 0 to 120 in reading order, with Red's point at the bottom.\n\n"
       "Playing from a position starts another game, and leaves this one as it is. The medium "
       "computer takes the seats of online opponents.");

static void search(void *data, Budget *budget)
{
    SearchTask *task = data;
    task->mistakes = mistakes_find(task->transcript, budget);
}

static void take_mistakes(void *owner, void *task)
{
    Review *self = owner;
    self->search = NULL;
    self->mistakes = ((const SearchTask *)task)->mistakes;
}

static void end_search(void *data)
{
    SearchTask *task = data;
    transcript_free(task->transcript);
    g_free(task);
}

static const Mistake *mistake_in_row(const Review *self, int row)
{
    for (int i = 0; i < self->mistakes.count; i++)
        if (self->mistakes.worst[i].turn == row - 1)
            return &self->mistakes.worst[i];
    return NULL;
}

static const char *name_of(const Review *self, int seat)
{
    return summary_name(self->transcript, app_look(self->app), seat);
}

static int turns_shown(const Review *self)
{
    return self->list.chosen - self->shows_better;
}

static void draw_row(const Review *self, Frame *frame, int index)
{
    Style style;
    const Rect row = list_row(&self->list, frame, index, &style);
    if (index == 0) {
        canvas_text(frame->canvas, row.x + 7, row.y, style, C_("position", "Start"));
        return;
    }
    const Turn *turn = transcript_turn(self->transcript, index - 1);
    g_auto(Text) move = {0};
    if (turn->path.length == 0)
        text_add(&move, turn->forfeits ? C_("turn", "forfeit") : C_("turn", "pass"));
    else
        text_addf(&move, "%d-%d", turn->path.holes[0], turn->path.holes[turn->path.length - 1]);
    const int names = MAX(NAME_COLUMNS - 3, row.width - 2 * NAME_COLUMNS);
    canvas_textf(frame->canvas, row.x, row.y, style, "%4d", index);
    canvas_put(frame->canvas, row.x + 5, row.y, seat_glyph(frame->look, turn->seat), style);
    canvas_label(frame->canvas, (Rect){row.x + 7, row.y, names, 1}, ALIGN_LEFT, style,
                 name_of(self, turn->seat));
    canvas_labelf(frame->canvas, row, ALIGN_RIGHT, style, "%s %c", text_string(&move),
                  mistake_in_row(self, index) ? '?' : ' ');
}

static void draw_side(Review *self, Frame *frame, Rect side)
{
    const int plot_rows = 2 * int_clamp(side.height / 8, 2, 6) + 3;
    const Rect card = {side.x, side.y + side.height - plot_rows, side.width, plot_rows};
    list_place(&self->list, frame, (Rect){side.x, side.y, side.width, side.height - plot_rows - 1},
               transcript_length(self->transcript) + 1);
    for (int i = self->list.top; i < list_end(&self->list); i++)
        draw_row(self, frame, i);
    canvas_fill(frame->canvas, card, ' ', (Style){COLOR_NONE, frame->palette->felt, 0});
    canvas_labelf(frame->canvas, card, ALIGN_CENTRE, (Style){frame->palette->chalk, COLOR_NONE, 0},
                  _("The lead of %s"), name_of(self, self->seat));
    self->plot = (Rect){card.x + 1, card.y + 1, card.width - 2, card.height - 1};
    lead_plot_draw(frame, self->plot, self->transcript, self->seat, turns_shown(self));
}

static StarScene scene_of(const Review *self)
{
    StarScene scene = star_scene_of(transcript_position(self->transcript, turns_shown(self)));
    if (self->shows_better) {
        scene.trail = mistake_in_row(self, self->list.chosen)->better;
        scene.trail_is_hint = true;
    } else if (self->list.chosen > 0) {
        const Turn *turn = transcript_turn(self->transcript, self->list.chosen - 1);
        scene.trail = turn->path;
        scene.trail_seat = turn->seat;
    }
    return scene;
}

static void draw_words(const Review *self, Frame *frame)
{
    g_auto(Text) players = {0};
    g_auto(Text) result = {0};
    summary_write_players(self->transcript, frame->look, &players);
    summary_write_result(self->transcript, frame->look, &result);
    frame_title(frame, "%s", text_string(&players));
    frame_stat(frame, C_("review", "Move"), C_("review", "%d of %d"), self->list.chosen,
               transcript_length(self->transcript));
    frame_stat(frame, _("Lead"), "%+d",
               checkers_lead(transcript_position(self->transcript, turns_shown(self)), self->seat));
    frame_stat(frame, _("Result"), "%s", text_string(&result));
    const Mistake *mistake = mistake_in_row(self, self->list.chosen);
    const KeyName key = app_key_name(self->app, "hint", 'i');
    if (mistake && self->shows_better)
        frame_message(frame, TONE_GOOD, _("Better was %d-%d, by about %d steps."),
                      mistake->better.holes[0], mistake->better.holes[mistake->better.length - 1],
                      mistake->loss);
    else if (mistake)
        frame_message(frame, TONE_WARNING,
                      _("This cost about %d steps. Press %s for a better move."), mistake->loss,
                      key.text);
    else if (self->search)
        frame_message(frame, TONE_PLAIN, _("Looking for mistakes."));
    else if (self->mistakes.count > 0)
        frame_message(frame, TONE_PLAIN, _("Press %s to go through the worst mistakes."), key.text);
    else
        frame_message(frame, TONE_PLAIN, _("The computer found no clear mistake."));
}

static void draw(void *data, Frame *frame)
{
    Review *self = data;
    const Rect area = frame->area;
    StarLayout star =
        star_fit(frame->look, STAR_FULL_SIZE,
                 (Rect){area.x, area.y, area.width - LEAST_SIDE - 1, area.height}, self->sixths);
    if (!frame_require(frame, star.box.width + LEAST_SIDE + 1, star.box.height))
        return;
    const int spare = area.width - star.box.width - LEAST_SIDE;
    const int gap = int_clamp(spare / 4, 1, 6);
    const int width = MIN(LEAST_SIDE + spare / 2, MOST_SIDE);
    star.box.x = area.x + (area.width - star.box.width - gap - width) / 2;
    const StarScene scene = scene_of(self);
    star_draw(frame, &star, &scene);
    /* A row down, or the chosen move would run into the title bar. */
    draw_side(
        self, frame,
        (Rect){star.box.x + star.box.width + gap, star.box.y + 1, width, star.box.height - 1});
    draw_words(self, frame);
}

static void show_better_move(Review *self)
{
    const Mistake *mistake = mistake_in_row(self, self->list.chosen);
    if (!mistake || self->shows_better)
        mistake = &self->mistakes.worst[self->next_mistake];
    self->next_mistake = (int)(mistake - self->mistakes.worst + 1) % self->mistakes.count;
    self->list.chosen = mistake->turn + 1;
    self->shows_better = true;
}

static void write_file(void *owner, int button)
{
    const Review *self = owner;
    if (button != 0)
        return;
    g_auto(Text) text = {0};
    transcript_write(self->transcript, &text);
    Error error;
    if (file_write(self->export_path, text.bytes, text.length, &error))
        app_notice(self->app, TONE_GOOD, _("The game is in %s."), self->export_path);
    else
        dialog_show_error(self->app, _("The game was not written"), &error);
}

static void export_to(void *owner, const char *path)
{
    Review *self = owner;
    str_replace(&self->export_path, path);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        dialog_open(self->app, &(Dialog){.title = _("Replace this file?"),
                                         .text = path,
                                         .tone = TONE_WARNING,
                                         .buttons = {{_("Replace"), 'y'}, {_("Keep it"), 'n'}},
                                         .chosen = write_file,
                                         .owner = self});
    else
        write_file(self, 0);
}

static void copy(const Review *self)
{
    g_auto(Text) text = {0};
    transcript_write(self->transcript, &text);
    app_copy(self->app, text_string(&text));
    app_notice(self->app, TONE_GOOD, _("Copied. Paste it into Past games to open it."));
}

static bool take_key(void *data, Key key)
{
    Review *self = data;
    const bool has_moved = list_key(&self->list, key);
    self->shows_better = self->shows_better && !has_moved;
    return has_moved;
}

static bool act(void *data, const Event *event)
{
    Review *self = data;
    Error error;
    if (event->action == ACTION_MOVE) {
        list_move(&self->list, event->dx + event->dy);
        self->shows_better = false;
    } else if (event->action == ACTION_HINT) {
        show_better_move(self);
    } else if (event->action == ACTION_SELECT) {
        if (!self->play_on(self->app, self->transcript, turns_shown(self), &error))
            app_notice(self->app, TONE_WARNING, "%s", error.message);
    } else if (event->action == ACTION_SAVE_AS) {
        file_picker_open(self->app, &(FilePicker){.title = _("Export the game"),
                                                  .kind = PICK_NEW_FILE,
                                                  .purpose = "checkers",
                                                  .name = "checkers.txt",
                                                  .picked = export_to,
                                                  .owner = self});
    } else if (event->action == ACTION_COPY) {
        copy(self);
    } else if (event->action == ACTION_TURN) {
        self->sixths = int_wrap(self->sixths - 1, CHECKERS_CAMPS);
    } else {
        return false;
    }
    return true;
}

static bool offers(const void *data, int action)
{
    const Review *self = data;
    return action != ACTION_HINT || self->mistakes.count > 0;
}

static void click(void *data, const Mouse *mouse)
{
    Review *self = data;
    if (mouse->kind == MOUSE_PRESS && rect_contains(self->plot, mouse->x, mouse->y))
        self->list.chosen = lead_plot_turns_at(self->plot, self->transcript, mouse->x);
    else if (list_mouse(&self->list, mouse) == LIST_MISSED)
        return;
    self->shows_better = false;
}

static void close_review(void *data)
{
    Review *self = data;
    job_cancel(&self->search);
    transcript_free(self->transcript);
    g_free(self->export_path);
    g_free(self);
}

void review_screen_open(App *app, Transcript *transcript, PlayOn *play_on)
{
    static const ScreenType type = {.name = N_("Review"),
                                    .rules = rules,
                                    .bindings = review_bindings,
                                    .draw = draw,
                                    .key = take_key,
                                    .act = act,
                                    .offers = offers,
                                    .mouse = click,
                                    .close = close_review};
    static const JobType job = {search, take_mistakes, end_search};
    const CheckersSeats *seats = checkers_seats(transcript_position(transcript, 0));
    Review *self = g_new0(Review, 1);
    *self = (Review){.app = app,
                     .transcript = transcript,
                     .play_on = play_on,
                     .seat = seats->seats[0],
                     .list.count = transcript_length(transcript) + 1};
    for (int i = seats->count - 1; i >= 0; i--)
        if (transcript->players[seats->seats[i]] == PLAYER_HUMAN)
            self->seat = seats->seats[i];
    self->sixths = int_wrap(CHECKERS_BOTTOM_CAMP - self->seat, CHECKERS_CAMPS);
    SearchTask *task = g_new0(SearchTask, 1);
    task->transcript = transcript_copy(transcript);
    self->search =
        job_start(app_jobs(app), &job, self, task, search_seconds, CHECKERS_THINKING_MEMORY);
    app_push(app, &type, self);
}
