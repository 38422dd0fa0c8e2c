#include "sokoban/solver/deadlock/prover.h"

#include "sokoban/solver/board/transposition.h"
#include "sokoban/solver/deadlock/freeze.h"

#include <glib.h>

enum { FEWEST_MEMOS = 1 << 10, MOST_MEMOS = 1 << 20, LONGEST_SEARCH = 1 << 15, CHAIN_LENGTH = 64 };

typedef enum { ALIVE, DEAD, UNKNOWN, NARROWED, SEARCHING } Verdict;

/* A position of the relaxed game. The layout is the boxes, followed by the vacant targets that the
 * player has yet to get to. */
typedef struct {
    Word layout[2 * MAX_WORDS];
    Word reach[MAX_WORDS];
    int player;
} Relaxed;

/* What is known of a position that has not been proved dead. A mistake only misses a proof. */
typedef struct {
    uint32_t tag;
    uint16_t asked;
    uint16_t tried; /* the limit of the last search, or KNOWN_ALIVE */
} Memo;

enum { KNOWN_ALIVE = UINT16_MAX };

struct Prover {
    const SearchDirection *direction;
    const Board *board;
    int words;
    Patterns *patterns;
    SearchLimits *limits;
    Memo *memos;
    size_t memo_count;
    size_t memos_written;
    TranspositionTable table;
    BoundedArray reaches; /* a set for each node */
    BoundedArray open;
    int expanded;
    uint64_t chain[CHAIN_LENGTH]; /* hashes of the relaxed positions that led to the present root */
    int chain_length;
};

Prover *prover_new(const SearchDirection *direction, Patterns *patterns, Arena *arena)
{
    SearchLimits *limits = arena->limits;
    Prover *prover = ARENA_NEW(arena, Prover, 1);
    if (!prover)
        return NULL;
    *prover = (Prover){.direction = direction,
                       .board = direction->board,
                       .words = direction->board->words,
                       .patterns = patterns,
                       .limits = limits,
                       .table = transposition_new(limits, 2 * direction->board->words)};
    return prover;
}

void prover_free(Prover *prover)
{
    if (!prover)
        return;
    limits_release(prover->limits, prover->memos, prover->memo_count * sizeof(Memo));
    transposition_free(&prover->table);
    bounded_array_free(&prover->reaches, prover->limits);
    bounded_array_free(&prover->open, prover->limits);
}

/* The table starts small, and is swapped for a larger, empty one each time that it fills, as
 * long as that leaves plenty of memory for the searches. */
static bool make_room_for_memos(Prover *prover)
{
    if (prover->memos_written < prover->memo_count || prover->memo_count == MOST_MEMOS)
        return true;
    const size_t count = prover->memos ? 4 * prover->memo_count : FEWEST_MEMOS;
    if (prover->memos && count * sizeof(Memo) > prover->limits->memory_left / 8)
        return true;
    Memo *memos = limits_allocate(prover->limits, count * sizeof *memos);
    if (!memos)
        return false;
    limits_release(prover->limits, prover->memos, prover->memo_count * sizeof *memos);
    prover->memos = memos;
    prover->memo_count = count;
    prover->memos_written = 0;
    return true;
}

static Memo *memo_for(Prover *prover, uint64_t hash)
{
    Memo *memo = &prover->memos[hash & (prover->memo_count - 1)];
    if (memo->tag != hash >> 32) {
        *memo = (Memo){.tag = (uint32_t)(hash >> 32)};
        prover->memos_written++;
    }
    return memo;
}

static uint64_t hash_of(const Prover *prover, const Word *layout, int player)
{
    return set_hash(layout, 2 * prover->words, player);
}

static bool is_alive(const Prover *prover, const Relaxed *relaxed)
{
    if (set_within(relaxed->layout, prover->direction->targets, prover->words) &&
        set_is_empty(relaxed->layout + prover->words, prover->words))
        return true;
    const uint64_t hash = hash_of(prover, relaxed->layout, relaxed->player);
    const Memo *memo = &prover->memos[hash & (prover->memo_count - 1)];
    return memo->tag == hash >> 32 && memo->tried == KNOWN_ALIVE;
}

static void remember_alive(Prover *prover, NodeId node)
{
    for (; node != NO_NODE; node = transposition_link(&prover->table, node)->parent) {
        const uint64_t hash = hash_of(prover, transposition_layout(&prover->table, node),
                                      transposition_link(&prover->table, node)->player);
        memo_for(prover, hash)->tried = KNOWN_ALIVE;
    }
}

static void copy_relaxed(const Prover *prover, Relaxed *relaxed, const Relaxed *other)
{
    set_copy(relaxed->layout, other->layout, 2 * prover->words);
    set_copy(relaxed->reach, other->reach, prover->words);
    relaxed->player = other->player;
}

/* Lets boxes vanish, given the layout and the reach. Leaves the moves of those that remain. */
static void simplify(const Prover *prover, Relaxed *relaxed, Movable *movable)
{
    const int words = prover->words;
    Word *boxes = relaxed->layout;
    Word closed[MAX_WORDS];
    Word guards[MAX_WORDS];
    FOR_EACH_WORD (i, words) {
        closed[i] = prover->board->floor[i] & ~relaxed->reach[i] & ~boxes[i];
        relaxed->layout[words + i] &= closed[i];
    }
    board_beside(prover->board, closed, guards);
    Word vanished;
    do {
        search_direction_movable(prover->direction, boxes, relaxed->reach, movable);
        vanished = 0;
        FOR_EACH_WORD (i, words) {
            const Word clear = movable->any[i] & ~guards[i];
            boxes[i] ^= clear;
            relaxed->reach[i] |= clear;
            vanished |= clear;
        }
    } while (limits_spend(prover->limits, 30 + 25 * words) && vanished);
    relaxed->player = set_first(relaxed->reach, words);
}

static bool has_frozen_stray(const Prover *prover, const Word *boxes)
{
    Word frozen[MAX_WORDS];
    freeze_find(prover->direction, prover->limits, boxes, frozen);
    return !set_within(frozen, prover->direction->targets, prover->words);
}

/* Returns false if the move loses at once. */
static bool play(const Prover *prover, const Relaxed *parent, MacroMove move, Relaxed *child)
{
    set_copy(child->layout, parent->layout, 2 * prover->words);
    const int player = macro_move_play(prover->board, move, child->layout);
    if (patterns_match_move(prover->patterns, child->layout, child->layout + prover->words, player,
                            move.to))
        return false;
    Movable movable;
    board_reach_after(prover->board, child->layout, player, parent->reach, move.from, move.to,
                      child->reach);
    simplify(prover, child, &movable);
    return !set_has(child->layout, move.to) || set_has(movable.any, move.to) ||
           !has_frozen_stray(prover, child->layout);
}

/* Whether `relaxed` is `other` with some boxes gone, and so can only be easier. */
static bool is_part_of(const Prover *prover, const Relaxed *relaxed, const Relaxed *other)
{
    return set_within(relaxed->layout, other->layout, 2 * prover->words) &&
           set_has(relaxed->reach, other->player) &&
           !set_equal(relaxed->layout, other->layout, 2 * prover->words);
}

static void enqueue(Prover *prover, const Relaxed *relaxed, NodeId parent)
{
    if (transposition_find(&prover->table, relaxed->layout, relaxed->player) != NO_NODE)
        return;
    Word *reach =
        bounded_array_add(&prover->reaches, prover->limits, (size_t)prover->words, sizeof(Word));
    const Link link = {.parent = parent, .player = (Square)relaxed->player};
    const NodeId node = reach ? transposition_add(&prover->table, relaxed->layout, link) : NO_NODE;
    if (node == NO_NODE)
        return;
    set_copy(reach, relaxed->reach, prover->words);
    bounded_heap_push(&prover->open, prover->limits,
                      (HeapEntry){(uint64_t)set_count(relaxed->layout, prover->words), node});
}

static Verdict expand(Prover *prover, NodeId node, Relaxed *root)
{
    const int words = prover->words;
    Relaxed parent;
    Relaxed child;
    Movable movable;
    set_copy(parent.layout, transposition_layout(&prover->table, node), 2 * words);
    set_copy(parent.reach, (const Word *)prover->reaches.items + node * (size_t)words, words);
    search_direction_movable(prover->direction, parent.layout, parent.reach, &movable);
    for (int side = 0; side < SIDES; side++) {
        FOR_EACH_SQUARE (box, movable.from_side[side], words) {
            if (prover->limits->stopped || prover->limits->out_of_memory)
                return UNKNOWN;
            if (!play(prover, &parent, search_direction_move(prover->direction, box, side), &child))
                continue;
            if (is_alive(prover, &child)) {
                remember_alive(prover, node);
                return ALIVE;
            }
            if (is_part_of(prover, &child, root)) {
                copy_relaxed(prover, root, &child);
                return NARROWED;
            }
            enqueue(prover, &child, node);
        }
    }
    return SEARCHING;
}

/* Fewest boxes first. Ends early, as NARROWED, if it can replace the root by a part of it. */
static Verdict search(Prover *prover, Relaxed *root, int limit)
{
    transposition_clear(&prover->table);
    prover->reaches.count = 0;
    prover->open.count = 0;
    enqueue(prover, root, NO_NODE);
    for (prover->expanded = 0; prover->open.count > 0; prover->expanded++) {
        const Verdict verdict = prover->expanded < limit
                                    ? expand(prover, bounded_heap_pop(&prover->open).item, root)
                                    : UNKNOWN;
        if (verdict != SEARCHING)
            return verdict;
    }
    return prover->limits->stopped || prover->limits->out_of_memory ? UNKNOWN : DEAD;
}

/* Leaves in `root` the part of it that the verdict rests on. */
static Verdict judge(Prover *prover, Relaxed *root, int limit)
{
    Verdict verdict = NARROWED;
    prover->chain_length = 0;
    while (verdict == NARROWED) {
        const uint64_t hash = hash_of(prover, root->layout, root->player);
        Memo *memo = memo_for(prover, hash);
        memo->asked = (uint16_t)MIN(memo->asked + 1, LONGEST_SEARCH);
        const int earned = MIN(MAX(limit, memo->asked / 2), LONGEST_SEARCH);
        if (earned < 2 * memo->tried)
            return UNKNOWN;
        verdict = search(prover, root, earned);
        if (verdict == UNKNOWN)
            memo_for(prover, hash)->tried = (uint16_t)earned;
        if (prover->chain_length < CHAIN_LENGTH)
            prover->chain[prover->chain_length++] = hash;
    }
    for (int i = 0; i < prover->chain_length && verdict == ALIVE; i++)
        memo_for(prover, prover->chain[i])->tried = KNOWN_ALIVE;
    return verdict;
}

/* Takes `trial`, a dead relaxed position with something left out, in its place if that is dead too.
 */
static void try_without(Prover *prover, Relaxed *dead, Relaxed *trial, int limit)
{
    Movable movable;
    Word open[MAX_WORDS];
    set_minus(open, prover->board->floor, trial->layout, prover->words);
    set_copy(trial->reach, dead->reach, prover->words);
    board_flood(prover->board, open, trial->reach);
    simplify(prover, trial, &movable);
    if (!is_alive(prover, trial) && judge(prover, trial, limit) == DEAD)
        copy_relaxed(prover, dead, trial);
}

/* The fewer boxes a pattern has, the more positions it matches. */
static void learn(Prover *prover, Relaxed *dead, int limit)
{
    const int words = prover->words;
    Relaxed trial;
    if (!set_is_empty(dead->layout + words, words)) {
        set_copy(trial.layout, dead->layout, words);
        set_clear(trial.layout + words, words);
        try_without(prover, dead, &trial, limit);
    }
    FOR_EACH_SQUARE (member, dead->layout, 2 * words) {
        if (prover->limits->stopped)
            break;
        set_copy(trial.layout, dead->layout, 2 * words);
        set_remove(trial.layout, member);
        try_without(prover, dead, &trial, limit);
    }
    patterns_add(prover->patterns, (Pattern){dead->layout, dead->reach, dead->layout + words});
}

bool prover_refutes(Prover *prover, const Word *boxes, const Word *vacant, const Word *reach,
                    int limit)
{
    const int words = prover->words;
    Relaxed root;
    Movable movable;
    set_copy(root.layout, boxes, words);
    set_copy(root.layout + words, vacant, words);
    set_copy(root.reach, reach, words);
    root.player = set_first(reach, words);
    simplify(prover, &root, &movable);
    if (!make_room_for_memos(prover) || is_alive(prover, &root))
        return false;
    if (patterns_match(prover->patterns, root.layout, vacant, root.player))
        return true;
    if (judge(prover, &root, limit) != DEAD)
        return false;
    learn(prover, &root, MAX(limit, 2 * prover->expanded));
    return true;
}
