/* How the music panel looks. */
#ifndef UI_MUSIC_VIEW_H
#define UI_MUSIC_VIEW_H

#include "music/player.h"
#include "ui/terminal/key_name.h"
#include "ui/widgets/list.h"

/* Where things were last drawn, for the mouse. */
typedef struct {
    Rect box;
    Rect previous;
    Rect play;
    Rect next;
    Rect quieter;
    Rect volume;
    Rect louder;
    List list;
    KeyName add_key; /* these two are for an empty list to name */
    KeyName builtin_key;
} MusicView;

void music_view_draw(MusicView *view, const Player *player, Frame *frame);

#endif
