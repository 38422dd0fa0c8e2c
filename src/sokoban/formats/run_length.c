#include "sokoban/formats/run_length.h"

#include "base/translate.h"

#include <glib.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    size_t count;
    size_t start; /* the expanded size before the group */
} Group;

static size_t sum_or_most(size_t a, size_t b)
{
    return a > SIZE_MAX - b ? SIZE_MAX : a + b;
}

static size_t product_or_most(size_t a, size_t b)
{
    size_t product;
    return __builtin_mul_overflow(a, b, &product) ? SIZE_MAX : product;
}

/* Moves past the count at `*cursor`, which is 1 if none is written. */
static size_t read_count(const char **cursor, const char *end)
{
    if (!g_ascii_isdigit(**cursor))
        return 1;
    size_t count = 0;
    for (; *cursor < end && g_ascii_isdigit(**cursor); (*cursor)++)
        count = sum_or_most(product_or_most(count, 10), (size_t)(**cursor - '0'));
    return count;
}

bool run_length_measure(const char *encoded, size_t length, size_t *size, Error *error)
{
    Group groups[RUN_LENGTH_MAX_DEPTH];
    int depth = 0;
    size_t total = 0;
    for (const char *at = encoded, *end = encoded + length; at < end; at++) {
        const bool counted = g_ascii_isdigit(*at);
        const size_t count = read_count(&at, end);
        if (at == end || (counted && *at == ')'))
            return error_set(error, _("a count has nothing after it to repeat"));
        if (count == 0)
            return error_set(error, _("a count is 0"));
        if (*at == '(') {
            if (depth == RUN_LENGTH_MAX_DEPTH)
                return error_set(error, _("groups are nested deeper than the limit of %d"), depth);
            groups[depth++] = (Group){count, total};
            total = 0;
        } else if (*at == ')') {
            if (depth == 0)
                return error_set(error, _("a ')' has no '(' before it"));
            depth--;
            total = sum_or_most(groups[depth].start, product_or_most(total, groups[depth].count));
        } else {
            total = sum_or_most(total, count);
        }
    }
    *size = total;
    return depth == 0 || error_set(error, _("a '(' is never closed"));
}

/* Returns the new size. Each copy doubles what there is, so that short groups are quick too. */
static size_t repeat(char *plain, size_t size, Group group)
{
    char *first = plain + group.start;
    const size_t wanted = (size - group.start) * group.count;
    for (size_t have = size - group.start; have < wanted; have *= 2)
        memcpy(first + have, first, MIN(have, wanted - have));
    return group.start + wanted;
}

static void expand_checked(const char *encoded, size_t length, char *plain)
{
    Group groups[RUN_LENGTH_MAX_DEPTH] = {{0}};
    int depth = 0;
    size_t size = 0;
    for (const char *at = encoded, *end = encoded + length; at < end; at++) {
        const size_t count = read_count(&at, end);
        if (*at == '(') {
            groups[depth++] = (Group){count, size};
        } else if (*at == ')' && depth > 0) {
            size = repeat(plain, size, groups[--depth]);
        } else {
            memset(plain + size, *at, count);
            size += count;
        }
    }
}

bool run_length_expand(const char *encoded, size_t length, size_t limit, Text *plain, Error *error)
{
    size_t size = 0;
    if (!run_length_measure(encoded, length, &size, error))
        return false;
    if (size > limit)
        return error_set(error, _("it expands to more than the limit of %zu characters"), limit);
    if (plain->length + size >= plain->capacity) {
        plain->capacity = MAX(plain->length + size + 1, 2 * plain->capacity);
        plain->bytes = g_realloc(plain->bytes, plain->capacity);
    }
    expand_checked(encoded, length, plain->bytes + plain->length);
    plain->length += size;
    plain->bytes[plain->length] = '\0';
    return true;
}

void run_length_encode(const char *plain, size_t length, Text *encoded)
{
    for (size_t at = 0, run = 0; at < length; at += run) {
        for (run = 1; at + run < length && plain[at + run] == plain[at];)
            run++;
        if (run >= 3)
            text_addf(encoded, "%zu%c", run, plain[at]);
        else
            text_add_bytes(encoded, plain + at, run);
    }
}
