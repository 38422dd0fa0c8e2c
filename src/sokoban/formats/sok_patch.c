/* Changes the text of one level, or of a file's header, in the style that it was written in. */
#include "base/memory.h"
#include "sokoban/formats/sok.h"

#include <string.h>

typedef struct {
    Span span;
    char *text; /* takes its place */
} Edit;

typedef struct {
    Span text;
    GArray *edits; /* of Edit, in order of their places */
    Text fields;   /* new "Key: value" lines, each after a newline */
} Patch;

static Patch patch_start(Span text)
{
    return (Patch){.text = text, .edits = g_array_new(false, false, sizeof(Edit))};
}

static void add_edit(Patch *patch, Span span, const char *text)
{
    guint at = patch->edits->len;
    while (at > 0 && g_array_index(patch->edits, Edit, at - 1).span.start > span.start)
        at--;
    g_array_insert_vals(patch->edits, at, &(Edit){span, g_strdup(text)}, 1);
}

static void patch_finish(Patch *patch, Text *out)
{
    const char *copied = patch->text.start;
    for (guint i = 0; i < patch->edits->len; i++) {
        const Edit *edit = &g_array_index(patch->edits, Edit, i);
        if (edit->span.start > copied)
            text_add_bytes(out, copied, (size_t)(edit->span.start - copied));
        text_add(out, edit->text);
        copied = MAX(copied, edit->span.end);
        g_free(edit->text);
    }
    if (patch->text.end > copied)
        text_add_bytes(out, copied, (size_t)(patch->text.end - copied));
    g_array_unref(patch->edits);
    text_free(&patch->fields);
}

static bool follows_key(const Patch *patch, Span value)
{
    if (span_is_empty(value))
        return false;
    const Span before = span_trimmed((Span){patch->text.start, value.start});
    return !span_is_empty(before) && strchr(":=", before.end[-1]) &&
           span_count((Span){before.end, value.start}, '\n') == 0;
}

/* A value after its key changes where it stands. Any other title could turn into moves or a row
 * there, so it gives way to a "Title:" line. */
static void change_field(Patch *patch, const char *key, Span place, const char *old,
                         const char *value)
{
    if (g_str_equal(old, value))
        return;
    if (follows_key(patch, place) || (!span_is_empty(place) && *value == '\0'))
        add_edit(patch, place, value);
    else
        text_addf(&patch->fields, "\n%s: %s", key, value);
}

/* The new lines must not change the meaning of the line that was under the board. */
static void place_fields(Patch *patch, const EntrySpans *place, const char *kept_title)
{
    Span rest = {place->board.end, patch->text.end};
    span_next_line(&rest);
    const Span under = span_next_line(&rest);
    const bool is_footing = !span_is_empty(place->title) && place->title.start >= under.start &&
                            place->title.end == under.end && !follows_key(patch, place->title);
    if (is_footing && *kept_title)
        text_addf(&patch->fields, "\nTitle: %s", kept_title);
    if (!span_is_empty(under) && !is_footing && span_count(under, ':') == 0)
        text_add_char(&patch->fields, '\n');
    const char *at = is_footing ? under.end : place->board.end;
    add_edit(patch, (Span){at, at}, patch->fields.bytes);
}

/* A turned list has other letters in the same places. `rest` starts at its first line. */
static void change_letters(Patch *patch, Span rest, const char *old, const char *moves)
{
    Span ahead = rest;
    const Span line = span_next_line(&ahead);
    const char *sign = line.start + strcspn(line.start, ":=\n");
    const char *start = sign < line.end ? sign + 1 : line.start;
    const char *at = start;
    g_auto(Text) text = {0};
    for (; *old && at < rest.end; at++) {
        const bool is_next = *at == *old;
        text_add_bytes(&text, is_next ? moves : at, 1);
        old += is_next;
        moves += is_next;
    }
    add_edit(patch, (Span){start, at}, text_string(&text));
}

static void change_lists(Patch *patch, const EntrySpans *place, const CollectionEntry *old,
                         const CollectionEntry *wanted)
{
    Span rest = {place->board.start, patch->text.end};
    size_t line = old->line;
    for (size_t i = 0; i < old->move_list_count; i++) {
        const StoredMoves *list = &old->move_lists[i];
        for (; line < list->line; line++)
            span_next_line(&rest);
        if (line == list->line && !g_str_equal(list->moves, wanted->move_lists[i].moves))
            change_letters(patch, rest, list->moves, wanted->move_lists[i].moves);
    }
    g_auto(Text) added = {0};
    text_add_char(&added, '\n');
    for (size_t i = old->move_list_count; i < wanted->move_list_count; i++)
        sok_write_moves(&wanted->move_lists[i], &added);
    text_cut(&added, added.length - 1);
    add_edit(patch, (Span){patch->text.end, patch->text.end}, added.bytes);
}

bool sok_can_patch(Span text, const EntrySpans *place, const CollectionEntry *old,
                   const CollectionEntry *wanted, bool keeps_old_title)
{
    const bool outdates_line = *old->title && !g_str_equal(old->title, wanted->title) &&
                               !follows_key(&(Patch){.text = text}, place->title);
    bool can = (keeps_old_title || !outdates_line) &&
               (*old->comments == '\0' || g_str_equal(old->comments, wanted->comments)) &&
               old->move_list_count <= wanted->move_list_count;
    for (size_t i = 0; can && i < old->move_list_count; i++)
        can = strlen(old->move_lists[i].moves) == strlen(wanted->move_lists[i].moves);
    return can;
}

void sok_patch_level(Span text, const EntrySpans *place, const CollectionEntry *old,
                     const CollectionEntry *wanted, Text *out)
{
    Patch patch = patch_start(text);
    if (!entry_has_same_board(old, wanted)) {
        g_auto(Text) board = {0};
        sok_write_board(&wanted->level, span_count(place->board, '|') > 0, &board);
        add_edit(&patch, place->board, text_string(&board));
    }
    change_field(&patch, "Title", place->title, old->title, wanted->title);
    change_field(&patch, "Author", place->author, old->author, wanted->author);
    if (!g_str_equal(old->comments, wanted->comments)) {
        text_add_char(&patch.fields, '\n');
        sok_write_comments(wanted->comments, &patch.fields);
        text_cut(&patch.fields, patch.fields.length - 1);
    }
    if (patch.fields.length > 0)
        place_fields(&patch, place, g_str_equal(old->title, wanted->title) ? old->title : "");
    change_lists(&patch, place, old, wanted);
    patch_finish(&patch, out);
}

bool sok_patch_header(Span text, const EntrySpans *place, const Collection *old,
                      const Collection *wanted, Text *out)
{
    if (!g_str_equal(old->comments, wanted->comments))
        return false;
    Patch patch = patch_start(text);
    change_field(&patch, "Collection", place->title, old->title, wanted->title);
    change_field(&patch, "Author", place->author, old->author, wanted->author);
    if (patch.fields.length > 0)
        text_addf(out, "%s\n", patch.fields.bytes + 1);
    patch_finish(&patch, out);
    return true;
}
