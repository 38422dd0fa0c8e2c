#include "sokoban/solver/deadlock/bipartite.h"

#include "sokoban/solver/board/box_reach.h"

enum { CACHE_SIZE = 2048, LARGEST_GRAPH = 2048 /* words; beyond it the test is not made */ };

/* A graph holds for one set of frozen boxes. It is a row of sets: those boxes, the live squares,
 * and then for each target the squares from which a box can get to it. */
enum { FROZEN, LIVE, SOURCES };

struct Bipartite {
    const SearchDirection *direction;
    SearchLimits *limits;
    int words;
    size_t graph_words;
    Word *graphs[CACHE_SIZE]; /* by the hash of the frozen boxes; the newer one wins a place */
    BoxReach *box_reach;
    int *number;           /* by square: which target it is */
    const Word **taken_by; /* by square: the sources of the target that has the box there */
};

Bipartite *bipartite_new(const SearchDirection *direction, Arena *arena)
{
    const Board *board = direction->board;
    Bipartite *bipartite = ARENA_NEW(arena, Bipartite, 1);
    if (!bipartite)
        return NULL;
    bipartite->direction = direction;
    bipartite->limits = arena->limits;
    bipartite->words = board->words;
    bipartite->graph_words = (size_t)(SOURCES + board->box_count) * (size_t)board->words;
    if (bipartite->graph_words > LARGEST_GRAPH)
        return bipartite;
    bipartite->number = ARENA_NEW(arena, int, board->squares);
    bipartite->taken_by = ARENA_NEW(arena, const Word *, board->squares);
    bipartite->box_reach = box_reach_new(board, arena);
    if (!bipartite->box_reach)
        return NULL;
    int count = 0;
    FOR_EACH_SQUARE (target, direction->targets, board->words)
        bipartite->number[target] = count++;
    return bipartite;
}

void bipartite_free(Bipartite *bipartite)
{
    for (int i = 0; bipartite && i < CACHE_SIZE; i++)
        limits_release(bipartite->limits, bipartite->graphs[i],
                       bipartite->graph_words * sizeof(Word));
}

static void build_graph(Bipartite *bipartite, const Word *frozen, Word *graph)
{
    const SearchDirection *direction = bipartite->direction;
    const int words = bipartite->words;
    Word *live = graph + LIVE * words;
    set_clear(graph, (int)bipartite->graph_words);
    set_copy(graph + FROZEN * words, frozen, words);
    box_reach_arrange(bipartite->box_reach, frozen);
    FOR_EACH_SQUARE (target, direction->targets, words) {
        Word *sources = graph + (SOURCES + bipartite->number[target]) * words;
        set_add(sources, target);
        if (!set_has(frozen, target)) {
            box_reach_start(bipartite->box_reach, target, ALL_SIDES);
            const BoxPaths paths =
                box_reach_explore(bipartite->box_reach, !direction->pulls, direction->board->floor);
            for (int i = 0; i < paths.count; i++)
                set_add(sources, paths.states[i].square);
            limits_spend(bipartite->limits, 15 * paths.count);
        }
        set_union(live, live, sources, words);
    }
}

static const Word *graph_for(Bipartite *bipartite, const Word *frozen)
{
    if (!bipartite->box_reach)
        return NULL;
    Word **graph = &bipartite->graphs[set_hash(frozen, bipartite->words, 1) % CACHE_SIZE];
    if (*graph && set_equal(*graph + FROZEN * bipartite->words, frozen, bipartite->words))
        return *graph;
    if (!*graph)
        *graph = limits_allocate(bipartite->limits, bipartite->graph_words * sizeof(Word));
    if (*graph)
        build_graph(bipartite, frozen, *graph);
    return *graph;
}

/* Kuhn's method: take a spare box, or one whose target can find another. */
static bool find_box(Bipartite *bipartite, const Word *sources, Word *spare, Word *untried)
{
    const int words = bipartite->words;
    for (int i = 0; i < words; i++) {
        if (sources[i] & spare[i]) {
            const int box = i * WORD_BITS + __builtin_ctzll(sources[i] & spare[i]);
            set_remove(spare, box);
            bipartite->taken_by[box] = sources;
            return true;
        }
    }
    for (int i = 0; i < words; i++) {
        while (sources[i] & untried[i]) {
            const int box = i * WORD_BITS + __builtin_ctzll(sources[i] & untried[i]);
            set_remove(untried, box);
            if (find_box(bipartite, bipartite->taken_by[box], spare, untried)) {
                bipartite->taken_by[box] = sources;
                return true;
            }
        }
    }
    return false;
}

bool bipartite_deadlock(Bipartite *bipartite, const Word *boxes, const Word *frozen,
                        const Word *targets)
{
    const int words = bipartite->words;
    const Word *graph = graph_for(bipartite, frozen);
    if (!graph)
        return false;
    Word spare[MAX_WORDS];
    Word wanting[MAX_WORDS];
    Word untried[MAX_WORDS];
    set_minus(spare, boxes, targets, words);
    set_minus(wanting, targets, boxes, words);
    set_common(untried, boxes, targets, words);
    FOR_EACH_SQUARE (box, untried, words)
        bipartite->taken_by[box] = graph + (SOURCES + bipartite->number[box]) * words;
    limits_spend(bipartite->limits, 10 * bipartite->direction->board->box_count);
    FOR_EACH_SQUARE (target, wanting, words) {
        set_copy(untried, boxes, words);
        if (!find_box(bipartite, graph + (SOURCES + bipartite->number[target]) * words, spare,
                      untried))
            return true;
    }
    return false;
}

const Word *bipartite_live(Bipartite *bipartite, const Word *frozen)
{
    const Word *graph = graph_for(bipartite, frozen);
    return graph ? graph + LIVE * bipartite->words : bipartite->direction->live;
}
