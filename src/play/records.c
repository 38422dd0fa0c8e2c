#include "play/records.h"

#include "base/str.h"

#include <glib.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { LARGEST_COUNT = 1000000000 };

static const StoreFormat format = {PATH_STATE, "records", 1};

bool record_read(const char *value, Record *record)
{
    Record read = {0};
    int *const numbers[] = {&read.wins, &read.helped_wins, &read.best_moves,
                            &read.best_milliseconds};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        char *end = NULL;
        const long number = strtol(value, &end, 10);
        if (end == value || number < 0 || number > LARGEST_COUNT)
            return false;
        *numbers[i] = (int)number;
        value = end;
    }
    snprintf(read.title, sizeof read.title, "%s", value + (*value == ' '));
    *record = read;
    return true;
}

Record record_of_win(const Win *win)
{
    Record record = {.wins = !win->helped,
                     .helped_wins = win->helped,
                     .best_moves = win->moves,
                     .best_milliseconds = (int)fmin(round(win->seconds * 1000), LARGEST_COUNT)};
    snprintf(record.title, sizeof record.title, "%s", win->title);
    return record;
}

void record_add_to(Document *document, const char *key, const Record *record)
{
    g_autofree char *value =
        g_strdup_printf("%d %d %d %d %s", record->wins, record->helped_wins, record->best_moves,
                        record->best_milliseconds, record->title);
    document_set(document, key, value);
}

static void combine(Record *record, const Record *old)
{
    if (old->wins > 0 && record->wins > 0) {
        record->best_moves = MIN(record->best_moves, old->best_moves);
        record->best_milliseconds = MIN(record->best_milliseconds, old->best_milliseconds);
    } else if (old->wins > 0) {
        record->best_moves = old->best_moves;
        record->best_milliseconds = old->best_milliseconds;
    }
    record->wins = MIN(record->wins + old->wins, LARGEST_COUNT);
    record->helped_wins = MIN(record->helped_wins + old->helped_wins, LARGEST_COUNT);
}

void records_merge(Document *stored, const Document *change)
{
    for (size_t i = 0; i < change->count; i++) {
        const DocumentField *field = &change->fields[i];
        Record record;
        Record old;
        if (!record_read(field->value, &record))
            continue;
        if (record_read(document_get(stored, field->key, ""), &old))
            combine(&record, &old);
        record_add_to(stored, field->key, &record);
    }
}

static Document load(Store *store, const char *game)
{
    g_autofree char *name = g_build_filename("records", game, NULL);
    Document records = {0};
    store_load(store, &format, name, &records);
    return records;
}

Record records_get(Store *store, const char *game, const char *key)
{
    g_auto(Document) records = load(store, game);
    Record record = {0};
    record_read(document_get(&records, key, ""), &record);
    return record;
}

void records_add(Store *store, const char *game, const char *key, const Win *win)
{
    g_autofree char *name = g_build_filename("records", game, NULL);
    const Record record = record_of_win(win);
    Document change = {0};
    record_add_to(&change, key, &record);
    store_update(store, &format, name, &change, records_merge);
}

static int compare_titles(const void *a, const void *b)
{
    return str_compare_naturally(((const Record *)a)->title, ((const Record *)b)->title);
}

Record *records_list(Store *store, const char *game, size_t *count)
{
    g_auto(Document) stored = load(store, game);
    Record *records = g_new0(Record, stored.count);
    *count = 0;
    for (size_t i = 0; i < stored.count; i++)
        *count += record_read(stored.fields[i].value, &records[*count]);
    if (*count > 0)
        qsort(records, *count, sizeof *records, compare_titles);
    return records;
}
