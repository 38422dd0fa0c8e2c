#include "sokoban/solver/search.h"

#include <glib.h>
#include <stdlib.h>

enum { USUAL_PROOF_LIMIT = 20 };

void workshop_init(Workshop *workshop, const Course courses[DIRECTIONS], Meter meter)
{
    *workshop = (Workshop){.maze = courses->maze, .meter = meter};
    for (int direction = 0; direction < DIRECTIONS; direction++)
        deadlocks_init(&workshop->deadlocks[direction], &courses[direction], &workshop->meter);
}

void workshop_free(Workshop *workshop)
{
    for (int direction = 0; direction < DIRECTIONS; direction++)
        deadlocks_free(&workshop->deadlocks[direction]);
    hotspots_free(&workshop->hotspots);
    free(workshop->legs);
}

const Hotspots *workshop_hotspots(Workshop *workshop)
{
    if (!workshop->hotspots.blockers)
        workshop->hotspots = hotspots_new(workshop->deadlocks[FORWARD].course, &workshop->meter);
    return &workshop->hotspots;
}

static void add_roots(Search *search)
{
    const Course *course = search->course;
    const Maze *maze = course->maze;
    Word layout[2 * MAX_WORDS];
    Word rest[MAX_WORDS];
    Word region[MAX_WORDS];
    set_copy(layout, course->start, maze->words);
    set_copy(layout + maze->words, course->targets, maze->words);
    set_minus(rest, maze->floor, course->start, maze->words);
    while (maze_take_region(maze, rest, region) &&
           meter_spend(search->trail.meter, 50 * maze->words))
        if (course->pulls || set_has(region, maze->player))
            trail_add(&search->trail, layout,
                      (Link){.parent = NO_NODE, .player = (Square)set_first(region, maze->words)});
}

void search_init(Search *search, Workshop *workshop, int direction, bool has_sinks)
{
    *search = (Search){.workshop = workshop,
                       .course = workshop->deadlocks[direction].course,
                       .deadlocks = &workshop->deadlocks[direction],
                       .has_sinks = has_sinks,
                       .proof_limit = USUAL_PROOF_LIMIT,
                       .trail = trail_new(&workshop->meter, workshop->maze->words << has_sinks),
                       .next = workshop->searches};
    workshop->searches = search;
    add_roots(search);
}

void search_free(Search *search)
{
    Search **place = &search->workshop->searches;
    while (*place != search)
        place = &(*place)->next;
    *place = search->next;
    trail_free(&search->trail);
}

static size_t depth_of(const Trail *trail, Link link)
{
    size_t depth = 0;
    for (; link.parent != NO_NODE; link = *trail_link(trail, link.parent))
        depth++;
    return depth;
}

/* Joins the way to a position from the start and the way to it from the solved board. */
static void join(Workshop *workshop, const Trail *const trails[DIRECTIONS],
                 const Link links[DIRECTIONS])
{
    const size_t middle = depth_of(trails[FORWARD], links[FORWARD]);
    workshop->leg_count = middle + depth_of(trails[BACKWARD], links[BACKWARD]);
    workshop->legs = g_new0(Leg, workshop->leg_count);
    workshop->solved = true;
    Leg *leg = workshop->legs + middle;
    for (Link link = links[FORWARD]; link.parent != NO_NODE;
         link = *trail_link(trails[FORWARD], link.parent))
        *--leg = (Leg){link.from, link.to, link.player};
    leg = workshop->legs + middle;
    for (Link link = links[BACKWARD]; link.parent != NO_NODE;) {
        const Link before = *trail_link(trails[BACKWARD], link.parent);
        *leg++ = (Leg){link.to, link.from, before.player};
        link = before;
    }
}

/* `other` is NULL if the search has got all the way by itself. */
static void finish(const Search *search, Link link, const Search *other, NodeId met)
{
    const int direction = search->course->pulls ? BACKWARD : FORWARD;
    const Trail *trails[DIRECTIONS] = {&search->trail, &search->trail};
    Link links[DIRECTIONS] = {{.parent = NO_NODE}, {.parent = NO_NODE}};
    links[direction] = link;
    if (other) {
        trails[!direction] = &other->trail;
        links[!direction] = *trail_link(&other->trail, met);
    }
    join(search->workshop, trails, links);
}

static bool has_arrived(const Search *search, const Position *position)
{
    const Course *course = search->course;
    return !search->has_sinks && set_equal(position->boxes, course->targets, course->maze->words) &&
           (!course->pulls || set_has(position->reach, course->maze->player));
}

static bool meets_another(const Search *search, const Position *position, Link link)
{
    for (const Search *other = search->workshop->searches; other; other = other->next) {
        if (other->course == search->course || other->has_sinks || search->has_sinks)
            continue;
        const NodeId met = trail_find(&other->trail, position->boxes, link.player);
        search->trail.meter->effort += 30;
        if (met != NO_NODE) {
            finish(search, link, other, met);
            return true;
        }
    }
    return false;
}

static const Word *targets_in(const Search *search, const Word *layout)
{
    return search->has_sinks ? layout + search->course->maze->words : search->course->targets;
}

void search_recall(const Search *search, NodeId node, Position *position)
{
    set_copy(position->boxes, trail_layout(&search->trail, node), search->trail.words);
    position->node = node;
    position->player = trail_link(&search->trail, node)->player;
    position->targets = targets_in(search, position->boxes);
    maze_reach(search->course->maze, position->boxes, position->player, position->reach);
}

/* Fills in all but the node and the reach. */
static void make_move(const Search *search, NodeId parent, Haul haul, Position *position)
{
    const Maze *maze = search->course->maze;
    set_copy(position->boxes, trail_layout(&search->trail, parent), search->trail.words);
    position->player = haul_play(maze, haul, position->boxes);
    position->targets = targets_in(search, position->boxes);
    if (haul.sinks) {
        set_remove(position->boxes, haul.to);
        set_remove(position->boxes + maze->words, haul.to);
    }
}

static bool loses_at_once(const Search *search, const Position *position, Haul haul)
{
    return deadlock_after_move(search->deadlocks, position->boxes, position->targets,
                               position->player, haul.to);
}

bool search_play(Search *search, NodeId parent, Haul haul, Position *position)
{
    const Maze *maze = search->course->maze;
    Meter *meter = search->trail.meter;
    meter_spend(meter, 80 + 30 * maze->words);
    make_move(search, parent, haul, position);
    maze_reach(maze, position->boxes, position->player, position->reach);
    const Link link = {parent, haul.from, haul.to, (Square)set_first(position->reach, maze->words)};
    if (has_arrived(search, position)) {
        finish(search, link, NULL, NO_NODE);
        return false;
    }
    if (trail_find(&search->trail, position->boxes, link.player) != NO_NODE ||
        loses_at_once(search, position, haul) || meets_another(search, position, link) ||
        deadlock_by_search(search->deadlocks, position->boxes, position->targets, position->reach,
                           search->proof_limit))
        return false;
    meter->positions++;
    position->node = trail_add(&search->trail, position->boxes, link);
    return position->node != NO_NODE;
}

bool search_move_loses(const Search *search, NodeId parent, Haul haul)
{
    Position position;
    make_move(search, parent, haul, &position);
    return loses_at_once(search, &position, haul);
}

bool search_node_is_lost(const Search *search, NodeId node)
{
    const Word *layout = trail_layout(&search->trail, node);
    return deadlock_known(search->deadlocks, layout, targets_in(search, layout),
                          trail_link(&search->trail, node)->player);
}
