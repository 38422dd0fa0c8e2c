/* From the terminal's bytes to keys, clicks and pastes. */
#include "support/test.h"
#include "ui/terminal/input.h"

#include <glib.h>

/* Only the last byte may complete anything. */
static Input feed(Decoder *decoder, const char *bytes)
{
    for (; bytes[1]; bytes++)
        ck_assert_int_eq(decoder_feed(decoder, (uint8_t)*bytes).kind, INPUT_NONE);
    return decoder_feed(decoder, (uint8_t)*bytes);
}

static const struct {
    const char *bytes;
    Key key;
} keys[] = {
    {"\033[A", K_UP}, {"\033OD", K_LEFT}, {"\033[1;5C", K_RIGHT}, {"\033[3~", K_DELETE},
    {"\n", K_ENTER},  {"é", U'é'},        {"\xC3u", 'u'},         {"\033[1;\033[B", K_DOWN},
};

START_TEST(a_key_is_read_even_after_half_of_another)
{
    const Input input = feed(&(Decoder){0}, keys[_i].bytes);
    ck_assert_int_eq(input.kind, INPUT_KEY);
    ck_assert_uint_eq(input.key, keys[_i].key);
}
END_TEST

static const struct {
    const char *bytes;
    Mouse mouse;
} reports[] = {
    {"\033[<0;300;2M", {MOUSE_PRESS, 299, 1}},   {"\033[<32;1;1M", {MOUSE_DRAG, 0, 0}},
    {"\033[<0;5;6m", {MOUSE_RELEASE, 4, 5}},     {"\033[<2;5;6M", {MOUSE_RIGHT_PRESS, 4, 5}},
    {"\033[<65;5;6M", {MOUSE_WHEEL_DOWN, 4, 5}}, {"\033[M \xE8!", {MOUSE_PRESS, 199, 0}},
};

START_TEST(the_mouse_is_read_in_both_encodings)
{
    const Input input = feed(&(Decoder){0}, reports[_i].bytes);
    ck_assert_int_eq(input.kind, INPUT_MOUSE);
    ck_assert_mem_eq(&input.mouse, &reports[_i].mouse, sizeof input.mouse);
}
END_TEST

/* The middle button, the sideways wheel, the back button, F5, a change of focus and a stray byte.
 */
static const char *const unused[] = {"\033[<1;5;6M", "\033[<66;5;6M", "\033[<128;5;6M",
                                     "\033[15~",     "\033[I",        "\x80"};

START_TEST(what_no_screen_uses_comes_to_nothing)
{
    Decoder decoder = {0};
    ck_assert_int_eq(feed(&decoder, unused[_i]).kind, INPUT_NONE);
    ck_assert_uint_eq(feed(&decoder, "u").key, 'u');
}
END_TEST

START_TEST(a_paste_is_text_and_never_keys)
{
    Decoder decoder = {0};
    const Input input = feed(&decoder, "\033[200~q\r\n\033[A\r\033[20\033[201~");
    ck_assert_int_eq(input.kind, INPUT_PASTE);
    ck_assert_str_eq(input.paste, "q\n\033[A\n\033[20");
    decoder_reset(&decoder);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_key_is_read_even_after_half_of_another, 0,
                        (int)G_N_ELEMENTS(keys));
    tcase_add_loop_test(tests, the_mouse_is_read_in_both_encodings, 0, (int)G_N_ELEMENTS(reports));
    tcase_add_loop_test(tests, what_no_screen_uses_comes_to_nothing, 0, (int)G_N_ELEMENTS(unused));
    tcase_add_test(tests, a_paste_is_text_and_never_keys);
}
