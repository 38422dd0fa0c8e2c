#include "ui/terminal/canvas.h"

#include "base/utf8.h"

#include <glib.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

void canvas_reset(Canvas *canvas, int width, int height, bool ascii)
{
    CanvasCell *cells = canvas->cells;
    if (!cells || width != canvas->width || height != canvas->height) {
        free(cells);
        cells = g_malloc0_n((size_t)width * (size_t)height, sizeof *cells);
    }
    *canvas = (Canvas){.width = width,
                       .height = height,
                       .cells = cells,
                       .clip = {0, 0, width, height},
                       .ascii = ascii};
    for (int i = 0; i < width * height; i++)
        cells[i] = (CanvasCell){.glyph = ' ', .style = STYLE_PLAIN};
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    *canvas = (Canvas){0};
}

static uint64_t hash_in(uint64_t hash, uint32_t value)
{
    return hash * 0x100000001B3U + value;
}

static uint64_t hash_glyph(uint64_t hash, const CanvasCell *cell)
{
    for (int i = 0; i < CANVAS_MOST_MARKS && cell->marks[i]; i++)
        hash = hash_in(hash, cell->marks[i]);
    return hash_in(hash, cell->glyph);
}

uint64_t canvas_hash(const Canvas *canvas)
{
    uint64_t hash = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const CanvasCell *cell = &canvas->cells[i];
        hash = hash_in(hash_glyph(hash, cell), cell->style.flags);
        hash = hash_in(hash_in(hash, cell->style.fg), cell->style.bg);
    }
    return hash;
}

uint64_t canvas_hash_glyphs(const Canvas *canvas, int y)
{
    uint64_t hash = 0;
    for (int x = 0; x < canvas->width; x++)
        hash = hash_glyph(hash, &canvas->cells[y * canvas->width + x]);
    return hash;
}

Rect canvas_clip(Canvas *canvas, Rect rect)
{
    const Rect old = canvas->clip;
    const int x = MAX(old.x, rect.x);
    const int y = MAX(old.y, rect.y);
    canvas->clip = (Rect){x, y, MIN(old.x + old.width, rect.x + rect.width) - x,
                          MIN(old.y + old.height, rect.y + rect.height) - y};
    return old;
}

static uint32_t ascii_likeness(uint32_t glyph)
{
    static const struct {
        const char *glyphs;
        char likeness;
    } likenesses[] = {
        {"─━═–—−", '-'},   {"│┃║", '|'},  {"╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛╔╗╚╝", '+'},
        {"█▀▄▌▐■▓▒", '#'}, {"·…░", '.'},  {"●•★✓♪◆", '*'},
        {"○◇", 'o'},       {"←◀‹◂", '<'}, {"→▶›▸", '>'},
        {"↑▲▴", '^'},      {"↓▼▾", 'v'},  {"×✗", 'x'},
        {"‘’", '\''},      {"“”", '"'},   {"àáâãäå", 'a'},
        {"èéêë", 'e'},     {"ìíîï", 'i'}, {"òóôõöø", 'o'},
        {"ùúûü", 'u'},     {"ç", 'c'},    {"ñ", 'n'},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(likenesses); i++)
        if (g_utf8_strchr(likenesses[i].glyphs, -1, glyph))
            return (uint32_t)likenesses[i].likeness;
    return '?';
}

static uint32_t stand_in(const Canvas *canvas, uint32_t glyph)
{
    const uint32_t likeness = ascii_likeness(glyph);
    const bool has_sure_width = g_unichar_iswide(glyph) || !g_unichar_iswide_cjk(glyph);
    return likeness == '?' && canvas->keeps_scripts && has_sure_width ? glyph : likeness;
}

/* The cell to draw in, with any wide glyph that overlaps it blanked; NULL outside the clip. */
static CanvasCell *claim(Canvas *canvas, int x, int y)
{
    if (!rect_contains(canvas->clip, x, y))
        return NULL;
    CanvasCell *cell = &canvas->cells[y * canvas->width + x];
    if (cell->glyph == 0 && x > 0)
        cell[-1] = (CanvasCell){.glyph = ' ', .style = cell[-1].style};
    if (x + 1 < canvas->width && cell[1].glyph == 0)
        cell[1].glyph = ' ';
    return cell;
}

static void set(Canvas *canvas, int x, int y, uint32_t glyph, Style style)
{
    CanvasCell *cell = claim(canvas, x, y);
    if (!cell)
        return;
    if (style.bg == COLOR_NONE)
        style.bg = cell->style.bg;
    *cell = (CanvasCell){.glyph = glyph, .style = style};
}

/* Format characters and variation selectors are left out: with them a terminal may reorder, join
 * or widen glyphs, and the columns would no longer be ours. */
static void add_mark(Canvas *canvas, int x, int y, uint32_t mark)
{
    const bool is_selector = mark >= 0xFE00 && mark <= 0xFE0F;
    if (canvas->ascii || is_selector || g_unichar_type(mark) == G_UNICODE_FORMAT ||
        !rect_contains(canvas->clip, x, y))
        return;
    CanvasCell *cell = &canvas->cells[y * canvas->width + x];
    cell -= cell->glyph == 0;
    int count = 0;
    while (count < CANVAS_MOST_MARKS && cell->marks[count])
        count++;
    if (count < CANVAS_MOST_MARKS)
        cell->marks[count] = mark;
}

int canvas_put(Canvas *canvas, int x, int y, uint32_t glyph, Style style)
{
    if (!utf8_is_printable(glyph))
        glyph = glyph == '\t' || glyph == '\n' ? ' ' : '?';
    const int width = unichar_columns(glyph);
    if (width == 0) {
        add_mark(canvas, x - 1, y, glyph);
        return 0;
    }
    if (canvas->ascii && glyph > '~')
        glyph = stand_in(canvas, glyph);
    const bool whole =
        rect_contains(canvas->clip, x, y) && rect_contains(canvas->clip, x + width - 1, y);
    set(canvas, x, y, whole ? glyph : ' ', style);
    if (width == 2)
        set(canvas, x + 1, y, whole && glyph > '~' ? 0 : ' ', style);
    return width;
}

/* Names of files need not be UTF-8: each bad byte shows as '?'. */
static uint32_t next_glyph(const char **text)
{
    const gunichar glyph = g_utf8_get_char_validated(*text, -1);
    const bool valid = g_unichar_validate(glyph);
    *text = valid ? g_utf8_next_char(*text) : *text + 1;
    return valid ? glyph : '?';
}

static int put_span(Canvas *canvas, int x, int y, Style style, const char *text, const char *end)
{
    int columns = 0;
    while (text < end) {
        const uint32_t glyph = next_glyph(&text);
        if (columns > 0 || unichar_columns(glyph) > 0) /* a mark must not land on another's text */
            columns += canvas_put(canvas, x + columns, y, glyph, style);
    }
    return columns;
}

int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text)
{
    return put_span(canvas, x, y, style, text, text + strlen(text));
}

int canvas_textf(Canvas *canvas, int x, int y, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return canvas_text(canvas, x, y, style, text);
}

typedef struct {
    const char *end;
    int columns;
} Span;

/* As much of the text before `limit` as fits in `room` columns. */
static Span fitting(const char *text, const char *limit, int room)
{
    Span span = {text, 0};
    while (span.end < limit) {
        const int width = unichar_columns(next_glyph(&text));
        if (span.columns + width > room)
            break;
        span = (Span){text, span.columns + width};
    }
    return span;
}

static int aligned_x(Rect box, Align align, int columns)
{
    const int spare = box.width - columns;
    return box.x + (align == ALIGN_LEFT ? 0 : align == ALIGN_CENTRE ? spare / 2 : spare);
}

int canvas_label(Canvas *canvas, Rect box, Align align, Style style, const char *text)
{
    if (box.width <= 0)
        return 0;
    const char *limit = text + strlen(text);
    const Span all = fitting(text, limit, box.width);
    if (all.end == limit)
        return put_span(canvas, aligned_x(box, align, all.columns), box.y, style, text, limit);
    const Span part = fitting(text, limit, box.width - 1);
    put_span(canvas, box.x, box.y, style, text, part.end);
    return part.columns + canvas_put(canvas, box.x + part.columns, box.y, U'…', style);
}

int canvas_labelf(Canvas *canvas, Rect box, Align align, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return canvas_label(canvas, box, align, style, text);
}

int canvas_paragraph(Canvas *canvas, Rect box, Align align, Style style, const char *text)
{
    int rows = 0;
    for (; *text; rows++) {
        const Span line = fitting(text, text + utf8_line_length(text, box.width), INT_MAX);
        if (canvas && rows < box.height)
            put_span(canvas, aligned_x(box, align, line.columns), box.y + rows, style, text,
                     line.end);
        text = line.end + (*line.end == ' ' || *line.end == '\n');
    }
    return rows;
}

int canvas_paragraph_rows(const char *text, int width)
{
    return canvas_paragraph(NULL, (Rect){0, 0, width, 0}, ALIGN_LEFT, STYLE_PLAIN, text);
}

void canvas_restyle(Canvas *canvas, int x, int y, Style style)
{
    if (rect_contains(canvas->clip, x, y))
        canvas->cells[y * canvas->width + x].style = style;
}

void canvas_fill(Canvas *canvas, Rect rect, uint32_t glyph, Style style)
{
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            CanvasCell *cell = claim(canvas, x, y);
            if (cell) {
                cell->style.bg = COLOR_NONE;
                canvas_put(canvas, x, y, glyph, style);
            }
        }
    }
}

void canvas_border(Canvas *canvas, Rect rect, Style style)
{
    const int right = rect.x + rect.width - 1;
    const int bottom = rect.y + rect.height - 1;
    for (int x = rect.x; x <= right; x++) {
        canvas_put(canvas, x, rect.y, x == rect.x ? U'╭' : x == right ? U'╮' : U'─', style);
        canvas_put(canvas, x, bottom, x == rect.x ? U'╰' : x == right ? U'╯' : U'─', style);
    }
    for (int y = rect.y + 1; y < bottom; y++) {
        canvas_put(canvas, rect.x, y, U'│', style);
        canvas_put(canvas, right, y, U'│', style);
    }
}

void canvas_pixel(Canvas *canvas, int x, int y, Color color)
{
    CanvasCell *cell = y < 0 ? NULL : claim(canvas, x, y / 2);
    if (!cell)
        return;
    Color halves[2] = {cell->glyph == U'▀' ? cell->style.fg : cell->style.bg,
                       cell->glyph == U'▄' ? cell->style.fg : cell->style.bg};
    halves[y % 2] = color;
    /* The page's own colour exists only as a background. Otherwise the lower block is better:
     * in many fonts the upper one stops a hair short of the cell's top. */
    if (halves[0] == halves[1] || canvas->ascii)
        *cell = (CanvasCell){.glyph = ' ', .style = {COLOR_NONE, color, 0}};
    else if (halves[1] == COLOR_NONE)
        *cell = (CanvasCell){.glyph = U'▀', .style = {halves[0], COLOR_NONE, 0}};
    else
        *cell = (CanvasCell){.glyph = U'▄', .style = {halves[1], halves[0], 0}};
}

void canvas_quarter(Canvas *canvas, int x, int y, Color color)
{
    /* By their quarters, a bit each in reading order. */
    static const uint32_t blocks[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    CanvasCell *cell = x < 0 || y < 0 ? NULL : claim(canvas, x / 2, y / 2);
    if (!cell)
        return;
    unsigned quarters = 1U << (y % 2 * 2 + x % 2);
    Color rest = cell->style.bg;
    if (cell->style.fg == color) {
        for (unsigned i = 0; blocks[i]; i++)
            quarters |= blocks[i] == cell->glyph ? i : 0;
    } else if (cell->glyph == (y % 2 ? U'▀' : U'▄')) {
        rest = cell->style.fg;
    }
    *cell = (CanvasCell){.glyph = blocks[quarters], .style = {color, rest, 0}};
}

void canvas_pixels(Canvas *canvas, Rect pixels, Color color)
{
    for (int y = pixels.y; y < pixels.y + pixels.height; y++)
        for (int x = pixels.x; x < pixels.x + pixels.width; x++)
            canvas_pixel(canvas, x, y, color);
}

void canvas_bitmap(Canvas *canvas, Rect rect, const Bitmap *bitmap, int column, int row)
{
    canvas->has_bitmap = true;
    for (int y = 0; y < rect.height; y++) {
        for (int x = 0; x < rect.width; x++) {
            CanvasCell *cell = claim(canvas, rect.x + x, rect.y + y);
            if (cell)
                *cell = (CanvasCell){.glyph = ' ',
                                     .bitmap = bitmap,
                                     .column = (uint16_t)(column + x),
                                     .row = (uint16_t)(row + y)};
        }
    }
}
