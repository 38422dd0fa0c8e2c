#include "play/save_slot.h"

#include "base/file.h"
#include "base/translate.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CLOCKS_KEPT = 16 };

const StoreFormat save_format = {PATH_STATE, "save", 1};
static const StoreFormat clock_format = {PATH_STATE, "clock", 1};

/* These travel with a change, ahead of the save, and are not stored. */
static const char parent_line_key[] = "parent-line";
static const char parent_stamp_key[] = "parent-stamp";
enum { PARENT_FIELDS = 2 };

static gint64 number_at(const Document *document, const char *key)
{
    return g_ascii_strtoll(document_get(document, key, "0"), NULL, 10);
}

Revision save_revision(const Document *save)
{
    return (Revision){number_at(save, SAVE_LINE), number_at(save, SAVE_STAMP)};
}

bool save_has_same_options(const Document *a, const Document *b)
{
    static const char *const keys[] = {"detail.record",  "detail.daily",     "detail.players",
                                       "detail.picture", "detail.countdown", "detail.difficulty"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (!g_str_equal(document_get(a, keys[i], ""), document_get(b, keys[i], "")))
            return false;
    return true;
}

bool save_is_same_game(const Document *a, const Document *b)
{
    return save_has_same_options(a, b) &&
           g_str_equal(document_get(a, "start", ""), document_get(b, "start", ""));
}

static bool is_played(const Document *save)
{
    return document_get(save, DOCUMENT_MOVES, NULL) != NULL;
}

bool save_is_under_way(const Document *save)
{
    return is_played(save) && !document_get(save, SAVE_OVER, NULL);
}

/* The save inside a change, which still owns it. */
static Document save_in(const Document *change)
{
    return (Document){.fields = change->fields + PARENT_FIELDS,
                      .count = change->count - PARENT_FIELDS};
}

static bool continues(const Document *change, const Document *stored)
{
    const Revision old = save_revision(stored);
    return old.line == number_at(change, SAVE_LINE) ||
           (old.line == number_at(change, parent_line_key) &&
            old.stamp == number_at(change, parent_stamp_key));
}

/* A write that had to wait may be older than what it finds. A stamp from the future is only the
 * trace of a clock that was wrong. */
static bool takes_slot(const Document *change, const Document *stored)
{
    const gint64 stamp = number_at(stored, SAVE_STAMP);
    if (!save_is_under_way(stored) || continues(change, stored))
        return true;
    return is_played(change) &&
           (stamp <= number_at(change, SAVE_STAMP) || stamp > g_get_real_time());
}

static bool were_played_side_by_side(const Document *change, const Document *stored)
{
    return is_played(change) && is_played(stored) && save_is_same_game(change, stored) &&
           number_at(stored, SAVE_STAMP) > number_at(change, SAVE_LINE);
}

static char *kept_path(const char *slot_path, gint64 line)
{
    g_autofree char *saves = g_path_get_dirname(slot_path);
    return g_strdup_printf("%s/kept/%s/%" G_GINT64_FORMAT, saves, path_name(slot_path), line);
}

static bool keep(const char *slot_path, const Document *save, Error *warning)
{
    g_autofree char *path = kept_path(slot_path, number_at(save, SAVE_LINE));
    if (!file_make_parents(path, warning))
        return error_set(warning, _("Cannot save: %s"), warning->message);
    return stored_file_write(path, &save_format, save, warning);
}

static bool is_kept_game(const char *path)
{
    return !strchr(path_name(path), '.'); /* or it was set aside */
}

/* Past the limit, drops the game that has been kept longest. Returns whether it did. */
static bool prune(const char *slot_path, gint64 newest_line)
{
    g_autofree char *newest = kept_path(slot_path, newest_line);
    g_autofree char *folder = g_path_get_dirname(newest);
    g_autoptr(GPtrArray) paths = file_list(folder, NULL);
    const char *oldest = NULL;
    time_t oldest_time = 0;
    int others = 0;
    for (guint i = 0; paths && i < paths->len; i++) {
        const char *path = paths->pdata[i];
        struct stat status;
        if (!is_kept_game(path) || g_str_equal(path, newest) || stat(path, &status) != 0)
            continue;
        if (others++ == 0 || status.st_mtime < oldest_time) {
            oldest = path;
            oldest_time = status.st_mtime;
        }
    }
    return oldest && others >= SAVE_MOST_KEPT && unlink(oldest) == 0;
}

static void drop_if_continued(const char *slot_path, gint64 line, const Document *change)
{
    g_autofree char *path = kept_path(slot_path, line);
    g_auto(Document) kept = {0};
    Error ignored;
    if (stored_file_read(path, &save_format, &kept, &ignored) == STORED_READ &&
        continues(change, &kept))
        unlink(path);
}

/* A save without a line is from a release that wrote none. Each needs a name of its own. */
static void name_line(Document *stored)
{
    if (document_get(stored, SAVE_LINE, NULL))
        return;
    Document named = {0};
    document_addf(&named, SAVE_LINE, "%" G_GINT64_FORMAT, -g_get_real_time());
    for (size_t i = 0; i < stored->count; i++)
        document_add(&named, stored->fields[i].key, stored->fields[i].value);
    document_free(stored);
    *stored = named;
}

/* What is kept is written first and dropped last, so a kill at any point loses nothing. */
static bool commit_save(const char *path, const Document *change, Error *warning)
{
    g_auto(Document) stored = {0};
    if (stored_file_read(path, &save_format, &stored, warning) == STORED_UNTOUCHABLE)
        return false;
    const Document save = save_in(change);
    const bool takes = takes_slot(change, &stored);
    const bool is_rival = !continues(change, &stored);
    const bool has_forked = is_rival && were_played_side_by_side(change, &stored);
    const Document *loser = takes ? &stored : &save;
    const bool keeps = is_rival && (has_forked || save_is_under_way(loser));
    if (keeps) {
        name_line(&stored);
        if (!keep(path, loser, warning))
            return false;
    }
    if (takes && !stored_file_write(path, &save_format, &save, warning))
        return false;
    if (takes || !(has_forked || save_is_under_way(&save)))
        drop_if_continued(path, number_at(change, SAVE_LINE), change);
    drop_if_continued(path, number_at(change, parent_line_key), change);
    const bool has_pruned = keeps && prune(path, number_at(loser, SAVE_LINE));
    if (has_forked && has_pruned)
        /* Translators: in both, %s is a key. */
        error_set(warning, _("Two copies played: %s switches. The oldest kept game was dropped"),
                  SAVE_SWITCH_KEY);
    else if (has_forked)
        error_set(warning, _("Two copies played this game. Both lines are kept: %s switches"),
                  SAVE_SWITCH_KEY);
    else if (has_pruned)
        error_set(warning, _("Only %d unfinished games are kept, so the oldest was dropped"),
                  SAVE_MOST_KEPT);
    return true;
}

static void merge_save(Document *stored, const Document *change)
{
    if (!takes_slot(change, stored))
        return;
    const Document save = save_in(change);
    document_free(stored);
    *stored = document_copy(&save);
}

void save_slot_put(Store *store, const char *slot, Document *save, const Revision *parent)
{
    const Revision from = parent ? *parent : (Revision){-1, -1};
    Document change = {0};
    document_addf(&change, parent_line_key, "%" G_GINT64_FORMAT, from.line);
    document_addf(&change, parent_stamp_key, "%" G_GINT64_FORMAT, from.stamp);
    for (size_t i = 0; i < save->count; i++)
        document_add(&change, save->fields[i].key, save->fields[i].value);
    g_autofree char *name = g_build_filename("saves", slot, NULL);
    store_submit(store, &save_format, name, &change,
                 (StoreMethod){merge_save, commit_save, document_get(save, SAVE_LINE, "")});
    document_free(save);
}

static void merge_heading(Document *stored, const Document *heading)
{
    if (stored->count == 0 || number_at(stored, SAVE_STAMP) != number_at(heading, SAVE_STAMP))
        return;
    Document amended = document_copy(heading);
    document_set(&amended, DOCUMENT_MOVES, document_get(stored, DOCUMENT_MOVES, NULL));
    document_set(&amended, "played", document_get(stored, "played", NULL));
    document_free(stored);
    *stored = amended;
}

/* Unlike a plain merge, it makes no file where there is none. */
static bool commit_heading(const char *path, const Document *heading, Error *warning)
{
    g_auto(Document) stored = {0};
    const StoredState state = stored_file_read(path, &save_format, &stored, warning);
    if (state != STORED_READ)
        return state != STORED_UNTOUCHABLE;
    merge_heading(&stored, heading);
    return stored_file_write(path, &save_format, &stored, warning);
}

void save_slot_amend(Store *store, const char *slot, Document *heading)
{
    g_autofree char *name = g_build_filename("saves", slot, NULL);
    g_autofree char *series = g_strconcat("heading ", document_get(heading, SAVE_LINE, ""), NULL);
    store_submit(store, &save_format, name, heading,
                 (StoreMethod){merge_heading, commit_heading, series});
}

/* Each line is "LINE STAMP MILLISECONDS", the latest first. Of two copies at the same revision,
 * the clock that has run further counts. */
static double seconds_at(const Document *clocks, Revision revision)
{
    g_autofree char *key = g_strdup_printf("%" G_GINT64_FORMAT, revision.line);
    char *rest = NULL;
    if (g_ascii_strtoll(document_get(clocks, key, "-1"), &rest, 10) != revision.stamp)
        return 0;
    return (double)g_ascii_strtoll(rest, NULL, 10) / 1000;
}

static void merge_clock(Document *stored, const Document *change)
{
    const DocumentField *clock = &change->fields[0];
    const Revision revision = {g_ascii_strtoll(clock->key, NULL, 10),
                               g_ascii_strtoll(clock->value, NULL, 10)};
    if (number_at(stored, clock->key) > revision.stamp ||
        seconds_at(stored, revision) > seconds_at(change, revision))
        return;
    Document merged = document_copy(change);
    for (size_t i = 0; i < stored->count && merged.count < CLOCKS_KEPT; i++)
        if (!g_str_equal(stored->fields[i].key, clock->key))
            document_add(&merged, stored->fields[i].key, stored->fields[i].value);
    document_free(stored);
    *stored = merged;
}

void save_slot_put_clock(Store *store, const char *slot, Revision revision, double seconds)
{
    g_autofree char *name = g_build_filename("clocks", slot, NULL);
    g_autofree char *line = g_strdup_printf("%" G_GINT64_FORMAT, revision.line);
    Document change = {0};
    document_addf(&change, line, "%" G_GINT64_FORMAT " %.0f", revision.stamp, seconds * 1000);
    store_submit(store, &clock_format, name, &change,
                 (StoreMethod){.merge = merge_clock, .series = line});
}

double save_slot_clock(Store *store, const char *slot, Revision revision)
{
    g_autofree char *name = g_build_filename("clocks", slot, NULL);
    g_auto(Document) clocks = {0};
    store_load(store, &clock_format, name, &clocks);
    return seconds_at(&clocks, revision);
}

GPtrArray *save_slot_list_kept(const char *slot)
{
    g_autofree char *name = g_build_filename("saves", "kept", slot, NULL);
    g_autofree char *folder = path_of_user(save_format.area, name);
    g_autoptr(GPtrArray) paths = file_list(folder, NULL);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = paths ? paths->len : 0; i-- > 0;)
        if (is_kept_game(paths->pdata[i]))
            g_ptr_array_add(names, g_build_filename(name, path_name(paths->pdata[i]), NULL));
    return names;
}
