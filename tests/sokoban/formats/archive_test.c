#include "base/memory.h"
#include "puzzlegames/sokoban_collection.h"
#include "support/test.h"

#include <glib.h>
#include <unistd.h>
#include <zip.h>

#define TINY "#####\n#@$.#\n#####\n"
#define MEMBERS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Names and contents by turns. */
static const char *zip_of(const char *name, const char *const *members, const char *password)
{
    const char *path = scratch_path(name);
    zip_t *zip = zip_open(path, ZIP_CREATE, NULL);
    for (; *members; members += 2) {
        zip_source_t *source = zip_source_buffer(zip, members[1], strlen(members[1]), 0);
        const zip_uint64_t index = (zip_uint64_t)zip_file_add(zip, members[0], source, 0);
        zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, 1);
        if (password)
            zip_file_set_encryption(zip, index, ZIP_EM_AES_128, password);
    }
    ck_assert_int_eq(zip_close(zip), 0);
    return path;
}

static const char *refusal_of(const char *path)
{
    Error error;
    ck_assert_ptr_null(collection_read(path, &error));
    return until_test_ends(g_strdup(error.message));
}

START_TEST(a_zip_file_reads_like_a_folder_even_inside_one)
{
    scratch_file("outer/README", "Nothing here.");
    const char *path =
        zip_of("outer/set.zip",
               MEMBERS("s/10.xsb", TINY, "s-2.xsb", TINY, "s\\2.xsb", TINY, "s/2.sol", "R",
                       "s/.old.xsb", TINY, "__MACOSX/s/2.xsb", TINY, "README", "Enjoy."),
               NULL);
    Collection *collection = collection_read(_i ? scratch_path("outer") : path, NULL);
    ck_assert_uint_eq(collection->count, 3);
    ck_assert_uint_eq(collection->warning_count, 0);
    ck_assert_contains(collection->entries[0].file, "set.zip/s/2.xsb");
    ck_assert_str_eq(collection->entries[0].move_lists[0].moves, "R");
    ck_assert_str_eq(collection->entries[1].title, "10");
    ck_assert_str_eq(collection->entries[2].title, "s-2");
    collection_free(collection);
}
END_TEST

START_TEST(a_zip_file_is_held_to_the_limit_on_what_it_unpacks_to)
{
    const char *half = until_test_ends(g_strnfill(MEBIBYTES(COLLECTION_MAX_MIB) / 2, '\1'));
    const char *path = zip_of("large.zip", MEMBERS("a.sok", TINY, "b", half, "c", half), NULL);
    ck_assert_contains(refusal_of(path), "limit of 64 MiB");
}
END_TEST

START_TEST(a_file_that_cannot_be_read_says_why)
{
    ck_assert_contains(refusal_of(zip_of("a.zip", MEMBERS("a.sok", TINY), "secret")),
                       "a.zip/a.sok: it is locked with a password");
    const char *cut = zip_of("b.zip", MEMBERS("a.sok", TINY), NULL);
    ck_assert_int_eq(truncate(cut, 60), 0);
    ck_assert_contains(refusal_of(cut), "damaged or cut short");
    ck_assert_contains(refusal_of(scratch_file("c.sok", "Rar!\x1A\x07")), "RAR archive");
    ck_assert_contains(refusal_of(scratch_file("d.sok", "{\\rtf1 \\par\n" TINY)), "RTF");
    ck_assert_contains(refusal_of(scratch_file("e.sok", "<!doctype html>\n<p>")), "web page");
    scratch_file("folder/f.slc", "<?xml version=\"1.0\"?>\n<SokobanLevels><a></b>");
    ck_assert_contains(refusal_of(scratch_path("folder")), "f.slc:2:");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_zip_file_reads_like_a_folder_even_inside_one, 0, 2);
    tcase_add_test(tests, a_zip_file_is_held_to_the_limit_on_what_it_unpacks_to);
    tcase_add_test(tests, a_file_that_cannot_be_read_says_why);
}
