#include "ui/sokoban/play/play_state.h"

#include "base/memory.h"
#include "play/sokoban/hints.h"
#include "sokoban/rules/deadlock.h"

#include <glib.h>
#include <stdlib.h>

enum { HINT_SECONDS = 120, HINT_MEBIBYTES = 512 };

enum {
    ACTION_CYCLE = ACTION_OWN,
    ACTION_REWIND,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_DIFFICULTY,
    ACTION_BROWSE,
    ACTION_SOLUTIONS,
    ACTION_COPY,
    ACTION_EDIT,
    ACTION_ENDLESS,
    ACTION_WARNINGS
};

static const char rules[] =
    "Push every box onto a goal. You can push one box at a time, and never pull.\n\n"
    "Click a square to walk there, or drag and the player follows. Click a box to see where it "
    "can go, then click one of those squares. A right click undoes.\n\n"
    "Paste a level to play it, or LURD moves to have them played.";

static const Binding bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, "Move", "Walk and push, or move the cursor"},
    UNDO_BINDINGS,
    RESTART_BINDING,
    {ACTION_HINT, {'i'}, "Hint", "Show the next push; press again to play it"},
    {ACTION_NEXT, {'n', K_PAGE_DOWN}, "Next", "Next level"},
    {ACTION_DIFFICULTY, {'c'}, "Difficulty", "In endless mode, change the difficulty"},
    {ACTION_BROWSE, {'b', 'c'}, "Levels", "Browse the levels and collections"},
    {ACTION_PREVIOUS, {'p', K_PAGE_UP}, "Previous", "Previous level"},
    WATCH_BINDING,
    {ACTION_SELECT, {K_ENTER, ' '}, NULL, "Show a cursor; then walk to it, or choose a box"},
    {ACTION_CYCLE,
     {K_TAB, K_BACK_TAB},
     "Box",
     "Cursor to the next box, or a chosen box's next goal"},
    {ACTION_REWIND, {K_HOME, K_END}, NULL, "Undo every move, or redo them all"},
    {ACTION_SOLUTIONS, {'v'}, "Solutions", "Replay, shorten, import and export solutions"},
    {ACTION_COPY, {'x'}, "Copy", "Copy the level or a solution"},
    {ACTION_EDIT, {'e'}, "Edit", "Edit this level"},
    {ACTION_ENDLESS, {'g'}, NULL, "Endless mode: generated levels"},
    {ACTION_WARNINGS, {'!'}, NULL, "Switch the warnings of stuck boxes off or on"},
    {0},
};

const Level *play_board(const SokobanPlay *play)
{
    return sokoban_board(sokoban_of(puzzle_game(play->puzzle)));
}

const char *play_detail(const SokobanPlay *play, const char *key)
{
    return document_get(&puzzle_session(play->puzzle)->details, key, NULL);
}

const LevelRecord *play_record(SokobanPlay *play)
{
    return play->is_test ? NULL : sokoban_progress_record(play->progress, play->fingerprint);
}

static int count_moves(const Game *game)
{
    return (int)sokoban_moves(sokoban_of(game));
}

static void follow_change(void *owner)
{
    SokobanPlay *play = owner;
    const size_t played = game_history_played(puzzle_game(play->puzzle));
    play_stroll(play, played == play->played + 1);
    play->played = played;
    play->is_stuck = board_deadlock(play_board(play), play->stuck_boxes) != BOARD_NO_DEADLOCK;
    pointer_reset(&play->pointer);
    if (play->errand.needs_position)
        job_cancel(&play->errand.job);
}

static void record_win(void *owner, Text *report)
{
    SokobanPlay *play = owner;
    const Session *session = puzzle_session(play->puzzle);
    const size_t pushes = sokoban_pushes(sokoban_of(session->game));
    const LevelRecord *before = play_record(play);
    const bool fewest = before && !session->helped && pushes < before->own_by_pushes.pushes;
    text_addf(report, "%zu push%s%s\n", pushes, pushes == 1 ? "" : "es",
              fewest ? ": your fewest" : "");
    if (play->is_test)
        return;
    Text steps = {0};
    sokoban_write_attempt(session->game, &steps);
    sokoban_progress_add(play->progress, &play->start, text_string(&steps), session->helped);
    sokoban_progress_save(play->progress);
    text_free(&steps);
}

static void go_on(void *owner)
{
    SokobanPlay *play = owner;
    if (play_detail(play, DETAIL_DIFFICULTY))
        play_deal_next(play);
    else
        play_with_collection(play, play_next_level);
}

static void take_step(SokobanPlay *play, const Event *event)
{
    const char *step = event->dx < 0 ? "l" : event->dx > 0 ? "r" : event->dy < 0 ? "u" : "d";
    if (play->pointer.cursor != NO_SQUARE)
        pointer_move(play, event->dx, event->dy);
    else
        puzzle_play(play->puzzle, step, NULL);
}

static void seek(SokobanPlay *play, bool to_end)
{
    Game *game = puzzle_game(play->puzzle);
    game_seek(game, to_end ? game_history_length(game) : game_attempt_start(game));
    puzzle_touch(play->puzzle);
}

static void switch_warnings(App *app)
{
    const bool on = !settings_is_on(app_settings(app), SWITCH_DEADLOCK_WARNINGS);
    settings_turn(app_settings(app), SWITCH_DEADLOCK_WARNINGS, on);
    app_notice(app, TONE_PLAIN, "Warnings of stuck boxes are %s.", on ? "on" : "off");
}

static bool cancel_errand(SokobanPlay *play)
{
    if (!play->errand.job)
        return false;
    job_cancel(&play->errand.job);
    app_notice(play->app, TONE_PLAIN, "Cancelled.");
    return true;
}

static bool act(void *data, const Event *event)
{
    SokobanPlay *play = data;
    /* A chosen box hides the hint, which must be seen before it is played. */
    if (event->action == ACTION_HINT && pointer_cancel(play) && puzzle_hint(play->puzzle))
        return true;
    if (puzzle_act(play->puzzle, event))
        return true;
    switch (event->action) {
    case ACTION_MOVE:
        take_step(play, event);
        return true;
    case ACTION_SELECT:
        pointer_select(play);
        return true;
    case ACTION_CYCLE:
        pointer_cycle(play, event->key == K_BACK_TAB ? -1 : 1);
        return true;
    case ACTION_REWIND:
        seek(play, event->key == K_END);
        return true;
    case ACTION_NEXT:
        if (play_detail(play, DETAIL_DIFFICULTY)) /* endless levels share one save */
            puzzle_replace_with_care(play->puzzle, go_on);
        else
            go_on(play);
        return true;
    case ACTION_PREVIOUS:
        play_with_collection(play, play_previous_level);
        return true;
    case ACTION_BROWSE:
        play_with_collection(play, play_browse);
        return true;
    case ACTION_EDIT:
        play_with_collection(play, play_edit);
        return true;
    case ACTION_SOLUTIONS:
        play_offer_solutions(play);
        return true;
    case ACTION_COPY:
        play_offer_copy(play);
        return true;
    case ACTION_ENDLESS:
    case ACTION_DIFFICULTY:
        sokoban_screen_open_endless(play->app);
        return true;
    case ACTION_WARNINGS:
        switch_warnings(play->app);
        return true;
    default:
        return event->action == ACTION_BACK && (cancel_errand(play) || pointer_cancel(play));
    }
}

static bool offers(const void *data, int action)
{
    const SokobanPlay *play = data;
    switch (action) {
    case ACTION_MOVE:
    case ACTION_SELECT:
    case ACTION_CYCLE:
        return !game_is_won(puzzle_game(play->puzzle));
    case ACTION_NEXT:
        return play_detail(play, DETAIL_NUMBER) || play_detail(play, DETAIL_DIFFICULTY);
    case ACTION_DIFFICULTY:
        return play_detail(play, DETAIL_DIFFICULTY) != NULL;
    case ACTION_PREVIOUS:
        return play_detail(play, DETAIL_NUMBER) != NULL;
    case ACTION_BROWSE:
    case ACTION_SOLUTIONS:
    case ACTION_EDIT:
    case ACTION_ENDLESS:
        return !play->is_test;
    default:
        return puzzle_offers(play->puzzle, action);
    }
}

static void close_screen(void *data)
{
    SokobanPlay *play = data;
    job_cancel(&play->errand.job);
    timer_stop(&play->stroll.timer);
    puzzle_free(play->puzzle);
    pointer_reset(&play->pointer);
    sokoban_progress_close(play->progress);
    collection_free(play->collection);
    level_free(&play->start);
    free(play->stuck_boxes);
    free(play->export_path);
    free(play);
}

#define SCREEN_OF_SOKOBAN                                                                  \
    .rules = rules, .bindings = bindings, .draw = play_draw, .act = act, .offers = offers, \
    .tick = play_take_up_edits, .mouse = pointer_mouse, .paste = play_paste, .close = close_screen

static const ScreenType usual_screen = {.name = "Sokoban", SCREEN_OF_SOKOBAN};
static const ScreenType test_screen = {.name = "Test play", SCREEN_OF_SOKOBAN};

#define PUZZLE_OF_SOKOBAN                                                    \
    .count_moves = count_moves, .changed = follow_change, .won = record_win, \
    .lost = play_offer_rescue,                                               \
    .hints = {.search = sokoban_hints_search,                                \
              .identify = sokoban_hints_identify,                            \
              .seconds = HINT_SECONDS,                                       \
              .memory = MEBIBYTES(HINT_MEBIBYTES)}

static const PuzzleType usual_puzzle = {
    PUZZLE_OF_SOKOBAN, .go_on_label = "Next level",
    .go_on = go_on,    .other_label = "Replay or shorten",
    .other_key = 'v',  .other = play_offer_solutions,
};
static const PuzzleType test_puzzle = {PUZZLE_OF_SOKOBAN};

static SokobanPlay *open_screen(App *app, bool is_test)
{
    SokobanPlay *play = g_new0(SokobanPlay, 1);
    play->app = app;
    play->is_test = is_test;
    play->puzzle = puzzle_new(app, is_test ? &test_puzzle : &usual_puzzle, play);
    play->progress = sokoban_progress_open(app_store(app));
    app_push(app, is_test ? &test_screen : &usual_screen, play);
    return play;
}

SokobanPlay *play_find_or_open(App *app)
{
    SokobanPlay *play = app_find(app, &usual_screen);
    if (!play)
        return open_screen(app, false);
    app_return_to(app, play);
    return play;
}

void play_begin(SokobanPlay *play, Session *session, Collection *collection)
{
    if (collection != play->collection)
        collection_free(play->collection);
    play->collection = collection;
    level_free(&play->start);
    level_read(game_start(session->game), &play->start, NULL);
    play->fingerprint = level_fingerprint(&play->start);
    free(play->stuck_boxes);
    play->stuck_boxes = g_new0(bool, (size_t)(play->start.width * play->start.height));
    play->played = game_history_played(session->game);
    play->view = (BoardView){0};
    puzzle_begin(play->puzzle, session);
}

bool sokoban_screen_test(App *app, const Level *level, const char *title, Error *error)
{
    Game *game = sokoban_game_new(level, error);
    if (!game)
        return false;
    Session *session = session_new(game, NULL);
    document_add(&session->details, DETAIL_TITLE, title);
    document_add(&session->details, DETAIL_NOTE, "Esc returns to the editor.");
    play_begin(open_screen(app, true), session, NULL);
    return true;
}
