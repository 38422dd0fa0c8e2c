#include "sokoban/formats/run_length.h"
#include "support/collections.h"
#include "support/test.h"

#include <glib.h>

static const char *const twice_tiny[] = {
    TINY "\n" TINY,
    "#####\r\n#@$.#\r\n#####\r\n\r\n#####\r\n#@$.#\r\n#####",
    "#####\r#@$.#\r#####\r\r#####\r#@$.#\r#####\r",
    "\xEF\xBB\xBF" TINY "\xEF\xBB\xBF; joined\n" TINY,
    "#####  \n#pb.#\t\n#####--\n  \n\t#####\n\t#@$.#\n\t#####\n",
    "5#|#@$.#|5#\n5#|#@$.#|5#|\n",
    "5#|#@$.#|\n#####\n\n2(##)#\n#@$.#|5#\n",
    ";a\n" TINY ";b\n" TINY "-----\n",
    "######\n\nA rule above prose.\n\n" TINY "#2\n" TINY,
    TINY "Comment:\n###\n# #\n###\nComment-End:\n\n" TINY "Comment:\nnever closed\n",
    TINY "\n> #####\n> #@$.#\n> #####\n\n" TINY,
    ">#####\n>#@$.#\n>#####\n>\n>5#|#@$.#|5#",
    "Ann wrote:\r\n> #####\r\n> #@$.#\r\n> #####\r\n>\r\n> > #####\r\n>> #@$.#\r\n> > "
    "#####\r\nThanks!",
};

START_TEST(ordinary_files_read_like_clean_ones)
{
    Collection *collection = must_parse(twice_tiny[_i]);
    ck_assert_uint_eq(collection->count, 2);
    ck_assert_str_eq(rows_of(collection, 1), TINY_ROWS);
    ck_assert_str_eq(rows_of(collection, 2), TINY_ROWS);
    ck_assert(!collection->entries[0].problem && !collection->entries[1].problem);
    collection_free(collection);
}
END_TEST

static const char *const boards[][2] = {
    {"; note\n######\n#@-$.#\n######\nAuthor: x", "######|#@-$.#|######"},
    {"######\n#@_$.#\n######", "######|#@-$.#|######"},
    {"######\n#@\xC2\xA0$.#\n######", "######|#@-$.#|######"},
    {"######\n#    #\n#+$  #\n######", "######|#----#|#+$--#|######"},
    {"15#|#@$10-.#|15#", "###############|#@$----------.#|###############"},
    {" #\n-\n#####\n#PB$#\n#####", "-#---|-----|#####|#+*$#|#####"},
    {"#########\n#@$.\t#\n#########", "#########|#@$.----#|#########"},
    {"* *\n" TINY, "*-*--|" TINY_ROWS},
};

START_TEST(boards_keep_their_shape)
{
    Collection *collection = must_parse(boards[_i][0]);
    ck_assert_str_eq(rows_of(collection, 1), boards[_i][1]);
    ck_assert_ptr_null(collection->entries[0].problem);
    collection_free(collection);
}
END_TEST

static const char *const bad_boards[][2] = {
    {"######\n#@$$.#\n######", "in:5: level 2 cannot be played: it has 2 boxes but 1 goal"},
    {"######\n#@$..#\n######", "1 box but 2 goals"},
    {"#####\n#@--#\n#####", "no box"},
    {"#####\n#-$.#\n#####", "no player"},
    {"#####\n#@$.\n#####", "the wall is open"},
    {"#####\n @$. \n#####", "the wall is open"},
    {"######\n#@é$.#\n######", "in:6: level 2 cannot be played: 'é' at row 2, column 3"},
    {"######\n#    #\n#@$. # x\n#    #\n######", "in:7: level 2 cannot be played: 'x' at row 3"},
    {"#####\n#@$.x\n#####", "'x' at row 2"},
    {"##x##\n#@$.#\n#####", "in:6: level 2 cannot be played: the wall is open"},
    {"#####\n#@$.#\n\n#   #\n#####", "in:5: level 2 cannot be played: the wall is open"},
    {"5#|#@$.#", "the wall is open"},
    {"5#|#@$x.#|5#", "'x' at row 2"},
    {"5#|#@$.#|5(#", "never closed"},
    {"256#|#@$.252-#|256#", "limit of 255 x 255"},
    {"5#|#@$.#|254(#3-#|)5#", "limit of 255 x 255"},
    {"99999999999999999999999(9999999999#|)#@$.#|5#", "limit of 255 x 255"},
};

START_TEST(a_bad_level_keeps_its_number_and_the_rest_loads)
{
    Collection *collection =
        must_parse(until_test_ends(g_strdup_printf(TINY "\n%s\n\n" TINY, bad_boards[_i][0])));
    Error error;
    ck_assert_uint_eq(collection->count, 3);
    ck_assert_ptr_null(collection_playable(collection, 2, &error));
    ck_assert_contains(error.message, bad_boards[_i][1]);
    ck_assert_ptr_nonnull(collection_playable(collection, 3, NULL));
    ck_assert_ptr_null(collection_entry(collection, 4, &error));
    ck_assert_str_eq(error.message, "in: there is no level 4; it has 3 levels");
    collection_free(collection);
}
END_TEST

/* A file, the titles of its two levels, and its own title. */
static const char *const titled[][4] = {
    {"One\n\n" TINY "\nTwo\n\n" TINY, "One", "Two", ""},
    {"One\n" TINY "Two\n" TINY, "One", "Two", ""},
    {"; Set\n\n; prose\n; 1\n\n" TINY "\n; 2\n'Duh'\n\n" TINY, "1", "2", "Set"},
    {"; prose\n; more\n\n" TINY "; 1\n\n" TINY "; 2", "1", "2", ""},
    {TINY "; note\nTitle: One\n\n" TINY "; note\nTitle: Two", "One", "Two", ""},
    {";;a\n" TINY ";;b\n" TINY, "a", "b", ""},
    {"TITLE : Set\n\n;x\n" TINY "title:One\n\n;y\n" TINY "Title: Two", "One", "Two", "Set"},
    {"Title: One\n" TINY "\nTitle: Two\nAuthor: B\n" TINY, "One", "Two", ""},
    {"Collection: Set\n\n" TINY "\nAuthor: A\n\n" TINY, "", "", "Set"},
    {":: hidden\n\n" TINY "\nsome\nprose\n\n" TINY, "", "", ""},
    {"#50 (3)\n\n" TINY "\nLevel 2: Return\n\n" TINY, "#50 (3)", "Level 2: Return", ""},
    {"L1\n\n" TINY "\nDull\n\n" TINY, "L1", "Dull", ""},
    {"\033[2J%s\n" TINY "\nrR\n\n" TINY, "?[2J%s", "", ""},
};

START_TEST(titles_go_to_the_right_board)
{
    Collection *collection = must_parse(titled[_i][0]);
    ck_assert_str_eq(collection->entries[0].title, titled[_i][1]);
    ck_assert_str_eq(collection->entries[1].title, titled[_i][2]);
    ck_assert_str_eq(collection->title, titled[_i][3]);
    collection_free(collection);
}
END_TEST

START_TEST(notes_and_move_lists_stay_with_their_level)
{
    Collection *collection =
        must_parse("Author: All\nAbout it.\n\nOne\n\n" TINY
                   "Author: A\nA note.\nSolution: u1\n\nBest 11/11\nR1\n0R\n\n"
                   "Solver: S\n\nSolution\nrrxRR\n\nSolution: lR\n\nTwo\n" TINY);
    const CollectionEntry *first = &collection->entries[0];
    ck_assert_str_eq(collection->comments, "About it.");
    ck_assert_str_eq(collection_author(collection, first), "A");
    ck_assert_str_eq(collection_author(collection, first + 1), "All");
    ck_assert_str_eq(first->comments, "A note.\nSolution: u1");
    ck_assert_uint_eq(first->move_list_count, 3);
    ck_assert_str_eq(first->move_lists[0].title, "Best 11/11");
    ck_assert_str_eq(first->move_lists[0].moves, "R10R");
    ck_assert_str_eq(first->move_lists[0].comments, "Solver: S");
    ck_assert_uint_eq(first->move_lists[0].line, 14);
    ck_assert_str_eq(first->move_lists[1].moves, "rrxRR");
    ck_assert_str_eq(first->move_lists[2].moves, "lR");
    ck_assert_str_eq(first[1].title, "Two");
    collection_free(collection);
}
END_TEST

#define ROOM "#######\n#  .  #\n#  $  #\n#   @ #\n#######\n"

/* What follows the board, the title and the moves that are found in it, and the comment. */
static const char *const saved_games[][4] = {
    {"\nMine\nUr\n", "Mine", "Ur", ""},
    {"\nMine\n\nLl\n", "Mine", "Ll", ""},
    {"Date: today\nMine\nlU\n", "Mine", "lU", "Date: today"},
    {"Comment:\nHard.\nComment-End:\nMine\nlU\n", "Mine", "lU", "Hard."},
    {"\nMine\n[ull]uU\n", "Mine", "[ull]uU", ""},
    {"\nMine\nruuLLL*ulD\n", "Mine", "ruuLLL*ulD", ""},
    {"\nMine\n*lU\n", "Mine", "*lU", ""},
    {"Snapshot 2: Ur\n", "Snapshot 2", "Ur", ""},
    {"Solution=lU\n", "Solution", "lU", ""},
    {"\nVery\nDull\n\nSolution\nlU\n", "Solution", "lU", "Very\nDull"},
};

START_TEST(a_saved_game_is_found_under_any_title)
{
    const char *const *row = saved_games[_i];
    Collection *collection =
        must_parse(until_test_ends(g_strdup_printf(ROOM "%s\nNext\n\n" TINY, row[0])));
    const CollectionEntry *entry = collection->entries;
    ck_assert_uint_eq(entry->move_list_count, 1);
    ck_assert_str_eq(entry->move_lists[0].title, row[1]);
    ck_assert_str_eq(entry->move_lists[0].moves, row[2]);
    ck_assert_str_eq(entry->comments, row[3]);
    ck_assert_str_eq(entry[1].title, "Next");
    collection_free(collection);
}
END_TEST

START_TEST(a_key_may_have_an_equals_sign)
{
    Collection *collection =
        must_parse("Collection=Set\nAuthor = All\n\n" TINY "Title=One\nauthor=A\nComment=Hard.\n");
    ck_assert_str_eq(collection->title, "Set");
    ck_assert_str_eq(collection->author, "All");
    ck_assert_str_eq(collection->comments, "");
    ck_assert_str_eq(collection->entries[0].title, "One");
    ck_assert_str_eq(collection->entries[0].author, "A");
    ck_assert_str_eq(collection->entries[0].comments, "Hard.");
    collection_free(collection);
}
END_TEST

START_TEST(slc_has_its_copyright_even_without_an_author)
{
    Collection *collection = must_parse(TINY);
    Text text = {0};
    ck_assert(collection_write_text(collection, FORMAT_SLC, &text, NULL, NULL));
    ck_assert_contains(text.bytes, "<LevelCollection Copyright=\"\" ");
    text_free(&text);
    collection_free(collection);
}
END_TEST

START_TEST(a_header_of_remarks_names_the_file_and_its_author)
{
    Collection *collection = must_parse("; Set\n\n; Copyright: A. Builder\n; Easy.\n\n; 1\n" TINY);
    ck_assert_str_eq(collection->title, "Set");
    ck_assert_str_eq(collection->author, "A. Builder");
    ck_assert_str_eq(collection->comments, "Copyright: A. Builder\nEasy.");
    collection_free(collection);
}
END_TEST

START_TEST(a_file_without_levels_says_why)
{
    ck_assert_contains(refusal_of("", 0), "in: it is empty");
    ck_assert_contains(refusal_of("words\n", 6), "in: no Sokoban level");
    ck_assert_contains(refusal_of("\177ELF\2\1\1\0\0\0\0\0", 12), "in: it holds binary data");
    ck_assert_contains(refusal_of("> words\n>\n>", 11), "in: no Sokoban level");
}
END_TEST

START_TEST(a_file_past_a_limit_is_refused)
{
    const char *const parts[] = {"#\n#\n#\n\n", "255#|253(#|)5#\n\n"};
    const size_t times[] = {COLLECTION_MAX_LEVELS + 1, 1100};
    const char *const limits[] = {"limit of 250000 levels", "limit of 64 MiB"};
    Text text = {0};
    for (size_t i = 0; i < times[_i]; i++)
        text_add(&text, parts[_i]);
    ck_assert_contains(refusal_of(text.bytes, text.length), limits[_i]);
    text_free(&text);
}
END_TEST

static const char *const expansions[][2] = {
    {"3(a2(bc))d", "abcbcabcbcabcbcd"},
    {"012#", "############"},
    {"9999999999999999999999()", ""},
    {"3", "a count has nothing after it to repeat"},
    {"(3)", "a count has nothing after it to repeat"},
    {"0#", "a count is 0"},
    {"a)", "a ')' has no '(' before it"},
    {"(a", "a '(' is never closed"},
    {"17a", "it expands to more than the limit of 16 characters"},
    {"4294967296(4294967296a)", "it expands to more than the limit of 16 characters"},
    {"(((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((",
     "groups are nested deeper than the limit of 64"},
};

START_TEST(run_lengths_expand_within_bounds)
{
    Text plain = {0};
    Error error;
    const char *encoded = expansions[_i][0];
    const bool expanded = run_length_expand(encoded, strlen(encoded), 16, &plain, &error);
    ck_assert_str_eq(expanded ? text_string(&plain) : error.message, expansions[_i][1]);
    text_free(&plain);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, ordinary_files_read_like_clean_ones, 0, G_N_ELEMENTS(twice_tiny));
    tcase_add_loop_test(tests, boards_keep_their_shape, 0, G_N_ELEMENTS(boards));
    tcase_add_loop_test(tests, a_bad_level_keeps_its_number_and_the_rest_loads, 0,
                        G_N_ELEMENTS(bad_boards));
    tcase_add_loop_test(tests, titles_go_to_the_right_board, 0, G_N_ELEMENTS(titled));
    tcase_add_test(tests, notes_and_move_lists_stay_with_their_level);
    tcase_add_loop_test(tests, a_saved_game_is_found_under_any_title, 0, G_N_ELEMENTS(saved_games));
    tcase_add_test(tests, a_key_may_have_an_equals_sign);
    tcase_add_test(tests, slc_has_its_copyright_even_without_an_author);
    tcase_add_test(tests, a_header_of_remarks_names_the_file_and_its_author);
    tcase_add_test(tests, a_file_without_levels_says_why);
    tcase_add_loop_test(tests, a_file_past_a_limit_is_refused, 0, 2);
    tcase_add_loop_test(tests, run_lengths_expand_within_bounds, 0, G_N_ELEMENTS(expansions));
}
