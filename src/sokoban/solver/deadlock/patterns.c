#include "sokoban/solver/deadlock/patterns.h"

#include <string.h>

enum { SETS_PER_PATTERN = 3 };

/* The digest rules out nearly every pattern in one instruction. */
typedef struct {
    Word digest;
    size_t first_word;
} Listing;

/* Folds a set into one word, so that a subset's digest is a subset of the digest. */
static Word digest_of(const Word *boxes, int words)
{
    Word digest = 0;
    FOR_EACH_WORD (i, words)
        digest |= boxes[i];
    return digest;
}

Patterns patterns_new(const Board *board, Arena *arena)
{
    return (Patterns){.board = board,
                      .limits = arena->limits,
                      .by_box = ARENA_NEW(arena, BoundedArray, board->squares),
                      .by_first = ARENA_NEW(arena, BoundedArray, board->squares)};
}

void patterns_free(Patterns *patterns)
{
    if (!patterns->sets.items)
        return;
    FOR_EACH_SQUARE (square, patterns->board->floor, patterns->board->words) {
        bounded_array_free(&patterns->by_box[square], patterns->limits);
        bounded_array_free(&patterns->by_first[square], patterns->limits);
    }
    bounded_array_free(&patterns->sets, patterns->limits);
}

static void enlist(Patterns *patterns, BoundedArray *list, Listing listing)
{
    Listing *added = bounded_array_add(list, patterns->limits, 1, sizeof listing);
    if (added)
        *added = listing;
}

void patterns_add(Patterns *patterns, Pattern pattern)
{
    const int words = patterns->board->words;
    const Listing listing = {digest_of(pattern.boxes, words), patterns->sets.count};
    Word *sets = bounded_array_add(&patterns->sets, patterns->limits,
                                   SETS_PER_PATTERN * (size_t)words, sizeof(Word));
    if (!sets)
        return;
    set_copy(sets, pattern.boxes, words);
    set_copy(sets + words, pattern.region, words);
    set_copy(sets + 2 * words, pattern.vacant, words);
    enlist(patterns, &patterns->by_first[set_first(pattern.boxes, words)], listing);
    FOR_EACH_SQUARE (box, pattern.boxes, words)
        enlist(patterns, &patterns->by_box[box], listing);
}

void patterns_exchange(Patterns *patterns)
{
    PatternLog *log = patterns->log;
    if (!log)
        return;
    const size_t words = (size_t)patterns->board->words;
    const size_t fresh = patterns->sets.count - patterns->words_written;
    pthread_mutex_lock(&log->lock);
    const size_t others = log->count;
    if (fresh > 0 && fresh <= log->room - log->count) {
        memcpy(log->sets + log->count, (const Word *)patterns->sets.items + patterns->words_written,
               fresh * sizeof(Word));
        log->count += fresh;
    }
    const size_t end = log->count;
    pthread_mutex_unlock(&log->lock);
    for (size_t i = patterns->words_read; patterns->reads_log && i < others;
         i += SETS_PER_PATTERN * words)
        patterns_add(patterns,
                     (Pattern){log->sets + i, log->sets + i + words, log->sets + i + 2 * words});
    patterns->words_read = end;
    patterns->words_written = patterns->sets.count;
}

/* A pattern that matches changes places with one nearer the front, to be found sooner next time. */
static bool any_matches(const Patterns *patterns, const BoundedArray *list, const Word *boxes,
                        const Word *vacant, int player, Word digest)
{
    const int words = patterns->board->words;
    Listing *listings = list->items;
    size_t i = 0;
    for (; i < list->count; i++) {
        if (listings[i].digest & ~digest)
            continue;
        const Word *sets = (const Word *)patterns->sets.items + listings[i].first_word;
        if (set_within(sets, boxes, words) && set_has(sets + words, player) &&
            set_within(sets + 2 * words, vacant, words)) {
            const Listing found = listings[i];
            listings[i] = listings[i / 2];
            listings[i / 2] = found;
            break;
        }
    }
    patterns->limits->effort += 10 + i;
    return i < list->count;
}

bool patterns_match_move(const Patterns *patterns, const Word *boxes, const Word *vacant,
                         int player, int moved)
{
    return any_matches(patterns, &patterns->by_box[moved], boxes, vacant, player,
                       digest_of(boxes, patterns->board->words));
}

bool patterns_match(const Patterns *patterns, const Word *boxes, const Word *vacant, int player)
{
    const Word digest = digest_of(boxes, patterns->board->words);
    FOR_EACH_SQUARE (box, boxes, patterns->board->words)
        if (any_matches(patterns, &patterns->by_first[box], boxes, vacant, player, digest))
            return true;
    return false;
}
