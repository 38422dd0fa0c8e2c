#include "play/sokoban/snapshots.h"

#include "base/memory.h"
#include "base/str.h"
#include "base/utf8.h"
#include "sokoban/formats/reverse_list.h"
#include "sokoban/rules/reverse.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const StoreFormat format = {PATH_STATE, "sokoban-snapshots", 1};

struct Snapshots {
    Store *store;
    char *file;
    char *rows;
    GPtrArray *all; /* of Snapshot */
    size_t unreadable;
    int view;
    Document changes; /* as in the file, and "remove" with a line's value */
};

static bool parse_moves(Snapshot *snapshot, const char *moves, Error *error)
{
    MoveList list;
    snapshot->reverse = is_reverse_list(moves);
    if (!(snapshot->reverse ? reverse_list_read(moves, &list, error)
                            : move_list_read(moves, NULL, &list, error)))
        return false;
    snapshot->steps = list.steps;
    snapshot->played = list.played;
    return true;
}

static Game *play_from_start(const Level *level, bool reverse, const char *steps, Error *error)
{
    Game *game = reverse ? reverse_game_new(level, error) : sokoban_game_new(level, error);
    if (game && *steps && !game_play(game, steps, error))
        g_clear_pointer(&game, game_free);
    return game;
}

bool snapshot_read_moves(Snapshot *snapshot, const Level *level, const char *moves, Error *error)
{
    g_auto(Snapshot) read = {0};
    Game *game = parse_moves(&read, moves, error)
                     ? play_from_start(level, read.reverse, read.steps, error)
                     : NULL;
    if (!game)
        return false;
    Text spelled = {0};
    sokoban_write_attempt(game, &spelled);
    game_free(game);
    snapshot->reverse = read.reverse;
    snapshot->played = MIN(read.played, spelled.length);
    snapshot->steps = text_take(&spelled);
    return true;
}

void snapshot_write_moves(const Snapshot *snapshot, Text *moves)
{
    const char *redo = snapshot->steps + snapshot->played;
    if (snapshot->reverse) {
        reverse_list_write(snapshot->steps, snapshot->played, moves);
        return;
    }
    text_add_bytes(moves, snapshot->steps, snapshot->played);
    if (*redo || snapshot->played == 0)
        text_add_char(moves, '*');
    text_add(moves, redo);
}

Game *snapshot_game(const Snapshot *snapshot, const Level *level, Error *error)
{
    g_autofree char *played = g_strndup(snapshot->steps, snapshot->played);
    return play_from_start(level, snapshot->reverse, played, error);
}

void snapshot_clear(Snapshot *snapshot)
{
    g_free(snapshot->name);
    g_free(snapshot->steps);
    *snapshot = (Snapshot){0};
}

static void free_snapshot(void *snapshot)
{
    snapshot_clear(snapshot);
    g_free(snapshot);
}

/* "TIME own|helped MOVES", and for a snapshot a space and its name. */
static void note_change(Snapshots *self, const char *key, const Snapshot *snapshot)
{
    g_auto(Text) value = {0};
    text_addf(&value, "%" PRId64 " %s ", snapshot->time, snapshot->helped ? "helped" : "own");
    snapshot_write_moves(snapshot, &value);
    if (snapshot->name)
        text_addf(&value, " %s", snapshot->name);
    document_add(&self->changes, key, text_string(&value));
}

static bool read_line(Snapshots *self, const char *value)
{
    enum { TIME, HELP, MOVES, NAME, PARTS };
    g_auto(GStrv) parts = g_strsplit(value, " ", PARTS);
    Snapshot snapshot = {0};
    uint64_t time = 0;
    if (g_strv_length(parts) < NAME || !str_to_u64(parts[TIME], &time) || time > INT64_MAX ||
        !parse_moves(&snapshot, parts[MOVES], NULL))
        return false;
    snapshot.time = (int64_t)time;
    snapshot.helped = !g_str_equal(parts[HELP], "own");
    snapshot.name = g_strdup(parts[NAME]);
    g_ptr_array_add(self->all, g_memdup2(&snapshot, sizeof snapshot));
    return true;
}

/* What tells one line from another: all but its time. */
static char *identity(const DocumentField *field)
{
    return field->value + strcspn(field->value, " ");
}

static void merge(Document *stored, const Document *changes)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
    const Document *const sources[] = {stored, changes};
    for (size_t i = 0; i < G_N_ELEMENTS(sources); i++) {
        for (size_t j = 0; j < sources[i]->count; j++) {
            const DocumentField *field = &sources[i]->fields[j];
            if (g_str_equal(field->key, "line"))
                g_hash_table_add(wanted, identity(field));
            else if (g_str_equal(field->key, "remove"))
                g_hash_table_remove(wanted, identity(field));
        }
    }
    Document merged = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(sources); i++) {
        for (size_t j = 0; j < sources[i]->count; j++) {
            const DocumentField *field = &sources[i]->fields[j];
            if (!g_str_equal(field->key, "line") && !g_str_equal(field->key, "remove"))
                document_set(&merged, field->key, field->value);
            else if (g_str_equal(field->key, "line") &&
                     g_hash_table_remove(wanted, identity(field)))
                document_add(&merged, field->key, field->value);
        }
    }
    document_free(stored);
    *stored = merged;
}

void snapshots_save(Snapshots *snapshots)
{
    if (snapshots->store && snapshots->changes.count > 0) {
        Document changes = {0};
        document_add(&changes, "level", snapshots->rows);
        for (size_t i = 0; i < snapshots->changes.count; i++)
            document_add(&changes, snapshots->changes.fields[i].key,
                         snapshots->changes.fields[i].value);
        store_update(snapshots->store, &format, snapshots->file, &changes, merge);
    }
    document_free(&snapshots->changes);
}

void snapshots_refresh(Snapshots *snapshots)
{
    snapshots_save(snapshots);
    g_auto(Document) stored = {0};
    if (!snapshots->store || !store_load(snapshots->store, &format, snapshots->file, &stored))
        return;
    g_ptr_array_set_size(snapshots->all, 0);
    snapshots->unreadable = 0;
    snapshots->view = document_get_int(&stored, "view", 0, 7, 0);
    for (size_t i = 0; i < stored.count; i++)
        if (g_str_equal(stored.fields[i].key, "line"))
            snapshots->unreadable += !read_line(snapshots, stored.fields[i].value);
}

static char *file_of(uint64_t fingerprint)
{
    return g_strdup_printf("sokoban/snapshots/%016" PRIx64, fingerprint);
}

char *snapshots_rows(Store *store, uint64_t fingerprint)
{
    g_autofree char *file = file_of(fingerprint);
    g_auto(Document) stored = {0};
    store_load(store, &format, file, &stored);
    return g_strdup(document_get(&stored, "level", NULL));
}

Snapshots *snapshots_open(Store *store, const Level *level)
{
    Text rows = {0};
    level_write(level, &rows);
    Snapshots *self = g_new(Snapshots, 1);
    *self = (Snapshots){.store = store,
                        .file = file_of(level_fingerprint(level)),
                        .rows = text_take(&rows),
                        .all = g_ptr_array_new_with_free_func(free_snapshot)};
    snapshots_refresh(self);
    return self;
}

void snapshots_close(Snapshots *snapshots)
{
    if (!snapshots)
        return;
    snapshots_save(snapshots);
    g_ptr_array_unref(snapshots->all);
    g_free(snapshots->file);
    g_free(snapshots->rows);
    g_free(snapshots);
}

size_t snapshots_count(const Snapshots *snapshots)
{
    return snapshots->all->len;
}

const Snapshot *snapshots_at(const Snapshots *snapshots, size_t index)
{
    return snapshots->all->pdata[index];
}

size_t snapshots_unreadable(const Snapshots *snapshots)
{
    return snapshots->unreadable;
}

/* Whether `kept` makes `other` needless. */
static bool covers(const Snapshot *kept, const Snapshot *other)
{
    if (kept->reverse != other->reverse || g_strcmp0(kept->name, other->name) != 0)
        return false;
    if (kept->name)
        return kept->helped == other->helped && kept->played == other->played &&
               g_str_equal(kept->steps, other->steps);
    return (other->helped || !kept->helped) && g_str_has_prefix(kept->steps, other->steps);
}

void snapshots_remove(Snapshots *snapshots, const Snapshot *snapshot)
{
    note_change(snapshots, "remove", snapshot);
    for (guint i = 0; i < snapshots->all->len; i++) {
        if (snapshots->all->pdata[i] == snapshot) {
            g_ptr_array_remove_index(snapshots->all, i);
            return;
        }
    }
}

bool snapshots_add(Snapshots *snapshots, const Snapshot *snapshot)
{
    g_auto(Snapshot) added = *snapshot;
    added.steps = g_strdup(snapshot->steps);
    added.name = snapshot->name ? g_utf8_make_valid(snapshot->name, -1) : NULL;
    added.time = snapshot->time ? snapshot->time : g_get_real_time() / G_USEC_PER_SEC;
    if (added.name)
        utf8_make_printable(added.name);
    for (size_t i = 0; i < snapshots_count(snapshots); i++)
        if (covers(snapshots_at(snapshots, i), &added))
            return false;
    for (size_t i = snapshots_count(snapshots); i-- > 0;)
        if (covers(&added, snapshots_at(snapshots, i)))
            snapshots_remove(snapshots, snapshots_at(snapshots, i));
    note_change(snapshots, "line", &added);
    g_ptr_array_add(snapshots->all, g_memdup2(&added, sizeof added));
    added = (Snapshot){0};
    return true;
}

void snapshots_rename(Snapshots *snapshots, const Snapshot *snapshot, const char *name)
{
    g_auto(Snapshot) renamed = *snapshot;
    renamed.name = g_strdup(name);
    renamed.steps = g_strdup(snapshot->steps);
    snapshots_remove(snapshots, snapshot);
    snapshots_add(snapshots, &renamed);
}

int snapshots_view(const Snapshots *snapshots)
{
    return snapshots->view;
}

void snapshots_set_view(Snapshots *snapshots, int view)
{
    snapshots->view = view;
    document_set_int(&snapshots->changes, "view", view);
}
