#include "play/sokoban/draft.h"

#include "base/memory.h"
#include "base/str.h"
#include "puzzlegames/sokoban_editor.h"
#include "sokoban/formats/entries.h"

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>

static const char slot[] = "editor";
static const char path_key[] = "file";
static const char number_key[] = "level";
static const char fingerprint_key[] = "fingerprint"; /* of the level as its file has it */
static const char saved_key[] = "saved";             /* a hash of the position last saved */

static void set_u64(Session *draft, const char *key, uint64_t value)
{
    g_autofree char *text = g_strdup_printf("%" PRIu64, value);
    document_set(&draft->details, key, text);
}

static uint64_t get_u64(const Session *draft, const char *key)
{
    uint64_t value = 0;
    str_to_u64(document_get(&draft->details, key, ""), &value);
    return value;
}

static uint64_t hash_position(const Session *draft)
{
    g_auto(Text) position = {0};
    game_write_position(draft->game, &position);
    return str_hash(position.bytes);
}

/* Notes that the draft, as it is now, is what that place holds. */
static void set_place(Session *draft, const char *path, int number)
{
    g_autofree char *absolute = path ? path_absolute(path) : NULL;
    document_set(&draft->details, path_key, absolute);
    document_set_int(&draft->details, number_key, number);
    set_u64(draft, fingerprint_key, level_fingerprint(editor_level(draft->game)));
    set_u64(draft, saved_key, hash_position(draft));
}

Session *draft_new(int width, int height, const char *path)
{
    Level room = editor_room(width, height);
    Session *draft = session_new(editor_new(&room, "", ""), slot);
    level_free(&room);
    set_place(draft, path, 0);
    return draft;
}

bool draft_can_copy(const Collection *collection, int number, Error *error)
{
    const CollectionEntry *entry = collection_entry(collection, number, error);
    if (!entry || entry->level.width > 0)
        return entry != NULL;
    error_set(error, "level %d cannot be edited: %s", number, entry->problem);
    return error_locate(error, entry->file, entry->problem_line);
}

Session *draft_of_entry(const Collection *collection, const CollectionEntry *entry, bool in_place)
{
    /* A copy that leaves its collection takes the credit along. */
    const char *author = in_place ? entry->author : collection_author(collection, entry);
    Session *draft = session_new(editor_new(&entry->level, entry->title, author), slot);
    int number = 1;
    while (entry - number >= collection->entries && entry[-number].file == entry->file)
        number++;
    set_place(draft, in_place ? entry->file : NULL, in_place ? number : 0);
    return draft;
}

Session *draft_load(Store *store)
{
    Session *draft = session_load(store, &editor_rules, slot);
    if (draft && draft_is_changed(draft))
        return draft;
    session_free(draft);
    return NULL;
}

bool draft_is_changed(const Session *draft)
{
    return hash_position(draft) != get_u64(draft, saved_key);
}

void draft_abandon(Session *draft)
{
    set_u64(draft, saved_key, hash_position(draft));
}

bool draft_has_same_origin(const Session *a, const Session *b)
{
    return g_strcmp0(draft_path(a), draft_path(b)) == 0 && draft_number(a) == draft_number(b) &&
           get_u64(a, fingerprint_key) == get_u64(b, fingerprint_key);
}

const char *draft_path(const Session *draft)
{
    return document_get(&draft->details, path_key, NULL);
}

int draft_number(const Session *draft)
{
    return document_get_int(&draft->details, number_key, 0, COLLECTION_MAX_LEVELS, 0);
}

Collection *draft_collection(const Session *draft, const char *name)
{
    const Game *game = draft->game;
    Collection *copy = collection_new(name);
    CollectionEntry *entry = collection_add(copy, editor_level(game), editor_title(game));
    str_replace(&entry->author, editor_author(game));
    return copy;
}

DraftSave *draft_save_new(const Session *draft, const char *path, SaveWay way)
{
    Collection *copy = draft_collection(draft, path);
    const CollectionEntry *entry = copy->entries;
    const DraftSave save = {
        .copy = copy,
        .way = way,
        .change = {.index = way == SAVE_IN_PLACE ? (size_t)draft_number(draft) - 1 : 0,
                   .old_fingerprint = get_u64(draft, fingerprint_key),
                   .level = &entry->level,
                   .title = entry->title,
                   .author = entry->author},
        .position_hash = hash_position(draft)};
    return g_memdup2(&save, sizeof save);
}

static bool has_stored_moves(const char *path, size_t index)
{
    g_autoptr(Collection) saved = collection_read(path, NULL);
    return saved && index < saved->count && saved->entries[index].move_list_count > 0;
}

void draft_save_write(void *task, Budget *budget)
{
    (void)budget;
    DraftSave *save = task;
    const char *path = save->copy->name;
    if (save->way == SAVE_IN_PLACE)
        save->succeeded = collection_replace(path, &save->change, &save->dropped, &save->error);
    else if (save->way == SAVE_AS_LAST)
        save->succeeded = collection_append(path, &save->change, &save->error);
    else
        save->succeeded = collection_write(save->copy, path, &save->dropped, &save->error);
    save->outdates_moves = save->succeeded && save->way == SAVE_IN_PLACE &&
                           level_fingerprint(save->change.level) != save->change.old_fingerprint &&
                           has_stored_moves(path, save->change.index);
}

void draft_save_free(void *task)
{
    DraftSave *save = task;
    collection_free(save->copy);
    free(save);
}

void draft_note_saved(Session *draft, const DraftSave *save)
{
    set_place(draft, save->copy->name, (int)save->change.index + 1);
    /* The draft may have changed since the copy was made. */
    set_u64(draft, fingerprint_key, level_fingerprint(save->change.level));
    set_u64(draft, saved_key, save->position_hash);
}
