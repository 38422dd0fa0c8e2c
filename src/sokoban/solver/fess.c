#include "sokoban/solver/fess.h"

#include "sokoban/solver/ranking.h"

#include <glib.h>
#include <stdlib.h>

enum { TIE_BITS = 64 - SCORE_BITS, MOST_WEIGHT = (1 << TIE_BITS) - 1 };

/* Most hauls are never played, so a node keeps only its best few. When those are gone it is
 * looked over again for a larger batch. */
enum { FIRST_BATCH = 3, BATCH_GROWTH = 3, LARGEST_BATCH = 81 };

typedef struct {
    uint64_t order; /* the score, and below it bits that break ties */
    Haul haul;
    bool advised;
} Option;

typedef struct {
    Score best;    /* on the path from the root; it decides the cell */
    uint32_t next; /* its options that are left, in playing order */
    uint32_t end;
    uint16_t weight;
    uint16_t batch; /* the size of the next one, or 0 if there is none */
} Node;

typedef struct {
    Score features;
    Pile nodes; /* a heap, by each node's next option */
} Cell;

struct Fess {
    Search search;
    Meter *meter;
    Guide *guide;
    Outlook *outlook;
    uint64_t salt;
    NodeId roots;
    Pile nodes; /* in step with the trail */
    Pile options;
    Pile cells;
    size_t turns;
    size_t next_cell;
    NodeId best;
    Score best_score;
};

Fess *fess_new(Workshop *workshop, Guide *guide, uint64_t seed)
{
    Fess *fess = g_new0(Fess, 1);
    search_init(&fess->search, workshop, guide->direction, guide->has_sinks);
    fess->meter = &workshop->meter;
    fess->guide = guide;
    fess->outlook = outlook_new(&fess->search);
    fess->salt = set_hash(&seed, 1, 1) | 1;
    fess->roots = (NodeId)fess->search.trail.links.count;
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
        pile_free(&cell_at(fess, i)->nodes, fess->meter);
    pile_free(&fess->cells, fess->meter);
    pile_free(&fess->options, fess->meter);
    pile_free(&fess->nodes, fess->meter);
    outlook_free(fess->outlook);
    fess->guide->destroy(fess->guide);
    search_free(&fess->search);
    free(fess);
}

size_t fess_bytes(const Fess *fess)
{
    return trail_bytes(&fess->search.trail) + fess->nodes.bytes + fess->options.bytes;
}

const Trail *fess_trail(const Fess *fess)
{
    return &fess->search.trail;
}

NodeId fess_best(const Fess *fess)
{
    return fess->best;
}

/* A new cell is next in the rotation. NULL if the meter is starved. */
static Cell *cell_for(Fess *fess, Score score)
{
    const Score features = score & fess->guide->cell_mask;
    for (size_t i = fess->cells.count; i-- > 0;)
        if (cell_at(fess, i)->features == features)
            return cell_at(fess, i);
    Cell *cell = pile_add(&fess->cells, fess->meter, 1, sizeof *cell);
    if (cell) {
        *cell = (Cell){.features = features};
        fess->next_cell = fess->cells.count - 1;
    }
    return cell;
}

static Option option_for(const Fess *fess, const Choice *choice, bool advised)
{
    const Haul haul = choice->haul;
    const uint64_t name = (uint64_t)haul.from << 24 | (uint64_t)haul.to << 8 | haul.side;
    return (Option){choice->score << TIE_BITS | name * fess->salt >> SCORE_BITS, haul, advised};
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

/* Takes each advisor's haul out of the outlook, by giving it the worst score. */
static int pick_advised(Fess *fess, Option *options)
{
    Choice *advice[ADVISORS];
    int count = 0;
    for (Advisor advisor = 0; advisor < ADVISORS; advisor++) {
        advice[advisor] = outlook_advice(fess->outlook, advisor);
        if (advice[advisor])
            count = insert(options, count, ADVISORS, option_for(fess, advice[advisor], true));
    }
    for (Advisor advisor = 0; advisor < ADVISORS; advisor++)
        if (advice[advisor])
            advice[advisor]->score = NO_SCORE;
    return count;
}

/* Gives the node its next batch: the advised hauls if it is new, and the best others not had yet.
 */
static void stock(Fess *fess, Node *node, bool is_new)
{
    Option options[ADVISORS + LARGEST_BATCH];
    const int advised = is_new && fess->guide->has_advisors ? pick_advised(fess, options) : 0;
    const uint64_t had = is_new ? 0 : option_at(fess, node->end - 1)->order;
    const Choice *choices = outlook_choices(fess->outlook);
    Score cutoff = NO_SCORE - 1;
    int others = 0;
    for (size_t i = 0; i < fess->outlook->choices.count; i++) {
        if (choices[i].score > cutoff)
            continue;
        const Option option = option_for(fess, &choices[i], false);
        if (option.order > had)
            others = insert(options + advised, others, node->batch, option);
        if (others > 0 && others == node->batch)
            cutoff = options[advised + others - 1].order >> TIE_BITS;
    }
    if (is_new && advised == 0 && others > 0 && fess->outlook->forced)
        options[0].advised = true; /* one of them has to be played */
    node->batch =
        (uint16_t)(others < node->batch ? 0 : MIN(node->batch * BATCH_GROWTH, LARGEST_BATCH));
    node->next = node->end = (uint32_t)fess->options.count;
    Option *stored =
        pile_add(&fess->options, fess->meter, (size_t)(advised + others), sizeof *stored);
    for (int i = 0; stored && i < advised + others; i++, node->end++)
        stored[i] = options[i];
}

static int weight_after(const Fess *fess, const Node *node, const Option *option)
{
    return MIN(node->weight + (fess->guide->has_advisors && !option->advised), MOST_WEIGHT);
}

/* A node whose batch is used up waits as if its last option were still to come. */
static void enqueue(Fess *fess, Cell *cell, NodeId id)
{
    const Node *node = node_at(fess, id);
    if (!cell || (node->next == node->end && node->batch == 0) || fess->meter->starved)
        return;
    const Option *option = option_at(fess, node->next < node->end ? node->next : node->end - 1);
    const uint64_t key =
        (uint64_t)weight_after(fess, node, option) << SCORE_BITS | option->order >> TIE_BITS;
    ranked_push(&cell->nodes, fess->meter, (Ranked){key, id});
}

static Score rate(Fess *fess, const Position *position)
{
    outlook_take(fess->outlook, position);
    return fess->guide->rate(fess->guide, fess->outlook);
}

static void expand(Fess *fess, const Position *position, Score best_before, int weight)
{
    Node *node = pile_add(&fess->nodes, fess->meter, 1, sizeof *node);
    if (!node)
        return;
    const Score score = rate(fess, position);
    *node = (Node){.best = score < best_before ? score : best_before,
                   .weight = (uint16_t)weight,
                   .batch = FIRST_BATCH};
    if (score < fess->best_score) {
        fess->best_score = score;
        fess->best = position->node;
    }
    stock(fess, node, true);
    enqueue(fess, cell_for(fess, node->best), position->node);
}

/* Plays the cell's first haul, and says whether it led anywhere new. */
static bool play_first(Fess *fess, Cell *cell)
{
    Position position;
    const NodeId parent = ranked_pop(&cell->nodes).item;
    Node *node = node_at(fess, parent);
    meter_spend(fess->meter, 100);
    if (node->next == node->end) {
        if (search_node_is_lost(&fess->search, parent))
            return false;
        search_recall(&fess->search, parent, &position);
        rate(fess, &position);
        stock(fess, node, false);
        enqueue(fess, cell, parent);
        return false;
    }
    const Option option = *option_at(fess, node->next++);
    enqueue(fess, cell, parent);
    if (!search_play(&fess->search, parent, option.haul, &position))
        return false;
    expand(fess, &position, node->best, weight_after(fess, node, &option));
    return true;
}

/* Every other turn goes to the cell of the best position. NULL if all cells are empty. */
static Cell *cell_in_turn(Fess *fess)
{
    if (fess->turns++ % 2 == 1) {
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
    return meter_allows(fess->meter, until) && !fess->search.workshop->solved;
}

bool fess_run(Fess *fess, Effort until)
{
    while (may_go_on(fess, until)) {
        if (fess->nodes.count < fess->roots) {
            Position position;
            search_recall(&fess->search, (NodeId)fess->nodes.count, &position);
            expand(fess, &position, NO_SCORE, 0);
            continue;
        }
        Cell *cell = fess->best_score < fess->guide->enough ? NULL : cell_in_turn(fess);
        if (!cell)
            return false;
        for (bool entered = false; !entered && cell->nodes.count > 0 && may_go_on(fess, until);)
            entered = play_first(fess, cell);
    }
    return true;
}
