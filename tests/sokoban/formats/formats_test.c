/* .chf, SLC, gzip, folders and the library. */
#include "base/file.h"
#include "play/sokoban/library.h"
#include "sokoban/formats/gzip.h"
#include "support/collections.h"
#include "support/test.h"

#include <glib.h>
#include <sys/stat.h>
#include <unistd.h>

#define TINY_CHF "6,6,6,6,6;\n6,1,3,5,6;\n6,6,6,6,6;\n-1"
#define TINY_XML "<L>#####</L><L>#@$.#</L><L>#####</L>"
#define SLC(levels) "<SokobanLevels><LevelCollection>\n" levels "</LevelCollection></SokobanLevels>"

static const char *const tiny_files[] = {
    TINY_CHF,
    "6,6,6,6,6;\r\n6,1,3,5,6;\r\n6,6,6,6,6;\r\n-1\r\n",
    " 6, 6, 6, 6, 6 ;\n 6, 1, 3, 5, 6 ;\n\n 6, 6, 6, 6, 6 ;\n",
    "My level\n6,6,6,6,6,;6,1,3,5,6,;6,6,6,6,6,;-1",
    "6,6,6,6,6\n6,1,3,5,6\n6,6,6,6,6",
    SLC("<Level>" TINY_XML "</Level>"),
    "\n<?xml version='1.0'?><!DOCTYPE a SYSTEM 'absent.dtd'>" SLC("<level>" TINY_XML "</level>"),
    SLC("<Level Id='\033[1m'>" TINY_XML "</Level>"),
    "A line above\n" SLC("<Level><L/>" TINY_XML "<L> </L></Level>"),
};

START_TEST(the_content_shows_the_format)
{
    Collection *collection = must_read(scratch_file("misnamed.sok", tiny_files[_i]));
    ck_assert_uint_eq(collection->count, 1);
    ck_assert_uint_eq(collection->warning_count, 0);
    ck_assert_str_eq(rows_of(collection, 1), TINY_ROWS);
    collection_free(collection);
}
END_TEST

START_TEST(chf_is_written_exactly_and_keeps_its_margin)
{
    static const char every_element[] = "0,1,2,3,4,5,6,0;\n0,0,0,0,0,0,0,0;\n-1";
    Collection *collection = must_parse(every_element);
    ck_assert_str_eq(rows_of(collection, 1), "-@+$*.#-|--------");
    ck_assert(collection_write(collection, scratch_path("out.CHF"), NULL, NULL));
    ck_assert_str_eq(content_of(scratch_path("out.CHF")), every_element);
    collection_free(collection);
}
END_TEST

START_TEST(a_bad_chf_cell_gets_its_line)
{
    Collection *collection = must_parse("6,6,6,6,6;\n6,1,7,5,6;\n6,6,6,6,6;\n-1\n" TINY_CHF);
    Error error;
    ck_assert(!collection_playable(collection, 1, &error));
    ck_assert_contains(error.message, "in:2: level 1 cannot be played: '7' at row 2, column 3");
    ck_assert_str_eq(rows_of(collection, 2), TINY_ROWS);
    collection_free(collection);
}
END_TEST

START_TEST(slc_gives_its_titles_and_authors)
{
    Collection *collection =
        must_parse("<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><SokobanLevels><Title>\x93"
                   "A&#x26;B\x94</Title><Description>\n one\n two\n</Description><Email>a@b</Email>"
                   "<LevelCollection Copyright='C'><Level Id='&lt;1&#10;' Copyright='D'>" TINY_XML
                   "</Level></LevelCollection></SokobanLevels>");
    ck_assert_str_eq(collection->title, "“A&B”");
    ck_assert_str_eq(collection->author, "C");
    ck_assert_str_eq(collection->comments, "one\ntwo\nEmail: a@b");
    ck_assert_str_eq(collection->entries[0].title, "<1");
    ck_assert_str_eq(collection->entries[0].author, "D");
    collection_free(collection);
}
END_TEST

START_TEST(slc_goes_on_after_damage)
{
    Collection *collection = must_parse(
        SLC("<Level Id='a'>" TINY_XML "</Level>\n<Level Id='b & c'>" TINY_XML "</Level>\n"
            "<Level Id='d'>\n<L>#</Level>\n<Level Id='e'>" TINY_XML "</Level>\n&\n"
            "<Level Id='f'>" TINY_XML "</Level>\n"));
    Error error;
    ck_assert_uint_eq(collection->count, 5);
    ck_assert(!collection_playable(collection, 2, &error));
    ck_assert_contains(error.message, "in:3: level 2 cannot be played: damaged XML");
    ck_assert(!collection_playable(collection, 3, &error));
    ck_assert_contains(error.message, "in:5: ");
    ck_assert_str_eq(collection_playable(collection, 5, NULL)->title, "f");
    ck_assert_uint_eq(collection->warning_count, 1);
    ck_assert_contains(collection->warnings[0], "in:7: damaged XML");
    collection_free(collection);
}
END_TEST

START_TEST(slc_is_not_read_again_and_again)
{
    Text text = {0};
    text_add(&text, "<SokobanLevels>");
    for (int i = 0; i < 1000; i++)
        text_add(&text, "<Level><![CDATA[\n");
    Collection *collection = must_parse(text.bytes);
    ck_assert_uint_lt(collection->count, 20);
    ck_assert_contains(collection->warnings[0], "too damaged");
    collection_free(collection);
    text_free(&text);
}
END_TEST

START_TEST(slc_may_not_declare_entities)
{
    static const char text[] = "<?xml version='1.0'?><!DOCTYPE a [<!ENTITY e 'x'>]>" SLC(
        "<Level Id='&e;'>" TINY_XML "</Level>");
    ck_assert_contains(refusal_of(text, strlen(text)), "in:1: a DOCTYPE that declares");
}
END_TEST

START_TEST(gzip_may_be_joined_or_cut_short)
{
    Text packed = {0};
    text_add(&packed, TINY "\n");
    ck_assert(gzip_pack(&packed, NULL));
    Text twice = {0};
    text_add_bytes(&twice, packed.bytes, packed.length);
    text_add_bytes(&twice, packed.bytes, packed.length);
    Collection *collection =
        must_read(scratch_bytes("two", twice.bytes, twice.length - (size_t)_i));
    ck_assert_uint_eq(collection->count, 2);
    ck_assert_uint_eq(collection->warning_count, (size_t)_i);
    ck_assert_contains(refusal_of(packed.bytes, 5), "gzip data is damaged");
    Text plain = {0};
    ck_assert_int_eq(gzip_unpack(span_of_text(&twice), 20, &plain), GZIP_TOO_LARGE);
    text_free(&plain);
    collection_free(collection);
    text_free(&twice);
    text_free(&packed);
}
END_TEST

START_TEST(a_folder_is_one_collection_in_natural_order)
{
    scratch_file("set/level10.chf", TINY_CHF);
    scratch_file("set/level2.xsb", TINY);
    scratch_file("set/level2.sol", "r\n");
    scratch_file("set/more/pair.sok", "Author: A\n\nX\n" TINY "\nY\n" TINY);
    scratch_file("set/README", "Not a level.\n");
    scratch_bytes("set/picture.png", "\0\0\1\2", 4);
    ck_assert_int_eq(symlink(".", scratch_path("set/circle")), 0);
    ck_assert_int_eq(mkfifo(scratch_path("set/pipe"), 0600), 0);
    Collection *collection = must_read(scratch_path("set"));
    const CollectionEntry *entries = collection->entries;
    ck_assert_uint_eq(collection->count, 4);
    ck_assert_str_eq(entries[0].title, "level2");
    ck_assert_str_eq(entries[0].move_lists[0].moves, "r");
    ck_assert_str_eq(entries[1].title, "level10");
    ck_assert_str_eq(entries[3].author, "A");
    ck_assert_str_eq(entries[3].file, scratch_path("set/more/pair.sok"));
    collection_free(collection);
}
END_TEST

static const char *sources_on(Store *store, Shelf shelf)
{
    Library library = library_list(store);
    Text names = {0};
    for (size_t i = 0; i < library.count; i++)
        if (library.items[i].shelf == shelf)
            text_addf(&names, "%s ", library.items[i].name);
    library_free(&library);
    return until_test_ends(text_take(&names));
}

static void open_and_remember(Store *store, const char *source)
{
    Collection *collection = library_open(source, NULL);
    ck_assert_ptr_nonnull(collection);
    library_remember(store, collection);
    collection_free(collection);
}

START_TEST(the_library_has_own_and_recent_files)
{
    char *own = until_test_ends(path_of_user(PATH_DATA, "levels/My_Set.xsb"));
    ck_assert(file_make_parents(own, NULL) && file_write(own, TINY, strlen(TINY), NULL));
    Store *store = store_new();
    store_start(store);
    open_and_remember(store, scratch_file("a.sok", TINY));
    open_and_remember(store, scratch_file("b.sok", TINY));
    open_and_remember(store, scratch_file("gone.sok", TINY));
    open_and_remember(store, scratch_path("a.sok"));
    open_and_remember(store, "my set");
    unlink(scratch_path("gone.sok"));
    ck_assert_str_eq(sources_on(store, SHELF_OWN), "My_Set ");
    ck_assert_str_eq(sources_on(store, SHELF_RECENT), "a b ");
    ck_assert_str_eq(sources_on(NULL, SHELF_OWN), "");
    store_finish(store);
    store_free(store);
}
END_TEST

START_TEST(the_first_format_of_recent_files_still_opens)
{
    const char *sample = content_of("tests/samples/recent-levels-1.txt");
    char *path = until_test_ends(path_of_user(PATH_STATE, "recent-levels"));
    ck_assert(file_make_parents(path, NULL) && file_write(path, sample, strlen(sample), NULL));
    Store *store = store_new();
    ck_assert_str_eq(sources_on(store, SHELF_RECENT), "first-steps ");
    store_free(store);
}
END_TEST

START_TEST(installed_sets_are_grouped_and_credited)
{
    Collection *collection = library_open("Microban II", NULL);
    ck_assert_msg(collection, "this test needs the package cavepacker-data");
    ck_assert_uint_eq(collection->count, 135);
    ck_assert_str_eq(collection->name, "microban-2");
    ck_assert_str_eq(collection_author(collection, collection->entries), "David W. Skinner");
    ck_assert_uint_eq(collection->entries[134].move_list_count, 1);
    ck_assert(!library_is_players(collection));
    collection_free(collection);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_content_shows_the_format, 0, G_N_ELEMENTS(tiny_files));
    tcase_add_test(tests, chf_is_written_exactly_and_keeps_its_margin);
    tcase_add_test(tests, a_bad_chf_cell_gets_its_line);
    tcase_add_test(tests, slc_gives_its_titles_and_authors);
    tcase_add_test(tests, slc_goes_on_after_damage);
    tcase_add_test(tests, slc_is_not_read_again_and_again);
    tcase_add_test(tests, slc_may_not_declare_entities);
    tcase_add_loop_test(tests, gzip_may_be_joined_or_cut_short, 0, 2);
    tcase_add_test(tests, a_folder_is_one_collection_in_natural_order);
    tcase_add_test(tests, the_library_has_own_and_recent_files);
    tcase_add_test(tests, the_first_format_of_recent_files_still_opens);
    tcase_add_test(tests, installed_sets_are_grouped_and_credited);
}
