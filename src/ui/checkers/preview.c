#include "ui/checkers/checkers_screen.h"

#include "ui/checkers/star_view.h"

void checkers_screen_preview(Frame *frame, Rect room)
{
    const CheckersSeats seats = checkers_usual_seats(CHECKERS_CAMPS);
    Checkers *game = checkers_new(&seats, CHECKERS_FAIR);
    const StarScene scene = star_scene_of(game);
    const StarLayout layout = star_fit(frame->look, room, 0);
    const Rect clip = canvas_clip(frame->canvas, room);
    star_draw(frame, &layout, &scene);
    frame->canvas->clip = clip;
    checkers_free(game);
}
