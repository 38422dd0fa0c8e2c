#include "ui/sokoban/play/sokoban_screen.h"

#include "base/translate.h"
#include "ui/sokoban/browser/browser.h"

#include "base/memory.h"
#include "play/sokoban/hints.h"
#include "play/sokoban/library.h"
#include "sokoban/rules/direction.h"
#include "ui/sokoban/browser/comments.h"
#include "ui/sokoban/play/backtrack.h"
#include "ui/sokoban/play/clipboard.h"
#include "ui/sokoban/play/generated.h"
#include "ui/sokoban/play/long_work.h"
#include "ui/sokoban/play/navigation.h"
#include "ui/sokoban/play/reverse_screen.h"
#include "ui/sokoban/play/solutions.h"
#include "ui/sokoban/play/view.h"
#include "ui/sokoban/play/view_options.h"

#include <glib.h>
#include <stdlib.h>

/* Each part keeps its own state and points to the parts that it needs; open_screen joins them. */
typedef struct {
    CurrentLevel current;
    Navigation navigation;
    Pointer pointer;
    GameView view;
    Solutions solutions;
    Shortcut shortcut;
} SokobanPlay;

enum { HINT_SECONDS = 120, HINT_MEBIBYTES = 512, PAR_SECONDS = 2, PAR_MEBIBYTES = 64 };

enum {
    ACTION_CYCLE = ACTION_AFTER_LONG_WORK,
    ACTION_REVERSE,
    ACTION_SHORTCUT,
    ACTION_COMMENTS,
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
    N_("Push every box onto a goal. You can push one box at a time, and never pull.\n\n"
       "Click a square to walk there, or drag and the player follows. Click a box to see where it "
       "can go, then click one of those squares. A right click undoes.\n\n"
       "Paste a level to play it, or LURD moves to have them played.");

const Binding sokoban_bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, N_("Move"), N_("Walk and push, or move the cursor"), "move"},
    UNDO_BINDINGS,
    RESTART_BINDING,
    {ACTION_HINT,
     {'i'},
     N_("Hint"),
     N_("Show which box goes where; press again to push it"),
     "hint"},
    {ACTION_NEXT, {'n', K_PAGE_DOWN}, N_("Next"), N_("Next level"), "new"},
    {ACTION_DIFFICULTY,
     {'c'},
     N_("Difficulty"),
     N_("In endless mode, change the difficulty"),
     "set-up"},
    {ACTION_BROWSE, {'b', 'c'}, N_("Levels"), N_("Browse the levels and collections"), "levels"},
    {ACTION_PREVIOUS, {'p', K_PAGE_UP}, N_("Previous"), N_("Previous level"), "previous"},
    WATCH_BINDING,
    {ACTION_SELECT,
     {K_ENTER, ' '},
     NULL,
     N_("Show a cursor; then walk to it, or choose a box"),
     "select"},
    {ACTION_CYCLE,
     {K_TAB, K_BACK_TAB},
     N_("Box"),
     N_("Cursor to the next box, or a chosen box's next goal"),
     "cycle"},
    {ACTION_SOLUTIONS,
     {'v'},
     N_("Solutions"),
     N_("Replay, shorten, import and export solutions"),
     "solutions"},
    LONG_WORK_BINDINGS,
    {ACTION_REVERSE,
     {'-', K_CTRL('r')},
     NULL,
     N_("Play in reverse: pull from the solved board"),
     "reverse"},
    {ACTION_SHORTCUT,
     {'='},
     NULL,
     N_("Take the shorter solution that you have rejoined"),
     "take-solution"},
    {ACTION_COMMENTS, {';'}, NULL, N_("Read the level's comments"), "comments"},
    {ACTION_COPY, {'x'}, N_("Copy"), N_("Copy the level or a solution"), "copy"},
    {ACTION_EDIT, {'e'}, N_("Edit"), N_("Edit this level"), "edit"},
    {ACTION_ENDLESS, {'g'}, NULL, N_("Endless mode: generated levels"), "endless"},
    {ACTION_WARNINGS, {'!'}, NULL, N_("Switch the warnings of stuck boxes off or on"), "warnings"},
    {0},
};

static int count_moves(const Game *game)
{
    return (int)sokoban_moves(sokoban_of(game));
}

static void follow_change(void *owner)
{
    SokobanPlay *play = owner;
    current_follow(&play->current);
    game_view_follow(&play->view);
    shortcut_follow(&play->shortcut);
    pointer_reset(&play->pointer);
    if (play->current.job && play->current.job_type->needs_position)
        job_cancel(&play->current.job);
}

static void offer_backtrack(void *owner)
{
    SokobanPlay *play = owner;
    backtrack_offer(&play->current);
}

static void offer_solutions(void *owner)
{
    SokobanPlay *play = owner;
    solutions_offer(&play->solutions);
}

static GStrv list_clues(void *owner)
{
    const SokobanPlay *play = owner;
    return solutions_list_clues(&play->solutions);
}

static void record_win(void *owner, Text *report)
{
    SokobanPlay *play = owner;
    const Session *session = puzzle_session(play->current.puzzle);
    const size_t pushes = sokoban_pushes(sokoban_of(session->game));
    const LevelRecord *before = current_record(&play->current);
    const bool fewest = before && !session->helped && pushes < before->own_by_pushes.pushes;
    text_addf(report,
              fewest ? P_("%zu push: your fewest", "%zu pushes: your fewest", pushes)
                     : P_("%zu push", "%zu pushes", pushes),
              pushes);
    text_add_char(report, '\n');
    branches_keep_present(&play->current.branches); /* a won game is not resumed */
    g_auto(Text) steps = {0};
    sokoban_write_attempt(session->game, &steps);
    if (play->current.mode == PLAY_TEST) {
        play->current.context->test_won(play->current.context, steps.bytes, session->helped);
        return;
    }
    sokoban_progress_add(play->current.context->progress, &play->current.start, text_string(&steps),
                         session->helped);
    sokoban_progress_save(play->current.context->progress);
}

static void go_on(void *owner)
{
    SokobanPlay *play = owner;
    if (play->current.mode == PLAY_ENDLESS)
        generated_open_next(&play->current);
    else
        navigation_read(&play->navigation, navigation_next, &play->navigation);
}

static void take_step(SokobanPlay *play, const Event *event)
{
    const int direction = view_options_direction(&play->current, event);
    if (play->pointer.cursor != NO_SQUARE)
        pointer_move(&play->pointer, (direction == RIGHT) - (direction == LEFT),
                     (direction == DOWN) - (direction == UP));
    else
        puzzle_play(play->current.puzzle, (const char[]){WALK_STEPS[direction], '\0'}, NULL);
}

static void show_comments(void *owner)
{
    const SokobanPlay *play = owner;
    const Collection *collection = play->navigation.collection;
    comments_open(play->current.app, collection,
                  collection ? level_session_find(play->current.branches.session, collection) : 0);
}

static void switch_warnings(App *app)
{
    const bool on = !settings_is_on(app_settings(app), SWITCH_DEADLOCK_WARNINGS);
    settings_turn(app_settings(app), SWITCH_DEADLOCK_WARNINGS, on);
    app_notice(app, TONE_PLAIN, "%s",
               on ? _("Warnings of stuck boxes are on.") : _("Warnings of stuck boxes are off."));
}

static bool cancel_job(CurrentLevel *current)
{
    if (!current->job)
        return false;
    job_cancel(&current->job);
    app_notice(current->app, TONE_PLAIN, _("Cancelled."));
    return true;
}

static bool act(void *data, const Event *event)
{
    SokobanPlay *play = data;
    /* A chosen box hides the hint, which must be seen before it is played. */
    if (event->action == ACTION_HINT && pointer_cancel(&play->pointer) &&
        puzzle_hint(play->current.puzzle))
        return true;
    if (puzzle_act(play->current.puzzle, event) || long_work_act(&play->current, event))
        return true;
    switch (event->action) {
    case ACTION_MOVE:
        take_step(play, event);
        return true;
    case ACTION_SELECT:
        pointer_select(&play->pointer);
        return true;
    case ACTION_CYCLE:
        pointer_cycle(&play->pointer, event->key == K_BACK_TAB ? -1 : 1);
        return true;
    case ACTION_REVERSE:
        reverse_screen_open(&play->current, NULL);
        return true;
    case ACTION_SHORTCUT:
        shortcut_take(&play->shortcut);
        return true;
    case ACTION_COMMENTS:
        navigation_read(&play->navigation, show_comments, play);
        return true;
    case ACTION_NEXT:
        if (play->current.mode == PLAY_ENDLESS) /* endless levels share one save */
            puzzle_replace_with_care(play->current.puzzle, go_on);
        else
            go_on(play);
        return true;
    case ACTION_PREVIOUS:
        navigation_read(&play->navigation, navigation_previous, &play->navigation);
        return true;
    case ACTION_BROWSE:
        navigation_read(&play->navigation, navigation_browse, &play->navigation);
        return true;
    case ACTION_EDIT:
        navigation_read(&play->navigation, navigation_edit, &play->navigation);
        return true;
    case ACTION_SOLUTIONS:
        offer_solutions(play);
        return true;
    case ACTION_COPY:
        clipboard_offer_copy(&play->current);
        return true;
    case ACTION_ENDLESS:
    case ACTION_DIFFICULTY:
        generated_open_endless(play->current.context);
        return true;
    case ACTION_WARNINGS:
        switch_warnings(play->current.app);
        return true;
    default:
        return event->action == ACTION_BACK &&
               (cancel_job(&play->current) || pointer_cancel(&play->pointer));
    }
}

static bool offers(const void *data, int action)
{
    const SokobanPlay *play = data;
    switch (action) {
    case ACTION_MOVE:
    case ACTION_SELECT:
    case ACTION_CYCLE:
        return !game_is_won(puzzle_game(play->current.puzzle));
    case ACTION_NEXT:
        return play->current.mode == PLAY_COLLECTION || play->current.mode == PLAY_ENDLESS;
    case ACTION_DIFFICULTY:
        return play->current.mode == PLAY_ENDLESS;
    case ACTION_PREVIOUS:
        return play->current.mode == PLAY_COLLECTION;
    case ACTION_BROWSE:
    case ACTION_SOLUTIONS:
    case ACTION_EDIT:
    case ACTION_ENDLESS:
        return play->current.mode != PLAY_TEST;
    default:
        return puzzle_offers(play->current.puzzle, action);
    }
}

static void tick(void *data)
{
    SokobanPlay *play = data;
    puzzle_tick(play->current.puzzle);
    navigation_tick(&play->navigation);
}

static void draw(void *data, Frame *frame)
{
    SokobanPlay *play = data;
    game_view_draw(&play->view, frame);
}

static void take_mouse(void *data, const Mouse *mouse)
{
    SokobanPlay *play = data;
    pointer_mouse(&play->pointer, &play->view.board, mouse);
}

static void take_paste(void *data, const char *text)
{
    SokobanPlay *play = data;
    clipboard_paste(&play->current, text);
}

static void take_drop(void *data, const char *path)
{
    const SokobanPlay *play = data;
    if (play->current.mode == PLAY_TEST)
        app_notice(play->current.app, TONE_BAD, _("A file cannot be opened from a test."));
    else
        browser_open_levels(play->current.context, &(GridSetup){.source = path});
}

static void close_screen(void *data)
{
    SokobanPlay *play = data;
    job_cancel(&play->current.job);
    solutions_free(&play->solutions);
    puzzle_free(play->current.puzzle);
    current_free(&play->current);
    collection_free(play->navigation.collection);
    pointer_reset(&play->pointer);
    game_view_free(&play->view);
    shortcut_free(&play->shortcut);
    free(play);
}

#define SCREEN_OF_SOKOBAN                                                                     \
    .rules = rules, .bindings = sokoban_bindings, .draw = draw, .act = act, .offers = offers, \
    .tick = tick, .mouse = take_mouse, .paste = take_paste, .drop = take_drop,                \
    .close = close_screen

static const ScreenType usual_screen = {.name = N_("Sokoban"), SCREEN_OF_SOKOBAN};
static const ScreenType test_screen = {.name = N_("Test play"), SCREEN_OF_SOKOBAN};

#define PUZZLE_OF_SOKOBAN                                                    \
    .count_moves = count_moves, .changed = follow_change, .won = record_win, \
    .lost = offer_backtrack, .clues = list_clues,                            \
    .hints = {.search = sokoban_hints_search,                                \
              .recall = sokoban_hints_recall,                                \
              .identify = sokoban_hints_identify,                            \
              .seconds = HINT_SECONDS,                                       \
              .memory = MEBIBYTES(HINT_MEBIBYTES)},                          \
    .par = {.search = sokoban_hints_prove_par,                               \
            .identify = sokoban_hints_identify,                              \
            .seconds = PAR_SECONDS,                                          \
            .memory = MEBIBYTES(PAR_MEBIBYTES)}

static const PuzzleType usual_puzzle = {
    PUZZLE_OF_SOKOBAN, .go_on_label = N_("Next level"),
    .go_on = go_on,    .other_label = N_("Replay or shorten"),
    .other_key = 'v',  .other = offer_solutions,
};
static const PuzzleType test_puzzle = {PUZZLE_OF_SOKOBAN};

static SokobanPlay *open_screen(SokobanContext *context, const ScreenType *type,
                                const PuzzleType *puzzle)
{
    SokobanPlay *play = g_new0(SokobanPlay, 1);
    App *app = context->app;
    CurrentLevel *current = &play->current;
    *play = (SokobanPlay){
        .current = {.context = context,
                    .app = app,
                    .puzzle = puzzle_new(app, puzzle, play),
                    .screen = play,
                    .open_opposite = reverse_screen_open},
        .navigation = {.current = current},
        .pointer = {.current = current},
        .view = {.current = current, .pointer = &play->pointer, .shortcut = &play->shortcut},
        .solutions = {.current = current, .navigation = &play->navigation},
        .shortcut = {.current = current, .solutions = &play->solutions},
    };
    app_push(app, type, play);
    return play;
}

static SokobanPlay *find_or_open(SokobanContext *context)
{
    SokobanPlay *play = app_find(context->app, &usual_screen);
    if (!play)
        return open_screen(context, &usual_screen, &usual_puzzle);
    app_return_to(context->app, play);
    return play;
}

void sokoban_screen_begin(SokobanContext *context, PlayMode mode, Session *session)
{
    SokobanPlay *play = find_or_open(context);
    g_clear_pointer(&play->navigation.collection, collection_free);
    current_begin(&play->current, mode, session);
}

static void report_bad_levels(App *app, const Collection *collection)
{
    for (size_t i = 0; i < collection->count; i++) {
        if (collection->entries[i].problem) {
            app_notice(app, TONE_WARNING, _("Level %zu cannot be played: %s."), i + 1,
                       collection->entries[i].problem);
            return;
        }
    }
}

bool sokoban_screen_open(SokobanContext *context, Collection *collection, int number, Error *error)
{
    g_autoptr(Session) last =
        number > 0 ? NULL : level_session_last(app_store(context->app), collection);
    const int chosen =
        number > 0 ? number : level_session_resume_at(last, collection, context->progress);
    if (!collection_playable(collection, chosen, error)) {
        collection_free(collection);
        return false;
    }
    library_remember(app_store(context->app), collection);
    navigation_begin(&find_or_open(context)->navigation, collection, chosen);
    if (number == 0)
        report_bad_levels(context->app, collection);
    return true;
}

bool sokoban_screen_test(SokobanContext *context, const Level *level, const char *title,
                         Error *error)
{
    Game *game = sokoban_game_new(level, error);
    if (!game)
        return false;
    Session *session = session_new(game, NULL);
    document_add(&session->details, DETAIL_TITLE, title);
    document_add(&session->details, DETAIL_NOTE, _("Esc returns to the editor."));
    current_begin(&open_screen(context, &test_screen, &test_puzzle)->current, PLAY_TEST, session);
    return true;
}
