#include "sokoban/solver/search/tree.h"

#include <stdlib.h>

enum { USUAL_PROOF_LIMIT = 20 };

static void add_roots(SearchTree *tree)
{
    const SearchDirection *direction = tree->direction;
    const Board *board = direction->board;
    Word layout[2 * MAX_WORDS];
    Word rest[MAX_WORDS];
    Word region[MAX_WORDS];
    set_copy(layout, direction->start, board->words);
    set_copy(layout + board->words, direction->targets, board->words);
    set_minus(rest, board->floor, direction->start, board->words);
    while (board_take_region(board, rest, region) &&
           limits_spend(tree->table.limits, 50 * board->words))
        if (direction->pulls || set_has(region, board->player))
            transposition_add(
                &tree->table, layout,
                (Link){.parent = NO_NODE, .player = (Square)set_first(region, board->words)});
}

void tree_init(SearchTree *tree, ThreadContext *context, int direction, bool has_sinks)
{
    *tree = (SearchTree){
        .context = context,
        .direction = context->deadlocks[direction].direction,
        .deadlocks = &context->deadlocks[direction],
        .has_sinks = has_sinks,
        .proof_limit = USUAL_PROOF_LIMIT,
        .table = transposition_new(&context->limits, context->board->words << has_sinks),
        .next = context->trees};
    context->trees = tree;
    add_roots(tree);
}

void tree_free(SearchTree *tree)
{
    SearchTree **place = &tree->context->trees;
    while (*place != tree)
        place = &(*place)->next;
    *place = tree->next;
    transposition_free(&tree->table);
}

static size_t depth_of(const TranspositionTable *table, Link link)
{
    size_t depth = 0;
    for (; link.parent != NO_NODE; link = *transposition_link(table, link.parent))
        depth++;
    return depth;
}

/* Joins the way to a position from the start and the way to it from the solved board. */
static void join(ThreadContext *context, const TranspositionTable *const tables[SEARCH_DIRECTIONS],
                 const Link links[SEARCH_DIRECTIONS])
{
    const size_t middle = depth_of(tables[FORWARD], links[FORWARD]);
    context->solution_length = middle + depth_of(tables[BACKWARD], links[BACKWARD]);
    /* One spare, since calloc may answer NULL for an empty solution. */
    context->solution = calloc(context->solution_length + 1, sizeof *context->solution);
    if (!context->solution) {
        context->limits.out_of_memory = true;
        return;
    }
    context->solved = true;
    SolutionMove *move = context->solution + middle;
    for (Link link = links[FORWARD]; link.parent != NO_NODE;
         link = *transposition_link(tables[FORWARD], link.parent))
        *--move = (SolutionMove){link.from, link.to, link.player};
    move = context->solution + middle;
    for (Link link = links[BACKWARD]; link.parent != NO_NODE;) {
        const Link before = *transposition_link(tables[BACKWARD], link.parent);
        *move++ = (SolutionMove){link.to, link.from, before.player};
        link = before;
    }
}

/* `other` is NULL if the search has got all the way by itself. */
static void finish(const SearchTree *tree, Link link, const SearchTree *other, NodeId met)
{
    const int direction = tree->direction->pulls ? BACKWARD : FORWARD;
    const TranspositionTable *tables[SEARCH_DIRECTIONS] = {&tree->table, &tree->table};
    Link links[SEARCH_DIRECTIONS] = {{.parent = NO_NODE}, {.parent = NO_NODE}};
    links[direction] = link;
    if (other) {
        tables[!direction] = &other->table;
        links[!direction] = *transposition_link(&other->table, met);
    }
    join(tree->context, tables, links);
}

static bool has_arrived(const SearchTree *tree, const Position *position)
{
    const SearchDirection *direction = tree->direction;
    return !tree->has_sinks &&
           set_equal(position->boxes, direction->targets, direction->board->words) &&
           (!direction->pulls || set_has(position->reach, direction->board->player));
}

static bool meets_another(const SearchTree *tree, const Position *position, Link link)
{
    for (const SearchTree *other = tree->context->trees; other; other = other->next) {
        if (other->direction == tree->direction || other->has_sinks || tree->has_sinks)
            continue;
        const NodeId met = transposition_find(&other->table, position->boxes, link.player);
        tree->table.limits->effort += 30;
        if (met != NO_NODE) {
            finish(tree, link, other, met);
            return true;
        }
    }
    return false;
}

static const Word *targets_in(const SearchTree *tree, const Word *layout)
{
    return tree->has_sinks ? layout + tree->direction->board->words : tree->direction->targets;
}

void tree_recall(const SearchTree *tree, NodeId node, Position *position)
{
    set_copy(position->boxes, transposition_layout(&tree->table, node), tree->table.words);
    position->node = node;
    position->player = transposition_link(&tree->table, node)->player;
    position->targets = targets_in(tree, position->boxes);
    board_reach(tree->direction->board, position->boxes, position->player, position->reach);
}

/* Fills in all but the node and the reach. */
static void make_move(const SearchTree *tree, NodeId parent, MacroMove move, Position *position)
{
    const Board *board = tree->direction->board;
    set_copy(position->boxes, transposition_layout(&tree->table, parent), tree->table.words);
    position->player = macro_move_play(board, move, position->boxes);
    position->targets = targets_in(tree, position->boxes);
    if (move.sinks) {
        set_remove(position->boxes, move.to);
        set_remove(position->boxes + board->words, move.to);
    }
}

static bool loses_at_once(const SearchTree *tree, const Position *position, MacroMove move)
{
    return deadlock_after_move(tree->deadlocks, position->boxes, position->targets,
                               position->player, move.to);
}

bool tree_play(SearchTree *tree, NodeId parent, MacroMove move, Position *position)
{
    const Board *board = tree->direction->board;
    SearchLimits *limits = tree->table.limits;
    limits_spend(limits, 80 + 30 * board->words);
    make_move(tree, parent, move, position);
    board_reach(board, position->boxes, position->player, position->reach);
    const Link link = {parent, move.from, move.to,
                       (Square)set_first(position->reach, board->words)};
    if (has_arrived(tree, position)) {
        finish(tree, link, NULL, NO_NODE);
        return false;
    }
    if (transposition_find(&tree->table, position->boxes, link.player) != NO_NODE ||
        loses_at_once(tree, position, move) || meets_another(tree, position, link) ||
        deadlock_by_search(tree->deadlocks, position->boxes, position->targets, position->reach,
                           tree->proof_limit))
        return false;
    limits->positions++;
    position->node = transposition_add(&tree->table, position->boxes, link);
    return position->node != NO_NODE;
}

bool tree_move_loses(const SearchTree *tree, NodeId parent, MacroMove move)
{
    Position position;
    make_move(tree, parent, move, &position);
    return loses_at_once(tree, &position, move);
}

bool tree_node_is_lost(const SearchTree *tree, NodeId node)
{
    const Word *layout = transposition_layout(&tree->table, node);
    return deadlock_known(tree->deadlocks, layout, targets_in(tree, layout),
                          transposition_link(&tree->table, node)->player);
}
