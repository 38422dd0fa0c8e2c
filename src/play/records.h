/* Wins and personal bests, in one file for each game. A win with help sets no best. */
#ifndef PLAY_RECORDS_H
#define PLAY_RECORDS_H

#include "store/store.h"

typedef struct {
    int wins; /* without help */
    int helped_wins;
    int best_moves; /* this and the time mean something only if `wins` is not 0 */
    int best_milliseconds;
    char title[256];
} Record;

typedef struct {
    const char *title;
    int moves;
    double seconds;
    bool helped;
} Win;

/* All zero if there is none. */
Record records_get(Store *store, const char *game, const char *key);
void records_add(Store *store, const char *game, const char *key, const Win *win);
/* Every record of a game, in order of title. The caller frees the array. */
Record *records_list(Store *store, const char *game, size_t *count);

/* Reads "WINS HELPED MOVES MILLISECONDS TITLE". */
bool record_read(const char *value, Record *record);
/* What one win amounts to, and the same text for it. */
Record record_of_win(const Win *win);
void record_add_to(Document *document, const char *key, const Record *record);
/* A StoreMerge that adds up records with the same key. */
void records_merge(Document *stored, const Document *change);

#endif
