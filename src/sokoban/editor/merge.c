#include "sokoban/editor/merge.h"

#include "base/file.h"
#include "base/translate.h"
#include "sokoban/formats/level_file.h"

#include <limits.h>

enum { NONE = -1 };

/* One level of the result. Pages, base pages and the file's levels all count from 1 here. */
typedef struct {
    CollectionEntry entry; /* borrowed, part by part */
    int ours;
    int theirs;
    int base;
    int place; /* in the order of the side that leads */
    int after; /* among those that only the other side has */
} Item;

typedef struct {
    Merge *merge;
    const Collection *file;
    Digest *digests; /* of the file's header and levels */
    int *theirs_of;  /* for each base page */
    int *ours_of;
    int *base_of_theirs;
    int *base_of_ours;
    GArray *items;
    int conflict; /* the first page that both sides changed */
} Merging;

static const Page *our_page(const Merging *self, int number)
{
    return self->merge->pages->pdata[number];
}

static const BasePage *base_page(const Merging *self, int number)
{
    return &g_array_index(self->merge->base, BasePage, number);
}

static CollectionEntry entry_in(const Collection *collection, int number)
{
    return number == 0 ? header_of(collection) : collection->entries[number - 1];
}

/* A solution from the ".sol" file beside it is not in the file itself. */
static Digest digest_in(const Collection *collection, int number)
{
    CollectionEntry entry = entry_in(collection, number);
    if (entry.move_list_count > 0 && entry.move_lists[entry.move_list_count - 1].line == 0)
        entry.move_list_count--;
    return digest_of(&entry);
}

GArray *merge_base(const GPtrArray *pages, const Collection *held)
{
    GArray *base = g_array_sized_new(false, false, sizeof(BasePage), pages->len);
    for (guint i = 0; i < pages->len; i++) {
        const Page *page = pages->pdata[i];
        const BasePage saved = {page->id, page->digest,
                                held ? digest_in(held, (int)i) : (Digest){{0}}};
        g_array_append_val(base, saved);
    }
    return base;
}

static int *new_links(size_t count)
{
    int *links = g_new(int, count + 1);
    for (size_t i = 0; i <= count; i++)
        links[i] = NONE;
    return links;
}

static void pair(Merging *self, int base, int theirs)
{
    self->theirs_of[base] = theirs;
    self->base_of_theirs[theirs] = base;
}

/* PART_COUNT stands for all of the parts. */
static void *key_of(const Digest *digest, Part part)
{
    uint64_t key = part < PART_COUNT ? digest->of[part] : 0;
    for (int i = 0; part == PART_COUNT && i < PART_COUNT; i++)
        key = key * 31 + digest->of[i];
    return g_memdup2(&key, sizeof key);
}

/* Pairs the levels still unpaired that have this part in common, first with first. */
static void pair_by(Merging *self, Part part)
{
    g_autoptr(GHashTable) firsts = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    int *next = g_new0(int, self->file->count + 1);
    for (int theirs = (int)self->file->count; theirs > 0; theirs--) {
        if (self->base_of_theirs[theirs] != NONE ||
            (part == PART_TITLE && *self->file->entries[theirs - 1].title == '\0'))
            continue;
        void *key = key_of(&self->digests[theirs], part);
        next[theirs] = GPOINTER_TO_INT(g_hash_table_lookup(firsts, key));
        g_hash_table_insert(firsts, key, GINT_TO_POINTER(theirs));
    }
    for (int base = 1; base < (int)self->merge->base->len; base++) {
        if (self->theirs_of[base] != NONE)
            continue;
        void *key = key_of(&base_page(self, base)->theirs, part);
        const int theirs = GPOINTER_TO_INT(g_hash_table_lookup(firsts, key));
        g_hash_table_insert(firsts, key, GINT_TO_POINTER(next[theirs]));
        if (theirs)
            pair(self, base, theirs);
    }
    g_free(next);
}

static void pair_all(Merging *self)
{
    const int count = (int)self->merge->base->len;
    if (count == 0)
        return;
    pair(self, 0, 0);
    pair_by(self, PART_COUNT);
    pair_by(self, PART_BOARD);
    pair_by(self, PART_TITLE);
    g_autoptr(GHashTable) by_id = g_hash_table_new(NULL, NULL);
    for (int base = 1, last = 0; base < count; base++) {
        if (self->theirs_of[base] == NONE && last < (int)self->file->count &&
            self->base_of_theirs[last + 1] == NONE)
            pair(self, base, last + 1);
        last = self->theirs_of[base] == NONE ? last : self->theirs_of[base];
        g_hash_table_insert(by_id, GINT_TO_POINTER(base_page(self, base)->id),
                            GINT_TO_POINTER(base));
    }
    for (int ours = 0; ours < (int)self->merge->pages->len; ours++) {
        const int base =
            GPOINTER_TO_INT(g_hash_table_lookup(by_id, GINT_TO_POINTER(our_page(self, ours)->id)));
        if (base || ours == 0) {
            self->ours_of[base] = ours;
            self->base_of_ours[ours] = base;
        }
    }
}

/* A bit for each part. */
static unsigned differences(const Digest *a, const Digest *b)
{
    unsigned parts = 0;
    for (int part = 0; part < PART_COUNT; part++)
        parts |= (unsigned)(a->of[part] != b->of[part]) << part;
    return parts;
}

static unsigned our_changes(const Merging *self, int base)
{
    return differences(&our_page(self, self->ours_of[base])->digest, &base_page(self, base)->ours);
}

static unsigned their_changes(const Merging *self, int base)
{
    return differences(&self->digests[self->theirs_of[base]], &base_page(self, base)->theirs);
}

static bool is_conflict(const Merging *self, int base)
{
    const unsigned apart = differences(&our_page(self, self->ours_of[base])->digest,
                                       &self->digests[self->theirs_of[base]]);
    const unsigned ours = our_changes(self, base) & apart;
    const unsigned theirs = their_changes(self, base) & apart;
    /* A solution belongs to the board that it was made for. */
    const unsigned game = 1U << PART_BOARD | 1U << PART_MOVES;
    return (ours & theirs) || ((ours & game) && (theirs & game));
}

static CollectionEntry combined(const Merging *self, int base)
{
    const CollectionEntry *ours = &our_page(self, self->ours_of[base])->entry;
    const unsigned changes = our_changes(self, base);
    CollectionEntry entry = entry_in(self->file, self->theirs_of[base]);
    if (changes >> PART_BOARD & 1) {
        entry.level = ours->level;
        entry.has_strays = ours->has_strays;
    }
    entry.title = (changes >> PART_TITLE & 1) ? ours->title : entry.title;
    entry.author = (changes >> PART_AUTHOR & 1) ? ours->author : entry.author;
    entry.comments = (changes >> PART_COMMENTS & 1) ? ours->comments : entry.comments;
    if (changes >> PART_MOVES & 1) {
        entry.move_lists = ours->move_lists;
        entry.move_list_count = ours->move_list_count;
    }
    return entry;
}

static bool keeps_order(const int *numbers, guint count)
{
    int last = 0;
    for (guint i = 0; i < count; i++) {
        if (numbers[i] != NONE && numbers[i] < last)
            return false;
        last = MAX(last, numbers[i]);
    }
    return true;
}

static void add_item(Merging *self, Item item)
{
    g_array_append_val(self->items, item);
}

/* A level that one side deleted stays if the other changed it. */
static void add_our_levels(Merging *self, bool we_lead)
{
    int place = self->merge->base->len > 0 ? 0 : INT_MAX;
    for (int ours = 1; ours < (int)self->merge->pages->len; ours++) {
        const int base = self->base_of_ours[ours];
        const int theirs = base == NONE ? NONE : self->theirs_of[base];
        place = we_lead ? ours : theirs != NONE ? theirs : place;
        const Item alone = {our_page(self, ours)->entry, ours, NONE, NONE, place,
                            we_lead ? 0 : ours};
        if (theirs == NONE) {
            if (base == NONE || our_changes(self, base))
                add_item(self, alone);
        } else if (is_conflict(self, base)) {
            self->conflict = self->conflict == NONE ? ours : self->conflict;
            add_item(self, (Item){entry_in(self->file, theirs), NONE, theirs, NONE, place, NONE});
            add_item(self, alone);
        } else {
            add_item(self, (Item){combined(self, base), ours, theirs, base, place, 0});
        }
    }
}

static void add_their_levels(Merging *self, bool we_lead)
{
    for (int theirs = 1, place = 0; theirs <= (int)self->file->count; theirs++) {
        const int base = self->base_of_theirs[theirs];
        const int ours = base == NONE ? NONE : self->ours_of[base];
        place = !we_lead ? theirs : ours != NONE ? ours : place;
        if (base == NONE || (ours == NONE && their_changes(self, base)))
            add_item(self, (Item){entry_in(self->file, theirs), NONE, theirs, NONE, place,
                                  we_lead ? theirs : 0});
    }
}

static int compare_items(const void *first, const void *second)
{
    const Item *a = first;
    const Item *b = second;
    return a->place != b->place ? (a->place > b->place) - (a->place < b->place)
                                : a->after - b->after;
}

static bool has_their_changes(const Merging *self)
{
    bool changed = self->merge->base->len != self->file->count + 1;
    for (int base = 0; !changed && base < (int)self->merge->base->len; base++)
        changed = self->theirs_of[base] != base || their_changes(self, base);
    return changed;
}

/* A change of theirs that the manuscript lacks must still be seen as one by the next save. */
static Digest their_new_digest(const Merging *self, int base, int number)
{
    Digest digest = digest_in(self->merge->written, number);
    const unsigned unseen = base == NONE ? 0 : their_changes(self, base) & ~our_changes(self, base);
    for (int part = 0; part < PART_COUNT; part++)
        if (unseen >> part & 1)
            digest.of[part] = base_page(self, base)->theirs.of[part];
    return digest;
}

static void note_result(const Merging *self)
{
    Merge *merge = self->merge;
    const int wanted = merge->number;
    merge->new_base = merge_base(merge->pages, NULL);
    BasePage *pages = &g_array_index(merge->new_base, BasePage, 0);
    pages[0].theirs = their_new_digest(self, self->base_of_ours[0], 0);
    for (guint i = 0; i < self->items->len; i++) {
        const Item *item = &g_array_index(self->items, Item, i);
        if (item->ours != NONE)
            pages[item->ours].theirs = their_new_digest(self, item->base, (int)i + 1);
        if (item->ours == wanted)
            merge->number = (int)i + 1;
    }
}

/* There is only one header, so keeping both puts their version of it among its comments. */
static char *comments_with_theirs(const CollectionEntry *header, const Collection *file)
{
    Text text = {0};
    const char *const parts[][2] = {{header->comments, NULL},
                                    {file->title, header->title},
                                    {file->author, header->author},
                                    {file->comments, header->comments}};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (*parts[i][0] && g_strcmp0(parts[i][0], parts[i][1]) != 0)
            text_addf(&text, "%s%s", text.length > 0 ? "\n" : "", parts[i][0]);
    return text_take(&text);
}

static bool write_items(Merging *self, const LevelFile *file, Error *error)
{
    Merge *merge = self->merge;
    const CollectionEntry header = merge->base->len > 0 ? combined(self, 0) : header_of(self->file);
    g_autofree char *comments =
        self->conflict == 0 ? comments_with_theirs(&header, self->file) : NULL;
    const Collection wanted = {.title = header.title,
                               .author = header.author,
                               .comments = comments ? comments : header.comments,
                               .entries = g_new0(CollectionEntry, self->items->len + 1),
                               .count = self->items->len};
    int *origins = g_new0(int, wanted.count + 1);
    for (size_t i = 0; i < wanted.count; i++) {
        const Item *item = &g_array_index(self->items, Item, i);
        wanted.entries[i] = item->entry;
        origins[i] = item->theirs == NONE ? LEVEL_IS_NEW : item->theirs - 1;
    }
    entries_count_dropped(&wanted, file->source.format, &merge->dropped);
    merge->written = level_file_rewrite(file, &wanted, origins, error);
    g_free(wanted.entries);
    g_free(origins);
    if (merge->written)
        note_result(self);
    return merge->written != NULL;
}

static bool refuse(const Merging *self, const char *path, Error *error)
{
    self->merge->has_conflict = true;
    if (self->conflict == 0)
        return file_error(error, path, 0,
                          _("the collection's notes were changed both here and in the file"));
    return file_error(error, path, 0, _("level %d was changed both here and in the file"),
                      self->conflict);
}

bool merge_into_file(Merge *merge, const char *path, Error *error)
{
    g_auto(LevelFile) file = {0};
    if (!level_file_open(&file, path, error))
        return false;
    const size_t count = file.collection->count;
    Merging self = {.merge = merge,
                    .file = file.collection,
                    .digests = g_new0(Digest, count + 1),
                    .theirs_of = new_links(merge->base->len),
                    .ours_of = new_links(merge->base->len),
                    .base_of_theirs = new_links(count),
                    .base_of_ours = new_links(merge->pages->len),
                    .items = g_array_new(false, false, sizeof(Item))};
    for (size_t i = 0; i <= count; i++)
        self.digests[i] = digest_in(self.file, (int)i);
    pair_all(&self);
    self.conflict = merge->base->len > 0 && is_conflict(&self, 0) ? 0 : NONE;
    const bool we_lead = !keeps_order(self.ours_of, merge->base->len);
    add_our_levels(&self, we_lead);
    add_their_levels(&self, we_lead);
    g_array_sort(self.items, compare_items);
    merge->has_their_changes = has_their_changes(&self);
    const bool saved = self.conflict != NONE && !merge->keeps_both
                           ? refuse(&self, path, error)
                           : write_items(&self, &file, error);
    g_array_unref(self.items);
    g_free(self.digests);
    g_free(self.theirs_of);
    g_free(self.ours_of);
    g_free(self.base_of_theirs);
    g_free(self.base_of_ours);
    return saved;
}
