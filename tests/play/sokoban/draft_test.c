#include "base/file.h"
#include "base/memory.h"
#include "base/str.h"
#include "play/sokoban/draft_save.h"
#include "play/sokoban/draft_store.h"
#include "sokoban/editor/solutions.h"
#include "support/collections.h"
#include "support/test.h"

#define A "5#|#@$.#|5#\nTitle: a\n"
#define B "6#|#@-$.#|6#\nTitle: b\n"
#define C "7#|#@--$.#|7#\nTitle: c\n"

static Draft *open_draft(const char *path, int number)
{
    g_autoptr(Collection) collection = must_read(path);
    return draft_of_file(collection, number);
}

static bool save_to(Draft *draft, const char *path, SaveWay way, Error *error)
{
    DraftSave *save = draft_save_new(draft, path, way, false);
    draft_save_write(save, NULL);
    const bool succeeded = save->succeeded;
    *error = save->error;
    if (succeeded)
        draft_note_saved(draft, save, true);
    draft_save_free(save);
    return succeeded;
}

static void must_save(Draft *draft)
{
    Error error;
    ck_assert_msg(save_to(draft, draft->path, SAVE_IN_PLACE, &error), "%s", error.message);
    ck_assert(!draft_is_changed(draft));
}

/* "tNx" gives page N the title x, "aNx" the author and "cNx" the comment; "fN" mirrors it, "sN"
 * stores a solution, "dN" deletes it, "mNM" moves it, and "nNx" adds level x there. */
static void edit(Draft *draft, const char *command)
{
    Manuscript *manuscript = &draft->manuscript;
    const char verb = command[0];
    const int number = command[1] - '0';
    g_auto(CollectionEntry) entry =
        entry_copy(manuscript_entry(manuscript, verb == 'n' ? 1 : number));
    if (strchr("tnac", verb))
        str_replace(verb == 'a'   ? &entry.author
                    : verb == 'c' ? &entry.comments
                                  : &entry.title,
                    command + 2);
    else if (verb == 'f')
        solutions_turn_with_level(&entry, 0, true);
    else if (verb == 's')
        solutions_store(&entry, "R", FOUND_BY_AUTHOR);
    ck_assert(verb == 'd'   ? manuscript_remove(manuscript, number)
              : verb == 'm' ? manuscript_move(manuscript, number, command[2] - '0')
              : verb == 'n' ? manuscript_insert(manuscript, number, &entry)
                            : manuscript_put(manuscript, number, &entry));
}

/* Each level's title, with a ' if it is mirrored, and its author. */
static const char *summary_of(const char *path)
{
    g_autoptr(Collection) collection = must_read(path);
    Text text = {0};
    text_addf(&text, "%s%s:", collection->title, collection->author);
    for (size_t i = 0; i < collection->count; i++) {
        const CollectionEntry *entry = &collection->entries[i];
        text_addf(&text, " %s%s%s", entry->title,
                  strstr(rows_of(collection, (int)i + 1), ".$") ? "'" : "", entry->author);
    }
    return until_test_ends(text_take(&text));
}

/* What the other editor saves first, what this one saves then, and what the file holds. After a
 * '!' the save is refused until both are kept. */
static const char *const merges[][3] = {
    {"f1", "f2", ": a' b' c"},     {"t2x", "f2", ": a x' c"},   {"f2", "t2x", ": a x' c"},
    {"t2x", "a2Z", ": a xZ c"},    {"t2x", "t2x", ": a x c"},   {"m13", "f1", ": b c a'"},
    {"f1", "m13", ": b c a'"},     {"n1x", "m31", ": x c a b"}, {"d1", "f3", ": b c'"},
    {"d2", "f2", ": a b' c"},      {"f2", "d2", ": a b' c"},    {"d2", "d2", ": a c"},
    {"n4x", "n4y", ": a b c y x"}, {"t0S", "a0Z", "SZ: a b c"}, {"t2x", "t2y", "!: a x y c"},
    {"s1", "f1", "!: a a' b c"},   {"t0S", "t0T", "!T: a b c"},
};

START_TEST(two_editors_keep_each_others_changes)
{
    const char *const *row = merges[_i / 2];
    g_autoptr(Collection) start = must_parse(A "\n" B "\n" C);
    const char *path = scratch_path(_i % 2 && *row[0] != 's' ? "set.slc.gz" : "set.sok");
    ck_assert(collection_write(start, path, NULL, NULL));
    g_autoptr(Draft) theirs = open_draft(path, 1);
    g_autoptr(Draft) ours = open_draft(path, 2);
    edit(theirs, row[0]);
    must_save(theirs);
    edit(ours, row[1]);
    Error error;
    if (*row[2] == '!') {
        const char *before = summary_of(path);
        ck_assert(!save_to(ours, path, SAVE_IN_PLACE, &error));
        ck_assert_contains(error.message, "both here and in the file");
        ck_assert_str_eq(summary_of(path), before);
        ck_assert(save_to(ours, path, SAVE_KEEPING_BOTH, &error));
    }
    must_save(ours);
    ck_assert_str_eq(summary_of(path), row[2] + (*row[2] == '!'));
}
END_TEST

static void *write_now(void *save)
{
    draft_save_write(save, NULL);
    return NULL;
}

START_TEST(saves_in_the_same_instant_all_arrive)
{
    enum { EDITORS = 3 };
    const char *path = _i % 2 ? scratch_file("set.sok", A "\n" B "\n" C) : scratch_path("new.sok");
    DraftSave *saves[EDITORS];
    GThread *threads[EDITORS];
    for (int i = 0; i < EDITORS; i++) {
        g_autoptr(Draft) draft = _i % 2 ? open_draft(path, 1) : draft_of_room(5, 5, path);
        edit(draft, (char[]){'a', (char)('1' + i * (_i % 2)), 'Z', '\0'});
        saves[i] = draft_save_new(draft, path, _i % 2 ? SAVE_IN_PLACE : SAVE_AS_LAST, false);
    }
    for (int i = 0; i < EDITORS; i++)
        threads[i] = g_thread_new("save", write_now, saves[i]);
    for (int i = 0; i < EDITORS; i++) {
        g_thread_join(threads[i]);
        ck_assert(saves[i]->succeeded);
        draft_save_free(saves[i]);
    }
    ck_assert_str_eq(summary_of(path), _i % 2 ? ": aZ bZ cZ" : ": Z Z Z");
}
END_TEST

#define NOTED ":: for readers\r\n; caf\xE9\r\n5#|#@$.#|5#\r\nDate:  today\r\n\r\nBest\r\n"

/* A file, a change, and the file afterwards. */
static const char *const rewrites[][3] = {
    {"Set: S\n\n1\n" TINY "Date: x\n\n\n2\n" TINY, "m12",
     "Set: S\n\n2\n" TINY "\n1\n" TINY "Date: x\n"},
    {NOTED "1(\r\nR)\r\n", "f1",
     ":: for readers\r\n; caf\xE9\r\n5#|#.$@#|5#\r\nDate:  today\r\n\r\nBest\r\n1(\r\nL)\r\n"},
    {TINY "Solution: R", "f1", "#####\n#.$@#\n#####\nSolution: L"},
    {TINY "Date: x\n\n" B, "s1", TINY "Date: x\n\nSolution (author)\nR\n\n" B},
    {TINY "Title: a\n", "c1Hard.", TINY "Comment:\nHard.\nComment-End:\nTitle: a\n"},
    {TINY ":: mine\nEasy.\nVery.\n", "c1Hard.", TINY ":: mine\nComment:\nHard.\nComment-End:\n"},
    {"Set:  S\nEmail: e\n\n" A, "t0T", "Set:  T\nEmail: e\n\n" A},
    {"Email: e\n\n" A, "a0Z", "Author: Z\nEmail: e\n\n" A},
    {"; old\n" TINY, "t1new", TINY "Title: new\n"},
    {TINY "\n" A "\nA note.\n\n" B, "d1", A "\nA note.\n\n" B},
    {"6#|#@$x.#|6#\n\n256#|#@$.#|5#\n\n" A, "m31", A "\n6#|#@$x.#|6#\n\n256#|#@$.#|5#\n"},
};

START_TEST(saving_keeps_all_that_was_not_changed)
{
    const char *path = scratch_file("set.sok", rewrites[_i][0]);
    g_autoptr(Draft) draft = open_draft(path, 1);
    must_save(draft);
    ck_assert_str_eq(content_of(path), rewrites[_i][0]);
    edit(draft, rewrites[_i][1]);
    must_save(draft);
    ck_assert_str_eq(content_of(path), rewrites[_i][2]);
}
END_TEST

static void expect_file_to_hold(const Draft *draft)
{
    g_autoptr(Draft) read = open_draft(draft->path, 1);
    ck_assert_int_eq(manuscript_count(&read->manuscript), manuscript_count(&draft->manuscript));
    for (int number = 0; number <= manuscript_count(&draft->manuscript); number++) {
        const Page *page = manuscript_page(&read->manuscript, number);
        ck_assert_msg(
            digest_equal(&page->digest, &manuscript_page(&draft->manuscript, number)->digest),
            "page %d of %s:\n%.1000s", number, draft->path, content_of(draft->path));
    }
}

/* Levels in every style, whose lines would mean something else beside another neighbour. */
START_TEST(any_order_of_any_styles_reads_back)
{
    static const char *const styles[] = {TINY "\n",
                                         "; x\n" TINY "; y\n" TINY "\n",
                                         "Above\n\n" TINY "\n",
                                         TINY "; under\n\n",
                                         TINY "Title: t\nA note.\n\n",
                                         "Title: u\nAuthor: v\n" TINY "\n",
                                         TINY "\nsome\nprose\n\n",
                                         TINY "\nMine\nR\n\n",
                                         "7\n" TINY "Title: 8\n\n"};
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)_i);
    g_auto(Text) text = {0};
    text_add(&text, _i % 2 ? "A header.\n\n" : "");
    for (int i = 0; i < 6; i++)
        text_add(&text, styles[g_rand_int_range(random, 0, G_N_ELEMENTS(styles))]);
    g_autoptr(Draft) draft = open_draft(scratch_file("set.sok", text.bytes), 1);
    for (int round = 0; round < 12; round++) {
        const int from = g_rand_int_range(random, 1, 7);
        g_autofree char *command =
            round % 3
                ? g_strdup_printf("m%d%d", from, (from + g_rand_int_range(random, 0, 5)) % 6 + 1)
                : g_strdup_printf("%c%dw%d", "tacc"[round / 3], from - (round == 9), round);
        edit(draft, command);
        must_save(draft);
        expect_file_to_hold(draft);
    }
}
END_TEST

START_TEST(save_as_keeps_comments_and_solutions)
{
    g_autoptr(Draft) draft = open_draft(
        scratch_file("set.sok", "Collection: S\nAbout.\n\n" A "Hard.\n\nBest\nR\nBy me.\n\n" B), 1);
    Error error;
    ck_assert(save_to(draft, scratch_path("copy.rle"), SAVE_ALONE, &error));
    ck_assert_contains(content_of(draft->path), "Best\nR\nComment:\nBy me.");
    expect_file_to_hold(draft);
}
END_TEST

START_TEST(a_level_that_the_format_cannot_hold_is_not_left_out)
{
    g_autoptr(Draft) draft = open_draft(scratch_file("set.sok", A), 1);
    ck_assert(
        manuscript_insert(&draft->manuscript, 2, &(CollectionEntry){.level = level_of("-@-")}));
    Error error;
    ck_assert(!save_to(draft, _i ? draft->path : scratch_path("b.sok"),
                       _i ? SAVE_IN_PLACE : SAVE_ALONE, &error));
    ck_assert_contains(error.message, "level 2: XSB and SOK need");
    ck_assert_str_eq(content_of(draft->path), A);
}
END_TEST

static Store *start_store(void)
{
    Store *store = store_new();
    store_start(store);
    return store;
}

START_TEST(each_editor_keeps_its_own_draft)
{
    const char *path = scratch_file("set.sok", A "\n" B "\n" C);
    Store *store = start_store();
    int others = 0;
    Draft *drafts[] = {open_draft(path, 1), open_draft(path, 2)};
    for (int i = 0; i < 2; i++) {
        edit(drafts[i], i ? "f2" : "f1");
        draft_keep(store, drafts[i]);
    }
    ck_assert_ptr_null(draft_resume(store, (DraftQuery){0}, &others));
    draft_free(drafts[0]);
    draft_free(drafts[1]);
    store_free(store);

    store = start_store();
    ck_assert_ptr_null(draft_resume(store, (DraftQuery){.path = "/another"}, &others));
    for (int number = 2; number > 0; number--) {
        g_autoptr(Draft) draft =
            draft_resume(store, (DraftQuery){.path = path, .number = number}, &others);
        ck_assert_int_eq(draft->manuscript.current, number);
        ck_assert_int_eq(others, number - 1);
        must_save(draft);
        draft_keep(store, draft);
    }
    ck_assert_ptr_null(draft_resume(store, (DraftQuery){0}, &others));
    ck_assert_str_eq(summary_of(path), ": a' b' c");
    store_free(store);
}
END_TEST

static void install(const char *name, const char *content)
{
    g_autofree char *path = path_of_user(PATH_STATE, name);
    ck_assert(file_make_parents(path, NULL) && file_write(path, content, strlen(content), NULL));
}

START_TEST(a_stored_draft_opens_with_its_history)
{
    install("drafts/1", content_of("tests/samples/draft-1.txt"));
    Store *store = start_store();
    int others = 0;
    g_autoptr(Draft) draft = draft_resume(store, (DraftQuery){0}, &others);
    Manuscript *manuscript = &draft->manuscript;
    ck_assert(draft_is_changed(draft));
    ck_assert_str_eq(manuscript_entry(manuscript, HEADER_PAGE)->title, "Set");
    ck_assert_str_eq(manuscript_entry(manuscript, 2)->comments, "Hard.\nVery.");
    ck_assert_uint_eq(solutions_count(manuscript_entry(manuscript, 2)), 1);
    ck_assert(manuscript_redo(manuscript) && manuscript_count(manuscript) == 1);
    while (manuscript_undo(manuscript)) {
    }
    ck_assert(!draft_is_changed(draft));
    store_free(store);
}
END_TEST

START_TEST(a_draft_of_the_first_release_opens_in_its_collection)
{
    const char *path =
        scratch_file("set.sok", B "\n5#|#@$.#|5#\nTitle: renamed\nHard.\n\nBest\nR\n");
    const Level tiny = level_of(TINY_ROWS);
    g_autofree char *save = g_strdup_printf(
        "puzzlegames-save 1\ngame editor\nstart " TINY_ROWS "\ta\t\nmilliseconds 0\nhelped no\n"
        "detail.file %s\ndetail.level 2\ndetail.fingerprint %" G_GUINT64_FORMAT "\n"
        "detail.saved %" G_GUINT64_FORMAT "\nmove mirror\nmove turn\nplayed 1\n",
        path, level_fingerprint(&tiny), str_hash(TINY_ROWS "\ta\t"));
    install("saves/editor", save);
    Store *store = start_store();
    int others = 0;
    g_autoptr(Draft) draft = draft_resume(store, (DraftQuery){.path = path}, &others);
    ck_assert(manuscript_redo(&draft->manuscript) && manuscript_undo(&draft->manuscript));
    must_save(draft);
    draft_keep(store, draft);
    ck_assert_str_eq(content_of(path), B "\n5#|#.$@#|5#\nTitle: renamed\nHard.\n\nBest\nL\n");
    store_free(store);
    store = start_store();
    ck_assert_ptr_null(draft_resume(store, (DraftQuery){0}, &others));
    store_free(store);
}
END_TEST

static void shuffle_public_file(const char *name)
{
    g_autofree char *source = g_build_filename(public_folder(), name, NULL);
    g_auto(Text) bytes = {0};
    ck_assert(file_read(source, MEBIBYTES(COLLECTION_MAX_MIB), &bytes, NULL));
    g_autoptr(Draft) draft = open_draft(scratch_bytes(name, bytes.bytes, bytes.length), 1);
    must_save(draft);
    g_auto(Text) after = {0};
    ck_assert(file_read(draft->path, MEBIBYTES(COLLECTION_MAX_MIB), &after, NULL));
    ck_assert_msg(after.length == bytes.length && !memcmp(after.bytes, bytes.bytes, bytes.length),
                  "%s", name);
    const int count = manuscript_count(&draft->manuscript);
    edit(draft, "t1new");
    manuscript_move(&draft->manuscript, 1, (count + 1) / 2);
    manuscript_move(&draft->manuscript, count, 1);
    must_save(draft);
    expect_file_to_hold(draft);
}

START_TEST(public_files_keep_all_else_when_levels_move)
{
    g_autofree char *counts = g_build_filename(public_folder(), "COUNTS.tsv", NULL);
    g_auto(GStrv) lines = g_strsplit(content_of(counts), "\n", 0);
    for (char **line = lines + 1; *line && **line; line++) {
        g_auto(GStrv) columns = g_strsplit(*line, "\t", 3);
        if (!g_str_equal(columns[1], "0"))
            shuffle_public_file(columns[0]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, two_editors_keep_each_others_changes, 0, 2 * G_N_ELEMENTS(merges));
    tcase_add_loop_test(tests, saves_in_the_same_instant_all_arrive, 0, 10);
    tcase_add_loop_test(tests, saving_keeps_all_that_was_not_changed, 0, G_N_ELEMENTS(rewrites));
    tcase_add_loop_test(tests, any_order_of_any_styles_reads_back, 0, 40);
    if (g_file_test(public_folder(), G_FILE_TEST_IS_DIR))
        tcase_add_test(tests, public_files_keep_all_else_when_levels_move);
    tcase_add_test(tests, save_as_keeps_comments_and_solutions);
    tcase_add_loop_test(tests, a_level_that_the_format_cannot_hold_is_not_left_out, 0, 2);
    tcase_add_test(tests, each_editor_keeps_its_own_draft);
    tcase_add_test(tests, a_stored_draft_opens_with_its_history);
    tcase_add_test(tests, a_draft_of_the_first_release_opens_in_its_collection);
}
