#include "net/protocol/address.h"
#include "net/protocol/wire.h"
#include "net/protocol/wire_board.h"
#include "support/test.h"

#include <glib.h>

static const char join_frame[] = "{\"data1\":\"r1\",\"data2\":\"alice\",\"op\":200000}\n";

static WireRead read_one(WireReader *reader, const char *bytes, WireMessage *message)
{
    wire_reader_add(reader, bytes, strlen(bytes));
    return wire_reader_next(reader, message);
}

START_TEST(a_frame_is_compact_with_its_keys_in_order)
{
    Text frame = {0};
    wire_write(&frame, WIRE_JOIN, "r1", "alice");
    ck_assert_str_eq(text_string(&frame), join_frame);
    text_free(&frame);
}
END_TEST

static const char *const other_spellings[] = {
    "{\"op\":200000,\"data2\":\"alice\",\"data1\":\"r1\"}\n",
    " { \"data1\" :\t\"r1\", \"data2\": \"alice\", \"op\": 200000 } \r\n",
    "{\"data1\":\"\\u00721\",\"data2\":\"alice\",\"op\":2e5}\n",
    "{\"id\":[99999999999999999999,{}],\"data1\":\"r1\",\"data2\":\"alice\",\"op\":200000.0}\n",
    "\xEF\xBB\xBF{\"data1\":\"r1\",\"data2\":\"alice\",\"op\":200000}\n",
};

START_TEST(any_json_spelling_is_read)
{
    WireReader reader = {0};
    WireMessage message;
    ck_assert_int_eq(read_one(&reader, " \r\n", &message), WIRE_READ_BLANK);
    ck_assert_int_eq(read_one(&reader, other_spellings[_i], &message), WIRE_READ_MESSAGE);
    ck_assert_int_eq(message.op, WIRE_JOIN);
    ck_assert_str_eq(message.data1, "r1");
    ck_assert_str_eq(message.data2, "alice");
    wire_reader_free(&reader);
}
END_TEST

static const char *const rubbish[] = {
    "hello\n",
    "[]\n",
    "{\"data1\":\"a\",\"op\":200004}\n",
    "{\"data1\":\"a\",\"data2\":\"\",\"op\":\"200004\"}\n",
    "{\"data1\":1,\"data2\":\"\",\"op\":200004}\n",
    "{\"data1\":\"\xFF\",\"data2\":\"\",\"op\":200004}\n",
    "{\"data1\":\"a\\u0000b\",\"data2\":\"\",\"op\":200004}\n",
    "{\"data1\":\"\",\"data2\":\"\",\"op\":200004} more\n",
};

START_TEST(rubbish_costs_only_its_own_line)
{
    WireReader reader = {0};
    WireMessage message;
    ck_assert_int_eq(read_one(&reader, rubbish[_i], &message), WIRE_READ_RUBBISH);
    ck_assert_int_eq(read_one(&reader, join_frame, &message), WIRE_READ_MESSAGE);
    wire_reader_free(&reader);
}
END_TEST

START_TEST(odd_numbers_are_unknown_ops)
{
    const char *const numbers[] = {"200011", "200000.5", "-1", "1e300", "4295167296"};
    WireReader reader = {0};
    WireMessage message;
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        const char *frame = until_test_ends(
            g_strdup_printf("{\"data1\":\"\",\"data2\":\"\",\"op\":%s}\n", numbers[i]));
        ck_assert_int_eq(read_one(&reader, frame, &message), WIRE_READ_MESSAGE);
        ck_assert_int_eq(message.op, WIRE_UNKNOWN_OP);
    }
    wire_reader_free(&reader);
}
END_TEST

START_TEST(a_line_may_have_exactly_8_kib)
{
    WireReader reader = {0};
    WireMessage message;
    const char *longest =
        until_test_ends(g_strdup_printf("%*s", WIRE_LONGEST_LINE + 1, join_frame));
    ck_assert_int_eq(read_one(&reader, longest, &message), WIRE_READ_MESSAGE);
    wire_reader_add(&reader, longest, WIRE_LONGEST_LINE);
    ck_assert_int_eq(wire_reader_next(&reader, &message), WIRE_READ_NOTHING);
    ck_assert_int_eq(read_one(&reader, " ", &message), WIRE_READ_TOO_LONG);
    wire_reader_free(&reader);
}
END_TEST

START_TEST(error_codes_come_as_numbers_or_names)
{
    ck_assert_int_eq(wire_fault_read("400005"), WIRE_INVALID_MOVE);
    ck_assert_int_eq(wire_fault_read("NOT_IN_ROOM"), WIRE_NOT_IN_ROOM);
    ck_assert_int_eq(wire_fault_read("INVALID_REQ"), WIRE_INVALID_REQ);
    ck_assert_int_eq(wire_fault_read("OTHER_OP"), WIRE_OTHER_ERROR);
    ck_assert_int_eq(wire_fault_read("400099"), WIRE_OTHER_ERROR);
}
END_TEST

START_TEST(paths_use_axial_coordinates)
{
    CheckersPath path;
    ck_assert_int_eq(wire_read_path("-4 8  0 0 4 -8", &path), WIRE_PATH_WHOLE);
    ck_assert_int_eq(path.length, 3);
    ck_assert_mem_eq(path.holes, ((uint8_t[]){0, 60, 120}), 3);
    Text text = {0};
    wire_write_path(&path, &text);
    ck_assert_str_eq(text_string(&text), "-4 8 0 0 4 -8");
    text_free(&text);

    ck_assert_int_eq(wire_read_path("-4 8 9 9 4 -8", &path), WIRE_PATH_ENDS_ONLY);
    ck_assert_int_eq(path.length, 2);
    ck_assert_int_eq(path.holes[1], 120);
    const char *const bad[] = {"", "-1", "0 0 1", "0 0 9 9", "9 9 0 0", "0 0 x 1", "0 4294967296"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        ck_assert_int_eq(wire_read_path(bad[i], &path), WIRE_PATH_UNREADABLE);
}
END_TEST

START_TEST(addresses_are_read_in_every_usual_form)
{
    const char *const forms[][2] = {{"example.org", "example.org:16666"},
                                    {"127.0.0.1:80", "127.0.0.1:80"},
                                    {"::1", "[::1]:16666"},
                                    {"[::1]", "[::1]:16666"},
                                    {"[fe80::1%eth0]:7", "[fe80::1%eth0]:7"}};
    Address address;
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        ck_assert(address_parse(forms[i][0], &address, NULL));
        const AddressText written = address_text(&address);
        ck_assert_str_eq(written.text, forms[i][1]);
    }
    const char *const bad[] = {"", ":1", "a:", "a:0", "a:65536", "[::1", "[::1]x", "a b", "x://a"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        ck_assert_msg(!address_parse(bad[i], &address, NULL), "%s", bad[i]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_frame_is_compact_with_its_keys_in_order);
    tcase_add_loop_test(tests, any_json_spelling_is_read, 0, G_N_ELEMENTS(other_spellings));
    tcase_add_loop_test(tests, rubbish_costs_only_its_own_line, 0, G_N_ELEMENTS(rubbish));
    tcase_add_test(tests, odd_numbers_are_unknown_ops);
    tcase_add_test(tests, a_line_may_have_exactly_8_kib);
    tcase_add_test(tests, error_codes_come_as_numbers_or_names);
    tcase_add_test(tests, paths_use_axial_coordinates);
    tcase_add_test(tests, addresses_are_read_in_every_usual_form);
}
