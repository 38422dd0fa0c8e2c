#include "base/encoding.h"

#include "base/utf8.h"

#include <errno.h>
#include <glib.h>
#include <iconv.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { SAMPLE_BYTES = 4096, MOST_BAD_BYTES = 100000 };

typedef struct {
    char name[32]; /* for iconv; empty for flawless UTF-8, which needs no conversion */
    size_t mark;   /* the length of the byte order mark */
    size_t unit;   /* the length of an ASCII character */
} Encoding;

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static bool open_converter(const char *to, const char *from, iconv_t *converter, Error *error)
{
    *converter = iconv_open(to, from);
    return (intptr_t)*converter != -1 ||
           error_set(error, "this system cannot convert text from %s to %s", from, to);
}

static bool find_wide(const uint8_t *bytes, size_t count, Encoding *encoding)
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
    /* Without a mark, UTF-16 shows as ASCII letters that each have a zero on the same side. */
    const size_t pairs = smaller(count, SAMPLE_BYTES) / 2;
    size_t little = 0;
    size_t big = 0;
    for (size_t i = 0; i < pairs; i++) {
        little += bytes[2 * i] >= '\t' && bytes[2 * i + 1] == 0;
        big += bytes[2 * i] == 0 && bytes[2 * i + 1] >= '\t';
    }
    *encoding = little > big ? (Encoding){"UTF-16LE", 0, 2} : (Encoding){"UTF-16BE", 0, 2};
    return (little > big ? little : big) * 3 > pairs * 2;
}

/* Counts the characters beyond ASCII that are well-formed UTF-8, and the bytes that are not. */
static void count_utf8(const uint8_t *bytes, size_t count, size_t *good, size_t *bad)
{
    for (size_t at = 0; at < count && *bad <= MOST_BAD_BYTES;) {
        if (bytes[at] < 0x80) {
            at++;
            continue;
        }
        char sequence[5] = {0};
        memcpy(sequence, bytes + at, smaller(count - at, 4));
        const char *end = sequence;
        *(utf8_next(&end) == UTF8_INVALID ? bad : good) += 1;
        at += (size_t)(end - sequence);
    }
}

/* Western text often passes for Shift-JIS, but not for whole words of kana and common kanji. */
static bool is_japanese(const uint8_t *bytes, size_t count)
{
    size_t foreign = 0;
    size_t in_words = 0;
    bool after_pair = false;
    for (size_t at = 0; at + 1 < count; at++) {
        const uint8_t lead = bytes[at];
        const bool common = lead >= 0x81 && lead <= 0x9F;
        const bool pair = (common || lead >= 0xE0) && bytes[at + 1] >= 0x40;
        foreign += lead >= 0x80;
        in_words += pair && common && after_pair;
        after_pair = pair;
        at += pair;
    }
    return in_words * 3 >= foreign && in_words > 0;
}

/* Western words have an accent here and there, but Russian and Chinese ones lie wholly beyond
 * ASCII. Of those two, only Chinese has much use for the bytes below 0xC0. */
static const char *guess_code_page(const uint8_t *bytes, size_t count)
{
    if (is_japanese(bytes, count))
        return "CP932";
    size_t foreign = 0;
    size_t in_words = 0;
    size_t low_in_words = 0;
    size_t run = 0;
    for (size_t at = 0; at < count && foreign < SAMPLE_BYTES; at++) {
        run = bytes[at] > 0xA0 ? run + 1 : 0;
        foreign += bytes[at] >= 0x80;
        if (run < 3 || bytes[at] == bytes[at - 2]) /* a repeated byte draws a rule */
            continue;
        in_words++;
        low_in_words += bytes[at] < 0xC0;
    }
    if (in_words < 3 || in_words * 3 < foreign)
        return "CP1252";
    return low_in_words * 8 > in_words ? "GBK" : "CP1251";
}

static bool find_declared(const uint8_t *bytes, size_t count, Encoding *encoding)
{
    char start[128] = {0};
    memcpy(start, bytes, smaller(count, sizeof start - 1));
    const char *attribute = strncmp(start, "<?xml", 5) == 0 ? strstr(start, "encoding") : NULL;
    if (!attribute || sscanf(attribute, "encoding = %*[\"']%31[-_A-Za-z0-9]", encoding->name) != 1)
        return false;
    /* Files that claim one of these and are not UTF-8 turn out to be windows-1252. */
    const bool doubtful = strncasecmp(encoding->name, "UTF", 3) == 0 ||
                          strcasecmp(encoding->name, "ISO-8859-1") == 0 ||
                          strcasecmp(encoding->name, "US-ASCII") == 0;
    iconv_t converter;
    if (doubtful || !open_converter("UTF-8", encoding->name, &converter, NULL))
        return false;
    iconv_close(converter);
    return true;
}

static Encoding detect(const uint8_t *bytes, size_t count)
{
    Encoding encoding;
    if (find_wide(bytes, count, &encoding))
        return encoding;
    const size_t mark = count >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    size_t good = 0;
    size_t bad = 0;
    count_utf8(bytes + mark, count - mark, &good, &bad);
    if (bad == 0)
        return (Encoding){"", mark, 1};
    encoding = (Encoding){"", mark, 1};
    if (find_declared(bytes, count, &encoding))
        return encoding;
    snprintf(encoding.name, sizeof encoding.name, "%s",
             good >= 2 * bad ? "UTF-8" : guess_code_page(bytes, count));
    return encoding;
}

static bool fail_as_binary(Error *error)
{
    return error_set(error, "it holds binary data, not text");
}

/* Converts until `*count` bytes are used or `most` are made, and leaves in `*count` the number
 * used. Line ends stay as they are. */
static bool decode(const Encoding *encoding, const char *bytes, size_t *count, size_t most,
                   Text *text, Error *error)
{
    if (encoding->name[0] == '\0') {
        const size_t length = smaller(*count - encoding->mark, most);
        text_add_bytes(text, bytes + encoding->mark, length);
        *count = encoding->mark + length;
        return true;
    }
    iconv_t converter;
    if (!open_converter("UTF-8", encoding->name, &converter, error))
        return false;
    char *in = (char *)bytes + encoding->mark; /* iconv lacks the const */
    size_t left = *count - encoding->mark;
    size_t bad = 0;
    for (size_t made = 1; left > 0 && most > 0 && made > 0 && bad <= MOST_BAD_BYTES; most -= made) {
        char chunk[65536];
        char *out = chunk;
        size_t room = smaller(sizeof chunk, most);
        if (iconv(converter, &in, &left, &out, &room) == (size_t)-1 && errno != E2BIG && room > 0) {
            const size_t skipped = smaller(encoding->unit, left);
            in += skipped;
            left -= skipped;
            *out++ = '?';
            bad++;
        }
        made = (size_t)(out - chunk);
        text_add_bytes(text, chunk, made);
    }
    iconv_close(converter);
    *count -= left;
    return bad <= MOST_BAD_BYTES || fail_as_binary(error);
}

static bool is_binary(const char *text, size_t length)
{
    const size_t sample = smaller(length, SAMPLE_BYTES);
    size_t odd = 0;
    for (size_t i = 0; i < sample; i++) {
        const uint8_t byte = (uint8_t)text[i];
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
    iconv_t converter;
    if (!open_converter(name, "UTF-8", &converter, error))
        return false;
    bool done = true;
    while (*text && done) {
        const char *start = text;
        const bool ends_line = utf8_next(&text) == '\n';
        char *in = (char *)(ends_line ? line_end : start);
        size_t left = ends_line ? strlen(line_end) : (size_t)(text - start);
        char character[16];
        char *out = character;
        size_t room = sizeof character;
        done = iconv(converter, &in, &left, &out, &room) != (size_t)-1 ||
               error_set(error, "the file is in %s, which cannot hold '%.*s'", name,
                         (int)(text - start), start);
        text_add_bytes(bytes, character, (size_t)(out - character));
    }
    iconv_close(converter);
    return done;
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
