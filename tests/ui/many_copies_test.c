/* Up to three copies play, edit, idle, quit and are killed in a seeded order, while folders turn
 * unwritable and back. TEST_ROUNDS and TEST_SEED choose how long, and which order.
 *
 * Each deed leaves a mark of its own in the files. It must get there once the folders are writable,
 * if its copy idles or quits, and once it is there it must stay. A deed is excused only if its copy
 * is killed first, or says on leaving that it could not save. */
#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "play/records.h"
#include "play/sokoban/progress.h"
#include "puzzlegames/random.h"
#include "support/direct.h"
#include "support/permissions.h"
#include "support/test.h"

#include <glib.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { COPIES = 3, QUICK_ROUNDS = 25, STEPS_A_ROUND = 3, MARK_BITS = 12, PATIENCE_SECONDS = 60 };

typedef enum { PLAY_LEVEL, PLAY_BOARD, PLAY_OTHER_BOARD, WIN_LEVEL, WIN_BOARD, EDIT, ROLES } Role;

typedef struct {
    Direct direct;
    bool is_running;
    Role role;
    int level; /* its own, in the file of many; 0 once that has been won or edited */
} Copy;

typedef struct {
    Role role;
    int number;
    const Copy *pending; /* NULL once the deed is due */
} Deed;

typedef struct {
    Random random;
    Copy copies[COPIES];
    GArray *deeds;
    int step;
    int board_wins_tried;
    Collection *levels;
} World;

/* What the files hold at one moment. */
typedef struct {
    Store *store;
    SokobanProgress *progress;
    Text moves; /* of every save, with a space between saves */
    Text edited;
    int board_wins;
} Stored;

static const char *const folders[] = {
    "state/puzzlegames",         "state/puzzlegames/saves",   "state/puzzlegames/saves/kept/slide",
    "state/puzzlegames/records", "state/puzzlegames/sokoban", "state/puzzlegames/sokoban/best"};

static int setting(const char *name, int fallback)
{
    const char *value = getenv(name);
    return value ? (int)strtol(value, NULL, 10) : fallback;
}

/* Each is won by one push, and the last row of floor spells its number. */
static void write_levels(World *world, int count)
{
    g_auto(Text) text = {0};
    for (int number = 1; number <= count; number++) {
        text_add(&text, "#####\n#@$.#\n# ############\n#            #\n#");
        for (int bit = 0; bit < MARK_BITS; bit++)
            text_add_char(&text, number >> bit & 1 ? '#' : ' ');
        text_add(&text, "#\n##############\n\n");
    }
    scratch_file("edited.sok", text_string(&text));
    world->levels = collection_read(scratch_file("many.sok", text_string(&text)), NULL);
    scratch_file("room.sok", "#########\n#       #\n# @  $ .#\n#       #\n#########\n");
}

/* A walk there and back again for each bit, in these letters for left, right, up and down. */
static const char *mark_of(int number, const char *letters)
{
    Text mark = {0};
    text_addf(&mark, "%c%c", letters[1], letters[0]);
    for (int bit = 0; bit < MARK_BITS; bit++)
        text_add_bytes(&mark, letters + (number >> bit & 1 ? 2 : 0), 2);
    text_addf(&mark, "%c%c", letters[3], letters[2]);
    return until_test_ends(text_take(&mark));
}

static void add_moves(const char *path, Text *moves)
{
    g_autoptr(GPtrArray) paths = file_list(path, NULL);
    for (guint i = 0; paths && i < paths->len; i++)
        add_moves(paths->pdata[i], moves);
    g_auto(Text) save = {0};
    if (paths || !file_read(path, MEBIBYTES(64), &save, NULL))
        return;
    for (const char *at = text_string(&save); (at = strstr(at, "\nmove ")); at++)
        text_add_char(moves, g_ascii_tolower(at[strlen("\nmove ")]));
    text_add_char(moves, ' ');
}

static Stored read_stored(void)
{
    Stored stored = {.store = store_new()};
    Error error;
    const int lock = stored_file_lock(scratch_path("state/puzzlegames/saves/any"), &error);
    add_moves(scratch_path("state/puzzlegames/saves"), &stored.moves);
    close(lock);
    stored.progress = sokoban_progress_open(stored.store);
    ck_assert(file_read(scratch_path("edited.sok"), MEBIBYTES(64), &stored.edited, NULL));
    size_t count = 0;
    Record *records = records_list(stored.store, "slide", &count);
    stored.board_wins = count > 0 ? records[0].wins : 0;
    g_free(records);
    return stored;
}

static void free_stored(Stored *stored)
{
    Error warning;
    ck_assert_msg(!store_take_warning(stored->store, &warning), "%s", warning.message);
    sokoban_progress_close(stored->progress);
    store_free(stored->store);
    text_free(&stored->moves);
    text_free(&stored->edited);
}

static bool holds(const World *world, const Stored *stored, const Deed *deed)
{
    char text[32];
    if (deed->role == EDIT) {
        g_snprintf(text, sizeof text, "T%dT", deed->number);
        return strstr(text_string(&stored->edited), text);
    }
    if (deed->role != WIN_LEVEL)
        return strstr(text_string(&stored->moves), mark_of(deed->number, "lrud"));
    const uint64_t level = level_fingerprint(&world->levels->entries[deed->number - 1].level);
    g_snprintf(text, sizeof text, "%016" G_GINT64_MODIFIER "x", level);
    return sokoban_progress_record(stored->progress, level) &&
           records_get(stored->store, "sokoban", text).wins == 1;
}

/* Fails if a deed that is due is missing. Returns whether every other deed is stored too. */
static bool check(World *world)
{
    Stored stored = read_stored();
    int wins = 0;
    int wins_due = 0;
    bool is_whole = true;
    for (guint i = 0; i < world->deeds->len; i++) {
        Deed *deed = &g_array_index(world->deeds, Deed, i);
        if (deed->role == WIN_BOARD) {
            wins++;
            wins_due += !deed->pending;
        } else if (holds(world, &stored, deed)) {
            deed->pending = NULL;
        } else {
            ck_assert_msg(deed->pending, "by step %d, deed %d of role %d is lost", world->step,
                          deed->number, deed->role);
            is_whole = false;
        }
    }
    ck_assert_int_ge(stored.board_wins, wins_due);
    ck_assert_int_le(stored.board_wins, world->board_wins_tried);
    is_whole = is_whole && stored.board_wins >= wins;
    free_stored(&stored);
    return is_whole;
}

static void start(World *world, Copy *copy)
{
    *copy = (Copy){.is_running = true,
                   .role = (Role)random_below(&world->random, ROLES),
                   .level = world->step};
    const char *level = until_test_ends(g_strdup_printf("%d", copy->level));
    const char *const *const commands[ROLES] = {
        [PLAY_LEVEL] = WORDS("sokoban", scratch_path("room.sok")),
        [PLAY_BOARD] = WORDS("slide", "--board", "1 2 3 4 0 5 7 8 6"),
        [PLAY_OTHER_BOARD] = WORDS("slide", "--board", "1 2 3 4 0 6 7 5 8"),
        [WIN_LEVEL] = WORDS("sokoban", scratch_path("many.sok"), "--level", level),
        [WIN_BOARD] = WORDS("slide", "--board", "ABC/DE_/GHF"),
        [EDIT] = WORDS("edit", scratch_path("edited.sok"), "--level", level)};
    copy->direct = direct_start(program_words(commands[copy->role]));
    direct_expect(&copy->direct, copy->role == EDIT ? "Size" : "Moves");
}

static void act(World *world, Copy *copy)
{
    Deed deed = {copy->role, world->step, copy};
    if (copy->role == WIN_LEVEL || copy->role == EDIT) {
        deed.number = copy->level;
        copy->level = 0;
    }
    if (deed.number == 0)
        return;
    if (copy->role == EDIT)
        direct_send(&copy->direct, until_test_ends(g_strdup_printf("eT%dT\r\x13", deed.number)));
    else if (copy->role == WIN_LEVEL)
        direct_send(&copy->direct, "d");
    else
        direct_send(&copy->direct, copy->role == WIN_BOARD ? "wr" : mark_of(deed.number, "adws"));
    world->board_wins_tried += copy->role == WIN_BOARD;
    g_array_append_val(world->deeds, deed);
}

static void repair_folders(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++)
        set_writable(folders[i], true);
}

static void idle(World *world)
{
    repair_folders();
    for (const double end = clock_now() + PATIENCE_SECONDS; !check(world);) {
        ck_assert_msg(clock_now() < end, "by step %d, a deed is never saved", world->step);
        for (int i = 0; i < COPIES; i++)
            if (world->copies[i].is_running)
                direct_read(&world->copies[i].direct, 40);
    }
}

/* With no signal, by Ctrl+C. */
static void leave(World *world, Copy *copy, int signal)
{
    if (signal)
        kill(copy->direct.process.pid, signal);
    else
        direct_send(&copy->direct, "\x03");
    const Outcome outcome = direct_finish(&copy->direct);
    copy->is_running = false;
    ck_assert_int_eq(outcome.status, signal ? 128 + signal : 0);
    const bool is_excused = signal || strstr(outcome.err, "Cannot save");
    for (guint i = world->deeds->len; i-- > 0;) {
        Deed *deed = &g_array_index(world->deeds, Deed, i);
        if (deed->pending != copy)
            continue;
        deed->pending = NULL;
        if (is_excused)
            g_array_remove_index(world->deeds, i);
    }
}

static void take_step(World *world)
{
    world->step++;
    Copy *copy = &world->copies[random_below(&world->random, COPIES)];
    const int choice = (int)random_below(&world->random, 20);
    const char *folder = folders[random_below(&world->random, G_N_ELEMENTS(folders))];
    if (!copy->is_running)
        start(world, copy);
    if (choice < 10)
        act(world, copy);
    else if (choice < 13)
        leave(world, copy, 0);
    else if (choice < 15)
        leave(world, copy, SIGKILL);
    else if (choice < 17)
        set_writable(folder, false);
    else if (choice < 18)
        repair_folders();
    else
        idle(world);
}

START_TEST(no_win_record_edit_or_line_of_play_is_lost)
{
    const int rounds = setting("TEST_ROUNDS", QUICK_ROUNDS);
    ck_assert_int_lt(rounds * STEPS_A_ROUND, 1 << MARK_BITS);
    World world = {.random = random_from_seed((uint64_t)setting("TEST_SEED", 1)),
                   .deeds = g_array_new(FALSE, FALSE, sizeof(Deed))};
    programs_obey_permissions();
    repair_folders();
    write_levels(&world, rounds * STEPS_A_ROUND);
    for (int round = 0; round < rounds; round++) {
        for (int i = 0; i < STEPS_A_ROUND; i++)
            take_step(&world);
        check(&world);
    }
    repair_folders();
    for (int i = 0; i < COPIES; i++)
        if (world.copies[i].is_running)
            leave(&world, &world.copies[i], 0);
    ck_assert(check(&world));
    ck_assert_uint_ge(world.deeds->len, (guint)rounds / 3);
    g_array_unref(world.deeds);
    collection_free(world.levels);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_set_timeout(tests, 180 + 2 * setting("TEST_ROUNDS", QUICK_ROUNDS));
    tcase_add_test(tests, no_win_record_edit_or_line_of_play_is_lost);
}
