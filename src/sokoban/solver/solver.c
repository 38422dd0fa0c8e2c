/* A greedy search over single pushes, nearest to the goals first. */
#include "puzzlegames/sokoban_solver.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { BUCKETS = 4096, SLOTS = 1 << 18, UNREACHED = -1 };

typedef struct Node {
    const struct Node *parent;
    struct Node *next_in_bucket;
    struct Node *next_in_slot;
    int player;
    int direction;
    uint8_t boxes[];
} Node;

typedef struct {
    const Level *level;
    size_t area;
    int steps[4];
    int *distance;
    int *arrival; /* the direction in which the last walk entered each square */
    int *queue;
    Node **slots;
    Node *buckets[BUCKETS];
    size_t memory;
} Search;

static bool is_floor(const Search *search, int square)
{
    return square >= 0 && (size_t)square < search->area &&
           !(search->level->squares[square] & SQUARE_WALL);
}

static void measure_distances(Search *search)
{
    int queued = 0;
    for (size_t i = 0; i < search->area; i++) {
        search->distance[i] = search->level->squares[i] & SQUARE_GOAL ? 0 : UNREACHED;
        if (search->distance[i] == 0)
            search->queue[queued++] = (int)i;
    }
    for (int done = 0; done < queued; done++) {
        for (int d = 0; d < 4; d++) {
            const int to = search->queue[done] + search->steps[d];
            if (is_floor(search, to) && is_floor(search, to + search->steps[d]) &&
                search->distance[to] == UNREACHED) {
                search->distance[to] = search->distance[search->queue[done]] + 1;
                search->queue[queued++] = to;
            }
        }
    }
}

static int walk(Search *search, const Node *node)
{
    int queued = 0;
    memset(search->arrival, UNREACHED, search->area * sizeof(int));
    search->arrival[node->player] = 0;
    search->queue[queued++] = node->player;
    for (int done = 0; done < queued; done++) {
        for (int d = 0; d < 4; d++) {
            const int to = search->queue[done] + search->steps[d];
            if (is_floor(search, to) && !node->boxes[to] && search->arrival[to] == UNREACHED) {
                search->arrival[to] = d;
                search->queue[queued++] = to;
            }
        }
    }
    return queued;
}

/* Takes the node over, and returns it if it is a win. */
static const Node *add(Search *search, Node *node)
{
    size_t hash = (size_t)node->player;
    int score = 0;
    for (size_t i = 0; i < search->area; i++) {
        if (node->boxes[i]) {
            hash = hash * 1000003 + i;
            score += search->distance[i] == UNREACHED ? BUCKETS : search->distance[i];
        }
    }
    Node **slot = &search->slots[hash % SLOTS];
    for (const Node *old = *slot; old; old = old->next_in_slot) {
        if (old->parent && old->player == node->player &&
            memcmp(old->boxes, node->boxes, search->area) == 0) {
            free(node);
            return NULL;
        }
    }
    Node **bucket = &search->buckets[int_min(score, BUCKETS - 1)];
    node->next_in_slot = *slot;
    node->next_in_bucket = *bucket;
    *slot = *bucket = node;
    search->memory += sizeof *node + search->area;
    return score == 0 && node->parent ? node : NULL;
}

static const Node *expand(Search *search, const Node *node)
{
    const int reached = walk(search, node);
    for (int i = 0; i < reached * 4; i++) {
        const int box = search->queue[i / 4] + search->steps[i % 4];
        const int to = box + search->steps[i % 4];
        if (!node->boxes[box] || !is_floor(search, to) || node->boxes[to] ||
            search->distance[to] == UNREACHED)
            continue;
        Node *child = memory_copy(node, 1, sizeof *node + search->area);
        child->parent = node;
        child->player = box;
        child->direction = i % 4;
        child->boxes[box] = 0;
        child->boxes[to] = 1;
        if (add(search, child))
            return child;
    }
    return NULL;
}

static void spell(Search *search, const Node *node, SolverAnswer *answer)
{
    Text backwards = {0};
    for (; node->parent; node = node->parent, answer->pushes++) {
        text_add_char(&backwards, "LURD"[node->direction]);
        walk(search, node->parent);
        for (int at = node->player - search->steps[node->direction]; at != node->parent->player;
             at -= search->steps[search->arrival[at]])
            text_add_char(&backwards, "lurd"[search->arrival[at]]);
    }
    answer->status = SOLVER_SOLVED;
    answer->moves = backwards.length;
    answer->solution = memory_new(backwards.length + 1, 1);
    for (size_t i = 0; i < backwards.length; i++)
        answer->solution[i] = backwards.bytes[backwards.length - 1 - i];
    text_free(&backwards);
}

static void run(Search *search, Budget *budget, SolverAnswer *answer)
{
    Node *root = memory_new(1, sizeof *root + search->area);
    root->player = level_player(search->level);
    for (size_t i = 0; i < search->area; i++)
        root->boxes[i] = (search->level->squares[i] & SQUARE_BOX) != 0;
    add(search, root);
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
        const Node *node = search->buckets[bucket];
        if (!node)
            continue;
        if (budget_spent(budget) || search->memory > budget->memory) {
            answer->status = search->memory > budget->memory ? SOLVER_MEMORY : SOLVER_TIMEOUT;
            error_set(&answer->reason, "no solution was found within the limits");
            return;
        }
        atomic_fetch_add(&budget->positions, 1);
        search->buckets[bucket] = node->next_in_bucket;
        const Node *win = expand(search, node);
        if (win) {
            spell(search, win, answer);
            return;
        }
        bucket = -1;
    }
    answer->status = SOLVER_UNSOLVABLE;
    error_set(&answer->reason, "there is no solution");
}

SolverAnswer sokoban_solve(const Level *level, Budget *budget, int jobs)
{
    (void)jobs;
    SolverAnswer answer = {.status = SOLVER_INVALID};
    if (!level_check(level, &answer.reason))
        return answer;
    Search search = {.level = level,
                     .area = (size_t)(level->width * level->height),
                     .steps = {-1, -level->width, 1, level->width},
                     .slots = memory_new(SLOTS, sizeof(Node *))};
    search.distance = memory_new(search.area * 3, sizeof(int));
    search.arrival = search.distance + search.area;
    search.queue = search.arrival + search.area;
    measure_distances(&search);
    run(&search, budget, &answer);
    for (size_t i = 0; i < SLOTS; i++) {
        while (search.slots[i]) {
            Node *node = search.slots[i];
            search.slots[i] = node->next_in_slot;
            free(node);
        }
    }
    free(search.slots);
    free(search.distance);
    return answer;
}

const char *solver_status_name(SolverStatus status)
{
    static const char *const names[] = {"solved", "unsolvable", "timeout", "memory", "invalid"};
    return names[status];
}
