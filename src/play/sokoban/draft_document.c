#include "play/sokoban/draft_document.h"

#include "base/memory.h"
#include "base/str.h"
#include "base/translate.h"
#include "puzzlegames/sokoban_editor.h"
#include "sokoban/editor/solutions.h"
#include "sokoban/formats/span.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

enum { HISTORY_MIB = 4 }; /* of undo, and as much of redo */

static void write_page(const Page *page, Document *document)
{
    const CollectionEntry *entry = &page->entry;
    g_auto(Text) board = {0};
    level_write(&entry->level, &board);
    document_addf(document, "page", "%d", page->id);
    const char *const parts[][2] = {{"board", text_string(&board)},
                                    {"strays", entry->has_strays ? "yes" : ""},
                                    {"title", entry->title},
                                    {"author", entry->author},
                                    {"comments", entry->comments}};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (*parts[i][1])
            document_add(document, parts[i][0], parts[i][1]);
    for (size_t i = 0; i < entry->move_list_count; i++) {
        document_add(document, "list", entry->move_lists[i].moves);
        document_add(document, "list-title", entry->move_lists[i].title);
        document_add(document, "list-comments", entry->move_lists[i].comments);
    }
}

static size_t step_size(const GArray *steps, guint index)
{
    enum { OVERHEAD = 100 };
    const Page *page = g_array_index(steps, Step, index).page;
    if (!page)
        return OVERHEAD;
    const CollectionEntry *entry = &page->entry;
    size_t size =
        OVERHEAD + (size_t)(entry->level.width * entry->level.height) + strlen(entry->comments);
    for (size_t i = 0; i < entry->move_list_count; i++)
        size += strlen(entry->move_lists[i].moves);
    return size;
}

static void write_steps(const Manuscript *manuscript, Document *document)
{
    const GArray *steps = manuscript->steps;
    guint first = manuscript->played;
    guint end = first;
    for (size_t size = 0; first > 0 && size < MEBIBYTES(HISTORY_MIB);)
        size += step_size(steps, --first);
    for (size_t size = 0; end < steps->len && size < MEBIBYTES(HISTORY_MIB);)
        size += step_size(steps, end++);
    for (guint i = first; i < end; i++) {
        const Step *step = &g_array_index(steps, Step, i);
        document_addf(document, "step", "%d %d %d", step->from, step->to, step->joined);
        if (step->page)
            write_page(step->page, document);
    }
    /* Last, so that a file that was cut short is seen to be. */
    document_addf(document, "played", "%u", manuscript->played - first);
}

static void add_digest(const Digest *digest, Text *text)
{
    for (int part = 0; part < PART_COUNT; part++)
        text_addf(text, " %" PRIx64, digest->of[part]);
}

void draft_write(const Draft *draft, Document *document)
{
    const Manuscript *manuscript = &draft->manuscript;
    if (draft->path)
        document_add(document, DRAFT_PATH_KEY, draft->path);
    document_addf(document, "in-file", "%d", draft->in_file);
    document_addf(document, "level", "%d", manuscript->current);
    g_auto(Text) line = {0};
    for (guint i = 0; i < draft->base->len; i++) {
        const BasePage *saved = &g_array_index(draft->base, BasePage, i);
        text_cut(&line, 0);
        add_digest(&saved->ours, &line);
        if (!digest_equal(&saved->ours, &saved->theirs))
            add_digest(&saved->theirs, &line);
        document_addf(document, "base", "%d%s", saved->id, line.bytes);
    }
    for (int number = 0; number <= manuscript_count(manuscript); number++)
        write_page(manuscript_page(manuscript, number), document);
    write_steps(manuscript, document);
}

static bool read_id(const char *word, Manuscript *manuscript, int *id)
{
    if (!str_to_int(word, 0, INT_MAX / 2, id))
        return false;
    manuscript->next_id = MAX(manuscript->next_id, *id + 1);
    return true;
}

static bool read_base(Draft *draft, const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", 2 * PART_COUNT + 2);
    const guint count = g_strv_length(words);
    BasePage saved = {0};
    bool sound = (count == 1 + PART_COUNT || count == 1 + 2 * PART_COUNT) &&
                 read_id(words[0], &draft->manuscript, &saved.id);
    for (guint part = 0; sound && part < PART_COUNT; part++) {
        saved.ours.of[part] = g_ascii_strtoull(words[1 + part], NULL, 16);
        saved.theirs.of[part] = g_ascii_strtoull(words[count - PART_COUNT + part], NULL, 16);
    }
    g_array_append_val(draft->base, saved);
    return sound;
}

static bool read_step(Manuscript *manuscript, const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", 3);
    Step step = {0};
    if (g_strv_length(words) != 3 || !str_to_int(words[0], NO_PAGE, INT_MAX, &step.from) ||
        !str_to_int(words[1], NO_PAGE, INT_MAX, &step.to))
        return false;
    step.joined = g_str_equal(words[2], "1");
    g_array_append_val(manuscript->steps, step);
    return true;
}

/* False if the field is no part of a page. */
static bool read_part(const DocumentField *field, CollectionEntry *entry)
{
    StoredMoves *list =
        entry->move_list_count > 0 ? &entry->move_lists[entry->move_list_count - 1] : NULL;
    if (g_str_equal(field->key, "board"))
        return entry->level.width == 0 && level_read(field->value, &entry->level, NULL);
    if (g_str_equal(field->key, "strays"))
        entry->has_strays = true;
    else if (g_str_equal(field->key, "title"))
        span_store(span_of(field->value), &entry->title);
    else if (g_str_equal(field->key, "author"))
        span_store(span_of(field->value), &entry->author);
    else if (g_str_equal(field->key, "comments"))
        str_replace(&entry->comments, field->value);
    else if (g_str_equal(field->key, "list"))
        collection_add_moves(entry, "", field->value);
    else if (list && g_str_equal(field->key, "list-title"))
        str_replace(&list->title, field->value);
    else if (list && g_str_equal(field->key, "list-comments"))
        str_replace(&list->comments, field->value);
    else
        return false;
    return true;
}

/* Moves `*at` to the page's last field. After a step, the page is that step's. */
static bool read_page(Manuscript *manuscript, const Document *document, size_t *at)
{
    int id = 0;
    if (!read_id(document->fields[*at].value, manuscript, &id))
        return false;
    g_auto(CollectionEntry) entry = {0};
    while (*at + 1 < document->count && read_part(&document->fields[*at + 1], &entry))
        ++*at;
    GArray *steps = manuscript->steps;
    if (steps->len == 0)
        g_ptr_array_add(manuscript->pages, page_new(id, &entry));
    else if (!g_array_index(steps, Step, steps->len - 1).page)
        g_array_index(steps, Step, steps->len - 1).page = page_new(id, &entry);
    return true;
}

static bool read_field(Draft *draft, const Document *document, size_t *at)
{
    const DocumentField *field = &document->fields[*at];
    if (g_str_equal(field->key, "base"))
        return read_base(draft, field->value);
    if (g_str_equal(field->key, "step"))
        return read_step(&draft->manuscript, field->value);
    if (g_str_equal(field->key, "page"))
        return read_page(&draft->manuscript, document, at);
    return !g_str_equal(field->key, "board"); /* one that read_page has refused */
}

Draft *draft_read(const Document *document, Error *error)
{
    g_autoptr(Draft) draft =
        draft_new(manuscript_new(), document_get(document, DRAFT_PATH_KEY, NULL));
    Manuscript *manuscript = &draft->manuscript;
    for (size_t at = 0; at < document->count; at++) {
        if (!read_field(draft, document, &at)) {
            error_set(error, _("line %zu makes no sense in a draft"), at + 2);
            return NULL;
        }
    }
    const int played = document_get_int(document, "played", 0, (int)manuscript->steps->len, -1);
    manuscript->current = document_get_int(document, "level", 1, manuscript_count(manuscript), 0);
    if (played < 0 || manuscript->current == 0) {
        error_set(error, _("the draft is not whole"));
        return NULL;
    }
    manuscript->played = (guint)played;
    draft->in_file = document_get_int(document, "in-file", 0, 1, 0);
    return g_steal_pointer(&draft);
}

static uint64_t detail_of(const Session *session, const char *key)
{
    uint64_t value = 0;
    str_to_u64(document_get(&session->details, key, ""), &value);
    return value;
}

static uint64_t hash_position(const Game *game)
{
    g_auto(Text) position = {0};
    game_write_position(game, &position);
    return str_hash(position.bytes);
}

static void take_position(CollectionEntry *entry, const Game *game)
{
    level_free(&entry->level);
    entry->level = level_copy(editor_level(game));
    entry->has_strays = false;
    str_replace(&entry->title, editor_title(game));
    str_replace(&entry->author, editor_author(game));
}

/* The session's file, if its level is still there; otherwise a draft that no file holds. */
static Draft *draft_behind(const Session *session)
{
    const char *path = document_get(&session->details, "file", NULL);
    const int number = document_get_int(&session->details, "level", 1, INT_MAX, 0);
    g_autoptr(Collection) file =
        path && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? collection_read(path, NULL) : NULL;
    const CollectionEntry *entry = file ? collection_entry(file, number, NULL) : NULL;
    if (entry && level_fingerprint(&entry->level) == detail_of(session, "fingerprint"))
        return draft_of_file(file, number);
    Draft *draft = draft_of_room(EDITOR_LEAST_SIDE, EDITOR_LEAST_SIDE, path);
    g_array_set_size(draft->base, 0);
    return draft;
}

Draft *draft_from_session(Session *session)
{
    Game *game = session->game;
    const uint64_t saved = detail_of(session, "saved");
    const uint64_t now = hash_position(game);
    if (now == saved)
        return NULL;
    const size_t played = game_history_played(game);
    Draft *draft = draft_behind(session);
    Manuscript *manuscript = &draft->manuscript;
    const int number = manuscript->current;
    g_auto(CollectionEntry) entry = entry_copy(manuscript_entry(manuscript, number));
    game_seek(game, 0);
    const bool starts_as_file =
        level_fingerprint(editor_level(game)) == level_fingerprint(&entry.level);
    take_position(&entry, game);
    manuscript_amend(manuscript, number, &entry);
    if (draft->in_file && hash_position(game) == saved) /* so a title changed on disk stays */
        g_array_index(draft->base, BasePage, number).ours =
            manuscript_page(manuscript, number)->digest;
    guint steps_played = 0;
    for (size_t i = 0; game_redo(game); i++) {
        const char *move = game_history_entry(game, i);
        if (starts_as_file && (g_str_equal(move, "turn") || g_str_equal(move, "mirror")))
            solutions_turn_with_level(&entry, *move == 't', *move == 'm');
        take_position(&entry, game);
        if (manuscript_put(manuscript, number, &entry) && i != played &&
            g_str_has_prefix(move, "drag"))
            manuscript_join(manuscript);
        steps_played = i < played ? manuscript->played : steps_played;
    }
    while (manuscript->played > steps_played && manuscript_undo(manuscript)) {
    }
    game_seek(game, played);
    g_autofree char *hash = g_strdup_printf("%" PRIu64, now);
    document_set(&session->details, "saved", hash);
    return draft;
}
