#include "base/encoding.h"
#include "support/test.h"

#include <glib.h>

#define BYTES(literal) literal, sizeof(literal) - 1

static const struct {
    const char *bytes;
    size_t count;
    const char *text;
} samples[] = {
    {BYTES(""), ""},
    {BYTES("a\r\nb\rc\n\r\n"), "a\nb\nc\n\n"},
    {BYTES("\xEF\xBB\xBF\xC3\xA9\n"), "é\n"},
    {BYTES("\xFF\xFEh\0\xE9\0\r\0\n\0"), "hé\n"},
    {BYTES("\xFE\xFF\0h\0\xE9\0\n"), "hé\n"},
    {BYTES("\xFF\xFE\0\0h\0\0\0"), "h"},
    {BYTES("Fran\xE7ois \x93quoted\x94 \x81"), "François “quoted” ?"},
    {BYTES("pr\xE9\x66\xE9r\xE9\x65"), "préférée"},
    {BYTES("\x91q\x8C\xC9\x94\xD4\x82\xC5\x82\xB7\n"), "倉庫番です\n"},
    {BYTES("\xCF\xE5\xF0\xE2\xFB\xE9 \xF1\xEA\xEB\xE0\xE4"), "Первый склад"},
    {BYTES("\xCD\xC6\xCF\xE4\xD7\xD3 \xB5\xDA\xD2\xBB\xB9\xD8"), "推箱子 第一关"},
    {BYTES("h\xE4\xE4y\xF6 \xB7\xB7\xB7\xB7\xB7\xB7\xB7\xB7\xB7\xB7"), "hääyö ··········"},
    {BYTES("\xEF\xBB\xBF\xC3\xA9\xC3\xA9 \xFF"), "éé ?"},
    {BYTES("<?xml version='1.0' encoding='windows-1251'?>\xC4\xE0"),
     "<?xml version='1.0' encoding='windows-1251'?>Да"},
    {BYTES("<?xml version='1.0' encoding='nonsense'?>\xE9"),
     "<?xml version='1.0' encoding='nonsense'?>é"},
    {BYTES("from DOS\r\n\032"), "from DOS\n"},
    {BYTES("one stray zero \0 does not make a file binary"),
     "one stray zero ? does not make a file binary"},
};

START_TEST(every_editor_gives_the_same_text)
{
    Text text = {0};
    ck_assert(encoding_to_utf8(samples[_i].bytes, samples[_i].count, &text, NULL));
    ck_assert_str_eq(text_string(&text), samples[_i].text);
    text_free(&text);
}
END_TEST

static const struct {
    const char *encoding;
    const char *title;
} titles[] = {
    {"KOI8-R", "Первый склад"},
    {"CP1251", "Первый склад"},
    {"BIG5", "倉庫番 第一關"},
    {"CP1250", "Łatwy poziom dla początkujących"},
    {"CP1250", "Příliš žluťoučký kůň"},
    {"GB18030", "推箱子"},
    {"GB18030", "这是一个很简单的关卡 𠀀"},
    {"CP932", "倉庫番 ~1~"},
    {"CP1250", "Paweł"},
    {"CP1252", "João"},
    {"CP1252", "Bob’s level"},
    {"CP1252", "Première leçon: “déjà vu”"},
};

START_TEST(one_title_among_many_boards_reads_right)
{
    g_autoptr(GString) file = g_string_new("");
    for (int i = 0; i < 1000; i++)
        g_string_append_printf(file, "#####\n#@$.#\n#####\nTitle: %s\n\n",
                               i == 900 ? titles[_i].title : "Plain");
    size_t count = 0;
    g_autofree char *bytes =
        g_convert(file->str, -1, titles[_i].encoding, "UTF-8", NULL, &count, NULL);
    Text text = {0};
    ck_assert(bytes && encoding_to_utf8(bytes, count, &text, NULL));
    ck_assert_msg(g_str_equal(text.bytes, file->str), "%s was misread", titles[_i].encoding);
    text_free(&text);
}
END_TEST

START_TEST(binary_data_is_refused_and_adds_nothing)
{
    Text text = {0};
    Error error;
    text_add(&text, "kept");
    ck_assert(!encoding_to_utf8(BYTES("\x89PNG\r\n\032\n\0\0\0\rIHDR\0\0\1\0"), &text, &error));
    ck_assert_contains(error.message, "binary");
    ck_assert_str_eq(text.bytes, "kept");
    text_free(&text);
}
END_TEST

START_TEST(a_change_is_made_in_the_encoding_of_the_file)
{
    const TextChange changes[] = {{3, 4, "ü\nx"}, {5, 5, "!"}};
    static const char wide[] = "\xFF\xFE\xE9\0\r\0\n\0\xFC\0\r\0\n\0x\0\r\0\n\0!\0";
    Text changed = {0};
    ck_assert(encoding_change(BYTES("\xE9\r\nb\r\n\x81"), changes, 2, &changed, NULL));
    ck_assert_str_eq(changed.bytes, "\xE9\r\n\xFC\r\nx\r\n!\x81");
    text_cut(&changed, 0);
    ck_assert(
        encoding_change(BYTES("\xFF\xFE\xE9\0\r\0\n\0b\0\r\0\n\0"), changes, 2, &changed, NULL));
    ck_assert_uint_eq(changed.length, sizeof wide - 1);
    ck_assert_mem_eq(changed.bytes, wide, sizeof wide - 1);
    Error error;
    ck_assert(!encoding_change(BYTES("\xE9"), &(TextChange){0, 0, "Д"}, 1, &changed, &error));
    ck_assert_contains(error.message, "cannot hold 'Д'");
    text_free(&changed);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_editor_gives_the_same_text, 0, G_N_ELEMENTS(samples));
    tcase_add_loop_test(tests, one_title_among_many_boards_reads_right, 0, G_N_ELEMENTS(titles));
    tcase_add_test(tests, binary_data_is_refused_and_adds_nothing);
    tcase_add_test(tests, a_change_is_made_in_the_encoding_of_the_file);
}
