/* A win: the records, the daily streak, and the dialog that announces it. */
#include "ui/puzzle/puzzle_state.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/translate.h"
#include "play/daily.h"
#include "play/leaderboard.h"
#include "ui/puzzle/leaderboard_screen.h"
#include "ui/widgets/dialog.h"

#include <limits.h>
#include <math.h>

static const char *game_name(const Puzzle *puzzle)
{
    return game_rules(puzzle_game(puzzle))->name;
}

static const char *daily_date(const Puzzle *puzzle)
{
    return document_get(&puzzle->session->details, DETAIL_DAILY, NULL);
}

static const char *record_key(const Puzzle *puzzle)
{
    return document_get(&puzzle->session->details, DETAIL_RECORD, NULL);
}

void win_load_record(Puzzle *puzzle)
{
    const char *key = record_key(puzzle);
    puzzle->record =
        key ? records_get(app_store(puzzle->app), game_name(puzzle), key) : (Record){0};
}

Duration win_time(const Puzzle *puzzle, double seconds)
{
    return puzzle->type->is_timed_precisely ? clock_precise_duration(llround(seconds * 1000))
                                            : clock_duration(seconds);
}

void puzzle_copy_daily_result(App *app, const char *game, const char *date)
{
    g_auto(Text) line = {0};
    daily_describe(app_store(app), game, date, &line);
    app_copy(app, text_string(&line));
    app_notice(app, TONE_GOOD, _("Copied: %s"), text_string(&line));
}

static void list_buttons(const Puzzle *puzzle, DialogButton *button)
{
    const PuzzleType *type = puzzle->type;
    if (daily_date(puzzle) && app_is_kiosk(puzzle->app))
        *button++ = (DialogButton){_("Leaderboard"), 'b'};
    if (daily_date(puzzle))
        *button++ = (DialogButton){_("Copy the result"), 'c'};
    else if (type->go_on)
        *button++ = (DialogButton){_(type->go_on_label), 'n'};
    if (type->other && !daily_date(puzzle))
        *button++ = (DialogButton){_(type->other_label), type->other_key};
    *button++ = (DialogButton){_("Play again"), 'r'};
    *button = (DialogButton){_("Leave"), 'x'};
}

static void choose(void *data, int button)
{
    Puzzle *puzzle = data;
    DialogButton buttons[DIALOG_BUTTONS] = {0};
    if (button == DIALOG_DISMISSED)
        return;
    list_buttons(puzzle, buttons);
    const Key key = buttons[button].key;
    if (key == 'x')
        app_close(puzzle->app, puzzle->owner);
    else if (key == 'r')
        puzzle_begin_again(puzzle);
    else if (daily_date(puzzle) && key == 'b')
        leaderboard_screen_open(puzzle->app, game_rules(puzzle_game(puzzle)), daily_date(puzzle));
    else if (daily_date(puzzle))
        puzzle_copy_daily_result(puzzle->app, game_name(puzzle), daily_date(puzzle));
    else if (key == 'n')
        puzzle->type->go_on(puzzle->owner);
    else
        puzzle->type->other(puzzle->owner);
}

static void undo(void *owner)
{
    puzzle_act(owner, &(Event){.action = ACTION_UNDO});
}

static void report_par(const Puzzle *puzzle, int moves, Text *report)
{
    bool shortest = false;
    const int par = puzzle_par(puzzle, &shortest);
    if (par == 0)
        return;
    if (moves == par)
        text_addf(report, shortest ? _("Par %d: none is shorter\n") : _("Par %d: level with it\n"),
                  par);
    else
        text_addf(report, moves > par ? _("Par %d: %d over\n") : _("Par %d: %d under\n"), par,
                  ABS(moves - par));
}

static void report_bests(const Puzzle *puzzle, const Win *win, Text *report)
{
    const Record *before = &puzzle->record;
    const bool fewer = win->moves < before->best_moves;
    const bool faster = round(win->seconds * 1000) < before->best_milliseconds;
    const Duration best = win_time(puzzle, before->best_milliseconds / 1000.0);
    if (win->helped)
        text_add(report, _("Won with help\n"));
    else if (before->wins > 0 && (fewer || faster))
        text_add(report, !faster  ? _("New best: moves\n")
                         : !fewer ? _("New best: time\n")
                                  : _("New best: moves and time\n"));
    else if (before->wins > 0)
        text_addf(report, P_("Best: %d move, %s\n", "Best: %d moves, %s\n", before->best_moves),
                  before->best_moves, best.text);
}

bool puzzle_is_new_win(Puzzle *puzzle, const Win *win)
{
    Document *details = &puzzle->session->details;
    if (win->moves >= document_get_int(details, DETAIL_WON_IN, 0, INT_MAX, INT_MAX))
        return false;
    document_set_int(details, DETAIL_WON_IN, win->moves);
    puzzle_save_soon(puzzle);
    return true;
}

static void record(Puzzle *puzzle, const Win *win, Text *report)
{
    Store *store = app_store(puzzle->app);
    if (puzzle->type->is_practice && puzzle->type->is_practice(puzzle->owner)) {
        text_add(report, _("Practice, which sets no record\n"));
        return;
    }
    win_load_record(puzzle);
    report_bests(puzzle, win, report);
    if (record_key(puzzle) && puzzle_is_new_win(puzzle, win))
        records_add(store, game_name(puzzle), record_key(puzzle), win);
    win_load_record(puzzle);
    if (daily_date(puzzle)) {
        Record first;
        if (app_is_kiosk(puzzle->app) &&
            !daily_result(store, game_name(puzzle), daily_date(puzzle), &first))
            leaderboard_enter(store, puzzle->session, win,
                              settings_get(app_settings(puzzle->app), SETTING_NAME, ""));
        daily_add_win(store, game_name(puzzle), daily_date(puzzle), win);
        const int streak = daily_streak(store, game_name(puzzle), daily_date(puzzle));
        text_addf(report, P_("Streak: %d day\n", "Streak: %d days\n", streak), streak);
    }
}

void win_announce(Puzzle *puzzle)
{
    if (puzzle->type->announce) {
        puzzle->type->announce(puzzle->owner);
        return;
    }
    const Session *session = puzzle->session;
    const Win win = {document_get(&session->details, DETAIL_TITLE, ""),
                     puzzle->type->count_moves(session->game), session_seconds(session),
                     session->helped};
    const Duration time = win_time(puzzle, win.seconds);
    g_auto(Text) report = {0};
    text_addf(&report, P_("%d move in %s\n", "%d moves in %s\n", win.moves), win.moves, time.text);
    report_par(puzzle, win.moves, &report);
    record(puzzle, &win, &report);
    if (puzzle->type->won)
        puzzle->type->won(puzzle->owner, &report);

    Dialog dialog = {.title = _("Solved"),
                     .text = text_string(&report),
                     .tone = TONE_GOOD,
                     .chosen = choose,
                     .owner = puzzle,
                     .undo = undo};
    list_buttons(puzzle, dialog.buttons);
    dialog_open(puzzle->app, &dialog);
}
