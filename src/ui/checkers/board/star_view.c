#include "ui/checkers/board/star_view.h"

#include "ui/checkers/board/seat_look.h"
#include "ui/checkers/board/star_painter.h"

#include <glib.h>
#include <math.h>

StarScene star_scene_of(const Checkers *game)
{
    StarScene scene = {.cursor = CHECKERS_NONE, .held = CHECKERS_NONE};
    for (int hole = 0; hole < CHECKERS_HOLES; hole++)
        scene.pieces[hole] = checkers_piece_at(game, hole);
    for (int seat = 0; seat < CHECKERS_CAMPS; seat++)
        scene.is_seated[seat] = checkers_status(game, seat) != CHECKERS_ABSENT;
    scene.has_deep_camps = checkers_house_rules(game) & CHECKERS_FIFTEEN_PIECES;
    return scene;
}

static bool is_on_trail(const StarScene *scene, int hole)
{
    for (int i = 0; i < scene->trail.length && i <= scene->trail.length - 1 - scene->hops_to_go;
         i++) {
        if (scene->trail.holes[i] == hole)
            return true;
    }
    return false;
}

/* Where rows are a whole number of lines apart, glyphs make the rounder marks. */
static bool paints_marks(const StarPainter *painter)
{
    return painter->layout->scale.down % 2 == 1;
}

static void draw_marble(const StarPainter *painter, StarPoint point, int seat, unsigned flags)
{
    if (painter->layout->scale.is_painted) {
        star_paint_marble(painter, point, seat, flags & STYLE_REVERSE);
        return;
    }
    const Style style = {seat_color(painter->look, seat), COLOR_NONE, STYLE_BOLD | flags};
    star_put(painter, point, 0, seat_glyph(painter->look, seat), style);
    if (painter->layout->scale.marble_width > 1) {
        star_put(painter, point, -1, '(', style);
        star_put(painter, point, 1, ')', style);
    }
}

typedef struct {
    uint32_t glyph;
    Color color;
    double size; /* of the dot that stands for it in pixels; 0 for a ring */
} Mark;

static Mark mark_of(const StarPainter *painter, int hole)
{
    const StarScene *scene = painter->scene;
    const bool is_large = painter->layout->scale.is_painted;
    if (scene->in_reach[hole])
        return (Mark){U'○', painter->look->palette->reach, 0};
    if (scene->trail_is_hint && hole == scene->trail.holes[scene->trail.length - 1])
        return (Mark){U'×', painter->trail, 0};
    if (is_on_trail(scene, hole))
        return (Mark){is_large ? U'●' : U'•', painter->trail, 0.6};
    if (is_large)
        return (Mark){U'●', COLOR(0x626262, ANSI_BLUE), 0.25};
    return (Mark){U'·', COLOR(0xA8A8A8, ANSI_WHITE), 0.25};
}

static void draw_empty_hole(const StarPainter *painter, int hole, unsigned flags)
{
    const StarPoint point = star_point_of(painter->layout, hole);
    const Mark mark = mark_of(painter, hole);
    if (painter->layout->scale.is_painted && mark.size == 0)
        star_paint_ring(painter, point, mark.color);
    else if (paints_marks(painter))
        star_paint_dot(painter, point, mark.color, mark.size);
    else
        star_put(painter, point, 0, mark.glyph,
                 (Style){mark.color, COLOR_NONE, flags | (mark.size == 0 ? STYLE_BOLD : 0)});
}

static void draw_hole(const StarPainter *painter, int hole)
{
    const StarScene *scene = painter->scene;
    const StarLayout *layout = painter->layout;
    /* With no room for brackets, the cursor is reverse video. */
    unsigned flags = hole == scene->cursor && layout->scale.across == 2 ? STYLE_REVERSE : 0;
    if (scene->pieces[hole] == CHECKERS_NONE) {
        draw_empty_hole(painter, hole, flags);
        return;
    }
    if (hole == scene->held)
        flags |= STYLE_REVERSE;
    else if (is_on_trail(scene, hole))
        flags |= STYLE_UNDERLINE;
    draw_marble(painter, star_point_of(layout, hole), scene->pieces[hole], flags);
}

static void draw_brackets(const StarPainter *painter, int hole, Color color)
{
    const StarScale *scale = &painter->layout->scale;
    const StarPoint point = star_point_of(painter->layout, hole);
    const Style style = {color, COLOR_NONE, STYLE_BOLD};
    if (scale->is_painted && !star_has_small_marbles(painter->layout)) {
        /* A cell on each side: a ring of pixels would cost too many bytes on each cursor move. */
        const Style solid = {painter->look->palette->ink, color, 0};
        star_put(painter, point, -scale->across / 2, U'►', solid);
        star_put(painter, point, scale->across / 2, U'◄', solid);
    } else if (scale->across > 2) {
        star_put(painter, point, -scale->marble_width / 2 - 1, '[', style);
        star_put(painter, point, scale->marble_width / 2 + 1, ']', style);
    }
}

/* A point `hops` along the trail. */
static StarPoint along_trail(const StarPainter *painter, double hops)
{
    const CheckersPath *trail = &painter->scene->trail;
    const int done = MIN((int)hops, trail->length - 2);
    const StarPoint from = star_point_of(painter->layout, trail->holes[done]);
    const StarPoint to = star_point_of(painter->layout, trail->holes[done + 1]);
    const double part = hops - done;
    return (StarPoint){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
}

static void draw_thread(const StarPainter *painter, double hops)
{
    /* Enough for the longest of long hops. */
    const int steps_a_hop = CHECKERS_ROWS * painter->layout->scale.across;
    for (int step = 0; step < hops * steps_a_hop; step++) {
        const StarPoint point = along_trail(painter, (double)step / steps_a_hop);
        canvas_pixel(painter->canvas, (int)point.x, (int)point.y, color_darker(painter->trail, 35));
    }
}

void star_draw(Frame *frame, const StarLayout *layout, const StarScene *scene)
{
    const Look *look = frame->look;
    const Color trail =
        scene->trail_is_hint ? look->palette->hint : seat_color(look, scene->trail_seat);
    const StarPainter painter = {frame->canvas, look, layout, scene, trail};
    const bool is_painted = layout->scale.is_painted;
    const double hops_done = scene->trail.length - 1 - scene->hops_to_go;
    if (look->depth != DEPTH_NONE)
        star_draw_ground(&painter);
    if (paints_marks(&painter))
        draw_thread(&painter, hops_done);
    for (int hole = 0; hole < CHECKERS_HOLES; hole++) {
        if (star_has_hole(layout, hole))
            draw_hole(&painter, hole);
    }
    /* Pixels glide; a glyph jumps from hole to hole. */
    if (scene->hops_to_go > 0)
        draw_marble(&painter, along_trail(&painter, is_painted ? hops_done : round(hops_done)),
                    scene->trail_seat, 0);
    if (scene->trail_is_hint)
        draw_brackets(&painter, scene->trail.holes[0], trail);
    if (scene->cursor != CHECKERS_NONE && !(is_painted && scene->cursor == scene->held))
        draw_brackets(&painter, scene->cursor, look->palette->cursor);
}
