/* The undo list: lines of text, of which the first `played` are in effect. */
#ifndef GAME_HISTORY_H
#define GAME_HISTORY_H

#include "puzzlegames/text.h"

#include <stddef.h>

typedef struct {
    Text entries; /* each followed by a NUL */
    size_t *offsets;
    size_t capacity;
    size_t length;
    size_t played;
} History;

/* Replaces the entries that could be redone by this one. */
void history_add(History *history, const char *entry);
const char *history_entry(const History *history, size_t index);
void history_free(History *history);

#endif
