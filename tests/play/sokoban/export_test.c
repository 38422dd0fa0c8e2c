/* Export and import, through the text of a SOK file. */
#include "base/memory.h"
#include "play/sokoban/branches.h"
#include "play/sokoban/export.h"
#include "play/sokoban/import.h"
#include "play/sokoban/level_session.h"
#include "play/sokoban/origin.h"
#include "sokoban/formats/entries.h"
#include "sokoban/rules/reverse.h"
#include "support/collections.h"
#include "support/test.h"

#include <inttypes.h>
#include <math.h>

static const char *const boards[] = {"######|#----#|#-@$.#|#----#|######",
                                     "--#####|###---#|#-.$@-#|###---#|--#####",
                                     "#####|#-.-#|#-$-#|#-@-#|#---#|#####"};
static const char *const names[] = {"Left room", "a: rrU", "\"quoted\" (with help)",
                                    " solver ",  "#####",  "Title: x",
                                    "Größe:",    "lurd"};

typedef struct {
    Store *store;
    SokobanProgress *progress;
} Player;

static Player arrive(const char *home)
{
    g_setenv("XDG_STATE_HOME", scratch_path(home), true);
    Store *store = store_new();
    store_start(store);
    return (Player){store, sokoban_progress_open(store)};
}

static void leave(Player player)
{
    sokoban_progress_save(player.progress);
    sokoban_progress_close(player.progress);
    store_finish(player.store);
    store_free(player.store);
}

static int below(GRand *random, size_t limit)
{
    return g_rand_int_range(random, 0, (int)limit);
}

static Game *wander(GRand *random, const Level *level, bool reverse, int tries)
{
    Game *game = reverse ? reverse_game_new(level, NULL) : sokoban_game_new(level, NULL);
    for (int i = 0; i < tries && !game_is_won(game); i++)
        game_play(game, (const char[]){(reverse ? "lurdLURD" : "lurdlurd")[below(random, 8)], 0},
                  NULL);
    return game;
}

/* A game that reaches the solution is recorded by the screen, which is not here. */
static bool is_solution(const Game *game)
{
    g_auto(Text) solution = {0};
    return game_rules(game) == &reverse_rules ? reverse_meet(game, "", &solution)
                                              : game_is_won(game);
}

static void win_some(Player player, GRand *random, const Level *level)
{
    for (int i = below(random, 40); i > 0; i--) {
        Game *game = wander(random, level, false, 60);
        g_auto(Text) steps = {0};
        sokoban_write_attempt(game, &steps);
        game_free(game);
        if (below(random, 3) == 0)
            sokoban_progress_add_optimized(player.progress, level, text_string(&steps));
        else
            sokoban_progress_add(player.progress, level, text_string(&steps), below(random, 2));
    }
}

static void keep_some(Player player, GRand *random, const Level *level)
{
    g_autoptr(Snapshots) snapshots = snapshots_open(player.store, level);
    for (int i = 0; i < 10; i++) {
        const GameRules *rules = i % 2 ? &reverse_rules : &sokoban_rules;
        g_autofree char *slot = level_session_slot(rules, level);
        g_autoptr(Session) session =
            session_new(wander(random, level, i % 2, below(random, i < 5 ? 200 : 4)), slot);
        const bool is_named = below(random, 2);
        if (i < 2 || is_named)
            game_seek(session->game, (size_t)below(random, game_history_length(session->game) + 1));
        session->helped = below(random, 2);
        g_auto(Snapshot) line = branches_present(&(Branches){.session = session});
        line.name = is_named ? g_strdup(names[below(random, G_N_ELEMENTS(names))]) : NULL;
        line.time = 1 + below(random, 2000000000);
        if (is_solution(session->game) || (!*line.steps && !is_named))
            continue;
        if (i < 2)
            session_save(player.store, session);
        else
            snapshots_add(snapshots, &line);
    }
    snapshots_add(snapshots, &(Snapshot){.name = (char[]){"Start"}, .steps = (char[]){""}});
    snapshots_set_view(snapshots, below(random, 8));
}

static void describe_line(const Snapshot *line, Text *text)
{
    text_addf(text, "'%s' %s %zu %d %d %" PRId64 "\n", line->name ? line->name : "(none)",
              line->steps, line->played, line->reverse, line->helped, line->time);
}

static void describe_level(Player player, const Level *level, Text *text)
{
    const LevelRecord *record = sokoban_progress_record(player.progress, level_fingerprint(level));
    if (record) {
        const BestSolution all[] = {record->by_moves, record->by_pushes, record->own_by_moves,
                                    record->own_by_pushes};
        for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
            text_addf(text, "%s %d %d %d\n", all[i].steps ? all[i].steps : "", all[i].helped,
                      all[i].optimized, record->unaided);
    }
    g_autoptr(Snapshots) snapshots = snapshots_open(player.store, level);
    text_addf(text, "view %d\n", snapshots_view(snapshots));
    for (size_t i = 0; i < snapshots_count(snapshots); i++)
        describe_line(snapshots_at(snapshots, i), text);
    for (int i = 0; i < 2; i++) {
        const GameRules *rules = i ? &reverse_rules : &sokoban_rules;
        g_autofree char *slot = level_session_slot(rules, level);
        g_autoptr(Session) session = session_load(player.store, rules, slot);
        if (session && game_history_length(session->game) > 0) {
            g_auto(Snapshot) line = branches_present(&(Branches){.session = session});
            describe_line(&line, text);
        }
    }
}

/* Returns all of the progress in words, and sets `file` to its export. */
static const char *take_stock(const char *home, Text *file)
{
    const Player player = arrive(home);
    Text text = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        const Level level = level_of(boards[i]);
        describe_level(player, &level, &text);
    }
    size_t missed = 1;
    g_autoptr(Collection) work = export_everything(player.store, player.progress, &missed);
    ck_assert_uint_eq(missed, 0);
    ck_assert(collection_write_text(work, FORMAT_SOK, file, NULL, NULL));
    leave(player);
    return until_test_ends(text_take(&text));
}

static void import_text(const char *home, const char *file)
{
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, INFINITY, SIZE_MAX);
    g_autoptr(Import) import = import_check(must_parse(file), &budget);
    ck_assert_uint_eq(import->refusals->len, 0);
    const Player player = arrive(home);
    import_apply(import, player.store, player.progress, true, NULL);
    leave(player);
}

START_TEST(export_and_import_give_back_the_same_progress)
{
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)_i);
    const Player player = arrive("old");
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        const Level level = level_of(boards[i]);
        win_some(player, random, &level);
        keep_some(player, random, &level);
    }
    leave(player);
    g_auto(Text) file = {0};
    const char *before = take_stock("old", &file);
    for (int i = 0; i < 2; i++) { /* a second import changes nothing */
        import_text("new", file.bytes);
        g_auto(Text) again = {0};
        const char *after = take_stock("new", &again);
        ck_assert_msg(g_str_equal(before, after), "%.1800s\nbecame\n%.1800s", before, after);
        ck_assert(g_str_equal(file.bytes, again.bytes));
    }
}
END_TEST

START_TEST(the_sample_of_an_origin_opens)
{
    scratch_file("home/puzzlegames/sokoban/origins/0000000000000001",
                 content_of("tests/samples/sokoban-origin-1.txt"));
    const Player player = arrive("home");
    g_auto(Document) origin = {0};
    ck_assert(origin_load(player.store, 1, &origin));
    g_auto(CollectionEntry) entry = {0};
    origin_describe(&origin, 0, &entry);
    ck_assert_str_eq(entry.title, "Tiny");
    ck_assert_str_eq(entry.comments, "Collection: Corridors\nNumber: 2");
    leave(player);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, export_and_import_give_back_the_same_progress, 0, 12);
    tcase_add_test(tests, the_sample_of_an_origin_opens);
}
