#include "base/encoding.h"

#include "base/charset_guess.h"
#include "base/translate.h"

#include <errno.h>
#include <glib.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { SAMPLE_BYTES = 4096, MOST_BAD_BYTES = 100000 };

typedef struct {
    char name[32]; /* for iconv; empty for flawless UTF-8, which needs no conversion */
    size_t mark;   /* the length of the byte order mark */
    size_t unit;   /* the length of an ASCII character */
} Encoding;

static bool find_mark(const uint8_t *bytes, size_t count, Encoding *encoding)
{
    static const struct {
        const char *mark;
        Encoding encoding;
    } marks[] = {{"\xFF\xFE\0\0", {"UTF-32LE", 4, 4}},
                 {"\0\0\xFE\xFF", {"UTF-32BE", 4, 4}},
                 {"\xFF\xFE", {"UTF-16LE", 2, 2}},
                 {"\xFE\xFF", {"UTF-16BE", 2, 2}}};
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        *encoding = marks[i].encoding;
        if (count >= encoding->mark && memcmp(bytes, marks[i].mark, encoding->mark) == 0)
            return true;
    }
    return false;
}

/* The lines that go beyond ASCII, since board rows would drown them. */
static GString *sample_of(const char *bytes, size_t count)
{
    GString *sample = g_string_new("");
    bool foreign = false;
    for (size_t start = 0, at = 0; at <= count && sample->len < SAMPLE_BYTES; at++) {
        if (at < count && bytes[at] != '\n' && bytes[at] != '\r' && at - start < SAMPLE_BYTES) {
            foreign |= (uint8_t)bytes[at] >= 0x80;
            continue;
        }
        if (foreign)
            g_string_append_c(g_string_append_len(sample, bytes + start, (gssize)(at - start)),
                              '\n');
        foreign = at < count && (uint8_t)bytes[at] >= 0x80;
        start = at;
    }
    return sample;
}

static void guess(const char *bytes, size_t count, Encoding *encoding)
{
    g_autoptr(GString) sample = sample_of(bytes, count);
    uint8_t last = 0;
    bool varied = false;
    bool has_c1 = false;
    for (size_t i = 0; i < sample->len; i++) {
        const uint8_t byte = (uint8_t)sample->str[i];
        if (byte < 0x80)
            continue;
        varied |= last && byte != last;
        has_c1 |= byte < 0xA0;
        last = byte;
    }
    g_autofree char *guessed = charset_guess(sample->str, sample->len, 1);
    if (*guessed == '\0') { /* it names no multi-byte encoding until it has seen enough of it */
        g_free(guessed);
        guessed = charset_guess(sample->str, sample->len, SAMPLE_BYTES / (sample->len + 1));
    }
    const char *name = guessed;
    /* Windows has letters where ISO 8859 has C1 controls, and its Shift JIS keeps '\' and '~'.
     * From a single accent uchardet names rare encodings, where Western is far likelier. */
    if (g_str_equal(name, "WINDOWS-1250") || (has_c1 && g_str_equal(name, "ISO-8859-2")))
        name = "CP1250";
    else if (*name == '\0' || !varied || (has_c1 && g_str_has_prefix(name, "ISO-8859-")))
        name = "CP1252";
    else if (g_str_equal(name, "SHIFT_JIS"))
        name = "CP932";
    g_strlcpy(encoding->name, name, sizeof encoding->name);
}

static bool find_declared(const char *bytes, size_t count, Encoding *encoding)
{
    char start[128] = {0};
    memcpy(start, bytes, MIN(count, sizeof start - 1));
    const char *attribute = g_str_has_prefix(start, "<?xml") ? strstr(start, "encoding") : NULL;
    if (!attribute || sscanf(attribute, "encoding = %*[\"']%31[-_A-Za-z0-9]", encoding->name) != 1)
        return false;
    /* Programs write one of these whatever the file holds. */
    const bool doubtful = g_ascii_strncasecmp(encoding->name, "UTF", 3) == 0 ||
                          g_ascii_strcasecmp(encoding->name, "ISO-8859-1") == 0 ||
                          g_ascii_strcasecmp(encoding->name, "US-ASCII") == 0;
    g_autofree char *known = g_convert("", 0, "UTF-8", encoding->name, NULL, NULL, NULL);
    return known && !doubtful;
}

static Encoding detect(const char *bytes, size_t count)
{
    Encoding encoding;
    if (find_mark((const uint8_t *)bytes, count, &encoding))
        return encoding;
    encoding = (Encoding){"", count >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0, 1};
    if (g_utf8_validate_len(bytes, count, NULL))
        return encoding;
    if (encoding.mark > 0)
        g_strlcpy(encoding.name, "UTF-8", sizeof encoding.name);
    else if (!find_declared(bytes, count, &encoding))
        guess(bytes, count, &encoding);
    return encoding;
}

static bool fail_as_binary(Error *error)
{
    return error_set(error, _("it holds binary data, not text"));
}

/* Converts until `*count` bytes are used or `most` are made, and leaves in `*count` the number
 * used. Line ends stay as they are. A bad byte becomes '?', where g_convert would give up. */
static bool decode(const Encoding *encoding, const char *bytes, size_t *count, size_t most,
                   Text *text, Error *error)
{
    if (encoding->name[0] == '\0') {
        const size_t length = MIN(*count - encoding->mark, most);
        text_add_bytes(text, bytes + encoding->mark, length);
        *count = encoding->mark + length;
        return true;
    }
    GIConv converter = g_iconv_open("UTF-8", encoding->name);
    if ((intptr_t)converter == -1)
        return error_set(error, _("this system cannot convert text from %s to UTF-8"),
                         encoding->name);
    char *in = (char *)bytes + encoding->mark; /* iconv lacks the const */
    size_t left = *count - encoding->mark;
    size_t bad = 0;
    for (size_t made = 1; left > 0 && most > 0 && made > 0 && bad <= MOST_BAD_BYTES; most -= made) {
        char chunk[65536];
        char *out = chunk;
        size_t room = MIN(sizeof chunk, most);
        const bool failed = g_iconv(converter, &in, &left, &out, &room) == (size_t)-1;
        if (!failed) { /* windows-1255 and 1258 hold a letter back in case an accent follows */
            g_iconv(converter, NULL, NULL, &out, &room);
        } else if (errno != E2BIG && room > 0) {
            const size_t skipped = MIN(encoding->unit, left);
            in += skipped;
            left -= skipped;
            *out++ = '?';
            bad++;
        }
        made = (size_t)(out - chunk);
        text_add_bytes(text, chunk, made);
    }
    g_iconv_close(converter);
    *count -= left;
    return bad <= MOST_BAD_BYTES || fail_as_binary(error);
}

static bool is_binary(const char *text, size_t length)
{
    size_t sample = 0;
    size_t odd = 0;
    for (; sample < length && sample < SAMPLE_BYTES; sample++) {
        const uint8_t byte = (uint8_t)text[sample];
        odd += byte < '\a' || (byte > '\r' && byte < ' ' && byte != '\032' && byte != '\033');
    }
    return odd * 24 > sample;
}

static void normalise(Text *text, size_t start)
{
    size_t kept = start;
    for (size_t at = start; at < text->length; at++) {
        const char byte = text->bytes[at];
        if (byte == '\r' && text->bytes[at + 1] == '\n')
            continue;
        text->bytes[kept++] = (char)(byte == '\r' ? '\n' : byte == '\0' ? '?' : byte);
    }
    const bool has_dos_ending = kept > start && text->bytes[kept - 1] == '\032';
    text_cut(text, kept - has_dos_ending);
}

bool encoding_to_utf8(const void *bytes, size_t count, Text *text, Error *error)
{
    if (count == 0)
        return true;
    const Encoding encoding = detect(bytes, count);
    const size_t start = text->length;
    if (!decode(&encoding, bytes, &count, SIZE_MAX, text, error) ||
        (is_binary(text_string(text) + start, text->length - start) && !fail_as_binary(error))) {
        text_cut(text, start);
        return false;
    }
    normalise(text, start);
    return true;
}

/* Where a place in the normalised text is among the bytes that were decoded to `decoded`. */
static size_t byte_offset(const Encoding *encoding, const char *bytes, size_t count,
                          const Text *decoded, size_t place)
{
    size_t at = 0;
    for (; place > 0 && at < decoded->length; place--)
        at += decoded->bytes[at] == '\r' && decoded->bytes[at + 1] == '\n' ? 2 : 1;
    Text before = {0};
    decode(encoding, bytes, &count, at, &before, NULL);
    text_free(&before);
    return count;
}

static const char *line_end_of(const Text *decoded)
{
    const char *end = strpbrk(text_string(decoded), "\r\n");
    if (!end || *end == '\n')
        return "\n";
    return end[1] == '\n' ? "\r\n" : "\r";
}

static bool encode(const Encoding *encoding, const char *line_end, const char *text, Text *bytes,
                   Error *error)
{
    const char *name = encoding->name[0] ? encoding->name : "UTF-8";
    g_autoptr(GString) lines = g_string_new(""); /* g_string_replace takes quadratic time */
    for (; *text; text++)
        g_string_append_len(lines, *text == '\n' ? line_end : text, *text == '\n' ? -1 : 1);
    size_t used = 0;
    size_t made = 0;
    g_autofree char *encoded = g_convert(lines->str, -1, name, "UTF-8", &used, &made, NULL);
    if (!encoded || used < lines->len) {
        const char *bad = lines->str + used;
        return error_set(error, _("the file is in %s, which cannot hold '%.*s'"), name,
                         g_utf8_skip[(uint8_t)*bad], bad);
    }
    text_add_bytes(bytes, encoded, made);
    return true;
}

bool encoding_change(const void *bytes, size_t count, const TextChange *changes,
                     size_t change_count, Text *changed, Error *error)
{
    const char *old = bytes;
    const Encoding encoding = detect(bytes, count);
    Text decoded = {0};
    size_t used = count;
    bool done = decode(&encoding, old, &used, SIZE_MAX, &decoded, error);
    size_t copied = 0;
    for (size_t i = 0; i < change_count && done; i++) {
        const size_t start = byte_offset(&encoding, old, count, &decoded, changes[i].start);
        text_add_bytes(changed, old + copied, start - copied);
        copied = byte_offset(&encoding, old, count, &decoded, changes[i].end);
        done = encode(&encoding, line_end_of(&decoded), changes[i].text, changed, error);
    }
    text_add_bytes(changed, old + copied, count - copied);
    text_free(&decoded);
    return done;
}
