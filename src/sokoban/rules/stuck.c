#include "sokoban/rules/stuck.h"

#include <glib.h>
#include <stdlib.h>

typedef struct {
    const uint8_t *squares;
    int area;
    int offsets[4];
    bool *open; /* inside the walls, and not taken by a box that is thought to be frozen */
    bool *live;
    int *pending; /* a stack that each square enters at most once */
} Survey;

static Survey survey_new(const Level *board)
{
    const int area = board->width * board->height;
    const Survey survey = {.squares = board->squares,
                           .area = area,
                           .offsets = {-1, 1, -board->width, board->width},
                           .open = g_new0(bool, (size_t)area),
                           .live = g_new0(bool, (size_t)area),
                           .pending = g_new0(int, (size_t)area)};
    level_mark_inside(board, survey.open);
    return survey;
}

static void survey_free(Survey *survey)
{
    free(survey->open);
    free(survey->live);
    free(survey->pending);
}

/* Pulls a box away from each open goal, as far as it will go. */
static void find_live_squares(Survey *survey)
{
    int count = 0;
    for (int i = 0; i < survey->area; i++) {
        survey->live[i] = survey->open[i] && survey->squares[i] & SQUARE_GOAL;
        if (survey->live[i])
            survey->pending[count++] = i;
    }
    while (count > 0) {
        const int box = survey->pending[--count];
        for (size_t i = 0; i < G_N_ELEMENTS(survey->offsets); i++) {
            const int to = box + survey->offsets[i];
            if (!survey->live[to] && survey->open[to] && survey->open[to + survey->offsets[i]]) {
                survey->live[to] = true;
                survey->pending[count++] = to;
            }
        }
    }
}

static bool can_slide(const Survey *survey, int box, int offset)
{
    return survey->open[box - offset] && survey->open[box + offset] &&
           (survey->live[box - offset] || survey->live[box + offset]);
}

static bool thaw(Survey *survey, bool *frozen, int box)
{
    if (!frozen[box] ||
        !(can_slide(survey, box, survey->offsets[1]) || can_slide(survey, box, survey->offsets[3])))
        return false;
    frozen[box] = false;
    survey->open[box] = true;
    return true;
}

/* Supposes that every box is frozen, then thaws each that has room, which may give its neighbours
 * room. None of those left can be the first to move, so they stay closed like walls. */
static void find_frozen_boxes(Survey *survey, bool *frozen)
{
    for (int i = 0; i < survey->area; i++) {
        frozen[i] = survey->open[i] && survey->squares[i] & SQUARE_BOX;
        survey->open[i] = survey->open[i] && !frozen[i];
    }
    int count = 0;
    for (int i = 0; i < survey->area; i++)
        if (thaw(survey, frozen, i))
            survey->pending[count++] = i;
    while (count > 0) {
        const int box = survey->pending[--count];
        for (size_t i = 0; i < G_N_ELEMENTS(survey->offsets); i++)
            if (thaw(survey, frozen, box + survey->offsets[i]))
                survey->pending[count++] = box + survey->offsets[i];
    }
}

/* Blames each box that is off its goal and on a square that is not `allowed`. */
static bool blame(const Survey *survey, const bool *allowed, bool *blamed)
{
    bool any = false;
    for (int i = 0; i < survey->area; i++) {
        blamed[i] = survey->squares[i] == SQUARE_BOX && !allowed[i];
        any = any || blamed[i];
    }
    return any;
}

static Stuck diagnose(Survey *survey, bool *blamed)
{
    find_live_squares(survey);
    if (blame(survey, survey->live, blamed))
        return STUCK_ON_DEAD_SQUARE;
    find_frozen_boxes(survey, blamed);
    if (blame(survey, survey->open, blamed))
        return STUCK_FROZEN;
    /* Boxes frozen on goals may have shut the way to the other goals. */
    find_live_squares(survey);
    return blame(survey, survey->live, blamed) ? STUCK_ON_DEAD_SQUARE : STUCK_NOWHERE;
}

Stuck stuck_find(const Level *board, bool *blamed)
{
    Survey survey = survey_new(board);
    bool *unwanted = blamed ? NULL : g_malloc0_n((size_t)survey.area, sizeof *unwanted);
    const Stuck stuck = diagnose(&survey, blamed ? blamed : unwanted);
    free(unwanted);
    survey_free(&survey);
    return stuck;
}
