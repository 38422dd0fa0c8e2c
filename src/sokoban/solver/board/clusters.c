#include "sokoban/solver/board/clusters.h"

#include <glib.h>

enum { MOST_CONTACTS_PER_BOX = 8 };

struct Obstacle {
    int contact; /* the first of those not yet followed, or 0 */
    int parent;
    int lowest; /* place that it or any below it touches */
    int end;    /* the place after all those below it */
};

struct Contact {
    int other;
    int next;
};

bool clusters_init(Clusters *clusters, int islands, int most_boxes, Arena *arena)
{
    const int room = islands + most_boxes + 2;
    *clusters = (Clusters){.islands = islands};
    clusters->obstacles = ARENA_NEW(arena, Obstacle, room);
    clusters->contacts = ARENA_NEW(arena, Contact, 2 * MOST_CONTACTS_PER_BOX * most_boxes + 1);
    clusters->place = ARENA_NEW(arena, int, room);
    clusters->at_place = ARENA_NEW(arena, int, room);
    clusters->walls = ARENA_NEW(arena, int, room);
    clusters->label = ARENA_NEW(arena, int, room);
    return clusters->label != NULL;
}

void clusters_clear(Clusters *clusters)
{
    for (int obstacle = 1; obstacle <= clusters->count; obstacle++)
        clusters->place[obstacle] = 0;
    clusters->count = clusters->islands;
    clusters->contact_count = 0;
    clusters->left_out = 0;
}

int clusters_add_box(Clusters *clusters)
{
    return ++clusters->count;
}

static void add_one_way(Clusters *clusters, int from, int to)
{
    clusters->contacts[++clusters->contact_count] =
        (Contact){to, clusters->obstacles[from].contact};
    clusters->obstacles[from].contact = clusters->contact_count;
}

void clusters_add_contact(Clusters *clusters, int a, int b)
{
    add_one_way(clusters, a, b);
    add_one_way(clusters, b, a);
}

static void enter(Clusters *clusters, int obstacle, int parent, int place, int label)
{
    clusters->obstacles[obstacle].parent = parent;
    clusters->obstacles[obstacle].lowest = place;
    clusters->place[obstacle] = place;
    clusters->at_place[place] = obstacle;
    clusters->label[place] = label;
    clusters->walls[place + 1] = clusters->walls[place] + (obstacle <= clusters->islands);
}

/* Gives the root's cluster the places from `place` on, and returns the next. */
static int search_from(Clusters *clusters, int root, int place)
{
    const int label = 2 * place + (root <= clusters->islands);
    enter(clusters, root, 0, place++, label);
    for (int at = root; at;) {
        Obstacle *obstacle = &clusters->obstacles[at];
        if (!obstacle->contact) {
            obstacle->end = place;
            at = obstacle->parent;
            clusters->obstacles[at].lowest = MIN(clusters->obstacles[at].lowest, obstacle->lowest);
            continue;
        }
        const Contact contact = clusters->contacts[obstacle->contact];
        obstacle->contact = contact.next;
        if (clusters->place[contact.other]) {
            obstacle->lowest = MIN(obstacle->lowest, clusters->place[contact.other]);
        } else {
            enter(clusters, contact.other, at, place++, label);
            at = contact.other;
        }
    }
    return place;
}

/* Islands come first, so a cluster has a wall exactly when its root is one. */
void clusters_find(Clusters *clusters)
{
    clusters->with_wall = clusters->without_wall = 0;
    for (int root = 1, place = 1; root <= clusters->count; root++) {
        if (clusters->place[root])
            continue;
        place = search_from(clusters, root, place);
        clusters->with_wall += root <= clusters->islands;
        clusters->without_wall += root > clusters->islands;
    }
}

/* Labels each part that hangs on the box: as a cluster of its own, or like the box. */
static void label_parts(Clusters *clusters, int box, bool apart)
{
    const int place = clusters->place[box];
    for (int first = place + 1; first < clusters->obstacles[box].end;) {
        const Obstacle *child = &clusters->obstacles[clusters->at_place[first]];
        const int end = child->end;
        const int own = 2 * first + (clusters->walls[end] > clusters->walls[first]);
        const int label = apart ? own : clusters->label[place];
        if (child->lowest >= place)
            for (int i = first; i < end; i++)
                clusters->label[i] = label;
        first = end;
    }
}

void clusters_leave_out(Clusters *clusters, int box)
{
    if (clusters->left_out)
        label_parts(clusters, clusters->left_out, false);
    if (box)
        label_parts(clusters, box, true);
    clusters->left_out = box;
}
