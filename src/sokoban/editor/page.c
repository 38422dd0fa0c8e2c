#include "sokoban/editor/page.h"

#include "base/memory.h"
#include "base/str.h"
#include "base/translate.h"

#include <string.h>

Digest digest_of(const CollectionEntry *entry)
{
    g_auto(Text) board = {0};
    g_auto(Text) moves = {0};
    level_write(&entry->level, &board);
    for (size_t i = 0; i < entry->move_list_count; i++) {
        const StoredMoves *list = &entry->move_lists[i];
        text_addf(&moves, "%s\t%s\t%s\t", list->title, list->moves, list->comments);
    }
    return (Digest){{[PART_BOARD] = str_hash(text_string(&board)) + entry->has_strays,
                     [PART_TITLE] = str_hash(entry->title),
                     [PART_AUTHOR] = str_hash(entry->author),
                     [PART_COMMENTS] = str_hash(entry->comments),
                     [PART_MOVES] = str_hash(text_string(&moves))}};
}

bool digest_equal(const Digest *a, const Digest *b)
{
    return memcmp(a->of, b->of, sizeof a->of) == 0;
}

CollectionEntry header_of(const Collection *collection)
{
    return (CollectionEntry){
        .title = collection->title, .author = collection->author, .comments = collection->comments};
}

bool entry_is_playable(const CollectionEntry *entry, Error *problem)
{
    if (entry->level.width == 0)
        return error_set(problem, _("its board could not be read"));
    return entry->has_strays ? error_set(problem, _("its board has a stray character"))
                             : level_check(&entry->level, problem);
}

Page *page_new(int id, const CollectionEntry *entry)
{
    Page *page = g_atomic_rc_box_new0(Page);
    page->id = id;
    page->entry = entry_copy(entry);
    page->digest = digest_of(&page->entry);
    return page;
}

Page *page_ref(Page *page)
{
    return g_atomic_rc_box_acquire(page);
}

static void clear_page(void *page)
{
    entry_clear(&((Page *)page)->entry);
}

void page_unref(void *page)
{
    if (page)
        g_atomic_rc_box_release_full(page, clear_page);
}
