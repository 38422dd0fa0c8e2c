/* Plain C strings: making, comparing and reading numbers from them. */
#ifndef BASE_STR_H
#define BASE_STR_H

#include "puzzlegames/error.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Frees `*string` and puts a copy of `value` there. Either may be NULL. */
void str_replace(char **string, const char *value);

/* Ignores the case of ASCII letters. */
bool str_ends_with_any_case(const char *string, const char *end);
/* Ignores case in every script. */
bool str_contains_any_case(const char *string, const char *part);
/* Orders names as people do: ignoring case, and "level2" before "level10". */
int str_compare_naturally(const char *a, const char *b);

/* Each accepts a whole string of decimal digits in range, and otherwise leaves `*value` alone. */
bool str_to_int(const char *string, int low, int high, int *value);
bool str_to_u64(const char *string, uint64_t *value);

/* 64-bit FNV-1a. Stored names depend on it. */
uint64_t str_hash(const char *string);

#endif
