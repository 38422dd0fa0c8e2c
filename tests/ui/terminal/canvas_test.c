/* Combining marks, wide glyphs and bad bytes, on the canvas and on a real terminal. */
#include "base/utf8.h"
#include "support/pane.h"
#include "support/test.h"
#include "ui/terminal/canvas.h"

#include <glib.h>

static const char *row_of(const Canvas *canvas)
{
    GString *row = g_string_new("");
    for (const CanvasCell *cell = canvas->cells; cell < canvas->cells + canvas->width; cell++) {
        if (cell->glyph)
            g_string_append_unichar(row, cell->glyph);
        for (int i = 0; i < CANVAS_MOST_MARKS && cell->marks[i]; i++)
            g_string_append_unichar(row, cell->marks[i]);
    }
    return until_test_ends(g_string_free(row, FALSE));
}

static const struct {
    const char *text;
    bool ascii;
    const char *shown; /* in four columns, after a bar */
} labels[] = {
    {"e\u0301x", false, "|e\u0301x  "},
    {"น้ำที่", false, "|น้ำที่ "},
    {"か\u3099き", false, "|か\u3099き"},
    {"abcd\u0301", false, "|abcd\u0301"},
    {"abc\u0301d\u0302e", false, "|abc\u0301…"},
    {"a\u0300\u0301\u0302\u0303\u0304", false, "|a\u0300\u0301\u0302\u0303   "},
    {"\u0301a", false, "|a   "},
    {"a\u200F\u200Db\uFE0F", false, "|ab  "},
    {"e\u0301x", true, "|ex  "},
    {"a\xFF\xE2\x82", false, "|a???"},
};

START_TEST(a_label_keeps_each_mark_on_its_glyph)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, 5, 1, labels[_i].ascii);
    canvas_put(&canvas, 0, 0, '|', STYLE_PLAIN);
    canvas_label(&canvas, (Rect){1, 0, 4, 1}, ALIGN_LEFT, STYLE_PLAIN, labels[_i].text);
    ck_assert_str_eq(row_of(&canvas), labels[_i].shown);
    canvas_free(&canvas);
}
END_TEST

START_TEST(marks_change_the_hash_and_go_with_their_glyph)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, 3, 1, false);
    canvas_text(&canvas, 0, 0, STYLE_PLAIN, "eか");
    const uint64_t bare = canvas_hash(&canvas);
    canvas_text(&canvas, 0, 0, STYLE_PLAIN, "e\u0301か\u3099");
    ck_assert_uint_ne(canvas_hash(&canvas), bare);
    canvas_put(&canvas, 0, 0, 'x', STYLE_PLAIN);
    canvas_put(&canvas, 2, 0, 'y', STYLE_PLAIN);
    ck_assert_str_eq(row_of(&canvas), "x y");
    canvas_free(&canvas);
}
END_TEST

static const struct {
    const char *text;
    const char *rows; /* of eight columns */
} paragraphs[] = {
    {"one two three", "one two |three   |"},
    {"a一二三四五", "a一二三 |四五    |"},
    {"一二三四，五。", "一二三  |四，五。|"},
    {"一二三（四）", "一二三  |（四）  |"},
    {"一二三“四”五", "一二三  |“四”五  |"},
    {"一二三四……五", "一二三  |四……五  |"},
    {"一二 Enter 三", "一二    |Enter 三|"},
    {"一二Enter", "一二    |Enter   |"},
    {"abcdefghij\n\nk", "abcdefgh|ij      |        |k       |"},
};

START_TEST(a_paragraph_wraps_between_words_and_chinese_characters)
{
    g_autoptr(GString) rows = g_string_new("");
    for (int y = 0; y < canvas_paragraph_rows(paragraphs[_i].text, 8); y++) {
        Canvas canvas = {0};
        canvas_reset(&canvas, 8, 1, false);
        canvas_paragraph(&canvas, (Rect){0, -y, 8, 9}, ALIGN_LEFT, STYLE_PLAIN,
                         paragraphs[_i].text);
        g_string_append_printf(rows, "%s|", row_of(&canvas));
        canvas_free(&canvas);
    }
    ck_assert_str_eq(rows->str, paragraphs[_i].rows);
}
END_TEST

START_TEST(a_full_buffer_ends_between_characters)
{
    static const char *const kept[] = {"", "a", "a", "a", "a一", "a一", "a一", "a一二"};
    for (size_t size = 1; size <= G_N_ELEMENTS(kept); size++) {
        char buffer[G_N_ELEMENTS(kept)];
        utf8_format(buffer, size, "a%s", "一二");
        ck_assert_str_eq(buffer, kept[size - 1]);
    }
}
END_TEST

START_TEST(marks_reach_the_terminal)
{
    const char *path =
        scratch_file("marks.sok", "#####\n#@$.#\n#####\nTitle: Cafe\u0301 ที่ か\u3099 end\n");
    Pane *pane = pane_start(WORDS("sokoban", path, "--level", "1"));
    ck_assert_contains(pane_wait(pane, " end"), "Cafe\u0301 ที่ か\u3099 end");
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_label_keeps_each_mark_on_its_glyph, 0, (int)G_N_ELEMENTS(labels));
    tcase_add_test(tests, marks_change_the_hash_and_go_with_their_glyph);
    tcase_add_loop_test(tests, a_paragraph_wraps_between_words_and_chinese_characters, 0,
                        G_N_ELEMENTS(paragraphs));
    tcase_add_test(tests, a_full_buffer_ends_between_characters);
    tcase_add_test(tests, marks_reach_the_terminal);
}
