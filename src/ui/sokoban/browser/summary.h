/* What the list of collections says about one, worked out in the background. */
#ifndef UI_SOKOBAN_BROWSER_SUMMARY_H
#define UI_SOKOBAN_BROWSER_SUMMARY_H

#include "play/sokoban/progress.h"

typedef struct {
    char *title;
    char *author;
    char *about; /* its comments, or why it cannot be read */
    size_t count;
    size_t solved;
    Level sample; /* its first playable level, or 0 by 0 */
    uint64_t *fingerprints;
} Summary;

/* Reads the collection, and so belongs on a worker. */
Summary *summary_read(const char *source, const char *name);
void summary_count_solved(Summary *summary, const SokobanProgress *progress);
void summary_free(Summary *summary);

#endif
