#include "ui/terminal/pixel_screen.h"

#include <string.h>

enum { LARGEST_SIXEL_SIDE = 1000 /* pixels; xterm cuts off the rest */ };
enum { ANSI_INK = 30, ANSI_PAPER = 40, ANSI_EXTENDED = 8 };

/* A cell as the terminal has it. Under pixels the text is a blank. */
typedef struct {
    uint32_t characters[1 + CANVAS_MOST_MARKS];
    int ink;
    int paper;
    unsigned flags;
} ShownText;

static const ShownText blank = {.characters = {' '}, .ink = -1, .paper = -1};

typedef struct ShownCell {
    ShownText text;
    uint32_t bitmap;    /* its id, or 0 for none or while the pixels are still to be sent */
    int column, row;    /* in the bitmap */
    uint32_t placement; /* kitty's */
} ShownCell;

typedef struct {
    PixelScreen *screen;
    const Canvas *canvas;
    const Look *look;
    GString *out;
} Update;

static bool shows(const ShownCell *shown, const CanvasCell *cell)
{
    return cell->bitmap && shown->bitmap == cell->bitmap->id && shown->column == cell->column &&
           shown->row == cell->row;
}

static ShownText text_of(const CanvasCell *cell, const Look *look)
{
    if (cell->bitmap)
        return blank;
    const int ink = color_number(cell->style.fg, look->depth);
    const int paper = color_number(cell->style.bg, look->depth);
    ShownText text = {.characters = {cell->glyph},
                      .ink = ink >= 0 ? ink : color_number(look->theme->text, look->depth),
                      .paper = paper >= 0 ? paper : color_number(look->theme->page, look->depth),
                      .flags = cell->style.flags};
    memcpy(text.characters + 1, cell->marks, sizeof cell->marks);
    return text;
}

static void write_colour(GString *out, int layer, int number, ColorDepth depth)
{
    if (number >= ANSI_PLAIN && depth == DEPTH_TRUE)
        g_string_append_printf(out, ";%d;2;%d;%d;%d", layer + ANSI_EXTENDED, number >> 16,
                               number >> 8 & 0xFF, number & 0xFF);
    else if (number >= ANSI_PLAIN)
        g_string_append_printf(out, ";%d;5;%d", layer + ANSI_EXTENDED, number);
    else if (number >= 0)
        g_string_append_printf(out, ";%d", layer + number);
}

static void write_style(GString *out, const ShownText *text, ColorDepth depth)
{
    g_string_append_printf(out, "\033[0%s%s%s%s", text->flags & STYLE_BOLD ? ";1" : "",
                           text->flags & STYLE_DIM ? ";2" : "",
                           text->flags & STYLE_UNDERLINE ? ";4" : "",
                           text->flags & STYLE_REVERSE ? ";7" : "");
    write_colour(out, ANSI_INK, text->ink, depth);
    write_colour(out, ANSI_PAPER, text->paper, depth);
    g_string_append_c(out, 'm');
}

static void move_to(GString *out, int x, int y)
{
    g_string_append_printf(out, "\033[%d;%dH", y + 1, x + 1);
}

/* Text wipes a sixel, so a cell that loses its pixels is written even if it stays a blank. */
static void update_text(const Update *update)
{
    const int width = update->canvas->width;
    ShownText pen = {.ink = -1, .paper = -1};
    for (int i = 0, cursor = -1; i < width * update->canvas->height; i++) {
        const CanvasCell *cell = &update->canvas->cells[i];
        ShownCell *shown = &update->screen->cells[i];
        const ShownText text = text_of(cell, update->look);
        const bool changed =
            memcmp(&text, &shown->text, sizeof text) != 0 || (shown->bitmap && !cell->bitmap);
        if (changed)
            *shown = (ShownCell){.text = text};
        if (cell->glyph == 0)
            cursor += cursor == i;
        if (!changed || cell->glyph == 0)
            continue;
        if (cursor != i || i % width == 0)
            move_to(update->out, i % width, i / width);
        if (text.ink != pen.ink || text.paper != pen.paper || text.flags != pen.flags)
            write_style(update->out, &text, update->look->depth);
        pen = text;
        for (size_t j = 0; j < G_N_ELEMENTS(text.characters) && text.characters[j]; j++)
            g_string_append_unichar(update->out, text.characters[j]);
        cursor = i + 1;
    }
    if (pen.characters[0])
        g_string_append(update->out, "\033[m");
}

/* Kitty's images lie over the text, so one that is wrong in any cell has to go as a whole. */
static void remove_stale_placements(const Update *update)
{
    ShownCell *cells = update->screen->cells;
    const int count = update->canvas->width * update->canvas->height;
    for (int i = 0; i < count; i++) {
        const ShownCell stale = cells[i];
        if (!stale.bitmap || shows(&stale, &update->canvas->cells[i]))
            continue;
        g_string_append_printf(update->out, "\033_Ga=d,d=i,q=2,i=%u,p=%u\033\\", stale.bitmap,
                               stale.placement);
        for (int j = 0; j < count; j++)
            if (cells[j].placement == stale.placement)
                cells[j] = (ShownCell){.text = cells[j].text};
    }
}

static void free_stored(GString *out, const void *id)
{
    g_string_append_printf(out, "\033_Ga=d,d=I,q=2,i=%u\033\\", GPOINTER_TO_UINT(id));
}

static void free_unused_bitmaps(const Update *update)
{
    const int count = update->canvas->width * update->canvas->height;
    GHashTableIter stored;
    g_hash_table_iter_init(&stored, update->screen->stored);
    for (void *id; g_hash_table_iter_next(&stored, &id, NULL);) {
        int i = 0;
        while (i < count && update->screen->cells[i].bitmap != GPOINTER_TO_UINT(id))
            i++;
        if (i == count) {
            free_stored(update->out, id);
            g_hash_table_iter_remove(&stored);
        }
    }
}

/* Whether a row of cells is still to be sent, and goes on from the corner within its bitmap. */
static bool can_join(const Update *update, Rect block, Rect run)
{
    const Canvas *canvas = update->canvas;
    const CanvasCell *corner = &canvas->cells[block.y * canvas->width + block.x];
    const PixelSize size = corner->bitmap->cell;
    if (run.x + run.width > canvas->width || run.y >= canvas->height ||
        (update->screen->mode == GRAPHICS_SIXEL &&
         MAX((run.x + run.width - block.x) * size.width, (run.y + 1 - block.y) * size.height) >
             LARGEST_SIXEL_SIDE))
        return false;
    for (int x = run.x; x < run.x + run.width; x++) {
        const CanvasCell *cell = &canvas->cells[run.y * canvas->width + x];
        if (cell->bitmap != corner->bitmap || cell->column - corner->column != x - block.x ||
            cell->row - corner->row != run.y - block.y ||
            shows(&update->screen->cells[run.y * canvas->width + x], cell))
            return false;
    }
    return true;
}

static void send_block(const Update *update, Rect block)
{
    PixelScreen *screen = update->screen;
    const CanvasCell *corner = &update->canvas->cells[block.y * screen->width + block.x];
    const Bitmap *bitmap = corner->bitmap;
    const PixelSize size = bitmap->cell;
    screen->last_placement++;
    move_to(update->out, block.x, block.y);
    if (screen->mode == GRAPHICS_SIXEL) {
        bitmap_write_sixel(bitmap, corner->column, corner->row, block.width, block.height,
                           update->out);
    } else {
        if (g_hash_table_add(screen->stored, GUINT_TO_POINTER(bitmap->id)))
            bitmap_write_kitty(bitmap, update->out);
        g_string_append_printf(update->out,
                               "\033_Ga=p,q=2,C=1,i=%u,p=%u,x=%d,y=%d,w=%d,h=%d,c=%d,r=%d\033\\",
                               bitmap->id, screen->last_placement, corner->column * size.width,
                               corner->row * size.height, block.width * size.width,
                               block.height * size.height, block.width, block.height);
    }
    for (int y = 0; y < block.height; y++)
        for (int x = 0; x < block.width; x++) {
            ShownCell *shown = &screen->cells[(block.y + y) * screen->width + block.x + x];
            *shown = (ShownCell){shown->text, bitmap->id, corner->column + x, corner->row + y,
                                 screen->last_placement};
        }
}

static void update_pixels(const Update *update)
{
    const Canvas *canvas = update->canvas;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        if (!canvas->cells[i].bitmap || shows(&update->screen->cells[i], &canvas->cells[i]))
            continue;
        Rect block = {i % canvas->width, i / canvas->width, 1, 1};
        while (can_join(update, block, (Rect){block.x + block.width, block.y, 1, 1}))
            block.width++;
        while (can_join(update, block, rect_row(block, block.height)))
            block.height++;
        send_block(update, block);
    }
}

static void begin(PixelScreen *screen, const Canvas *canvas, GraphicsMode mode, GString *out)
{
    const size_t count = (size_t)canvas->width * (size_t)canvas->height;
    screen->mode = mode;
    screen->width = canvas->width;
    screen->height = canvas->height;
    screen->stored = g_hash_table_new(NULL, NULL);
    screen->cells = g_malloc0_n(count, sizeof *screen->cells);
    for (size_t i = 0; i < count; i++)
        screen->cells[i].text = blank;
    g_string_append(out, "\033[m\033[H\033[2J");
}

void pixel_screen_show(PixelScreen *screen, const Canvas *canvas, const Look *look,
                       GraphicsMode mode, GString *out)
{
    if (!screen->cells || screen->mode != mode || screen->width != canvas->width ||
        screen->height != canvas->height) {
        pixel_screen_end(screen, out);
        begin(screen, canvas, mode, out);
    }
    const Update update = {screen, canvas, look, out};
    if (mode == GRAPHICS_KITTY)
        remove_stale_placements(&update);
    update_text(&update);
    update_pixels(&update);
    free_unused_bitmaps(&update);
}

void pixel_screen_end(PixelScreen *screen, GString *out)
{
    if (!screen->cells)
        return;
    GHashTableIter stored;
    g_hash_table_iter_init(&stored, screen->stored);
    for (void *id; g_hash_table_iter_next(&stored, &id, NULL);)
        free_stored(out, id);
    g_string_append(out, "\033[H\033[2J");
    g_hash_table_unref(screen->stored);
    g_clear_pointer(&screen->cells, g_free);
}
