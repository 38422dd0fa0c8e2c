#include "tiles/slide/lines.h"

#include "tiles/common/tile_grid.h"

#include <glib.h>
#include <string.h>

enum { MOST_FOLLOWED = 3, END_CELLS = 6 };

typedef bool CellSet[SLIDE_MAX_CELLS];

typedef struct {
    SlideTask task;
    TilePath *path;
    CellSet open; /* not finished yet */
} Work;

/* Getting the blank, which comes first, and a tile or two each into a cell that suits it. */
typedef struct {
    int count;
    int homes[MOST_FOLLOWED];
    CellSet suits[MOST_FOLLOWED];
} Errand;

/* The cells that an errand may use, numbered afresh so that its states are few. */
typedef struct {
    int count;
    int cells[SLIDE_MAX_CELLS];
    int numbers[SLIDE_MAX_CELLS];
    int neighbours[SLIDE_MAX_CELLS][TILE_GRID_WAYS];
} Area;

typedef struct {
    uint8_t places[MOST_FOLLOWED];
    int parent;
} Visit;

static Area area_of(const SlideTask *task, const bool *usable)
{
    Area area = {0};
    for (int cell = 0; cell < task->cells; cell++) {
        area.numbers[cell] = usable[cell] ? area.count : -1;
        if (usable[cell])
            area.cells[area.count++] = cell;
    }
    for (int place = 0; place < area.count; place++) {
        for (int way = 0; way < TILE_GRID_WAYS; way++) {
            const int next = tile_grid_neighbour(task->width, task->height, area.cells[place], way);
            area.neighbours[place][way] = next < 0 ? -1 : area.numbers[next];
        }
    }
    return area;
}

static bool is_done(const Errand *errand, const Area *area, const Visit *visit)
{
    for (int i = errand->count - 1; i >= 0; i--)
        if (!errand->suits[i][area->cells[visit->places[i]]])
            return false;
    return true;
}

static void play_visits(Work *work, const Area *area, const Visit *visits, int last)
{
    const int parent = visits[last].parent;
    if (parent < 0)
        return;
    play_visits(work, area, visits, parent);
    const int from = area->cells[visits[parent].places[0]];
    const int to = area->cells[visits[last].places[0]];
    tile_grid_exchange(work->task.homes, from, to);
    tile_path_add(work->path, from, to);
}

/* Breadth-first search over the places of what the errand follows. */
static void run(Work *work, const Errand *errand, const bool *usable)
{
    const Area area = area_of(&work->task, usable);
    Visit start = {.parent = -1};
    size_t states = 1;
    for (int i = 0; i < errand->count; i++) {
        start.places[i] = (uint8_t)area.numbers[slide_task_find(&work->task, errand->homes[i])];
        states *= (size_t)area.count;
    }
    if (is_done(errand, &area, &start))
        return;
    bool *seen = g_new0(bool, states);
    Visit *visits = g_new0(Visit, states + 1);
    visits[0] = start;
    int head = 0;
    for (int count = 1; !is_done(errand, &area, &visits[head]); head++) {
        const uint8_t blank = visits[head].places[0];
        for (int way = 0; way < TILE_GRID_WAYS; way++) {
            int state = area.neighbours[blank][way];
            if (state < 0)
                continue;
            Visit next = {.places = {(uint8_t)state}, .parent = head};
            for (int i = 1; i < errand->count; i++) {
                const uint8_t place = visits[head].places[i];
                next.places[i] = place == next.places[0] ? blank : place;
                state = state * area.count + next.places[i];
            }
            if (!seen[state])
                visits[count++] = next;
            seen[state] = true;
        }
    }
    play_visits(work, &area, visits, head);
    free(visits);
    free(seen);
}

static Errand errand_for_blank(const Work *work, const bool *suits)
{
    Errand errand = {.count = 1, .homes = {work->task.blank_home}};
    memcpy(errand.suits[0], suits, sizeof(CellSet));
    return errand;
}

static void add_tile(Errand *errand, int home, int cell)
{
    errand->homes[errand->count] = home;
    errand->suits[errand->count++][cell] = true;
}

static void place_tile(Work *work, int home, int cell)
{
    Errand errand = errand_for_blank(work, work->open);
    add_tile(&errand, home, cell);
    run(work, &errand, work->open);
    work->open[cell] = false;
}

/* The last two tiles of a line only go in together. So both are first brought to the block of six
 * cells at the line's end: one waits in the corner while the other is fetched. */
static void place_pair(Work *work, int inner, int corner, int across)
{
    CellSet block = {0};
    for (int i = 0; i < END_CELLS; i++)
        block[(i % 2 ? corner : inner) + i / 2 * across] = true;
    place_tile(work, inner, corner);
    Errand fetch = errand_for_blank(work, block);
    fetch.homes[fetch.count] = corner;
    memcpy(fetch.suits[fetch.count++], block, sizeof block);
    run(work, &fetch, work->open);

    Errand turn = errand_for_blank(work, block);
    add_tile(&turn, inner, inner);
    add_tile(&turn, corner, corner);
    run(work, &turn, block);
}

static void finish_line(Work *work, int first, int length, int along, int across)
{
    const int corner = first + (length - 1) * along;
    const int inner = corner - along;
    for (int cell = first; cell < inner; cell += along)
        place_tile(work, cell, cell);
    if (work->task.homes[inner] != inner || work->task.homes[corner] != corner)
        place_pair(work, inner, corner, across);
    work->open[inner] = work->open[corner] = false;
}

/* Lines are taken from the sides that the blank does not end on, so it may end anywhere. */
void slide_lines_finish(const SlideTask *task, TilePath *path)
{
    Work work = {.task = *task, .path = path};
    tile_path_play(path, 0, path->length, work.task.homes);
    for (int cell = 0; cell < task->cells; cell++) {
        work.open[cell] = true;
    }
    const int stride = task->width;
    int first = 0;
    int width = task->width;
    int height = task->height;
    while (width > 2 || height > 2) {
        const bool row = height >= width;
        const int along = row ? 1 : stride;
        const int across = row ? stride : 1;
        const int lines = row ? height-- : width--;
        const int length = row ? width : height;
        const int blank_line = row ? task->blank_home / stride - first / stride
                                   : task->blank_home % stride - first % stride;
        if (2 * blank_line >= lines - 1) {
            finish_line(&work, first, length, along, across);
            first += across;
        } else {
            finish_line(&work, first + (lines - 1) * across, length, along, -across);
        }
    }
    /* In the last four cells, one tile and the blank settle the other two. */
    const int tile = first + (first == task->blank_home);
    Errand last = {.count = 1, .homes = {task->blank_home}};
    last.suits[0][task->blank_home] = true;
    add_tile(&last, tile, tile);
    run(&work, &last, work.open);
}
