#include "ui/sokoban/play/animation.h"

#include <glib.h>
#include <string.h>

/* However long the move, it takes no more than this many frames. */
enum { MOST_FRAMES = 20 };
static const double frame_interval = 0.025;

static const char *last_move(const Animation *animation)
{
    return game_history_entry(current_game(animation->current), animation->played - 1);
}

static void advance(void *data)
{
    Animation *animation = data;
    animation->steps_behind -= MIN(animation->steps_behind, animation->stride);
    if (animation->steps_behind > 0)
        timer_start(&animation->timer, app_events(animation->current->app), frame_interval, advance,
                    animation);
}

void animation_follow(Animation *animation)
{
    const size_t before = animation->played;
    animation->played = game_history_played(current_game(animation->current));
    animation_stop(animation);
    if (animation->played != before + 1 || !app_look(animation->current->app)->animate ||
        g_str_equal(last_move(animation), GAME_RESTART))
        return;
    animation->steps_behind = strlen(last_move(animation));
    animation->stride = 1 + animation->steps_behind / MOST_FRAMES;
    advance(animation);
}

const char *animation_pending(const Animation *animation)
{
    if (animation->steps_behind == 0)
        return "";
    return strchr(last_move(animation), '\0') - animation->steps_behind;
}

void animation_stop(Animation *animation)
{
    timer_stop(&animation->timer);
    animation->steps_behind = 0;
}
