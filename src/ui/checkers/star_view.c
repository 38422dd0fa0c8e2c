#include "ui/checkers/star_view.h"

#include "base/numbers.h"
#include "ui/checkers/seat_look.h"

#include <math.h>

/* In rows from the middle of the board. */
static const double camp_begins = 4.5;
static const double rim_ends = 5;
static const double tip_ends = 9;

typedef struct {
    Canvas *canvas;
    const Look *look;
    const StarLayout *layout;
    const StarScene *scene;
    Color trail;
} Painter;

StarScene star_scene_of(const Checkers *game)
{
    StarScene scene = {.cursor = CHECKERS_NONE, .held = CHECKERS_NONE};
    for (int hole = 0; hole < CHECKERS_HOLES; hole++)
        scene.pieces[hole] = checkers_piece_at(game, hole);
    for (int seat = 0; seat < CHECKERS_CAMPS; seat++)
        scene.is_seated[seat] = checkers_status(game, seat) != CHECKERS_ABSENT;
    return scene;
}

/* A deep shade that keeps its hue among 256 colours, where mere darkening gives grey. */
static Color deep_shade(Color color)
{
    const int red = (int)(color >> 16 & 0xFF);
    const int green = (int)(color >> 8 & 0xFF);
    const int blue = (int)(color & 0xFF);
    const int middle =
        (int_max(red, int_max(green, blue)) + int_min(red, int_min(green, blue))) / 2;
    const int rgb =
        (red > middle ? 0x5F0000 : 0) | (green > middle ? 0x5F00 : 0) | (blue > middle ? 0x5F : 0);
    return COLOR(rgb ? rgb : 0x444444, ANSI_BLACK);
}

/* The bare board at a point: felt, a tinted camp, the rim, or COLOR_NONE beyond it. */
static Color ground_at(const Painter *painter, StarPoint point)
{
    const StarLayout *layout = painter->layout;
    const StarPoint middle = star_middle(layout);
    const double y = (middle.y - point.y) / layout->scale.down;
    const double x = ((point.x - middle.x) / layout->scale.across - y) / 2;
    const double towards[CHECKERS_CAMPS] = {y, x + y, x, -y, -x - y, -x};
    double triangles[2] = {0, 0};
    int camp = 0;
    for (int i = 0; i < CHECKERS_CAMPS; i++) {
        triangles[i % 2] = fmax(triangles[i % 2], towards[i]);
        camp = towards[i] > towards[camp] ? i : camp;
    }
    const double inside =
        fmin(rim_ends - fmin(triangles[0], triangles[1]), tip_ends - towards[camp]);
    const double pixels_inside = inside * layout->scale.down - 0.001;
    if (pixels_inside < 0)
        return COLOR_NONE;
    if (pixels_inside < 1)
        return painter->look->palette->frame;
    const int seat = checkers_target(int_wrap(camp - layout->sixths, CHECKERS_CAMPS));
    if (towards[camp] > camp_begins && painter->scene->is_seated[seat])
        return deep_shade(seat_color(painter->look, seat));
    return painter->look->palette->felt;
}

static void draw_ground(const Painter *painter)
{
    const Rect box = painter->layout->box;
    for (int y = 2 * box.y; y < 2 * (box.y + box.height); y++) {
        /* Without half blocks a cell has one colour, that of its middle. */
        const double at = painter->look->ascii ? y | 1 : y + 0.5;
        for (int x = box.x; x < box.x + box.width; x++) {
            const Color color = ground_at(painter, (StarPoint){x + 0.5, at});
            if (color != COLOR_NONE)
                canvas_pixel(painter->canvas, x, y, color);
        }
    }
}

static bool is_on_trail(const StarScene *scene, int hole)
{
    for (int i = 0; i < scene->trail.length - scene->hops_to_go; i++) {
        if (scene->trail.holes[i] == hole)
            return true;
    }
    return false;
}

static bool ends_trail(const StarScene *scene, int hole)
{
    return scene->trail.length > 0 && scene->trail.holes[scene->trail.length - 1] == hole;
}

static void put(const Painter *painter, StarPoint point, int aside, uint32_t glyph, Style style)
{
    if (style.bg == COLOR_NONE)
        style.bg = ground_at(painter, point);
    canvas_put(painter->canvas, (int)point.x + aside, (int)point.y / 2, glyph, style);
}

static void letter_marble(const Painter *painter, StarPoint point, int seat, unsigned flags)
{
    const Style style = {seat_color(painter->look, seat), COLOR_NONE, STYLE_BOLD | flags};
    put(painter, point, 0, seat_glyph(painter->look, seat), style);
    if (painter->layout->scale.marble_width > 1) {
        put(painter, point, -1, '(', style);
        put(painter, point, 1, ')', style);
    }
}

static void letter_hole(const Painter *painter, int hole)
{
    const StarScene *scene = painter->scene;
    const Palette *palette = painter->look->palette;
    const StarPoint point = star_point_of(painter->layout, hole);
    /* With no room for brackets, the cursor is reverse video. */
    const unsigned flags =
        hole == scene->cursor && painter->layout->scale.across == 1 ? STYLE_REVERSE : 0;
    if (scene->pieces[hole] != CHECKERS_NONE)
        letter_marble(painter, point, scene->pieces[hole],
                      flags | (hole == scene->held ? STYLE_REVERSE : 0) |
                          (hole != scene->held && is_on_trail(scene, hole) ? STYLE_UNDERLINE : 0));
    else if (scene->in_reach[hole])
        put(painter, point, 0, U'○', (Style){palette->reach, COLOR_NONE, STYLE_BOLD | flags});
    else if (is_on_trail(scene, hole))
        put(painter, point, 0, scene->trail_is_hint && ends_trail(scene, hole) ? U'×' : U'•',
            (Style){painter->trail, COLOR_NONE, STYLE_BOLD | flags});
    else
        put(painter, point, 0, U'·',
            (Style){color_with_ansi(palette->muted, ANSI_WHITE), COLOR_NONE, flags});
}

static void letter_brackets(const Painter *painter, int hole, Color color, const char *pair)
{
    if (painter->layout->scale.across == 1)
        return;
    const StarPoint point = star_point_of(painter->layout, hole);
    const int aside = painter->layout->scale.marble_width / 2 + 1;
    const Style style = {color, COLOR_NONE, STYLE_BOLD};
    put(painter, point, -aside, (uint32_t)pair[0], style);
    put(painter, point, aside, (uint32_t)pair[1], style);
}

typedef struct {
    Color face;
    Color light; /* towards the top left */
    Color shade;
    double size;   /* as a part of a marble's */
    double hollow; /* the same, for a ring's inside */
} Disc;

static void paint_disc(const Painter *painter, StarPoint centre, const Disc *disc)
{
    const StarScale *scale = &painter->layout->scale;
    const int left = (int)lround(centre.x - scale->marble_width / 2.0);
    const int top = (int)lround(centre.y - scale->marble_height / 2.0);
    for (int row = 0; row < scale->marble_height; row++) {
        for (int column = 0; column < scale->marble_width; column++) {
            const double x = (2.0 * column + 1) / scale->marble_width - 1;
            const double y = (2.0 * row + 1) / scale->marble_height - 1;
            const double out = hypot(x, y);
            if (out > disc->size || out < disc->hollow)
                continue;
            Color color = disc->face;
            if (hypot(x + 0.42, y + 0.42) < 0.3)
                color = disc->light;
            else if (hypot(x + 0.2, y + 0.2) > 1.02)
                color = disc->shade;
            canvas_pixel(painter->canvas, left + column, top + row, color);
        }
    }
}

static void paint_dot(const Painter *painter, StarPoint centre, Color color, double size,
                      double hollow)
{
    paint_disc(painter, centre, &(Disc){color, color, color, size, hollow});
}

static void paint_marble(const Painter *painter, StarPoint centre, int seat, bool is_held)
{
    const Color color = seat_color(painter->look, seat);
    const bool is_tiny = painter->layout->scale.marble_width < 5;
    paint_disc(
        painter, centre,
        &(Disc){color, color_lighter(color, 65), color_darker(color, 28), is_tiny ? 0.9 : 1, 0});
    if (is_held)
        paint_dot(painter, centre, painter->look->palette->cursor, 1, 0.7);
    const Color ink = color_with_ansi(color_darker(color, 55), ANSI_BLACK);
    const StarPoint snapped = {centre.x, round(centre.y * 2) / 2};
    put(painter, snapped, 0, seat_glyph(painter->look, seat), (Style){ink, color, 0});
}

static void paint_hole(const Painter *painter, int hole)
{
    const StarScene *scene = painter->scene;
    const Palette *palette = painter->look->palette;
    const StarPoint point = star_point_of(painter->layout, hole);
    const bool is_roomy = painter->layout->scale.marble_width >= 5;
    if (scene->pieces[hole] != CHECKERS_NONE) {
        paint_marble(painter, point, scene->pieces[hole], hole == scene->held);
    } else if (scene->in_reach[hole]) {
        paint_dot(painter, point, palette->reach, is_roomy ? 1 : 0.9, is_roomy ? 0.7 : 0.5);
    } else if (scene->trail_is_hint && ends_trail(scene, hole)) {
        paint_dot(painter, point, painter->trail, is_roomy ? 1 : 0.9, is_roomy ? 0.7 : 0.5);
    } else if (is_on_trail(scene, hole)) {
        paint_dot(painter, point, painter->trail, is_roomy ? 0.6 : 0.7, 0);
    } else {
        const Color hollow = COLOR(0x080808, ANSI_BLUE);
        paint_disc(painter, point, &(Disc){hollow, hollow, hollow, 0.6, 0});
    }
}

static void paint_brackets(const Painter *painter, int hole, Color color)
{
    const StarScale *scale = &painter->layout->scale;
    const StarPoint point = star_point_of(painter->layout, hole);
    const int height = int_min(scale->marble_height, 4 + scale->marble_height % 2);
    for (int side = -1; side <= 1; side += 2) {
        const Rect bar = {(int)point.x + side * scale->across, (int)lround(point.y - height / 2.0),
                          1, height};
        canvas_pixels(painter->canvas, bar, color);
    }
}

/* A point `hops` along the trail. */
static StarPoint along_trail(const Painter *painter, double hops)
{
    const CheckersPath *trail = &painter->scene->trail;
    const int done = int_min((int)hops, trail->length - 2);
    const StarPoint from = star_point_of(painter->layout, trail->holes[done]);
    const StarPoint to = star_point_of(painter->layout, trail->holes[done + 1]);
    const double part = hops - done;
    return (StarPoint){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
}

static void paint_thread(const Painter *painter, double hops)
{
    const int steps_a_hop = 4 * painter->layout->scale.across;
    for (int step = 0; step < hops * steps_a_hop; step++) {
        const StarPoint point = along_trail(painter, (double)step / steps_a_hop);
        canvas_pixel(painter->canvas, (int)point.x, (int)point.y, color_darker(painter->trail, 35));
    }
}

static void draw_brackets(const Painter *painter, int hole, Color color, const char *pair)
{
    if (painter->layout->scale.is_painted)
        paint_brackets(painter, hole, color);
    else
        letter_brackets(painter, hole, color, pair);
}

void star_draw(Frame *frame, const StarLayout *layout, const StarScene *scene)
{
    const Look *look = frame->look;
    const Color trail =
        scene->trail_is_hint ? look->palette->hint : seat_color(look, scene->trail_seat);
    const Painter painter = {frame->canvas, look, layout, scene, trail};
    const bool is_painted = layout->scale.is_painted;
    const double hops_done = scene->trail.length - 1 - scene->hops_to_go;
    if (look->depth != DEPTH_NONE)
        draw_ground(&painter);
    if (is_painted)
        paint_thread(&painter, hops_done);
    for (int hole = 0; hole < CHECKERS_HOLES; hole++)
        (is_painted ? paint_hole : letter_hole)(&painter, hole);
    if (scene->hops_to_go > 0 && is_painted)
        paint_marble(&painter, along_trail(&painter, hops_done), scene->trail_seat, false);
    else if (scene->hops_to_go > 0)
        letter_marble(&painter, along_trail(&painter, floor(hops_done)), scene->trail_seat, 0);
    if (scene->trail_is_hint)
        draw_brackets(&painter, scene->trail.holes[0], trail, "><");
    if (scene->cursor != CHECKERS_NONE)
        draw_brackets(&painter, scene->cursor, look->palette->cursor, "[]");
}
