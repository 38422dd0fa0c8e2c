#include "sokoban/solver/prover.h"

#include "sokoban/solver/freeze.h"
#include "sokoban/solver/ranking.h"
#include "sokoban/solver/trail.h"

#include <glib.h>
#include <stdlib.h>

enum { FEWEST_MEMOS = 1 << 10, MOST_MEMOS = 1 << 20, LONGEST_SEARCH = 1 << 15, CHAIN_LENGTH = 64 };

typedef enum { ALIVE, DEAD, UNKNOWN, NARROWED, SEARCHING } Verdict;

/* A position of the easier game. The layout is the boxes, followed by the vacant targets that the
 * player has yet to get to. */
typedef struct {
    Word layout[2 * MAX_WORDS];
    Word reach[MAX_WORDS];
    int player;
} Sketch;

/* What is known of a sketch that has not been proved dead. A mistake here only misses a proof. */
typedef struct {
    uint32_t tag;
    uint16_t asked;
    uint16_t tried; /* the limit of the last search, or KNOWN_ALIVE */
} Memo;

enum { KNOWN_ALIVE = UINT16_MAX };

struct Prover {
    const Course *course;
    const Maze *maze;
    int words;
    Patterns *patterns;
    Meter *meter;
    Memo *memos;
    size_t memo_count;
    size_t memos_written;
    Trail trail;
    Pile reaches; /* a set for each node */
    Pile open;
    int expanded;
    uint64_t chain[CHAIN_LENGTH]; /* hashes of the sketches that led to the present root */
    int chain_length;
};

Prover *prover_new(const Course *course, Patterns *patterns, Meter *meter)
{
    Prover *prover = g_new0(Prover, 1);
    *prover = (Prover){.course = course,
                       .maze = course->maze,
                       .words = course->maze->words,
                       .patterns = patterns,
                       .meter = meter,
                       .trail = trail_new(meter, 2 * course->maze->words)};
    return prover;
}

void prover_free(Prover *prover)
{
    meter_release(prover->meter, prover->memos, prover->memo_count * sizeof(Memo));
    trail_free(&prover->trail);
    pile_free(&prover->reaches, prover->meter);
    pile_free(&prover->open, prover->meter);
    free(prover);
}

/* The table starts small, and is swapped for a larger, empty one each time that it fills, as
 * long as that leaves plenty of memory for the searches. */
static bool make_room_for_memos(Prover *prover)
{
    if (prover->memos_written < prover->memo_count || prover->memo_count == MOST_MEMOS)
        return true;
    const size_t count = prover->memos ? 4 * prover->memo_count : FEWEST_MEMOS;
    if (prover->memos && count * sizeof(Memo) > prover->meter->memory_left / 8)
        return true;
    Memo *memos = meter_allocate(prover->meter, count * sizeof *memos);
    if (!memos)
        return false;
    meter_release(prover->meter, prover->memos, prover->memo_count * sizeof *memos);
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

static bool is_alive(const Prover *prover, const Sketch *sketch)
{
    if (set_within(sketch->layout, prover->course->targets, prover->words) &&
        set_is_empty(sketch->layout + prover->words, prover->words))
        return true;
    const uint64_t hash = hash_of(prover, sketch->layout, sketch->player);
    const Memo *memo = &prover->memos[hash & (prover->memo_count - 1)];
    return memo->tag == hash >> 32 && memo->tried == KNOWN_ALIVE;
}

static void remember_alive(Prover *prover, NodeId node)
{
    for (; node != NO_NODE; node = trail_link(&prover->trail, node)->parent) {
        const uint64_t hash = hash_of(prover, trail_layout(&prover->trail, node),
                                      trail_link(&prover->trail, node)->player);
        memo_for(prover, hash)->tried = KNOWN_ALIVE;
    }
}

static void copy_sketch(const Prover *prover, Sketch *sketch, const Sketch *other)
{
    set_copy(sketch->layout, other->layout, 2 * prover->words);
    set_copy(sketch->reach, other->reach, prover->words);
    sketch->player = other->player;
}

/* Lets boxes vanish, given the layout and the reach. Leaves the moves of those that remain. */
static void simplify(const Prover *prover, Sketch *sketch, Movable *movable)
{
    const int words = prover->words;
    Word *boxes = sketch->layout;
    Word closed[MAX_WORDS];
    Word guards[MAX_WORDS];
    FOR_EACH_WORD (i, words) {
        closed[i] = prover->maze->floor[i] & ~sketch->reach[i] & ~boxes[i];
        sketch->layout[words + i] &= closed[i];
    }
    maze_beside(prover->maze, closed, guards);
    Word vanished;
    do {
        course_find_movable(prover->course, boxes, sketch->reach, movable);
        vanished = 0;
        FOR_EACH_WORD (i, words) {
            const Word clear = movable->any[i] & ~guards[i];
            boxes[i] ^= clear;
            sketch->reach[i] |= clear;
            vanished |= clear;
        }
    } while (meter_spend(prover->meter, 30 + 25 * words) && vanished);
    sketch->player = set_first(sketch->reach, words);
}

static bool has_frozen_stray(const Prover *prover, const Word *boxes)
{
    Word frozen[MAX_WORDS];
    freeze_find(prover->course, prover->meter, boxes, frozen);
    return !set_within(frozen, prover->course->targets, prover->words);
}

/* Returns false if the move loses at once. */
static bool play(const Prover *prover, const Sketch *parent, Haul haul, Sketch *child)
{
    set_copy(child->layout, parent->layout, 2 * prover->words);
    const int player = haul_play(prover->maze, haul, child->layout);
    if (patterns_match_move(prover->patterns, child->layout, child->layout + prover->words, player,
                            haul.to))
        return false;
    Movable movable;
    maze_reach(prover->maze, child->layout, player, child->reach);
    simplify(prover, child, &movable);
    return !set_has(child->layout, haul.to) || set_has(movable.any, haul.to) ||
           !has_frozen_stray(prover, child->layout);
}

/* Whether `sketch` is `other` with some boxes gone, and so can only be easier. */
static bool is_part_of(const Prover *prover, const Sketch *sketch, const Sketch *other)
{
    return set_within(sketch->layout, other->layout, 2 * prover->words) &&
           set_has(sketch->reach, other->player) &&
           !set_equal(sketch->layout, other->layout, 2 * prover->words);
}

static void enqueue(Prover *prover, const Sketch *sketch, NodeId parent)
{
    if (trail_find(&prover->trail, sketch->layout, sketch->player) != NO_NODE)
        return;
    Word *reach = pile_add(&prover->reaches, prover->meter, (size_t)prover->words, sizeof(Word));
    const Link link = {.parent = parent, .player = (Square)sketch->player};
    const NodeId node = reach ? trail_add(&prover->trail, sketch->layout, link) : NO_NODE;
    if (node == NO_NODE)
        return;
    set_copy(reach, sketch->reach, prover->words);
    ranked_push(&prover->open, prover->meter,
                (Ranked){(uint64_t)set_count(sketch->layout, prover->words), node});
}

static Verdict expand(Prover *prover, NodeId node, Sketch *root)
{
    const int words = prover->words;
    Sketch parent;
    Sketch child;
    Movable movable;
    set_copy(parent.layout, trail_layout(&prover->trail, node), 2 * words);
    set_copy(parent.reach, (const Word *)prover->reaches.items + node * (size_t)words, words);
    course_find_movable(prover->course, parent.layout, parent.reach, &movable);
    for (int side = 0; side < SIDES; side++) {
        FOR_EACH_SQUARE (box, movable.from_side[side], words) {
            if (prover->meter->stopped || prover->meter->starved)
                return UNKNOWN;
            if (!play(prover, &parent, course_single_move(prover->course, box, side), &child))
                continue;
            if (is_alive(prover, &child)) {
                remember_alive(prover, node);
                return ALIVE;
            }
            if (is_part_of(prover, &child, root)) {
                copy_sketch(prover, root, &child);
                return NARROWED;
            }
            enqueue(prover, &child, node);
        }
    }
    return SEARCHING;
}

/* Fewest boxes first. Ends early, as NARROWED, if it can replace the root by a part of it. */
static Verdict search(Prover *prover, Sketch *root, int limit)
{
    trail_clear(&prover->trail);
    prover->reaches.count = 0;
    prover->open.count = 0;
    enqueue(prover, root, NO_NODE);
    for (prover->expanded = 0; prover->open.count > 0; prover->expanded++) {
        const Verdict verdict = prover->expanded < limit
                                    ? expand(prover, ranked_pop(&prover->open).item, root)
                                    : UNKNOWN;
        if (verdict != SEARCHING)
            return verdict;
    }
    return prover->meter->stopped || prover->meter->starved ? UNKNOWN : DEAD;
}

/* Leaves in `root` the part of it that the verdict rests on. */
static Verdict judge(Prover *prover, Sketch *root, int limit)
{
    Verdict verdict = NARROWED;
    prover->chain_length = 0;
    while (verdict == NARROWED) {
        const uint64_t hash = hash_of(prover, root->layout, root->player);
        Memo *memo = memo_for(prover, hash);
        memo->asked = (uint16_t)MIN(memo->asked + 1, LONGEST_SEARCH);
        const int earned = MIN(MAX(limit, memo->asked), LONGEST_SEARCH);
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

/* Takes `trial`, a dead sketch with something left out, in its place if that is dead too. */
static void try_without(Prover *prover, Sketch *dead, Sketch *trial, int limit)
{
    Movable movable;
    maze_reach(prover->maze, trial->layout, dead->player, trial->reach);
    simplify(prover, trial, &movable);
    if (!is_alive(prover, trial) && judge(prover, trial, limit) == DEAD)
        copy_sketch(prover, dead, trial);
}

/* The fewer boxes a pattern has, the more positions it matches. */
static void learn(Prover *prover, Sketch *dead, int limit)
{
    const int words = prover->words;
    Sketch trial;
    if (!set_is_empty(dead->layout + words, words)) {
        set_copy(trial.layout, dead->layout, words);
        set_clear(trial.layout + words, words);
        try_without(prover, dead, &trial, limit);
    }
    FOR_EACH_SQUARE (member, dead->layout, 2 * words) {
        if (prover->meter->stopped)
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
    Sketch root;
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
