#include "support/collections.h"

#include "support/test.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

Collection *must_parse(const char *text)
{
    Error error;
    Collection *collection = collection_parse(text, strlen(text), "in", &error);
    ck_assert_msg(collection, "%s:\n%.2000s", error.message, text);
    return collection;
}

Collection *must_read(const char *path)
{
    Error error;
    Collection *collection = collection_read(path, &error);
    ck_assert_msg(collection, "%s", error.message);
    return collection;
}

const char *refusal_of(const void *bytes, size_t count)
{
    Error error;
    ck_assert_ptr_null(collection_parse(bytes, count, "in", &error));
    return until_test_ends(g_strdup(error.message));
}

const char *rows_of(const Collection *collection, int number)
{
    const CollectionEntry *entry = collection_entry(collection, number, NULL);
    ck_assert_ptr_nonnull(entry);
    Text rows = {0};
    level_write(&entry->level, &rows);
    return until_test_ends(text_take(&rows));
}

Level level_of(const char *rows)
{
    Level level;
    ck_assert(level_read(rows, &level, NULL));
    until_test_ends(level.squares);
    return level;
}

const char *public_folder(void)
{
    const char *data = getenv("BENCH_DATA");
    static char path[4096];
    snprintf(path, sizeof path, "%s/sokoban", data ? data : "../shared/data");
    return path;
}
