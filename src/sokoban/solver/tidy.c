#include "sokoban/solver/tidy.h"

#include <glib.h>
#include <string.h>

enum {
    WINDOW = 48,
    MOST_IDLE_ROUNDS = 4,
    MOST_LEGS = WINDOW + 8,
    MOST_SQUARES = 4096,
    MOST_EFFORT = 20000000,
    EFFORT_PER_STEP_AND_BOX = 400
};

typedef struct {
    Itinerary *itinerary;
    const Board *board;
    Arena *arena;
    int push_cost;
    const Square **steps_to; /* by square, each found when first wanted */
    int first;               /* the leg in hand */
    Word boxes[MAX_WORDS];   /* before it */
    Leg trial[MOST_LEGS];    /* legs to put in place of it and some that follow */
    int trial_count;
    int replaced;
    Effort until;
    bool drifting; /* a change that gains nothing is taken too, as it may lead to one that does */
} Tidier;

static int distance(Tidier *tidier, int a, int b)
{
    if (!tidier->steps_to[a]) {
        Word set[MAX_WORDS];
        set_clear(set, tidier->board->words);
        set_add(set, a);
        tidier->steps_to[a] = board_steps_to(tidier->board, set, tidier->arena);
        tidier->itinerary->effort += 5 * (Effort)tidier->board->squares;
    }
    return tidier->steps_to[a] ? tidier->steps_to[a][b] : 0;
}

static int cost_of(const Tidier *tidier, const Leg *leg)
{
    return leg->length + tidier->push_cost * leg->pushes;
}

static Leg *legs_in_hand(const Tidier *tidier)
{
    return tidier->itinerary->legs + tidier->first;
}

static int legs_left(const Tidier *tidier)
{
    return tidier->itinerary->count - tidier->first;
}

static Leg *begin_trial(Tidier *tidier, int last)
{
    tidier->trial_count = tidier->replaced = last + 1;
    return memcpy(tidier->trial, legs_in_hand(tidier), (size_t)(last + 1) * sizeof(Leg));
}

static void drop(Tidier *tidier, int leg)
{
    memmove(&tidier->trial[leg], &tidier->trial[leg + 1],
            (size_t)(--tidier->trial_count - leg) * sizeof(Leg));
}

/* Plays the trial, and takes in further legs until the player stands where he did before. */
static bool trial_gains(Tidier *tidier)
{
    const Leg *legs = legs_in_hand(tidier);
    Word boxes[MAX_WORDS];
    set_copy(boxes, tidier->boxes, tidier->board->words);
    int saved = 0;
    for (int i = 0; i < tidier->replaced; i++)
        saved += cost_of(tidier, &legs[i]);
    int player = legs->start;
    for (int i = 0;; i++) {
        if (i == tidier->trial_count) {
            if (tidier->replaced == legs_left(tidier) || legs[tidier->replaced].start == player)
                return saved + tidier->drifting > 0 &&
                       i + tidier->itinerary->count > tidier->replaced;
            if (i == MOST_LEGS)
                return false;
            saved += cost_of(tidier, &legs[tidier->replaced]);
            tidier->trial[tidier->trial_count++] = legs[tidier->replaced++];
        }
        if (!itinerary_play(tidier->itinerary, &tidier->trial[i], boxes, player))
            return false;
        saved -= cost_of(tidier, &tidier->trial[i]);
        player = tidier->trial[i].end;
    }
}

static bool adopt_trial(Tidier *tidier)
{
    Itinerary *itinerary = tidier->itinerary;
    const size_t steps_before = itinerary->steps.length;
    if (itinerary->effort >= tidier->until || !trial_gains(tidier)) {
        text_cut(&itinerary->steps, steps_before);
        return false;
    }
    Leg *legs = legs_in_hand(tidier);
    memmove(legs + tidier->trial_count, legs + tidier->replaced,
            (size_t)(legs_left(tidier) - tidier->replaced) * sizeof(Leg));
    memcpy(legs, tidier->trial, (size_t)tidier->trial_count * sizeof(Leg));
    itinerary->count -= tidier->replaced - tidier->trial_count;
    return true;
}

static Leg taking(Leg leg, int box)
{
    return (Leg){.from = (Square)box, .to = leg.to, .sides = leg.sides};
}

/* The leg's cost on the empty floor, were it to take that box. */
static int errand(Tidier *tidier, const Leg *leg, int box)
{
    return distance(tidier, box, leg->start) +
           (1 + tidier->push_cost) * distance(tidier, box, leg->to);
}

/* Makes one leg of two, at the time of either, or none if the box ends where it began. */
static bool try_joining(Tidier *tidier, int last, int from, Leg arrival)
{
    for (int late = 0; late < (last > 1 && from != arrival.to ? 2 : 1); late++) {
        begin_trial(tidier, last)[late ? last : 0] = taking(arrival, from);
        drop(tidier, late ? 0 : last);
        if (from == arrival.to)
            drop(tidier, 0);
        if (adopt_trial(tidier))
            return true;
    }
    return false;
}

/* Parks the box of the leg in hand sooner on its way, until leg `last` takes it on. */
static bool try_parking_sooner(Tidier *tidier, int last)
{
    const Leg leg = legs_in_hand(tidier)[0];
    const int end = legs_in_hand(tidier)[last].to;
    const int detour = distance(tidier, leg.from, leg.to) + distance(tidier, end, leg.to);
    int box = leg.from;
    for (int i = 0; i + 1 < leg.length; i++) {
        const char letter = tidier->itinerary->steps.bytes[leg.first_step + (size_t)i];
        if (!step_is_push(letter))
            continue;
        box += tidier->board->step[step_side(letter)];
        if (distance(tidier, leg.from, box) + distance(tidier, end, box) >= detour)
            continue;
        Leg *trial = begin_trial(tidier, last);
        trial[0] = (Leg){.from = leg.from,
                         .to = (Square)box,
                         .sides = (uint8_t)(1 << opposite(step_side(letter)))};
        trial[last] = taking(trial[last], box);
        if (adopt_trial(tidier))
            return true;
    }
    return false;
}

/* Parks the box of the leg in hand on the next square instead. */
static bool try_parking_beside(Tidier *tidier, int last)
{
    const Leg *legs = legs_in_hand(tidier);
    for (int side = 0; side < SIDES; side++) {
        const int square = legs->to + tidier->board->step[side];
        if (!set_has(tidier->board->floor, square) || square == legs[last].to)
            continue;
        Leg *trial = begin_trial(tidier, last);
        trial[0] = (Leg){.from = legs->from, .to = (Square)square, .sides = ALL_SIDES};
        trial[last] = taking(trial[last], square);
        if (adopt_trial(tidier))
            return true;
    }
    return false;
}

/* The walk on the empty floor from the end of one leg to the box of another, either of which may be
 * beyond the legs in hand. */
static int gap(Tidier *tidier, int before, int after)
{
    const Leg *legs = legs_in_hand(tidier);
    if (after == legs_left(tidier))
        return 0;
    return distance(tidier, legs[after].from, before < 0 ? legs->start : legs[before].end);
}

/* Has the legs from `middle` to `last` go before those from the one in hand on. */
static bool try_reordering(Tidier *tidier, int middle, int last)
{
    const int gain = gap(tidier, -1, 0) + gap(tidier, middle - 1, middle) +
                     gap(tidier, last, last + 1) - gap(tidier, -1, middle) - gap(tidier, last, 0) -
                     gap(tidier, middle - 1, last + 1);
    tidier->itinerary->effort += 15;
    if (gain < 0)
        return false;
    Leg *trial = begin_trial(tidier, last);
    const Leg *legs = legs_in_hand(tidier);
    for (int i = 0; i <= last; i++)
        trial[i] = legs[(middle + i) % (last + 1)];
    return adopt_trial(tidier);
}

/* Instead of parking its box until leg `last`, the leg in hand does the work of one between them,
 * whose box then does that of `last`. */
static bool try_standing_in(Tidier *tidier, int last)
{
    const Leg *legs = legs_in_hand(tidier);
    for (int other = 1; other < last; other++) {
        for (int late = 0; late < (other > 1 ? 2 : 1); late++) {
            Leg *trial = begin_trial(tidier, last);
            trial[late ? other : 0] = taking(legs[other], legs->from);
            trial[last] = taking(legs[last], legs[other].from);
            drop(tidier, late ? 0 : other);
            if (adopt_trial(tidier))
                return true;
        }
    }
    return false;
}

/* Has the leg in hand and a later one take each other's boxes. */
static bool try_trades(Tidier *tidier)
{
    const Leg *legs = legs_in_hand(tidier);
    for (int last = 1; last < MIN(legs_left(tidier), WINDOW); last++) {
        const int a = legs->from;
        const int b = legs[last].from;
        const int gain = errand(tidier, legs, a) + errand(tidier, &legs[last], b) -
                         errand(tidier, legs, b) - errand(tidier, &legs[last], a);
        if (gain < 0 || !set_has(tidier->boxes, b))
            continue;
        Leg *trial = begin_trial(tidier, last);
        trial[0] = taking(legs[0], b);
        trial[last] = taking(legs[last], a);
        if (adopt_trial(tidier))
            return true;
    }
    return false;
}

static bool try_shortcuts(Tidier *tidier)
{
    const Leg *legs = legs_in_hand(tidier);
    const int reach = MIN(legs_left(tidier), WINDOW);
    *begin_trial(tidier, 0) = taking(*legs, legs->from);
    if (adopt_trial(tidier))
        return true;
    int onward = 1;
    while (onward < reach && legs[onward].from != legs->to)
        onward++;
    if (onward < reach && (try_joining(tidier, onward, legs->from, legs[onward]) ||
                           try_parking_sooner(tidier, onward) ||
                           try_parking_beside(tidier, onward) || try_standing_in(tidier, onward)))
        return true;
    int refill = 1;
    while (refill < reach && legs[refill].to != legs->from)
        refill++;
    return refill < reach && refill != onward &&
           try_joining(tidier, refill, legs[refill].from, legs[0]);
}

/* Moves one leg, or two that belong together, to another time. */
static bool try_reorderings(Tidier *tidier)
{
    for (int last = 1; last < MIN(legs_left(tidier), WINDOW); last++)
        for (int moved = 1; moved <= 2 && 2 * moved <= last + 1; moved++)
            if (try_reordering(tidier, moved, last) ||
                (2 * moved <= last && try_reordering(tidier, last + 1 - moved, last)))
                return true;
    return false;
}

static void sweep(Tidier *tidier, bool (*try_change)(Tidier *))
{
    Itinerary *itinerary = tidier->itinerary;
    set_copy(tidier->boxes, tidier->board->boxes, tidier->board->words);
    for (tidier->first = 0; legs_left(tidier) > 0 && itinerary->effort < tidier->until;) {
        if (try_change(tidier) && !tidier->drifting)
            continue;
        set_remove(tidier->boxes, legs_in_hand(tidier)->from);
        set_add(tidier->boxes, legs_in_hand(tidier)->to);
        tidier->first++;
    }
}

static int total_cost(const Tidier *tidier)
{
    int cost = 0;
    for (int i = 0; i < tidier->itinerary->count; i++)
        cost += cost_of(tidier, &tidier->itinerary->legs[i]);
    return cost;
}

void tidy(Itinerary *itinerary, int push_cost, Arena *arena)
{
    const Board *board = itinerary->board;
    Tidier tidier = {
        .itinerary = itinerary, .board = board, .arena = arena, .push_cost = push_cost};
    if (board->squares > MOST_SQUARES ||
        !(tidier.steps_to = ARENA_NEW(arena, const Square *, board->squares)))
        return;
    const Effort earned =
        (Effort)(EFFORT_PER_STEP_AND_BOX * board->box_count) * itinerary->steps.length;
    tidier.until = itinerary->effort + MIN(earned, MOST_EFFORT);
    for (int idle = 0; idle < MOST_IDLE_ROUNDS && itinerary->effort < tidier.until;) {
        const int before = total_cost(&tidier);
        sweep(&tidier, try_shortcuts);
        tidier.drifting = idle > 0;
        sweep(&tidier, try_reorderings);
        sweep(&tidier, try_trades);
        tidier.drifting = false;
        idle = total_cost(&tidier) < before ? 0 : idle + 1;
    }
}
