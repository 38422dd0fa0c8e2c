#include "ui/checkers/board/board_widget.h"

#include "base/clock.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "ui/checkers/board/move_picker.h"
#include "ui/checkers/board/players_panel.h"
#include "ui/checkers/board/star_view.h"

#include <glib.h>
#include <math.h>

/* In seconds. */
static const double hop_time = 0.22;
static const double longest_animation = 1.3;
static const double frame_time = 1.0 / 30;

struct BoardWidget {
    App *app;
    BoardWidgetPicked *picked;
    void *owner;
    Checkers *game;
    PlayersPanel players;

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
    BoardWidget *widget = data;
    const double left = widget->lands_at - clock_now();
    widget->is_animating = left > 0;
    if (widget->is_animating)
        timer_start(&widget->next_frame, app_events(widget->app), fmin(left, frame_time), animate,
                    widget);
}

static void land(BoardWidget *widget)
{
    widget->is_animating = false;
    timer_stop(&widget->next_frame);
}

BoardWidget *board_widget_new(App *app, BoardWidgetPicked *picked, void *owner)
{
    BoardWidget *widget = g_new0(BoardWidget, 1);
    *widget = (BoardWidget){.app = app,
                            .picked = picked,
                            .owner = owner,
                            .players.seconds_left = -1,
                            .cursor_seat = CHECKERS_NONE,
                            .pressed = CHECKERS_NONE,
                            .path_seat = CHECKERS_NONE};
    move_picker_point(&widget->picker, CHECKERS_HOLES / 2);
    return widget;
}

void board_widget_free(BoardWidget *widget)
{
    if (!widget)
        return;
    land(widget);
    checkers_free(widget->game);
    g_free(widget);
}

static bool is_picking(const BoardWidget *widget)
{
    return widget->may_pick && !checkers_is_over(widget->game);
}

/* When another person takes over, the cursor goes to a marble of theirs. */
static void place_cursor(BoardWidget *widget)
{
    const int seat = checkers_turn(widget->game);
    if (!is_picking(widget) || seat == widget->cursor_seat)
        return;
    widget->cursor_seat = seat;
    move_picker_point(&widget->picker, checkers_tip(checkers_target(seat)));
    move_picker_cycle(&widget->picker, widget->game, 1);
}

static bool have_same_pieces(const Checkers *a, const Checkers *b)
{
    for (int hole = 0; hole < CHECKERS_HOLES; hole++) {
        if (checkers_piece_at(a, hole) != checkers_piece_at(b, hole))
            return false;
    }
    return true;
}

void board_widget_show(BoardWidget *widget, const Checkers *game)
{
    Checkers *old = widget->game;
    widget->game = checkers_copy(game);
    const bool has_moved = !old || !have_same_pieces(old, game);
    if (has_moved || checkers_last_mover(old) != checkers_last_mover(game))
        land(widget);
    if (has_moved || checkers_turn(old) != checkers_turn(game)) {
        move_picker_drop(&widget->picker);
        widget->hint.length = 0;
        widget->path_seat = CHECKERS_NONE;
    }
    checkers_free(old);
}

void board_widget_show_move(BoardWidget *widget, const Checkers *game)
{
    board_widget_show(widget, game);
    land(widget);
    const int mover = checkers_last_mover(game);
    const int hops = mover == CHECKERS_NONE
                         ? 0
                         : checkers_last_path(game, mover)->length - 1 - widget->hops_by_hand;
    if (hops <= 0 || !app_look(widget->app)->animate)
        return;
    /* A long hop takes longer, so that the eye can follow it. */
    const CheckersPath *path = checkers_last_path(game, mover);
    int longest = 2;
    for (int i = 1; i < path->length; i++)
        longest = MAX(longest, checkers_distance(path->holes[i - 1], path->holes[i]));
    widget->seconds_a_hop = fmin(hop_time * sqrt(longest / 2.0), longest_animation / hops);
    widget->lands_at = clock_now() + hops * widget->seconds_a_hop;
    animate(widget);
}

bool board_widget_is_animating(const BoardWidget *widget)
{
    return widget->is_animating;
}

void board_widget_show_hint(BoardWidget *widget, const CheckersPath *path)
{
    land(widget);
    move_picker_drop(&widget->picker);
    move_picker_point(&widget->picker, path->holes[0]);
    widget->hint = *path;
    widget->path_seat = CHECKERS_NONE;
}

const CheckersPath *board_widget_hint(const BoardWidget *widget)
{
    return widget->hint.length > 0 ? &widget->hint : NULL;
}

void board_widget_allow_picking(BoardWidget *widget, bool allowed)
{
    widget->may_pick = allowed;
    if (!allowed)
        move_picker_drop(&widget->picker);
    place_cursor(widget);
}

void board_widget_put_at_bottom(BoardWidget *widget, int camp)
{
    widget->picker.sixths = int_wrap(CHECKERS_BOTTOM_CAMP - camp, CHECKERS_CAMPS);
    move_picker_point(&widget->picker, widget->picker.cursor);
}

int board_widget_bottom_camp(const BoardWidget *widget)
{
    return int_wrap(CHECKERS_BOTTOM_CAMP - widget->picker.sixths, CHECKERS_CAMPS);
}

void board_widget_name_seat(BoardWidget *widget, int seat, const char *name, const char *note)
{
    widget->players.names[seat] = name;
    widget->players.notes[seat] = note;
}

void board_widget_set_countdown(BoardWidget *widget, int seconds)
{
    widget->players.seconds_left = seconds;
}

static const char *name_of(const BoardWidget *widget, int seat)
{
    return players_panel_name(&widget->players, app_look(widget->app), seat);
}

static void add_held_piece(const BoardWidget *widget, StarScene *scene)
{
    const CheckersPath *chain = &widget->picker.chain;
    scene->held = move_picker_held(&widget->picker);
    scene->pieces[chain->holes[0]] = CHECKERS_NONE;
    scene->pieces[scene->held] = checkers_turn(widget->game);
    for (int hole = 0; hole < CHECKERS_HOLES; hole++)
        scene->in_reach[hole] = move_picker_reaches(&widget->picker, widget->game, hole);
    scene->trail = *chain;
    scene->trail_seat = checkers_turn(widget->game);
}

static StarScene scene_of(const BoardWidget *widget)
{
    StarScene scene = star_scene_of(widget->game);
    const int seat =
        widget->path_seat != CHECKERS_NONE ? widget->path_seat : checkers_last_mover(widget->game);
    if (is_picking(widget))
        scene.cursor = widget->picker.cursor;
    if (widget->picker.chain.length > 0) {
        add_held_piece(widget, &scene);
    } else if (board_widget_hint(widget)) {
        scene.trail = widget->hint;
        scene.trail_is_hint = true;
    } else if (seat != CHECKERS_NONE) {
        scene.trail = *checkers_last_path(widget->game, seat);
        scene.trail_seat = seat;
    }
    if (widget->is_animating && scene.trail.length > 1) {
        scene.hops_to_go =
            fmin((widget->lands_at - clock_now()) / widget->seconds_a_hop, scene.trail.length - 1);
        scene.hops_to_go = fmax(scene.hops_to_go, 0.001);
        scene.pieces[scene.trail.holes[scene.trail.length - 1]] = CHECKERS_NONE;
    }
    return scene;
}

static void draw_message(const BoardWidget *widget, Frame *frame)
{
    const int seat = widget->path_seat;
    if (seat != CHECKERS_NONE)
        frame_message(frame, TONE_PLAIN,
                      checkers_last_path(widget->game, seat)->length > 0
                          ? _("The last move of %s.")
                          : _("There is no move of %s to show."),
                      name_of(widget, seat));
    else if (widget->picker.chain.length > 1)
        frame_message(frame, TONE_PLAIN, _("Hop on, or pick the marble again to stop here."));
    else if (widget->picker.chain.length == 1)
        frame_message(frame, TONE_PLAIN, _("Pick one of the ringed holes."));
    else if (is_picking(widget))
        frame_message(frame, TONE_PLAIN, _("%s: pick a marble."),
                      name_of(widget, checkers_turn(widget->game)));
}

void board_widget_draw(BoardWidget *widget, Frame *frame)
{
    Rect panel_room;
    if (!players_panel_lay_out(frame, widget->picker.sixths, &widget->layout, &panel_room))
        return;
    frame->board = widget->layout.box;
    const StarScene scene = scene_of(widget);
    star_draw(frame, &widget->layout, &scene);
    widget->panel = players_panel_draw(frame, panel_room, &widget->players, widget->game);
    draw_message(widget, frame);
}

static void hand_over(BoardWidget *widget, int hops_by_hand)
{
    const CheckersPath path = widget->picker.chain;
    widget->picker.chain.length = 0;
    widget->may_pick = false;
    widget->hops_by_hand = hops_by_hand;
    widget->picked(widget->owner, &path);
    widget->hops_by_hand = 0;
}

static void pick(BoardWidget *widget)
{
    const int hops_before = MAX(widget->picker.chain.length - 1, 0);
    const Picked picked = move_picker_pick(&widget->picker, widget->game);
    land(widget);
    widget->path_seat = CHECKERS_NONE;
    if (picked == PICKED_PART)
        widget->hint.length = 0;
    else if (picked == PICKED_MOVE)
        hand_over(widget, hops_before);
    else if (picked == PICKED_NOT_OWN)
        app_notice(widget->app, TONE_WARNING, _("Pick a marble of %s."),
                   name_of(widget, checkers_turn(widget->game)));
    else if (picked == PICKED_STUCK)
        app_notice(widget->app, TONE_WARNING, _("That marble cannot move."));
    else
        app_notice(widget->app, TONE_WARNING, _("The marble cannot get there. Esc puts it back."));
}

static void show_path_of(BoardWidget *widget, int seat)
{
    land(widget);
    move_picker_drop(&widget->picker);
    widget->hint.length = 0;
    widget->path_seat = seat;
}

/* Through the players in turn, and then back to the latest move. */
static int next_path_seat(const BoardWidget *widget)
{
    const CheckersSeats *seats = checkers_seats(widget->game);
    for (int i = 0; i < seats->count; i++) {
        if (seats->seats[i] == widget->path_seat)
            return i + 1 < seats->count ? seats->seats[i + 1] : CHECKERS_NONE;
    }
    return seats->seats[0];
}

bool board_widget_act(BoardWidget *widget, const Event *event)
{
    if (!board_widget_offers(widget, event->action))
        return false;
    if (event->action == ACTION_MOVE)
        move_picker_steer(&widget->picker, event->dx, event->dy);
    else if (event->action == ACTION_SELECT)
        pick(widget);
    else if (event->action == ACTION_NEXT_HOLE)
        move_picker_cycle(&widget->picker, widget->game, event->key == K_BACK_TAB ? -1 : 1);
    else if (event->action == ACTION_PUT_BACK)
        move_picker_drop(&widget->picker);
    else if (event->action == ACTION_TURN_BOARD)
        board_widget_put_at_bottom(widget, board_widget_bottom_camp(widget) + 1);
    else if (event->action == ACTION_LAST_PATHS)
        show_path_of(widget, next_path_seat(widget));
    else
        return false;
    return true;
}

bool board_widget_offers(const BoardWidget *widget, int action)
{
    if (action == ACTION_PUT_BACK)
        return widget->picker.chain.length > 0;
    if (action == ACTION_MOVE || action == ACTION_SELECT || action == ACTION_NEXT_HOLE)
        return is_picking(widget);
    return true;
}

/* A press on the held marble may be a click or the start of a drag, so it waits for the release.
 * Letting go of a dragged marble picks the hole that it is over. */
static bool mouse_picks(BoardWidget *widget, const Mouse *mouse, int hole)
{
    const int held = move_picker_held(&widget->picker);
    if (mouse->kind == MOUSE_PRESS) {
        widget->pressed = hole;
        widget->press_waits = hole == held;
        return !widget->press_waits;
    }
    return mouse->kind == MOUSE_RELEASE && held != CHECKERS_NONE && widget->pressed == held &&
           (hole != held || widget->press_waits);
}

void board_widget_mouse(BoardWidget *widget, const Mouse *mouse)
{
    const int hole = star_hole_at(&widget->layout, mouse->x, mouse->y);
    const int seat = players_panel_seat_at(widget->panel, widget->game, mouse->x, mouse->y);
    if (mouse->kind == MOUSE_PRESS && seat != CHECKERS_NONE) {
        show_path_of(widget, seat == widget->path_seat ? CHECKERS_NONE : seat);
    } else if (mouse->kind == MOUSE_RIGHT_PRESS) {
        move_picker_drop(&widget->picker);
    } else if (mouse_picks(widget, mouse, hole) && hole != CHECKERS_NONE && is_picking(widget)) {
        move_picker_point(&widget->picker, hole);
        pick(widget);
    }
}
