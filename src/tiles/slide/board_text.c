/* Boards as people type them. */
#include "puzzlegames/slide.h"

#include "base/utf8.h"
#include "tiles/common/grid.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
#define GAPS " \t\r,;[]()\"'"
#define ROW_ENDS "/\n"

enum { NO_BREAK_SPACE = 0xA0 };

typedef struct {
    SlideLabels labels;
    bool single_digits;
    uint8_t tiles[SLIDE_MAX_CELLS];
    int count;
    int rows;
    int row_length;
} Reader;

SlideWord slide_tile_name(SlideLabels labels, int tile)
{
    SlideWord name = {0};
    if (labels == SLIDE_NUMBERS)
        snprintf(name.text, sizeof name.text, "%d", (uint8_t)tile);
    else
        name.text[0] = (char)(tile == SLIDE_BLANK ? '_' : 'A' + tile - 1);
    return name;
}

void slide_board_write(const SlideBoard *board, Text *text)
{
    const bool spaced = board->labels == SLIDE_NUMBERS;
    for (int cell = 0; cell < slide_board_cells(board); cell++) {
        if (cell > 0 && cell % board->width == 0)
            text_add_char(text, '/');
        else if (cell > 0 && spaced)
            text_add_char(text, ' ');
        const SlideWord name = slide_tile_name(board->labels, board->tiles[cell]);
        text_add(text, name.text);
    }
}

/* In "867/254/301" each digit is a tile: no row has a gap between two of its numbers. */
static bool has_single_digits(const char *text)
{
    while (*text) {
        text += strcspn(text, DIGITS "_");
        text += strspn(text, DIGITS "_");
        if (strcspn(text, DIGITS "_") < strcspn(text, ROW_ENDS))
            return false;
    }
    return true;
}

static bool refuse_character(const char *text, Error *error)
{
    const gunichar code = g_utf8_get_char_validated(text, -1);
    if (!g_unichar_validate(code) || !utf8_is_printable(code))
        return error_set(error, "the byte 0x%02X is not a tile", (unsigned char)*text);
    return error_set(error,
                     "'%.*s' is not a tile: use letters or numbers, with _ or 0 as the blank",
                     g_unichar_to_utf8(code, NULL), text);
}

static bool read_tile(Reader *reader, const char **cursor, Error *error)
{
    const char *start = *cursor;
    int tile = SLIDE_BLANK;
    if (*start == '_') {
        *cursor += strspn(start, "_");
    } else if (strchr(LETTERS, *start)) {
        tile = (int)(strchr(LETTERS, *(*cursor)++) - LETTERS) % SLIDE_MAX_LETTERS + 1;
    } else if (!strchr(DIGITS, *start)) {
        return refuse_character(start, error);
    } else if (reader->labels == SLIDE_LETTERS && *start != '0') {
        return error_set(error, "the board mixes letters and numbers");
    } else {
        tile = reader->single_digits ? *(*cursor)++ - '0'
                                     : tile_grid_read_number(cursor, SLIDE_MAX_CELLS - 1);
    }
    if (reader->count == SLIDE_MAX_CELLS)
        return error_set(error, "there are more than %d cells, the limit of %dx%d", SLIDE_MAX_CELLS,
                         SLIDE_MAX_SIDE, SLIDE_MAX_SIDE);
    if (tile < 0)
        return error_set(error, "the tile's number is above the limit of %d: %.*s",
                         SLIDE_MAX_CELLS - 1, (int)(*cursor - start), start);
    reader->tiles[reader->count++] = (uint8_t)tile;
    return true;
}

static bool end_row(Reader *reader, Error *error)
{
    const int length = reader->count - reader->rows * reader->row_length;
    if (length == 0)
        return true;
    if (reader->rows++ > 0 && length != reader->row_length)
        return error_set(error, "the rows differ in length: row 1 has %d and row %d has %d",
                         reader->row_length, reader->rows, length);
    reader->row_length = length;
    return true;
}

static bool read_rows(Reader *reader, const char *text, Error *error)
{
    while (*text) {
        if (g_utf8_get_char_validated(text, -1) == NO_BREAK_SPACE || strchr(GAPS ROW_ENDS, *text)) {
            if (strchr(ROW_ENDS, *text) && !end_row(reader, error))
                return false;
            text = g_utf8_next_char(text);
        } else if (!read_tile(reader, &text, error)) {
            return false;
        }
    }
    return end_row(reader, error) && (reader->count > 0 || error_set(error, "the board is empty"));
}

static bool is_side(int length)
{
    return length >= SLIDE_MIN_SIDE && length <= SLIDE_MAX_SIDE;
}

static bool infer_size(int count, int *width, int *height, Error *error)
{
    int widest = 0;
    for (int side = SLIDE_MIN_SIDE; side <= SLIDE_MAX_SIDE; side++) {
        if (side * side == count) {
            *width = *height = side;
            return true;
        }
        if (count % side == 0 && is_side(count / side))
            widest = side;
    }
    if (widest == 0)
        return error_set(error, "a count of %d fits no size from 2x2 to 10x10", count);
    return error_set(error, "%d cells could be %dx%d or %dx%d: put / between rows or give the size",
                     count, widest, count / widest, count / widest, widest);
}

static bool settle_size(const Reader *reader, int *width, int *height, Error *error)
{
    if (reader->rows > 1) {
        if (*width > 0 && (*width != reader->row_length || *height != reader->rows))
            return error_set(error, "the rows make a %dx%d board, not %dx%d", reader->row_length,
                             reader->rows, *width, *height);
        *width = reader->row_length;
        *height = reader->rows;
    }
    if (*width == 0)
        return infer_size(reader->count, width, height, error);
    if (!is_side(*width) || !is_side(*height))
        return error_set(error, "%dx%d is outside the limits of 2x2 to 10x10", *width, *height);
    return *width * *height == reader->count ||
           error_set(error, "a %dx%d board has %d cells, not %d", *width, *height, *width * *height,
                     reader->count);
}

static bool check_tiles(const SlideBoard *board, Error *error)
{
    const int cells = slide_board_cells(board);
    if (board->labels == SLIDE_LETTERS && cells - 1 > SLIDE_MAX_LETTERS)
        return error_set(error, "letters make at most %d tiles: use numbers", SLIDE_MAX_LETTERS);
    int copies[SLIDE_MAX_CELLS] = {0};
    int wrong = -1;
    for (int cell = 0; cell < cells; cell++)
        if (copies[board->tiles[cell]]++ > 0 || board->tiles[cell] >= cells)
            wrong = board->tiles[cell];
    if (wrong < 0)
        return true;
    if (copies[SLIDE_BLANK] == 0)
        return error_set(error, "the blank is missing: write it as _ or 0");
    int missing = 1;
    while (copies[missing] > 0)
        missing++;
    const SlideWord extra = slide_tile_name(board->labels, wrong);
    const SlideWord absent = slide_tile_name(board->labels, missing);
    if (wrong == SLIDE_BLANK)
        return error_set(error, "the blank is repeated, and tile %s is missing", absent.text);
    return error_set(error, "tile %s is %s, and tile %s is missing", extra.text,
                     wrong < cells ? "repeated" : "too high for this size", absent.text);
}

bool slide_board_read(SlideBoard *board, const char *text, int width, int height, Error *error)
{
    const bool letters = strpbrk(text, LETTERS) != NULL;
    Reader reader = {.labels = letters ? SLIDE_LETTERS : SLIDE_NUMBERS,
                     .single_digits = has_single_digits(text)};
    if (!read_rows(&reader, text, error) || !settle_size(&reader, &width, &height, error))
        return false;
    SlideBoard read = {.width = width,
                       .height = height,
                       .goal = letters ? SLIDE_GOAL_ANY : SLIDE_GOAL_CORNER,
                       .labels = reader.labels};
    memcpy(read.tiles, reader.tiles, sizeof read.tiles);
    if (!check_tiles(&read, error))
        return false;
    *board = read;
    return true;
}
