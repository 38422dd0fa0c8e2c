#include "base/str.h"

#include <ctype.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char digits[] = "0123456789";

void str_replace(char **string, const char *value)
{
    char *copy = g_strdup(value);
    free(*string);
    *string = copy;
}

bool str_ends_with_any_case(const char *string, const char *end)
{
    const size_t length = strlen(string);
    const size_t end_length = strlen(end);
    return length >= end_length && strcasecmp(string + length - end_length, end) == 0;
}

/* Composed, so that an accent matches however it was typed. File names need not be UTF-8. */
static char *folded(const char *string)
{
    if (g_str_is_ascii(string))
        return g_ascii_strdown(string, -1);
    g_autofree char *valid = g_utf8_make_valid(string, -1);
    g_autofree char *caseless = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(caseless, -1, G_NORMALIZE_ALL_COMPOSE);
}

bool str_contains_any_case(const char *string, const char *part)
{
    g_autofree char *haystack = folded(string);
    g_autofree char *needle = folded(part);
    return strstr(haystack, needle) != NULL;
}

/* Compares the numbers that start both strings, and moves past them. */
static int compare_numbers(const char **a, const char **b)
{
    const char *left = *a + strspn(*a, "0");
    const char *right = *b + strspn(*b, "0");
    const size_t left_length = strspn(left, digits);
    const size_t right_length = strspn(right, digits);
    *a = left + left_length;
    *b = right + right_length;
    if (left_length != right_length)
        return left_length < right_length ? -1 : 1;
    return memcmp(left, right, left_length);
}

int str_compare_naturally(const char *a, const char *b)
{
    const char *left = a;
    const char *right = b;
    while (*left || *right) {
        const int order = isdigit((unsigned char)*left) && isdigit((unsigned char)*right)
                              ? compare_numbers(&left, &right)
                              : tolower((unsigned char)*left++) - tolower((unsigned char)*right++);
        if (order != 0)
            return order;
    }
    return strcmp(a, b);
}

bool str_to_int(const char *string, int low, int high, int *value)
{
    gint64 number = 0;
    if (*string == '+' || low > high ||
        !g_ascii_string_to_signed(string, 10, low, high, &number, NULL))
        return false;
    *value = (int)number;
    return true;
}

bool str_to_u64(const char *string, uint64_t *value)
{
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(string, 10, 0, UINT64_MAX, &number, NULL))
        return false;
    *value = number;
    return true;
}

uint64_t str_hash(const char *string)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (; *string; string++)
        hash = (hash ^ (uint8_t)*string) * 0x100000001B3U;
    return hash;
}
