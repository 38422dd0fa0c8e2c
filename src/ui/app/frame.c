#include "ui/app/frame.h"

#include "base/utf8.h"

#include <glib.h>

/* The title bar above; the message, the status line and the footer below. */
enum { ROWS_ABOVE = 1, ROWS_BELOW = 3, LEAST_WIDTH = 40, LEAST_HEIGHT = 8 };

Frame frame_begin(Canvas *canvas, const Look *look)
{
    Frame frame = {.canvas = canvas, .look = look, .palette = look->palette};
    frame.area = (Rect){0, ROWS_ABOVE, canvas->width, canvas->height - ROWS_ABOVE - ROWS_BELOW};
    frame_require(&frame, LEAST_WIDTH, LEAST_HEIGHT);
    return frame;
}

bool frame_require(Frame *frame, int width, int height)
{
    if (frame->area.width >= width && frame->area.height >= height)
        return true;
    frame->needed_width = MAX(MAX(frame->needed_width, width), LEAST_WIDTH);
    frame->needed_height =
        MAX(frame->needed_height, MAX(height, LEAST_HEIGHT) + ROWS_ABOVE + ROWS_BELOW);
    return false;
}

void frame_fold(Frame *frame)
{
    frame->is_folded = true;
    frame->area.height += FRAME_FOLDED_ROWS;
    frame->canvas->clip = frame->area;
}

void frame_title(Frame *frame, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(frame->title, sizeof frame->title, format, arguments);
    va_end(arguments);
}

void frame_stat(Frame *frame, const char *label, const char *format, ...)
{
    if (frame->stat_count == FRAME_STATS)
        return;
    FrameStat *stat = &frame->stats[frame->stat_count++];
    utf8_copy(stat->label, sizeof stat->label, label);
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(stat->value, sizeof stat->value, format, arguments);
    va_end(arguments);
}

void frame_message(Frame *frame, Tone tone, const char *format, ...)
{
    frame->message_tone = tone;
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(frame->message, sizeof frame->message, format, arguments);
    va_end(arguments);
}

Style frame_tone_style(const Frame *frame, Tone tone)
{
    const Color colors[] = {[TONE_PLAIN] = COLOR_NONE,
                            [TONE_GOOD] = frame->palette->good,
                            [TONE_WARNING] = frame->palette->warning,
                            [TONE_BAD] = frame->palette->bad};
    return (Style){colors[tone], COLOR_NONE, tone == TONE_PLAIN ? 0 : STYLE_BOLD};
}

Style frame_muted_style(const Frame *frame)
{
    return (Style){frame->palette->muted, COLOR_NONE, 0};
}

Style frame_heading_style(const Frame *frame)
{
    return (Style){frame->palette->accent, COLOR_NONE, STYLE_BOLD};
}

Style frame_chosen_style(const Frame *frame)
{
    const unsigned flags = frame->look->depth == DEPTH_NONE ? STYLE_REVERSE : STYLE_BOLD;
    return (Style){frame->palette->on_bar, frame->palette->bar, flags};
}

Rect frame_panel(Frame *frame, Rect box, Tone tone, const char *heading)
{
    const Style style =
        tone == TONE_PLAIN ? frame_heading_style(frame) : frame_tone_style(frame, tone);
    canvas_fill(frame->canvas, box, ' ', STYLE_PLAIN);
    canvas_border(frame->canvas, box, (Style){style.fg, COLOR_NONE, 0});
    if (heading && *heading)
        canvas_labelf(frame->canvas, rect_inset(box, 2, 0), ALIGN_CENTRE, style, " %s ", heading);
    return rect_inset(box, 2, 1);
}
