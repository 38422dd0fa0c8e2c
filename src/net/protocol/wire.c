#include "net/protocol/wire.h"

#include "base/str.h"
#include "base/translate.h"
#include "base/utf8.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

static const char byte_order_mark[] = "\xEF\xBB\xBF";
static const char own_key[] = "puzzlegames";
static const char white_space[] = " \t\r";
static const char name_alphabet[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";

const char wire_plain_name_rule[] = N_("a player's name takes 1 to 20 of A-Z, a-z, 0-9 and _");
const char wire_name_rule[] = N_("a player's name takes 1 to 20 letters, digits and _");

static int add_piece(const char *bytes, size_t count, void *frames)
{
    text_add_bytes(frames, bytes, count);
    return 0;
}

void wire_write_extra(Text *frames, WireOp op, const char *data1, const char *data2, json_t *extra)
{
    json_t *frame =
        json_pack("{sssssiso*}", "data1", data1, "data2", data2, "op", (int)op, own_key, extra);
    json_dump_callback(frame, add_piece, frames, JSON_COMPACT);
    text_add_char(frames, '\n');
    json_decref(frame);
}

void wire_write(Text *frames, WireOp op, const char *data1, const char *data2)
{
    wire_write_extra(frames, op, data1, data2, NULL);
}

void wire_write_error(Text *frames, WireFault fault, const char *words)
{
    char code[16];
    snprintf(code, sizeof code, "%d", (int)fault);
    wire_write(frames, WIRE_ERROR, code, words);
}

void wire_reader_add(WireReader *reader, const void *bytes, size_t count)
{
    text_add_bytes(&reader->bytes, bytes, count);
}

static WireRead read_line(WireReader *reader, const char *line, size_t length, WireMessage *message)
{
    const size_t mark = g_str_has_prefix(line, byte_order_mark) ? strlen(byte_order_mark) : 0;
    if (mark + strspn(line + mark, white_space) == length)
        return WIRE_READ_BLANK;
    double op = 0;
    reader->frame = json_loadb(line + mark, length - mark, JSON_DECODE_INT_AS_REAL, NULL);
    if (json_unpack(reader->frame, "{sssssF}", "data1", &message->data1, "data2", &message->data2,
                    "op", &op) != 0)
        return WIRE_READ_RUBBISH;
    const bool known =
        (op >= WIRE_JOIN && op <= WIRE_ERROR) || (op >= WIRE_STATUS && op <= WIRE_REMATCH);
    message->op = known && op == (int)op ? (WireOp)op : WIRE_UNKNOWN_OP;
    json_t *extra = json_object_get(reader->frame, own_key);
    message->extra = json_is_object(extra) ? extra : NULL;
    return WIRE_READ_MESSAGE;
}

/* A quiet connection holds no buffer, which counts when there are thousands. */
static void keep_unfinished_line(WireReader *reader, size_t left)
{
    if (left == 0) {
        text_free(&reader->bytes);
    } else {
        memmove(reader->bytes.bytes, reader->bytes.bytes + reader->taken, left);
        text_cut(&reader->bytes, left);
    }
    reader->taken = 0;
}

WireRead wire_reader_next(WireReader *reader, WireMessage *message)
{
    json_decref(reader->frame);
    reader->frame = NULL;
    const char *line = text_string(&reader->bytes) + reader->taken;
    const size_t left = reader->bytes.length - reader->taken;
    const char *end = memchr(line, '\n', left);
    const size_t length = end ? (size_t)(end - line) : left;
    if (length > WIRE_LONGEST_LINE)
        return WIRE_READ_TOO_LONG;
    if (!end) {
        keep_unfinished_line(reader, left);
        return WIRE_READ_NOTHING;
    }
    reader->taken += length + 1;
    return read_line(reader, line, length, message);
}

void wire_reader_free(WireReader *reader)
{
    json_decref(reader->frame);
    text_free(&reader->bytes);
    *reader = (WireReader){0};
}

WireFault wire_fault_read(const char *code)
{
    static const char *const names[] = {"NOT_IN_ROOM",  "ROOM_IS_RUNNING", "ROOM_NOT_RUNNING",
                                        "INVALID_JOIN", "OUTTURN_MOVE",    "INVALID_MOVE",
                                        "INVALID_REQ"};
    int fault = WIRE_OTHER_ERROR;
    str_to_int(code, WIRE_NOT_IN_ROOM, WIRE_OTHER_ERROR, &fault);
    str_to_int(code, WIRE_DECLINED, WIRE_DECLINED, &fault);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_str_equal(code, names[i]))
            fault = WIRE_NOT_IN_ROOM + (int)i;
    return (WireFault)fault;
}

WireFault wire_refuse(Error *why, WireFault fault, const char *words)
{
    error_set(why, "%s", words);
    return fault;
}

bool wire_check_plain_name(const char *name, Error *error)
{
    const size_t length = strspn(name, name_alphabet);
    return (length > 0 && length <= WIRE_LONGEST_NAME && name[length] == '\0') ||
           error_set(error, "%s", _(wire_plain_name_rule));
}

static bool suits_word(gunichar code, bool is_first)
{
    return code == '_' || g_unichar_isalnum(code) || (!is_first && g_unichar_ismark(code));
}

static bool is_word(const char *word)
{
    if (!g_utf8_validate(word, -1, NULL))
        return false;
    for (const char *cursor = word; *cursor; cursor = g_utf8_next_char(cursor))
        if (!suits_word(g_utf8_get_char(cursor), cursor == word))
            return false;
    return *word != '\0';
}

char *wire_name_like(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *name = g_string_new("");
    const char *cursor = valid;
    for (int i = 0; *cursor && i < WIRE_LONGEST_NAME; i++, cursor = g_utf8_next_char(cursor)) {
        const gunichar code = g_utf8_get_char(cursor);
        g_string_append_unichar(name, suits_word(code, i == 0) ? code : '_');
    }
    return g_string_free(name, false);
}

bool wire_check_name(const char *name, Error *error)
{
    return (is_word(name) && g_utf8_strlen(name, -1) <= WIRE_LONGEST_NAME) ||
           error_set(error, "%s", _(wire_name_rule));
}

bool wire_check_room(const char *room, Error *error)
{
    return (is_word(room) && strlen(room) <= WIRE_LONGEST_ROOM) ||
           error_set(error, _("a room's name takes 1 to %d bytes of letters, digits and _"),
                     WIRE_LONGEST_ROOM);
}

bool wire_accepts_room(const char *room)
{
    if (!g_utf8_validate(room, -1, NULL))
        return false;
    for (const char *cursor = room; *cursor; cursor = g_utf8_next_char(cursor))
        if (!utf8_is_printable(g_utf8_get_char(cursor)))
            return false;
    return *room && strlen(room) <= WIRE_LONGEST_ROOM;
}

void wire_add_word(Text *list, const char *word)
{
    if (list->length > 0)
        text_add_char(list, ' ');
    text_add(list, word);
}

bool wire_next_word(const char **cursor, char *word, size_t size)
{
    const char *start = *cursor + strspn(*cursor, " ");
    const size_t length = strcspn(start, " ");
    *cursor = start + length;
    snprintf(word, size, "%.*s", (int)length, start);
    return length > 0;
}
