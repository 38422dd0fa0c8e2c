#include "sokoban/solver/search/fess.h"

#include "sokoban/solver/search/novelty.h"
#include "sokoban/solver/search/thrift.h"

#include <glib.h>

enum { RANK_BITS = 1 + SCORE_BITS, TIE_BITS = 64 - RANK_BITS, MOST_WEIGHT = (1 << TIE_BITS) - 1 };

/* Counts of positions. After a gain the best cell has the next few to itself. */
enum { FOLLOW_UP = 4, STILL_GAINING = 150, UNTIRING = 16 };

/* Most macro moves are never played, so a node keeps only its best few. When those are gone it is
 * looked over again for a larger batch. */
enum { FIRST_BATCH = 3, BATCH_GROWTH = 3, LARGEST_BATCH = 81 };

typedef struct {
    uint64_t order; /* whether it is stale, its score, and bits that break ties */
    MacroMove move;
    bool advised;
} Option;

typedef struct {
    Score best;    /* on the path from the root; it decides the cell */
    uint32_t next; /* its options that are left, in playing order */
    uint32_t end;
    NodeId entrance;    /* the first on its path to be in its cell */
    uint32_t followers; /* the nodes whose entrance it is */
    uint16_t weight;
    uint8_t batch; /* the size of the next one, or 0 if there is none */
    bool partial;  /* its options are from the nearby boxes only */
} Node;

typedef struct {
    Score features;
    BoundedArray nodes; /* a heap, by each node's next option */
} Cell;

struct Fess {
    SearchTree tree;
    SearchLimits *limits;
    Heuristic *heuristic;
    MoveGenerator *generator;
    Novelty novelty;
    Thrift *thrift; /* or NULL */
    uint64_t salt;
    NodeId roots;
    BoundedArray nodes; /* in step with the transposition table */
    BoundedArray options;
    BoundedArray cells;
    size_t turns;
    size_t next_cell;
    NodeId best;
    Score best_score;
};

Fess *fess_new(ThreadContext *context, Heuristic *heuristic, uint64_t seed, Arena *arena)
{
    Fess *fess = heuristic ? ARENA_NEW(arena, Fess, 1) : NULL;
    if (!fess)
        return NULL;
    tree_init(&fess->tree, context, heuristic->direction, heuristic->has_sinks);
    fess->limits = &context->limits;
    fess->heuristic = heuristic;
    fess->generator = movegen_new(&fess->tree, heuristic->has_advisors, arena);
    if (heuristic->is_focused)
        fess->novelty = novelty_new(context->board, arena);
    fess->thrift = thrift_new(&fess->tree, arena);
    fess->salt = set_hash(&seed, 1, 1) | 1;
    fess->roots = (NodeId)fess->tree.table.links.count;
    fess->best = NO_NODE;
    fess->best_score = UINT64_MAX;
    return fess;
}

static Node *node_at(const Fess *fess, NodeId node)
{
    return (Node *)fess->nodes.items + node;
}

static Cell *cell_at(const Fess *fess, size_t index)
{
    return (Cell *)fess->cells.items + index;
}

static const Option *option_at(const Fess *fess, uint32_t index)
{
    return (const Option *)fess->options.items + index;
}

void fess_free(Fess *fess)
{
    if (!fess)
        return;
    for (size_t i = 0; i < fess->cells.count; i++)
        bounded_array_free(&cell_at(fess, i)->nodes, fess->limits);
    bounded_array_free(&fess->cells, fess->limits);
    bounded_array_free(&fess->options, fess->limits);
    bounded_array_free(&fess->nodes, fess->limits);
    movegen_free(fess->generator);
    tree_free(&fess->tree);
}

size_t fess_bytes(const Fess *fess)
{
    return transposition_bytes(&fess->tree.table) + fess->nodes.bytes + fess->options.bytes +
           (fess->generator ? fess->generator->candidates.bytes : 0);
}

const TranspositionTable *fess_table(const Fess *fess)
{
    return &fess->tree.table;
}

NodeId fess_best(const Fess *fess)
{
    return fess->best;
}

bool fess_is_gaining(const Fess *fess)
{
    return fess->best == NO_NODE || fess->nodes.count - fess->best <= STILL_GAINING;
}

/* A new cell is next in the rotation. NULL if memory has run out. */
static Cell *cell_for(Fess *fess, Score score)
{
    const Score features = score & fess->heuristic->cell_mask;
    for (size_t i = fess->cells.count; i-- > 0;)
        if (cell_at(fess, i)->features == features)
            return cell_at(fess, i);
    Cell *cell = bounded_array_add(&fess->cells, fess->limits, 1, sizeof *cell);
    if (cell) {
        *cell = (Cell){.features = features};
        fess->next_cell = fess->cells.count - 1;
    }
    return cell;
}

static Option option_for(const Fess *fess, const Candidate *candidate, Score rank, bool advised)
{
    const uint64_t tie = macro_move_name(candidate->move) * fess->salt >> RANK_BITS;
    return (Option){rank << TIE_BITS | tie, candidate->move, advised};
}

/* Keeps the lowest `limit` options in order, each once. Returns the new count. */
static int insert(Option *options, int count, int limit, Option option)
{
    int place = count;
    while (place > 0 && option.order < options[place - 1].order)
        place--;
    if (place == limit || (place > 0 && option.order == options[place - 1].order))
        return count;
    for (int i = MIN(count, limit - 1); i > place; i--)
        options[i] = options[i - 1];
    options[place] = option;
    return MIN(count + 1, limit);
}

/* Takes each advisor's macro move out of the candidates, by giving it the worst score. */
static int pick_advised(Fess *fess, Option *options)
{
    Candidate *advice[ADVISORS];
    int count = 0;
    for (Advisor advisor = 0; advisor < ADVISORS; advisor++) {
        advice[advisor] = movegen_advice(fess->generator, advisor);
        if (advice[advisor])
            count = insert(options, count, ADVISORS,
                           option_for(fess, advice[advisor], advice[advisor]->score, true));
    }
    for (Advisor advisor = 0; advisor < ADVISORS; advisor++)
        if (advice[advisor])
            advice[advisor]->score = NO_SCORE;
    return count;
}

/* The score, behind all others if the move is stale. One that would be a gain never is. */
static Score rank_of(const Fess *fess, const Node *node, const Candidate *candidate)
{
    const bool stale =
        fess->heuristic->is_focused &&
        novelty_is_stale(&fess->novelty, candidate, fess->generator->position->node) &&
        candidate->score >= node->best;
    return (Score)stale << SCORE_BITS | candidate->score;
}

/* Gives the node its next batch: the advised moves if it is new, and the best of those left. */
static void refill_options(Fess *fess, Node *node, bool is_new)
{
    Option options[ADVISORS + LARGEST_BATCH];
    const int advised = is_new && fess->heuristic->has_advisors ? pick_advised(fess, options) : 0;
    const uint64_t had = is_new || node->partial ? 0 : option_at(fess, node->end - 1)->order;
    const Candidate *candidates = movegen_candidates(fess->generator);
    Score cutoff = UINT64_MAX;
    int others = 0;
    for (size_t i = 0; i < fess->generator->candidates.count; i++) {
        const Score rank = rank_of(fess, node, &candidates[i]);
        if (rank > cutoff || candidates[i].score == NO_SCORE)
            continue;
        const Option option = option_for(fess, &candidates[i], rank, false);
        if (option.order > had)
            others = insert(options + advised, others, node->batch, option);
        if (others > 0 && others == node->batch)
            cutoff = options[advised + others - 1].order >> TIE_BITS;
    }
    if (is_new && advised == 0 && others > 0 && fess->generator->forced)
        options[0].advised = true; /* one of them has to be played */
    node->partial = fess->generator->partial;
    node->batch = (uint8_t)(others < node->batch && !node->partial
                                ? 0
                                : MIN(node->batch * BATCH_GROWTH, LARGEST_BATCH));
    node->next = node->end = (uint32_t)fess->options.count;
    Option *stored =
        bounded_array_add(&fess->options, fess->limits, (size_t)(advised + others), sizeof *stored);
    for (int i = 0; stored && i < advised + others; i++, node->end++)
        stored[i] = options[i];
}

static int weight_after(const Fess *fess, const Node *node, const Option *option)
{
    return MIN(node->weight + (fess->heuristic->has_advisors && !option->advised), MOST_WEIGHT);
}

/* A way into a cell that has led to many positions and no gain is likely a deadlock that no test
 * sees. Its weight grows, which gives the other ways in their chance. */
static int tiredness(const Fess *fess, const Node *node)
{
    const unsigned followers = node_at(fess, node->entrance)->followers;
    return fess->heuristic->is_focused ? (int)g_bit_storage(1 + followers / UNTIRING) : 0;
}

/* A node whose batch is used up waits as if its last option were still to come. */
static void enqueue(Fess *fess, Cell *cell, NodeId id)
{
    const Node *node = node_at(fess, id);
    if (!cell || (node->next == node->end && node->batch == 0) || fess->limits->out_of_memory)
        return;
    const Option *option = option_at(fess, node->next < node->end ? node->next : node->end - 1);
    const int weight = MIN(weight_after(fess, node, option) + tiredness(fess, node), MOST_WEIGHT);
    const uint64_t key = (uint64_t)weight << RANK_BITS | option->order >> TIE_BITS;
    bounded_heap_push(&cell->nodes, fess->limits, (HeapEntry){key, id});
}

static Score rate(Fess *fess, const Position *position, bool nearby)
{
    movegen_generate(fess->generator, position, nearby);
    if (fess->thrift)
        thrift_drop_detours(fess->thrift, fess->generator);
    const Score score = fess->heuristic->rate(fess->heuristic, fess->generator);
    if (fess->thrift)
        thrift_bar_waste(fess->thrift, fess->generator);
    return score;
}

/* The nearby boxes will do, unless they cannot move or would end a run of gains. */
static Score rate_new(Fess *fess, const Position *position, Score best_before)
{
    const Score score = rate(fess, position, fess->heuristic->is_focused);
    if (!fess->generator->partial)
        return score;
    const Score wanted = score < best_before ? score : NO_SCORE;
    for (size_t i = 0; i < fess->generator->candidates.count; i++)
        if (movegen_candidates(fess->generator)[i].score < wanted)
            return score;
    return rate(fess, position, false);
}

/* `from` is a copy of the parent, but with the weight of the way here. */
static void expand(Fess *fess, const Position *position, Node from)
{
    Node *node = bounded_array_add(&fess->nodes, fess->limits, 1, sizeof *node);
    if (!node)
        return;
    const Score score = rate_new(fess, position, from.best);
    const Score best = MIN(score, from.best);
    const bool enters = from.entrance == NO_NODE || (best ^ from.best) & fess->heuristic->cell_mask;
    *node = (Node){.best = best,
                   .entrance = enters ? position->node : from.entrance,
                   .weight = from.weight,
                   .batch = FIRST_BATCH};
    node_at(fess, node->entrance)->followers++;
    if (score < fess->best_score) {
        fess->best_score = score;
        fess->best = position->node;
    }
    refill_options(fess, node, true);
    enqueue(fess, cell_for(fess, node->best), position->node);
}

/* Plays the cell's first macro move, and says whether it led anywhere new. */
static bool play_first(Fess *fess, Cell *cell)
{
    Position position;
    const NodeId parent = bounded_heap_pop(&cell->nodes).item;
    Node *node = node_at(fess, parent);
    limits_spend(fess->limits, 100);
    if (node->next == node->end) {
        if (tree_node_is_lost(&fess->tree, parent))
            return false;
        tree_recall(&fess->tree, parent, &position);
        rate(fess, &position, false);
        refill_options(fess, node, false);
        enqueue(fess, cell, parent);
        return false;
    }
    const Option option = *option_at(fess, node->next++);
    enqueue(fess, cell, parent);
    if (!tree_play(&fess->tree, parent, option.move, &position))
        return false;
    Node from = *node;
    from.weight = (uint16_t)weight_after(fess, node, &option);
    expand(fess, &position, from);
    return true;
}

/* Every other turn goes to the cell of the best position. NULL if all cells are empty. */
static Cell *cell_in_turn(Fess *fess)
{
    const bool follows_up =
        fess->heuristic->is_focused && fess->nodes.count - fess->best <= FOLLOW_UP;
    if (follows_up || fess->turns++ % 2 == 1) {
        Cell *cell = cell_for(fess, fess->best_score);
        if (cell->nodes.count > 0)
            return cell;
    }
    for (size_t i = 0; i < fess->cells.count; i++) {
        Cell *cell = cell_at(fess, fess->next_cell++ % fess->cells.count);
        if (cell->nodes.count > 0)
            return cell;
    }
    return NULL;
}

static bool may_go_on(const Fess *fess, Effort until)
{
    return limits_allows(fess->limits, until) && !fess->tree.context->solved;
}

bool fess_run(Fess *fess, Effort until)
{
    while (may_go_on(fess, until)) {
        if (fess->nodes.count < fess->roots) {
            Position position;
            tree_recall(&fess->tree, (NodeId)fess->nodes.count, &position);
            expand(fess, &position, (Node){.best = NO_SCORE, .entrance = NO_NODE});
            continue;
        }
        Cell *cell = fess->best_score < fess->heuristic->enough ? NULL : cell_in_turn(fess);
        if (!cell)
            return false;
        for (bool entered = false; !entered && cell->nodes.count > 0 && may_go_on(fess, until);)
            entered = play_first(fess, cell);
    }
    return true;
}
