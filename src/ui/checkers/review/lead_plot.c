#include "ui/checkers/review/lead_plot.h"

#include "checkers/review/mistakes.h"
#include "ui/checkers/board/seat_look.h"

#include <stdlib.h>

enum { LEAST_SCALE = 8 }; /* in steps, so that a close game looks close */

int lead_plot_turns_at(Rect box, const Transcript *transcript, int x)
{
    const int span = MAX(box.width - 1, 1);
    return ((x - box.x) * transcript_length(transcript) + span / 2) / span;
}

/* Only whole rounds, or whoever moved last would seem to lead. */
static const Checkers *position_at(Rect box, const Transcript *transcript, int x)
{
    const int played = lead_plot_turns_at(box, transcript, x);
    const int round = checkers_seats(transcript_position(transcript, 0))->count;
    return transcript_position(
        transcript, played == transcript_length(transcript) ? played : played - played % round);
}

void lead_plot_draw(Frame *frame, Rect box, const Transcript *transcript, int seat, int played)
{
    const Look *look = frame->look;
    const Style chalk = {frame->palette->chalk, COLOR_NONE, 0};
    const int half = (box.height - 2) / 2;
    const int axis = box.y + half;
    const int grain = look_has_pixels(look) ? 2 : 1;
    int scale = LEAST_SCALE;
    for (int x = box.x; x < box.x + box.width; x++) {
        const int lead = abs(checkers_lead(position_at(box, transcript, x), seat));
        scale = MAX(scale, lead);
    }
    for (int x = box.x; x < box.x + box.width; x++) {
        const Checkers *position = position_at(box, transcript, x);
        const int lead = checkers_lead(position, seat);
        const int leader = lead > 0 ? seat : checkers_rival(position, seat);
        canvas_put(frame->canvas, x, axis, U'─', chalk);
        for (int i = 0; i < (abs(lead) * half * grain + scale - 1) / scale; i++) {
            const int y = lead > 0 ? grain * axis - 1 - i : grain * (axis + 1) + i;
            if (grain == 2)
                canvas_pixel(frame->canvas, x, y, seat_color(look, leader));
            else
                canvas_put(frame->canvas, x, y, seat_glyph(look, leader),
                           (Style){seat_color(look, leader), COLOR_NONE, 0});
        }
    }
    const int mark = played * (box.width - 1) / MAX(transcript_length(transcript), 1);
    canvas_put(frame->canvas, box.x + mark, axis, '|', chalk);
    canvas_put(frame->canvas, box.x + mark, box.y + box.height - 1, '^', chalk);
}
