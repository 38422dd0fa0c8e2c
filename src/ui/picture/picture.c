#include "ui/picture/picture.h"

#include "base/paths.h"
#include "base/str.h"
#include "base/translate.h"
#include "image/album.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { KEPT_SIZES = 3 /* the board, the reference beside it, and the won picture */ };
enum { ROOMY_PIECE = 9 /* columns from which a number gets a margin */ };
enum { THUMBNAIL_SIDE = 400 };

static const char numbers_setting[] = "picture.numbers";

/* The daily puzzle goes by this order. */
static const struct {
    const char *name;
    const char *title;
} built_in[PICTURE_BUILT_IN_COUNT] = {
    {"lighthouse", N_("Lighthouse")}, {"fox", N_("Fox")},       {"balloons", N_("Balloons")},
    {"clownfish", N_("Clownfish")},   {"rocket", N_("Rocket")}, {"toucan", N_("Toucan")},
    {"harbour", N_("Harbour")},
};

typedef struct {
    Cells cells;
    CellStyle style;
    Bitmap *bitmap; /* with real pixels; the cells then have no glyphs */
} Rendering;

struct Picture {
    char *source;
    char *folder;
    char *note;
    Image image;
    Rendering renderings[KEPT_SIZES]; /* the last used comes first */
};

const char *picture_built_in(int index)
{
    return built_in[index].name;
}

const char *picture_for_seed(uint64_t seed)
{
    return built_in[seed % PICTURE_BUILT_IN_COUNT].name;
}

int picture_built_in_index(const char *source)
{
    for (int i = 0; i < PICTURE_BUILT_IN_COUNT; i++)
        if (g_str_equal(source, built_in[i].name))
            return i;
    return -1;
}

bool picture_is_allowed(const App *app, const char *source, Error *error)
{
    return !app_is_kiosk(app) || picture_built_in_index(source) >= 0 ||
           error_set(error, _("a kiosk has only the built-in pictures"));
}

static Picture *load_from(const char *path, const char *source, int side, const Budget *budget,
                          Error *error)
{
    Image image;
    if (!image_load_small(&image, path, side, budget, error))
        return NULL;
    Picture *picture = g_new0(Picture, 1);
    picture->source = g_strdup(source);
    picture->image = image;
    return picture;
}

static Picture *load_within(const char *source, int side, const Budget *budget, Error *error)
{
    if (picture_built_in_index(source) < 0)
        return load_from(source, source, side, budget, error);
    g_autofree char *folder = path_of_resource("pictures");
    g_autofree char *path = g_strdup_printf("%s/%s.png", folder, source);
    return load_from(path, source, side, budget, error);
}

static bool is_folder(const char *source)
{
    return picture_built_in_index(source) < 0 && g_file_test(source, G_FILE_TEST_IS_DIR);
}

Picture *picture_load(const char *source, const Budget *budget, Error *error)
{
    return is_folder(source) ? picture_load_from_folder(source, NULL, 0, budget, error)
                             : load_within(source, IMAGE_KEPT_SIDE, budget, error);
}

Picture *picture_load_thumbnail(const char *source, const Budget *budget)
{
    g_autoptr(GPtrArray) photos = is_folder(source) ? album_gather(source, 1, budget, NULL) : NULL;
    return load_within(photos ? photos->pdata[0] : source, THUMBNAIL_SIDE, budget, NULL);
}

/* The reason without the folders, which would leave it no room on the status line. */
static char *note_of(guint passed_over, const char *path, const Error *why)
{
    const char *reason = why->message;
    if (g_str_has_prefix(reason, path))
        reason += path_name(path) - path;
    if (passed_over == 1)
        /* Translators: %s is "NAME: REASON", here and in "Passed over %u files". */
        return g_strdup_printf(_("Passed over %s"), reason);
    return g_strdup_printf(P_("Passed over %u file, starting with %s",
                              "Passed over %u files, starting with %s", passed_over),
                           passed_over, reason);
}

Picture *picture_load_from_folder(const char *folder, const char *present, guint step,
                                  const Budget *budget, Error *error)
{
    g_autoptr(GPtrArray) photos = album_gather(folder, G_MAXUINT, budget, error);
    if (!photos)
        return NULL;
    guint first = 0;
    if (present && g_ptr_array_find_with_equal_func(photos, present, g_str_equal, &first))
        first = (first + step) % photos->len;
    Error why = {""};
    for (guint i = 0; i < photos->len && !(budget && budget_cancelled(budget)); i++) {
        const char *path = photos->pdata[(first + i) % photos->len];
        Picture *picture = load_from(path, path, IMAGE_KEPT_SIDE, budget, i == 0 ? &why : NULL);
        if (picture) {
            picture->folder = g_strdup(folder);
            picture->note = i == 0 ? NULL : note_of(i, photos->pdata[first], &why);
            return picture;
        }
    }
    error_set(error, "%s", why.message);
    return NULL;
}

Picture *picture_load_named(const App *app, const char *word, Error *error)
{
    if (!picture_is_allowed(app, word, error))
        return NULL;
    if (picture_built_in_index(word) >= 0 &&
        (app_is_kiosk(app) || !g_file_test(word, G_FILE_TEST_IS_REGULAR)))
        return picture_load(word, NULL, error);
    g_autofree char *source = path_absolute(word);
    if (g_file_test(word, G_FILE_TEST_IS_DIR))
        return picture_load_from_folder(source, NULL, 0, NULL, error);
    return load_from(word, source, IMAGE_KEPT_SIDE, NULL, error);
}

static void rendering_free(Rendering *rendering)
{
    cells_free(&rendering->cells);
    bitmap_free(rendering->bitmap);
}

void picture_free(Picture *picture)
{
    if (!picture)
        return;
    for (int i = 0; i < KEPT_SIZES; i++)
        rendering_free(&picture->renderings[i]);
    image_free(&picture->image);
    g_free(picture->source);
    g_free(picture->folder);
    g_free(picture->note);
    free(picture);
}

const char *picture_source(const Picture *picture)
{
    return picture->source;
}

const char *picture_stored_title(const Picture *picture)
{
    const int index = picture_built_in_index(picture->source);
    return index >= 0 ? built_in[index].title : path_name(picture->source);
}

const char *picture_title_of(const char *source)
{
    const int index = picture_built_in_index(source);
    return index >= 0 ? _(built_in[index].title) : path_name(source);
}

const char *picture_folder(const Picture *picture)
{
    return picture->folder;
}

void picture_set_folder(Picture *picture, const char *folder)
{
    str_replace(&picture->folder, folder);
}

const char *picture_note(const Picture *picture)
{
    return picture->note;
}

const Image *picture_image(const Picture *picture)
{
    return &picture->image;
}

static bool is_rendering_of(const Rendering *rendering, int columns, int rows, CellStyle style,
                            PixelSize cell)
{
    const PixelSize its = rendering->bitmap ? rendering->bitmap->cell : (PixelSize){0, 0};
    return its.width == cell.width && its.height == cell.height &&
           rendering->cells.columns == columns && rendering->cells.rows == rows &&
           rendering->style.colours == style.colours && rendering->style.ascii == style.ascii;
}

static Rendering render(const Image *image, int columns, int rows, CellStyle style, PixelSize cell)
{
    if (cell.width == 0)
        return (Rendering){.cells = cells_from_image(image, columns, rows, style), .style = style};
    return (Rendering){cells_without_glyphs(image, columns, rows), style,
                       bitmap_from_image(image, columns, rows, cell)};
}

/* The last few sizes are kept. The result is valid until the next call. */
static const Rendering *rendering_at(Picture *picture, const Look *look, int columns, int rows)
{
    static const CellColours colours[] = {[DEPTH_NONE] = CELLS_NO_COLOUR,
                                          [DEPTH_8] = CELLS_8_COLOURS,
                                          [DEPTH_256] = CELLS_256_COLOURS,
                                          [DEPTH_TRUE] = CELLS_TRUE_COLOUR};
    const CellStyle style = {colours[look->depth], look->ascii};
    Rendering *kept = picture->renderings;
    size_t index = 0;
    while (index < KEPT_SIZES - 1 &&
           !is_rendering_of(&kept[index], columns, rows, style, look->cell))
        index++;
    Rendering wanted = kept[index];
    if (!is_rendering_of(&wanted, columns, rows, style, look->cell)) {
        rendering_free(&wanted);
        wanted = render(&picture->image, columns, rows, style, look->cell);
    }
    memmove(kept + 1, kept, index * sizeof *kept);
    kept[0] = wanted;
    return &kept[0];
}

static Color color_of(int32_t colour, ColorDepth depth)
{
    if (colour < 0)
        return COLOR_NONE;
    return depth == DEPTH_TRUE ? COLOR(colour, ANSI_PLAIN) : COLOR_INDEXED(colour);
}

static void put_cell(Frame *frame, int x, int y, const PictureCell *cell)
{
    const ColorDepth depth = frame->look->depth;
    const Style style = {color_of(cell->ink, depth), color_of(cell->paper, depth), 0};
    canvas_put(frame->canvas, x, y, cell->code, style);
}

/* From that cell of the rendering on. */
static void draw_part(Frame *frame, const Rendering *rendering, Rect place, int column, int row)
{
    frame->canvas->has_picture = true;
    if (rendering->bitmap) {
        canvas_bitmap(frame->canvas, place, rendering->bitmap, column, row);
        return;
    }
    for (int y = 0; y < place.height; y++)
        for (int x = 0; x < place.width; x++)
            put_cell(frame, place.x + x, place.y + y,
                     cells_at(&rendering->cells, column + x, row + y));
}

Rect picture_place(const Picture *picture, Rect room)
{
    int columns = room.width;
    int rows = room.height;
    cells_fit(&picture->image, &columns, &rows);
    return rect_centred(room, columns, rows);
}

void picture_draw(Frame *frame, Picture *picture, Rect place)
{
    draw_part(frame, rendering_at(picture, frame->look, place.width, place.height), place, 0, 0);
}

bool picture_shows_numbers(App *app)
{
    const bool hard_to_make_out = app_look(app)->depth == DEPTH_NONE;
    return settings_get_int(app_settings(app), numbers_setting, 0, 1, hard_to_make_out);
}

void picture_switch_numbers(App *app)
{
    settings_set_int(app_settings(app), numbers_setting, !picture_shows_numbers(app));
}

static const Rendering *rendering_for(Picture *picture, const Look *look, PieceGrid grid)
{
    return rendering_at(picture, look, grid.across * grid.columns, grid.down * grid.rows);
}

void picture_draw_piece(Frame *frame, Picture *picture, PieceGrid grid, int piece, int x, int y,
                        bool numbered)
{
    draw_part(frame, rendering_for(picture, frame->look, grid),
              (Rect){x, y, grid.columns, grid.rows}, piece % grid.across * grid.columns,
              piece / grid.across * grid.rows);
    if (!numbered)
        return;
    const unsigned flags = frame->look->depth == DEPTH_NONE ? STYLE_REVERSE : STYLE_BOLD;
    const Style style = {frame->palette->chalk, frame->palette->ink, flags};
    const char *margin = grid.columns >= ROOMY_PIECE ? " " : "";
    canvas_textf(frame->canvas, x, y, style, "%s%d%s", margin, piece + 1, margin);
}

void picture_find_twins(Picture *picture, const Look *look, PieceGrid grid, const uint8_t *looks,
                        bool *twins)
{
    const Cells *cells = &rendering_for(picture, look, grid)->cells;
    for (int a = 0; a < grid.across * grid.down; a++) {
        twins[a] = false;
        for (int b = 0; b < a; b++) {
            const bool settled = (twins[a] && twins[b]) || (looks && looks[a] == looks[b]);
            if (!settled && pieces_alike_on_screen(cells, grid, a, b))
                twins[a] = twins[b] = true;
        }
    }
}
