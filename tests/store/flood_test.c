/* Many files at once, which the store writes on many threads. */
#include "base/file.h"
#include "store/store.h"
#include "support/test.h"

#include <stdio.h>

enum { FILES = 100, ROUNDS = 3 };

static const StoreFormat format = {PATH_STATE, "tally", 1};

static void count_one(Document *stored, const Document *change)
{
    (void)change;
    document_set_int(stored, "count", document_get_int(stored, "count", 0, G_MAXINT, 0) + 1);
}

static int tally_of(Store *store, const char *folder, int file)
{
    g_autofree char *name = g_strdup_printf("%s/%d", folder, file);
    g_auto(Document) tally = {0};
    store_load(store, &format, name, &tally);
    return document_get_int(&tally, "count", 0, G_MAXINT, 0);
}

static void add_one(Store *store, const char *folder, int file)
{
    g_autofree char *name = g_strdup_printf("%s/%d", folder, file);
    store_update(store, &format, name, &(Document){0}, count_one);
}

START_TEST(each_change_counts_once_before_during_and_after_its_write)
{
    Store *stores[] = {store_new(), store_new()};
    for (int round = 1; round <= ROUNDS; round++) {
        for (int file = 0; file < FILES; file++) {
            add_one(stores[0], "own", file);
            add_one(stores[0], "shared", file);
            add_one(stores[1], "shared", file);
        }
        for (int i = 0; round == 1 && i < 2; i++)
            store_start(stores[i]);
        for (int file = 0; file < FILES; file++)
            ck_assert_int_eq(tally_of(stores[0], "own", file), round);
    }
    store_free(stores[1]);
    store_finish(stores[0]);
    for (int file = 0; file < FILES; file++) {
        ck_assert_int_eq(tally_of(stores[0], "own", file), ROUNDS);
        ck_assert_int_eq(tally_of(stores[0], "shared", file), 2 * (intmax_t)ROUNDS);
    }
    store_free(stores[0]);
}
END_TEST

START_TEST(a_folder_that_cannot_be_made_loses_nothing_and_stops_no_other)
{
    g_autofree char *blocked = path_of_user(PATH_STATE, "blocked");
    ck_assert(file_make_parents(blocked, NULL) && file_write(blocked, "", 0, NULL));
    Store *store = store_new();
    for (int file = 0; file < FILES; file++) {
        add_one(store, "blocked", file);
        add_one(store, "free", file);
    }
    store_start(store);
    store_finish(store);
    Error warning;
    ck_assert(store_take_warning(store, &warning));
    ck_assert_contains(warning.message, "Cannot save");
    ck_assert_int_eq(remove(blocked), 0);
    store_start(store);
    store_free(store);
    store = store_new();
    for (int file = 0; file < FILES; file++)
        ck_assert_int_eq(tally_of(store, "blocked", file) + tally_of(store, "free", file), 2);
    store_free(store);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_change_counts_once_before_during_and_after_its_write);
    tcase_add_test(tests, a_folder_that_cannot_be_made_loses_nothing_and_stops_no_other);
}
