#include "base/file.h"
#include "base/memory.h"
#include "play/attempts.h"
#include "play/sokoban/branches.h"
#include "puzzlegames/random.h"
#include "sokoban/rules/line.h"
#include "sokoban/rules/reverse.h"
#include "support/collections.h"
#include "support/small_levels.h"
#include "support/test.h"

#include <inttypes.h>

#define ROOM "########|#------#|#-@$-.-#|#------#|#------#|########"

static Store *arrive(void)
{
    Store *store = store_new();
    store_start(store);
    return store;
}

static void put_file(const Level *level, const char *content)
{
    g_autofree char *name =
        g_strdup_printf("sokoban/snapshots/%016" PRIx64, level_fingerprint(level));
    g_autofree char *path = path_of_user(PATH_STATE, name);
    ck_assert(file_make_parents(path, NULL) && file_write(path, content, strlen(content), NULL));
}

static const char *listing(const Snapshots *snapshots)
{
    Text text = {0};
    for (size_t i = 0; i < snapshots_count(snapshots); i++) {
        const Snapshot *snapshot = snapshots_at(snapshots, i);
        snapshot_write_moves(snapshot, &text);
        text_addf(&text, "%s:%s;", snapshot->helped ? "?" : "",
                  snapshot->name ? snapshot->name : "");
    }
    return until_test_ends(text_take(&text));
}

static const char *stored_listing(const Level *level)
{
    Store *store = arrive();
    Snapshots *snapshots = snapshots_open(store, level);
    const char *text = listing(snapshots);
    snapshots_close(snapshots);
    store_free(store);
    return text;
}

static bool add(Snapshots *snapshots, const char *moves, const char *name, bool helped)
{
    const Level level = level_of(ROOM);
    g_auto(Snapshot) snapshot = {.name = g_strdup(name), .helped = helped};
    ck_assert(snapshot_read_moves(&snapshot, &level, moves, NULL));
    return snapshots_add(snapshots, &snapshot);
}

START_TEST(the_sample_of_version_1_opens)
{
    const Level level = level_of(ROOM);
    put_file(&level, content_of("tests/samples/sokoban-snapshots-1.txt"));
    ck_assert_str_eq(stored_listing(&level), "urD:;R*R?:Nearly there;[rr]L:Pulled once;");
}
END_TEST

START_TEST(a_line_that_cannot_be_read_is_counted_and_stays)
{
    const Level level = level_of(ROOM);
    put_file(&level, "puzzlegames-sokoban-snapshots 1\nline 1 own ux\nline\nline 2 own d\n");
    Store *store = arrive();
    Snapshots *snapshots = snapshots_open(store, &level);
    add(snapshots, "u", NULL, false);
    snapshots_refresh(snapshots);
    ck_assert_str_eq(listing(snapshots), "d:;u:;");
    ck_assert_uint_eq(snapshots_unreadable(snapshots), 2);
    snapshots_close(snapshots);
    store_free(store);
}
END_TEST

START_TEST(two_copies_keep_each_others_changes)
{
    const Level level = level_of(ROOM);
    put_file(&level, "puzzlegames-sokoban-snapshots 1\nline 1 own u A\nline 2 own d B\n");
    Store *stores[] = {arrive(), arrive()};
    Snapshots *first = snapshots_open(stores[0], &level);
    Snapshots *second = snapshots_open(stores[1], &level);
    snapshots_remove(first, snapshots_at(first, 0));
    add(first, "l*r", "two  words", false);
    snapshots_close(first);
    store_free(stores[0]);
    snapshots_rename(second, snapshots_at(second, 1), "C\033");
    add(second, "[]l", NULL, true);
    snapshots_close(second);
    store_free(stores[1]);
    ck_assert_str_eq(stored_listing(&level), "l*r:two  words;d:C?;[]l?:;");
}
END_TEST

START_TEST(a_longer_branch_covers_a_shorter_unless_only_it_had_help)
{
    const Level level = level_of(ROOM);
    g_autoptr(Snapshots) snapshots = snapshots_open(NULL, &level);
    ck_assert(add(snapshots, "u", NULL, false) && add(snapshots, "ur", NULL, false));
    ck_assert(!add(snapshots, "u", NULL, true) && add(snapshots, "urr", NULL, true));
    ck_assert(add(snapshots, "u", "A", false));
    ck_assert(!add(snapshots, "u", "A", false));
    ck_assert_str_eq(listing(snapshots), "ur:;urr?:;u:A;");
}
END_TEST

static const struct {
    const char *moves;
    const char *result;
} lists[] = {
    {"r * r l", "R*R"},
    {"", "*"},
    {"[2r]L*L", "[rr]L*L"},
    {"[]rrL[u*u]", "[]rrL[u*u]"},
    {"[]*u", "[]*u"},
    {"u*u", "move 2 is illegal: 'u' walks into a wall"},
    {"[]L", "move 1 is illegal: 'L' has no box to pull"},
    {"[]rrr", "move 3 is illegal: 'r' walks into a box"},
    {"[uuu]", "move 1 is illegal: 'u' jumps off the board"},
    {"[uu]d", "move 1 is illegal: 'd' starts where the player cannot stand"},
    {"[u", "the brackets of a jump do not match"},
    {"[]u**", "the moves have more than one '*'"},
    {"[]x", "'x' is not a move; moves are l, u, r and d"},
};

START_TEST(move_lists_are_read_and_written_or_refused)
{
    const Level level = level_of(ROOM);
    g_auto(Snapshot) snapshot = {0};
    g_auto(Text) written = {0};
    Error error;
    if (snapshot_read_moves(&snapshot, &level, lists[_i].moves, &error))
        snapshot_write_moves(&snapshot, &written);
    else
        text_add(&written, error.message);
    ck_assert_str_eq(text_string(&written), lists[_i].result);
}
END_TEST

START_TEST(help_belongs_to_the_attempt)
{
    const Level level = level_of(ROOM);
    g_autoptr(Session) played = session_new(sokoban_game_new(&level, NULL), NULL);
    played->helped = true;
    game_play(played->game, "R", NULL);
    ck_assert(attempts_restart(played) && !played->helped && !attempts_restart(played));
    g_auto(Document) save = {0};
    session_write(played, &save);
    g_autoptr(Session) session = session_read(&save, &sokoban_rules, NULL);
    ck_assert(!session->helped);
    game_undo(session->game);
    attempts_follow(session);
    ck_assert(session->helped);
    game_undo(session->game);
    ck_assert(attempts_restart(session) && !session->helped && !game_redo(session->game));
}
END_TEST

static void do_anything(const Branches *branches, Random *random)
{
    Game *game = branches->session->game;
    const char *steps = game_rules(game) == &reverse_rules ? "lurdLURDwnes" : "lurd";
    const int count = (int)snapshots_count(branches->snapshots);
    const int choice = random_below(random, 20);
    char move[4] = {0};
    for (int i = random_below(random, 3); i >= 0; i--)
        move[i] = steps[random_below(random, (int)strlen(steps))];
    if (choice < 3)
        game_undo(game);
    else if (choice == 3)
        game_redo(game);
    else if (choice == 4)
        attempts_restart(branches->session);
    else if (choice == 5)
        line_seek(game, (size_t)random_below(random, 12));
    else if (choice == 6)
        game_seek(game, (size_t)random_below(random, (int)game_history_length(game) + 1));
    else if (choice == 7 && count > 0)
        branches_open(branches,
                      snapshots_at(branches->snapshots, (size_t)random_below(random, count)));
    else
        game_play(game, move, NULL);
    attempts_follow(branches->session);
}

static void check_position(const Game *game, const Level *level, const Snapshot *present)
{
    Game *fresh = snapshot_game(present, level, NULL);
    ck_assert_mem_eq(sokoban_board(sokoban_of(fresh))->squares,
                     sokoban_board(sokoban_of(game))->squares,
                     (size_t)(level->width * level->height));
    game_free(fresh);
}

START_TEST(no_line_that_was_played_is_lost)
{
    Random random = random_from_seed((uint64_t)_i);
    Level level = small_level((uint64_t)_i);
    Store *store = arrive();
    g_autoptr(Session) session =
        session_new(_i % 4 ? sokoban_game_new(&level, NULL) : reverse_game_new(&level, NULL), NULL);
    Branches branches = {session, snapshots_open(_i < 2 ? store : NULL, &level)};
    branches_watch(&branches);
    g_autoptr(GPtrArray) played = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < 500; i++) {
        do_anything(&branches, &random);
        g_auto(Snapshot) present = branches_present(&branches);
        check_position(session->game, &level, &present);
        g_ptr_array_add(played, g_strndup(present.steps, present.played));
    }
    branches_keep_all(&branches, true);
    snapshots_refresh(branches.snapshots);
    for (guint i = 0; i < played->len; i++) {
        bool kept = *(const char *)played->pdata[i] == '\0';
        for (size_t j = 0; !kept && j < snapshots_count(branches.snapshots); j++)
            kept = g_str_has_prefix(snapshots_at(branches.snapshots, j)->steps, played->pdata[i]);
        ck_assert_msg(kept, "%s was lost", (const char *)played->pdata[i]);
    }
    snapshots_close(branches.snapshots);
    store_free(store);
    level_free(&level);
}
END_TEST

START_TEST(repeating_the_next_step_keeps_the_rest)
{
    const Level level = level_of(ROOM);
    g_autoptr(Session) session = session_new(sokoban_game_new(&level, NULL), NULL);
    g_autoptr(Snapshots) snapshots = snapshots_open(NULL, &level);
    Branches branches = {session, snapshots};
    branches_watch(&branches);
    line_play(session->game, "urDrrr");
    line_seek(session->game, 0);
    game_play(session->game, "u", NULL);
    g_auto(Snapshot) present = branches_present(&branches);
    ck_assert_str_eq(present.steps, "urDrrr");
    ck_assert_str_eq(listing(snapshots), "");
    game_play(session->game, "l", NULL);
    ck_assert_str_eq(listing(snapshots), "urDrrr:;");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_sample_of_version_1_opens);
    tcase_add_test(tests, a_line_that_cannot_be_read_is_counted_and_stays);
    tcase_add_test(tests, two_copies_keep_each_others_changes);
    tcase_add_test(tests, a_longer_branch_covers_a_shorter_unless_only_it_had_help);
    tcase_add_loop_test(tests, move_lists_are_read_and_written_or_refused, 0, G_N_ELEMENTS(lists));
    tcase_add_test(tests, help_belongs_to_the_attempt);
    tcase_add_loop_test(tests, no_line_that_was_played_is_lost, 0, 60);
    tcase_add_test(tests, repeating_the_next_step_keeps_the_rest);
}
