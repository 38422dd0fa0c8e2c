#include "ui/sokoban/play/view_options.h"

#include "base/translate.h"
#include "sokoban/rules/direction.h"

BoardScene view_options_scene(const CurrentLevel *current, const Level *board)
{
    const Settings *settings = app_settings(current->app);
    return (BoardScene){
        .level = board,
        .focus = level_player(board),
        .orientation = snapshots_view(current->branches.snapshots),
        .grid = settings_is_on(settings, SWITCH_GRID),
        .dead = settings_is_on(settings, SWITCH_DEAD_SQUARES) ? current->dead_squares : NULL,
        .plan = &current->start};
}

int view_options_direction(const CurrentLevel *current, const Event *event)
{
    return board_direction_of(snapshots_view(current->branches.snapshots), event->dx, event->dy);
}

static void orient(CurrentLevel *current, int turns, int mirrored)
{
    snapshots_set_view(current->branches.snapshots, turns % DIRECTIONS + mirrored);
    snapshots_save(current->branches.snapshots);
}

static void turn(void *owner)
{
    CurrentLevel *current = owner;
    const int view = snapshots_view(current->branches.snapshots);
    orient(current, view + 1, view & BOARD_MIRRORED);
}

/* Left and right change places on the screen, so the turns so far run the other way. */
static void mirror(void *owner)
{
    CurrentLevel *current = owner;
    const int view = snapshots_view(current->branches.snapshots);
    orient(current, DIRECTIONS - view % DIRECTIONS, ~view & BOARD_MIRRORED);
}

static void straighten(void *owner)
{
    orient(owner, 0, 0);
}

static void flip(const CurrentLevel *current, Switch which)
{
    Settings *settings = app_settings(current->app);
    settings_turn(settings, which, !settings_is_on(settings, which));
}

static void switch_grid(void *owner)
{
    flip(owner, SWITCH_GRID);
}

static void switch_dead_squares(void *owner)
{
    flip(owner, SWITCH_DEAD_SQUARES);
}

void view_options_offer(CurrentLevel *current)
{
    const BoardScene now = view_options_scene(current, &current->start);
    const char *dead = now.dead ? _("Hide dead squares") : _("Show dead squares");
    const Choice choices[] = {
        {{_("Turn clockwise"), 't'}, turn},
        {{_("Mirror"), 'm'}, mirror},
        {{now.grid ? _("Hide the grid") : _("Show a grid"), 'g'}, switch_grid},
        {{current->dead_squares ? dead : NULL, 'x'}, switch_dead_squares},
        {{now.orientation ? _("As it was drawn") : NULL, 'o'}, straighten},
    };
    current_offer(
        current,
        (Dialog){.title = _("View"), .text = _("The keys follow the screen."), .owner = current},
        choices, G_N_ELEMENTS(choices));
}
