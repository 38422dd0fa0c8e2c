#include "ui/checkers/local/checkers_screen.h"

#include "ui/checkers/board/star_view.h"

void checkers_screen_preview(Frame *frame, Rect room)
{
    StarLayout layout = star_fit(frame->look, STAR_FULL_SIZE, room, 0);
    if (layout.box.height > room.height || layout.scale.across == 2)
        layout = star_fit(frame->look, STAR_MINIATURE_SIZE, room, 0);
    StarScene scene = {.cursor = CHECKERS_NONE, .held = CHECKERS_NONE};
    for (int hole = 0; hole < CHECKERS_HOLES; hole++)
        scene.pieces[hole] = star_camp_of(&layout, hole);
    for (int seat = 0; seat < CHECKERS_CAMPS; seat++)
        scene.is_seated[seat] = true;
    const Rect clip = canvas_clip(frame->canvas, room);
    star_draw(frame, &layout, &scene);
    frame->canvas->clip = clip;
}
