#include "ui/checkers/board/table.h"

#include "base/clock.h"
#include "base/numbers.h"
#include "base/str.h"
#include "ui/checkers/board/move_picker.h"
#include "ui/checkers/board/players_panel.h"
#include "ui/checkers/board/seat_look.h"
#include "ui/checkers/board/star_view.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

/* In seconds. */
static const double hop_time = 0.22;
static const double longest_animation = 1.3;
static const double frame_time = 1.0 / 30;

struct CheckersTable {
    App *app;
    TablePicked *picked;
    void *owner;
    Checkers *game;
    char *names[CHECKERS_CAMPS];
    char *notes[CHECKERS_CAMPS];
    int seconds_left;

    MovePicker picker;
    bool may_pick;
    int cursor_seat;  /* whom the cursor was last placed for */
    int hops_by_hand; /* of the move just picked; they need no animation */
    int pressed;      /* the hole where the mouse button went down */
    bool press_waits; /* it was the held marble's */

    CheckersPath hint;
    int path_seat; /* whose last move was asked for, or CHECKERS_NONE */
    bool is_animating;
    Timer next_frame;
    double lands_at;
    double seconds_a_hop;

    StarLayout layout;
    Rect panel;
};

static void animate(void *data)
{
    CheckersTable *table = data;
    const double left = table->lands_at - clock_now();
    table->is_animating = left > 0;
    if (table->is_animating)
        timer_start(&table->next_frame, app_events(table->app), fmin(left, frame_time), animate,
                    table);
}

static void land(CheckersTable *table)
{
    table->is_animating = false;
    timer_stop(&table->next_frame);
}

CheckersTable *table_new(App *app, TablePicked *picked, void *owner)
{
    CheckersTable *table = g_new0(CheckersTable, 1);
    *table = (CheckersTable){.app = app,
                             .picked = picked,
                             .owner = owner,
                             .seconds_left = -1,
                             .cursor_seat = CHECKERS_NONE,
                             .pressed = CHECKERS_NONE,
                             .path_seat = CHECKERS_NONE};
    move_picker_point(&table->picker, CHECKERS_HOLES / 2);
    return table;
}

void table_free(CheckersTable *table)
{
    if (!table)
        return;
    land(table);
    for (int seat = 0; seat < CHECKERS_CAMPS; seat++)
        table_name_seat(table, seat, NULL, NULL);
    checkers_free(table->game);
    free(table);
}

static bool is_picking(const CheckersTable *table)
{
    return table->may_pick && !checkers_is_over(table->game);
}

/* When another person takes over, the cursor goes to a marble of theirs. */
static void place_cursor(CheckersTable *table)
{
    const int seat = checkers_turn(table->game);
    if (!is_picking(table) || seat == table->cursor_seat)
        return;
    table->cursor_seat = seat;
    move_picker_point(&table->picker, checkers_tip(checkers_target(seat)));
    move_picker_cycle(&table->picker, table->game, 1);
}

static bool have_same_pieces(const Checkers *a, const Checkers *b)
{
    for (int hole = 0; hole < CHECKERS_HOLES; hole++) {
        if (checkers_piece_at(a, hole) != checkers_piece_at(b, hole))
            return false;
    }
    return true;
}

void table_show(CheckersTable *table, const Checkers *game)
{
    Checkers *old = table->game;
    table->game = checkers_copy(game);
    const bool has_moved = !old || !have_same_pieces(old, game);
    if (has_moved || checkers_last_mover(old) != checkers_last_mover(game))
        land(table);
    if (has_moved || checkers_turn(old) != checkers_turn(game)) {
        move_picker_drop(&table->picker);
        table->hint.length = 0;
        table->path_seat = CHECKERS_NONE;
    }
    checkers_free(old);
}

void table_show_move(CheckersTable *table, const Checkers *game)
{
    table_show(table, game);
    land(table);
    const int mover = checkers_last_mover(game);
    const int hops = mover == CHECKERS_NONE
                         ? 0
                         : checkers_last_path(game, mover)->length - 1 - table->hops_by_hand;
    if (hops <= 0 || !app_look(table->app)->animate)
        return;
    table->seconds_a_hop = fmin(hop_time, longest_animation / hops);
    table->lands_at = clock_now() + hops * table->seconds_a_hop;
    animate(table);
}

bool table_is_animating(const CheckersTable *table)
{
    return table->is_animating;
}

void table_show_hint(CheckersTable *table, const CheckersPath *path)
{
    land(table);
    move_picker_drop(&table->picker);
    move_picker_point(&table->picker, path->holes[0]);
    table->hint = *path;
    table->path_seat = CHECKERS_NONE;
}

const CheckersPath *table_hint(const CheckersTable *table)
{
    return table->hint.length > 0 ? &table->hint : NULL;
}

void table_allow_picking(CheckersTable *table, bool allowed)
{
    table->may_pick = allowed;
    if (!allowed)
        move_picker_drop(&table->picker);
    place_cursor(table);
}

void table_put_at_bottom(CheckersTable *table, int camp)
{
    table->picker.sixths = int_wrap(CHECKERS_BOTTOM_CAMP - camp, CHECKERS_CAMPS);
    move_picker_point(&table->picker, table->picker.cursor);
}

int table_bottom_camp(const CheckersTable *table)
{
    return int_wrap(CHECKERS_BOTTOM_CAMP - table->picker.sixths, CHECKERS_CAMPS);
}

void table_name_seat(CheckersTable *table, int seat, const char *name, const char *note)
{
    str_replace(&table->names[seat], name);
    str_replace(&table->notes[seat], note);
}

void table_set_countdown(CheckersTable *table, int seconds)
{
    table->seconds_left = seconds;
}

static const char *name_of(const CheckersTable *table, int seat)
{
    return table->names[seat] ? table->names[seat] : seat_name(app_look(table->app), seat);
}

static void add_held_piece(const CheckersTable *table, StarScene *scene)
{
    const CheckersPath *chain = &table->picker.chain;
    scene->held = move_picker_held(&table->picker);
    scene->pieces[chain->holes[0]] = CHECKERS_NONE;
    scene->pieces[scene->held] = checkers_turn(table->game);
    for (int hole = 0; hole < CHECKERS_HOLES; hole++)
        scene->in_reach[hole] = move_picker_reaches(&table->picker, table->game, hole);
    scene->trail = *chain;
    scene->trail_seat = checkers_turn(table->game);
}

static StarScene scene_of(const CheckersTable *table)
{
    StarScene scene = star_scene_of(table->game);
    const int seat =
        table->path_seat != CHECKERS_NONE ? table->path_seat : checkers_last_mover(table->game);
    if (is_picking(table))
        scene.cursor = table->picker.cursor;
    if (table->picker.chain.length > 0) {
        add_held_piece(table, &scene);
    } else if (table_hint(table)) {
        scene.trail = table->hint;
        scene.trail_is_hint = true;
    } else if (seat != CHECKERS_NONE) {
        scene.trail = *checkers_last_path(table->game, seat);
        scene.trail_seat = seat;
    }
    if (table->is_animating && scene.trail.length > 1) {
        scene.hops_to_go =
            fmin((table->lands_at - clock_now()) / table->seconds_a_hop, scene.trail.length - 1);
        scene.hops_to_go = fmax(scene.hops_to_go, 0.001);
        scene.pieces[scene.trail.holes[scene.trail.length - 1]] = CHECKERS_NONE;
    }
    return scene;
}

static void draw_panel(CheckersTable *table, Frame *frame, Rect room)
{
    PlayersPanel panel = {.game = table->game,
                          .turn = checkers_turn(table->game),
                          .seconds_left = table->seconds_left};
    for (int seat = 0; seat < CHECKERS_CAMPS; seat++) {
        panel.names[seat] = name_of(table, seat);
        panel.notes[seat] = table->notes[seat] ? table->notes[seat] : "";
    }
    table->panel = players_panel_draw(frame, room, &panel);
}

static void draw_message(const CheckersTable *table, Frame *frame)
{
    const int seat = table->path_seat;
    if (seat != CHECKERS_NONE)
        frame_message(frame, TONE_PLAIN,
                      checkers_last_path(table->game, seat)->length > 0
                          ? "The last move of %s."
                          : "There is no move of %s to show.",
                      name_of(table, seat));
    else if (table->picker.chain.length > 1)
        frame_message(frame, TONE_PLAIN, "Hop on, or pick the marble again to stop here.");
    else if (table->picker.chain.length == 1)
        frame_message(frame, TONE_PLAIN, "Pick one of the ringed holes.");
    else if (is_picking(table))
        frame_message(frame, TONE_PLAIN, "%s: pick a marble.",
                      name_of(table, checkers_turn(table->game)));
}

void table_draw(CheckersTable *table, Frame *frame)
{
    Rect panel_room;
    if (!players_panel_lay_out(frame, table->picker.sixths, &table->layout, &panel_room))
        return;
    frame->board = table->layout.box;
    const StarScene scene = scene_of(table);
    star_draw(frame, &table->layout, &scene);
    draw_panel(table, frame, panel_room);
    draw_message(table, frame);
}

static void hand_over(CheckersTable *table, int hops_by_hand)
{
    const CheckersPath path = table->picker.chain;
    table->picker.chain.length = 0;
    table->may_pick = false;
    table->hops_by_hand = hops_by_hand;
    table->picked(table->owner, &path);
    table->hops_by_hand = 0;
}

static void pick(CheckersTable *table)
{
    const int hops_before = MAX(table->picker.chain.length - 1, 0);
    const Picked picked = move_picker_pick(&table->picker, table->game);
    land(table);
    table->path_seat = CHECKERS_NONE;
    if (picked == PICKED_PART)
        table->hint.length = 0;
    else if (picked == PICKED_MOVE)
        hand_over(table, hops_before);
    else if (picked == PICKED_NOT_OWN)
        app_notice(table->app, TONE_WARNING, "Pick a marble of %s.",
                   name_of(table, checkers_turn(table->game)));
    else if (picked == PICKED_STUCK)
        app_notice(table->app, TONE_WARNING, "That marble cannot move.");
    else
        app_notice(table->app, TONE_WARNING, "The marble cannot get there. Esc puts it back.");
}

static void show_path_of(CheckersTable *table, int seat)
{
    land(table);
    move_picker_drop(&table->picker);
    table->hint.length = 0;
    table->path_seat = seat;
}

/* Through the players in turn, and then back to the latest move. */
static int next_path_seat(const CheckersTable *table)
{
    const CheckersSeats *seats = checkers_seats(table->game);
    for (int i = 0; i < seats->count; i++) {
        if (seats->seats[i] == table->path_seat)
            return i + 1 < seats->count ? seats->seats[i + 1] : CHECKERS_NONE;
    }
    return seats->seats[0];
}

bool table_act(CheckersTable *table, const Event *event)
{
    if (!table_offers(table, event->action))
        return false;
    if (event->action == ACTION_MOVE)
        move_picker_steer(&table->picker, event->dx, event->dy);
    else if (event->action == ACTION_SELECT)
        pick(table);
    else if (event->action == ACTION_NEXT_HOLE)
        move_picker_cycle(&table->picker, table->game, event->key == K_BACK_TAB ? -1 : 1);
    else if (event->action == ACTION_PUT_BACK)
        move_picker_drop(&table->picker);
    else if (event->action == ACTION_TURN_BOARD)
        table_put_at_bottom(table, table_bottom_camp(table) + 1);
    else if (event->action == ACTION_LAST_PATHS)
        show_path_of(table, next_path_seat(table));
    else
        return false;
    return true;
}

bool table_offers(const CheckersTable *table, int action)
{
    if (action == ACTION_PUT_BACK)
        return table->picker.chain.length > 0;
    if (action == ACTION_MOVE || action == ACTION_SELECT || action == ACTION_NEXT_HOLE)
        return is_picking(table);
    return true;
}

/* A press on the held marble may be a click or the start of a drag, so it waits for the release.
 * Letting go of a dragged marble picks the hole that it is over. */
static bool mouse_picks(CheckersTable *table, const Mouse *mouse, int hole)
{
    const int held = move_picker_held(&table->picker);
    if (mouse->kind == MOUSE_PRESS) {
        table->pressed = hole;
        table->press_waits = hole == held;
        return !table->press_waits;
    }
    return mouse->kind == MOUSE_RELEASE && held != CHECKERS_NONE && table->pressed == held &&
           (hole != held || table->press_waits);
}

void table_mouse(CheckersTable *table, const Mouse *mouse)
{
    const int hole = star_hole_at(&table->layout, mouse->x, mouse->y);
    const int seat = players_panel_seat_at(table->panel, table->game, mouse->x, mouse->y);
    if (mouse->kind == MOUSE_PRESS && seat != CHECKERS_NONE) {
        show_path_of(table, seat == table->path_seat ? CHECKERS_NONE : seat);
    } else if (mouse->kind == MOUSE_RIGHT_PRESS) {
        move_picker_drop(&table->picker);
    } else if (mouse_picks(table, mouse, hole) && hole != CHECKERS_NONE && is_picking(table)) {
        move_picker_point(&table->picker, hole);
        pick(table);
    }
}
