/* Round trips through each format, and changing one level of a file. */
#include "base/str.h"
#include "puzzlegames/random.h"
#include "support/collections.h"
#include "support/test.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

static Collection *written_and_read(const Collection *collection, LevelFormat format)
{
    Text text = {0};
    ck_assert(collection_write_text(collection, format, &text, NULL, NULL));
    Collection *again = must_parse(text.bytes);
    text_free(&text);
    return again;
}

/* Check reports each passing assertion to its parent, which is slow for so many. */
static void expect_same(const char *a, const char *b)
{
    if (!g_str_equal(a, b))
        ck_abort_msg("'%.500s' came back as '%.500s'", a, b);
}

static void expect_same_entry(const CollectionEntry *a, const CollectionEntry *b,
                              LevelFormat format)
{
    if (b->problem || level_fingerprint(&a->level) != level_fingerprint(&b->level))
        ck_abort_msg("the board at %s:%zu changed in format %d", a->file, a->line, format);
    if (format == FORMAT_CHF)
        return;
    if (*a->title || format != FORMAT_SLC)
        expect_same(a->title, b->title);
    expect_same(a->author, b->author);
    if (format == FORMAT_SLC)
        return;
    expect_same(a->comments, b->comments);
    if (a->move_list_count != b->move_list_count)
        ck_abort_msg("the move lists at %s:%zu changed in number", a->file, a->line);
    for (size_t i = 0; i < a->move_list_count; i++) {
        expect_same(a->move_lists[i].moves, b->move_lists[i].moves);
        expect_same(a->move_lists[i].comments, b->move_lists[i].comments);
        if (*a->move_lists[i].title)
            expect_same(a->move_lists[i].title, b->move_lists[i].title);
    }
}

static void expect_round_trip(const Collection *collection, LevelFormat format)
{
    Collection *again = written_and_read(collection, format);
    ck_assert_uint_eq(again->count, collection->count);
    if (format != FORMAT_CHF) {
        expect_same(collection->title, again->title);
        expect_same(collection->author, again->author);
    }
    if (format == FORMAT_SOK)
        expect_same(collection->comments, again->comments);
    for (size_t i = 0; i < collection->count; i++)
        if (!collection->entries[i].problem)
            expect_same_entry(&collection->entries[i], &again->entries[i], format);
    collection_free(again);
}

static void expect_all_round_trips(const Collection *collection)
{
    expect_round_trip(collection, FORMAT_SOK);
    expect_round_trip(collection, FORMAT_RUN_LENGTH);
    expect_round_trip(collection, FORMAT_SLC);
    for (size_t i = 0; i < collection->count; i++) {
        Collection one = *collection;
        one.entries += i;
        one.count = 1;
        expect_round_trip(&one, FORMAT_CHF);
    }
}

/* A closed room among scattered walls and decorations, with empty rows and margins. */
static Level random_level(Random *random)
{
    static const uint8_t scenery[] = {0, 0, 0, 0, 0, SQUARE_WALL, SQUARE_BOX | SQUARE_GOAL};
    const int width = 5 + random_below(random, 20);
    const Level level = level_new(width, 3 + random_below(random, 12));
    const int kinds = random_below(random, 2) ? 7 : 5;
    for (int i = 0; i < width * level.height; i++)
        level.squares[i] = scenery[random_below(random, kinds)];
    const int corner =
        random_below(random, level.height - 2) * width + random_below(random, width - 4);
    for (int i = 0; i < 15; i++)
        level.squares[corner + i / 5 * width + i % 5] = SQUARE_WALL;
    uint8_t *room = level.squares + corner + width + 1;
    const uint8_t fillings[][3] = {{SQUARE_PLAYER, SQUARE_BOX, SQUARE_GOAL},
                                   {SQUARE_PLAYER | SQUARE_GOAL, SQUARE_BOX, 0}};
    memcpy(room, fillings[random_below(random, 2)], 3);
    random_shuffle(random, room, 3);
    return level;
}

static const char *random_text(Random *random)
{
    static const char *const texts[] = {"",       "",       "7",         "rrDD",        "#####",
                                        "; a",    ":: b",   "Title: c",  "5#|#@$.#|5#", "<é&\"'>",
                                        "倉庫番", "6,6,6;", "Author: d", "Solution"};
    return texts[random_below(random, G_N_ELEMENTS(texts))];
}

START_TEST(generated_collections_survive_every_format)
{
    Random random = random_from_seed((uint64_t)_i);
    Collection *collection = collection_new("generated");
    str_replace(&collection->title, random_text(&random));
    str_replace(&collection->author, random_text(&random));
    str_replace(&collection->comments, random_text(&random));
    for (int i = 0; i < 60; i++) {
        Level level = random_level(&random);
        CollectionEntry *entry = collection_add(collection, &level, random_text(&random));
        level_free(&level);
        ck_assert_ptr_null(entry->problem);
        str_replace(&entry->author, random_text(&random));
        str_replace(&entry->comments,
                    random_below(&random, 4) ? random_text(&random) : "a\n\n" TINY "b");
        for (int lists = random_below(&random, 3); lists > 0; lists--)
            collection_add_moves(entry, lists == 1 ? "Solution 2/1" : "",
                                 lists == 1 ? "3(lr)R" : "Rl");
    }
    expect_all_round_trips(collection);
    collection_free(collection);
}
END_TEST

/* `row` is a line of COUNTS.tsv: file, boards, playable, first title, note. */
static void check_public_file(char *row)
{
    const char *path = until_test_ends(g_build_filename(public_folder(), strsep(&row, "\t"), NULL));
    const char *expected =
        until_test_ends(g_strdup_printf("%.*s", (int)(strrchr(row, '\t') - row), row));
    if (strstr(row, "one level if a reader strips the quoting"))
        expected = "1\t1\t\"YASGen 2\", by Brian Damgaard";
    Collection *collection = collection_read(path, NULL);
    size_t playable = 0;
    for (size_t i = 0; collection && i < collection->count; i++)
        playable += !collection->entries[i].problem;
    const char *found =
        until_test_ends(g_strdup_printf("%zu\t%zu\t%s", collection ? collection->count : 0,
                                        playable, collection ? collection->entries[0].title : ""));
    ck_assert_msg(g_str_equal(found, expected), "%s gives '%s', not '%s'", path, found, expected);
    if (collection)
        expect_all_round_trips(collection);
    collection_free(collection);
}

START_TEST(public_files_give_their_counts_and_survive_every_format)
{
    char *table = until_test_ends(g_strdup(
        content_of(until_test_ends(g_build_filename(public_folder(), "COUNTS.tsv", NULL)))));
    strsep(&table, "\n");
    while (table && *table)
        check_public_file(strsep(&table, "\n"));
}
END_TEST

#define WIDE "######\n#@ $.#\n######\n"
#define LEVEL_XML(id) "<Level Id='" id "'><L>#####</L><L>#@$.#</L><L>#####</L></Level>"

/* A file, the new title and author of its second level, and the file afterwards. */
static const char *const replacements[][4] = {
    {"> #####\n> #@$.#\n> #####\n>\n> #####\n> #@$.#\n> #####\n", "", "", TINY "\n" WIDE},
    {"\xE9\r\n5#|#@$.#|5#  \r\n\r\n;b\r\n#####\r\n#@$.#\r\n#####\r\nnote \r\n\r\nR", "b", "",
     "\xE9\r\n5#|#@$.#|5#  \r\n\r\n;b\r\n######\r\n#@ $.#\r\n######\r\nnote \r\n\r\nR"},
    {TINY "\n" TINY "AUTHOR:  a\ntitle:b\n\n" TINY, "é", "z",
     TINY "\n" WIDE "AUTHOR:  z\ntitle:é\n\n" TINY},
    {"a\n" TINY "b\n" TINY "c\n" TINY, "rrDD", "", "a\n" TINY "b\n" WIDE "Title: rrDD\n\nc\n" TINY},
    {TINY "; 1\n\n" TINY "; 2\n\n" TINY "; 3\n", "2", "z",
     TINY "; 1\n\n" WIDE "; 2\nAuthor: z\nTitle: 2\n\n" TINY "; 3\n"},
    {TINY "\n5#|#@$.#|5#", "", "z", TINY "\n6#|#@-$.#|6#\nAuthor: z"},
    {"<SokobanLevels>" LEVEL_XML("a") "<!-- kept -->\n " LEVEL_XML("b") "</SokobanLevels>", "é", "",
     "<SokobanLevels>" LEVEL_XML(
         "a") "<!-- kept -->\n <Level Id=\"&#233;\" Width=\"6\" Height=\"3\">\n"
              "   <L>######</L>\n   <L>#@ $.#</L>\n   <L>######</L>\n </Level></SokobanLevels>"},
};

static bool replace_by_wide(const char *path, size_t index, const char *title, const char *author,
                            Error *error)
{
    Level tiny;
    Level wide;
    ck_assert(level_read(TINY, &tiny, NULL) && level_read(WIDE, &wide, NULL));
    const LevelChange change = {index, level_fingerprint(&tiny), &wide, title, author};
    const bool done = collection_replace(path, &change, NULL, error);
    level_free(&tiny);
    level_free(&wide);
    return done;
}

START_TEST(replacing_a_level_leaves_every_other_byte)
{
    const char *const *row = replacements[_i];
    const char *path = scratch_file("set", row[0]);
    Error error;
    ck_assert_msg(replace_by_wide(path, 1, row[1], row[2], &error), "%s", error.message);
    ck_assert_str_eq(content_of(path), row[3]);
    ck_assert(!replace_by_wide(path, 1, "again", "", &error));
    ck_assert_contains(error.message, "has changed since it was opened");
    ck_assert_str_eq(content_of(path), row[3]);
}
END_TEST

START_TEST(adding_a_level_leaves_every_other_byte)
{
    static const char *const files[][2] = {
        {TINY "note", TINY "note\n\n" WIDE "Title: 2\nAuthor: z\n"},
        {"<SokobanLevels>\n" LEVEL_XML("a") "\n</SokobanLevels>",
         "<SokobanLevels>\n" LEVEL_XML(
             "a") "\n<Level Id=\"2\" Width=\"6\" Height=\"3\" Copyright=\"z\">\n"
                  "  <L>######</L>\n  <L>#@ $.#</L>\n  <L>######</L>\n</Level>\n</SokobanLevels>"}};
    const char *path = scratch_file("set", files[_i][0]);
    Level wide;
    ck_assert(level_read(WIDE, &wide, NULL));
    LevelChange change = {.level = &wide, .title = "", .author = "z"};
    ck_assert(collection_append(path, &change, NULL));
    ck_assert_uint_eq(change.index, 1);
    ck_assert_str_eq(content_of(path), files[_i][1]);
    level_free(&wide);
}
END_TEST

START_TEST(a_packed_file_stays_packed)
{
    const char *path = scratch_path("one.chf.gz");
    Collection *collection = must_parse(TINY);
    ck_assert(collection_write(collection, path, NULL, NULL));
    collection_free(collection);
    ck_assert(replace_by_wide(path, 0, "", "", NULL));
    ck_assert(g_str_has_prefix(content_of(path), "\x1F\x8B"));
    collection = must_read(path);
    ck_assert_str_eq(rows_of(collection, 1), "######|#@-$.#|######");
    collection_free(collection);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, generated_collections_survive_every_format, 0, 12);
    if (g_file_test(public_folder(), G_FILE_TEST_IS_DIR))
        tcase_add_test(tests, public_files_give_their_counts_and_survive_every_format);
    tcase_add_loop_test(tests, replacing_a_level_leaves_every_other_byte, 0,
                        G_N_ELEMENTS(replacements));
    tcase_add_loop_test(tests, adding_a_level_leaves_every_other_byte, 0, 2);
    tcase_add_test(tests, a_packed_file_stays_packed);
}
