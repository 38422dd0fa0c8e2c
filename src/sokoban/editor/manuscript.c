#include "sokoban/editor/manuscript.h"

#include "base/numbers.h"

static void clear_step(void *step)
{
    page_unref(((Step *)step)->page);
}

Manuscript manuscript_new(void)
{
    const Manuscript manuscript = {.pages = g_ptr_array_new_with_free_func(page_unref),
                                   .steps = g_array_new(false, false, sizeof(Step)),
                                   .current = 1};
    g_array_set_clear_func(manuscript.steps, clear_step);
    return manuscript;
}

Manuscript manuscript_of(const Collection *collection, size_t first, size_t count)
{
    Manuscript manuscript = manuscript_new();
    const CollectionEntry header = header_of(collection);
    g_ptr_array_add(manuscript.pages, page_new(manuscript.next_id++, &header));
    for (size_t i = first; i < first + count; i++)
        g_ptr_array_add(manuscript.pages, page_new(manuscript.next_id++, &collection->entries[i]));
    return manuscript;
}

void manuscript_free(Manuscript *manuscript)
{
    g_clear_pointer(&manuscript->pages, g_ptr_array_unref);
    g_clear_pointer(&manuscript->steps, g_array_unref);
}

int manuscript_count(const Manuscript *manuscript)
{
    return (int)manuscript->pages->len - 1;
}

Page *manuscript_page(const Manuscript *manuscript, int number)
{
    return manuscript->pages->pdata[number];
}

const CollectionEntry *manuscript_entry(const Manuscript *manuscript, int number)
{
    return &manuscript_page(manuscript, number)->entry;
}

int manuscript_find(const Manuscript *manuscript, int id)
{
    for (int number = 0; number <= manuscript_count(manuscript); number++)
        if (manuscript_page(manuscript, number)->id == id)
            return number;
    return NO_PAGE;
}

static Step *step_at(const Manuscript *manuscript, guint index)
{
    return &g_array_index(manuscript->steps, Step, index);
}

const CollectionEntry *manuscript_original(const Manuscript *manuscript, int number)
{
    const Page *page = manuscript_page(manuscript, number);
    for (guint i = 0; i < manuscript->played; i++) {
        const Page *earlier = step_at(manuscript, i)->page;
        if (earlier && earlier->id == page->id)
            return &earlier->entry;
    }
    return &page->entry;
}

/* A stored history may be damaged, so no step is trusted. */
static bool can_take(const Manuscript *manuscript, const Step *step)
{
    const int count = manuscript_count(manuscript);
    if (step->from == NO_PAGE)
        return step->page && step->to >= 1 && step->to <= count + 1 &&
               count < COLLECTION_MAX_LEVELS;
    if (step->page)
        return step->from == step->to && step->from >= HEADER_PAGE && step->from <= count;
    return step->from >= 1 && step->from <= count &&
           (step->to == NO_PAGE ? count > 1 : step->to >= 1 && step->to <= count);
}

static bool take(Manuscript *manuscript, Step *step)
{
    if (!can_take(manuscript, step))
        return false;
    Page *taken = step->from == NO_PAGE
                      ? NULL
                      : g_ptr_array_steal_index(manuscript->pages, (guint)step->from);
    if (step->to != NO_PAGE)
        g_ptr_array_insert(manuscript->pages, step->to,
                           step->page ? step->page : g_steal_pointer(&taken));
    if (step->to != HEADER_PAGE)
        manuscript->current =
            int_clamp(step->to == NO_PAGE ? step->from : step->to, 1, manuscript_count(manuscript));
    *step = (Step){step->to, step->from, taken, step->joined};
    return true;
}

static bool play(Manuscript *manuscript, Step step)
{
    if (!take(manuscript, &step)) {
        clear_step(&step);
        return false;
    }
    g_array_set_size(manuscript->steps, manuscript->played++);
    g_array_append_val(manuscript->steps, step);
    return true;
}

bool manuscript_put(Manuscript *manuscript, int number, const CollectionEntry *entry)
{
    const Page *old = manuscript_page(manuscript, number);
    Page *page = page_new(old->id, entry);
    if (!digest_equal(&page->digest, &old->digest))
        return play(manuscript, (Step){number, number, page, false});
    page_unref(page);
    return false;
}

bool manuscript_insert(Manuscript *manuscript, int number, const CollectionEntry *entry)
{
    return play(manuscript, (Step){NO_PAGE, number, page_new(manuscript->next_id++, entry), false});
}

bool manuscript_remove(Manuscript *manuscript, int number)
{
    return play(manuscript, (Step){number, NO_PAGE, NULL, false});
}

bool manuscript_move(Manuscript *manuscript, int from, int to)
{
    return from != to && play(manuscript, (Step){from, to, NULL, false});
}

void manuscript_amend(Manuscript *manuscript, int number, const CollectionEntry *entry)
{
    Page *old = manuscript_page(manuscript, number);
    manuscript->pages->pdata[number] = page_new(old->id, entry);
    page_unref(old);
}

void manuscript_join(Manuscript *manuscript)
{
    if (manuscript->played > 1)
        step_at(manuscript, manuscript->played - 1)->joined = true;
}

bool manuscript_undo(Manuscript *manuscript)
{
    const guint before = manuscript->played;
    for (bool more = true; more && manuscript->played > 0;) {
        Step *step = step_at(manuscript, manuscript->played - 1);
        if (!take(manuscript, step))
            break;
        manuscript->played--;
        more = step->joined;
    }
    return manuscript->played < before;
}

bool manuscript_redo(Manuscript *manuscript)
{
    const guint before = manuscript->played;
    while (manuscript->played < manuscript->steps->len) {
        Step *step = step_at(manuscript, manuscript->played);
        if ((manuscript->played > before && !step->joined) || !take(manuscript, step))
            break;
        manuscript->played++;
    }
    return manuscript->played > before;
}
