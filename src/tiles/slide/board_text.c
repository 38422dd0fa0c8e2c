#include "tiles/slide/board_text.h"

#include "base/translate.h"
#include "base/utf8.h"
#include "tiles/slide/steps.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
#define GAPS " \t\r,;|[](){}\"'"
#define ROW_ENDS "/\n"
#define POSSIBLE_ROW_ENDS ROW_ENDS ";|])}" /* which may also just divide tiles */
#define CELL_ENDS ",;\t"
#define BLANKS "_.*-"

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
static bool has_single_digits(const char *text, const char *row_ends)
{
    while (*text) {
        text += strcspn(text, DIGITS BLANKS);
        text += strspn(text, DIGITS BLANKS);
        const size_t gap = strcspn(text, DIGITS BLANKS);
        bool ends_row = text[gap] == '\0';
        for (size_t i = 0; i < gap; i++)
            ends_row |= strchr(row_ends, text[i]) != NULL;
        if (!ends_row)
            return false;
    }
    return true;
}

static bool refuse_character(const char *text, Error *error)
{
    const gunichar code = g_utf8_get_char_validated(text, -1);
    if (!g_unichar_validate(code) || !utf8_is_printable(code))
        return error_set(error, _("the byte 0x%02X is not a tile"), (unsigned char)*text);
    return error_set(error,
                     _("'%.*s' is not a tile: use letters or numbers, with _ or 0 as the blank"),
                     g_unichar_to_utf8(code, NULL), text);
}

/* Programming contests write the blank as an x, apart from the numbers round it. */
static bool has_x_for_blank(const char *text)
{
    const char *x = strpbrk(text, LETTERS);
    return x && g_ascii_tolower(*x) == 'x' && !strpbrk(x + 1, LETTERS) && strpbrk(text, DIGITS) &&
           !g_ascii_isdigit(x[1]) && (x == text || !g_ascii_isdigit(x[-1]));
}

static bool read_tile(Reader *reader, const char **cursor, Error *error)
{
    const char *start = *cursor;
    int tile = SLIDE_BLANK;
    /* An empty cell of a table, or an x among numbers. */
    if (*start == '|' || (strchr(LETTERS, *start) && reader->labels == SLIDE_NUMBERS)) {
        *cursor += 1;
    } else if (*start == '_' ||
               (strchr(BLANKS, *start) && (reader->single_digits || !g_ascii_isdigit(start[1])))) {
        *cursor += strspn(start, BLANKS);
    } else if (strchr(LETTERS, *start)) {
        tile = (int)(strchr(LETTERS, *(*cursor)++) - LETTERS) % SLIDE_MAX_LETTERS + 1;
    } else if (!strchr(DIGITS, *start)) {
        return refuse_character(start, error);
    } else if (reader->labels == SLIDE_LETTERS && *start != '0') {
        return error_set(error, _("the board mixes letters and numbers"));
    } else {
        tile = reader->single_digits ? *(*cursor)++ - '0'
                                     : tile_grid_read_number(cursor, SLIDE_MAX_CELLS - 1);
    }
    if (reader->count == SLIDE_MAX_CELLS)
        return error_set(error, _("there are more than %d cells, the limit of %dx%d"),
                         SLIDE_MAX_CELLS, SLIDE_MAX_SIDE, SLIDE_MAX_SIDE);
    if (tile < 0)
        return error_set(error, _("the tile's number is above the limit of %d: %.*s"),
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
        return error_set(error, _("the rows differ in length: row 1 has %d and row %d has %d"),
                         reader->row_length, reader->rows, length);
    reader->row_length = length;
    return true;
}

static bool is_gap(const char *text)
{
    const size_t spaces = strspn(text + 1, " ");
    if (*text == '|' && spaces > 0 && text[1 + spaces] == '|')
        return false;
    return g_utf8_get_char_validated(text, -1) == NO_BREAK_SPACE || strchr(GAPS ROW_ENDS, *text) ||
           g_str_has_prefix(text, "│");
}

static bool read_rows(Reader *reader, const char *text, const char *row_ends, Error *error)
{
    const bool has_letters = strpbrk(text, LETTERS) && !has_x_for_blank(text);
    *reader = (Reader){.labels = has_letters ? SLIDE_LETTERS : SLIDE_NUMBERS,
                       .single_digits = has_single_digits(text, row_ends)};
    while (*text) {
        if (is_gap(text)) {
            if (strchr(row_ends, *text) && !end_row(reader, error))
                return false;
            text = g_utf8_next_char(text);
        } else if (!read_tile(reader, &text, error)) {
            return false;
        }
    }
    return end_row(reader, error) &&
           (reader->count > 0 || error_set(error, _("the board is empty")));
}

int slide_row_length(const char *text)
{
    Reader reader;
    return read_rows(&reader, text, ROW_ENDS, NULL) && reader.rows == 1 ? reader.count : 0;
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
        return error_set(error, _("a count of %d fits no size from 2x2 to 10x10"), count);
    return error_set(error,
                     _("%d cells could be %dx%d or %dx%d: put / between rows or give the size"),
                     count, widest, count / widest, count / widest, widest);
}

static bool settle_size(const Reader *reader, int *width, int *height, Error *error)
{
    if (reader->rows > 1) {
        if (*width > 0 && (*width != reader->row_length || *height != reader->rows))
            return error_set(error, _("the rows make a %dx%d board, not %dx%d"), reader->row_length,
                             reader->rows, *width, *height);
        *width = reader->row_length;
        *height = reader->rows;
    }
    if (*width == 0)
        return infer_size(reader->count, width, height, error);
    if (!is_side(*width) || !is_side(*height))
        return error_set(error, _("%dx%d is outside the limits of 2x2 to 10x10"), *width, *height);
    return *width * *height == reader->count ||
           error_set(error, _("a %dx%d board has %d cells, not %d"), *width, *height,
                     *width * *height, reader->count);
}

static bool check_tiles(const SlideBoard *board, Error *error)
{
    const int cells = slide_board_cells(board);
    if (board->labels == SLIDE_LETTERS && cells - 1 > SLIDE_MAX_LETTERS)
        return error_set(error, _("letters make at most %d tiles: use numbers"), SLIDE_MAX_LETTERS);
    int copies[SLIDE_MAX_CELLS] = {0};
    int wrong = -1;
    for (int cell = 0; cell < cells; cell++)
        if (copies[board->tiles[cell]]++ > 0 || board->tiles[cell] >= cells)
            wrong = board->tiles[cell];
    if (wrong < 0)
        return true;
    if (copies[SLIDE_BLANK] == 0)
        return error_set(error, _("the blank is missing: write it as _ or 0"));
    int missing = 1;
    while (copies[missing] > 0)
        missing++;
    const SlideWord extra = slide_tile_name(board->labels, wrong);
    const SlideWord absent = slide_tile_name(board->labels, missing);
    if (wrong == SLIDE_BLANK)
        return error_set(error, _("the blank is repeated, and tile %s is missing"), absent.text);
    return error_set(error,
                     wrong < cells ? _("tile %s is repeated, and tile %s is missing")
                                   : _("tile %s is too high for this size, and tile %s is missing"),
                     extra.text, absent.text);
}

static bool read_board(SlideBoard *board, const char *text, const char *row_ends, int width,
                       int height, Error *error)
{
    Reader reader;
    if (!read_rows(&reader, text, row_ends, error) || !settle_size(&reader, &width, &height, error))
        return false;
    SlideBoard read = {.width = width,
                       .height = height,
                       .goal = reader.labels == SLIDE_LETTERS ? SLIDE_GOAL_ANY : SLIDE_GOAL_CORNER,
                       .labels = reader.labels};
    memcpy(read.tiles, reader.tiles, sizeof read.tiles);
    if (!check_tiles(&read, error))
        return false;
    *board = read;
    return true;
}

/* A spreadsheet leaves the blank's cell empty. */
static bool read_spreadsheet(SlideBoard *board, const char *text, int width, int height)
{
    if (!strchr(text, '\n'))
        return false;
    for (const char *at = strpbrk(text, CELL_ENDS); at; at = strpbrk(at + 1, CELL_ENDS)) {
        const bool starts_row = at == text || at[-1] == '\n';
        if (!starts_row && !strchr(CELL_ENDS "\r\n", at[1]))
            continue;
        const int before = (int)(at - text) + !starts_row;
        g_autofree char *filled = g_strdup_printf("%.*s_%s", before, text, text + before);
        return read_board(board, filled, ROW_ENDS, width, height, NULL);
    }
    return false;
}

bool slide_board_read(SlideBoard *board, const char *text, int width, int height, Error *error)
{
    return read_board(board, text, POSSIBLE_ROW_ENDS, width, height, NULL) ||
           read_spreadsheet(board, text, width, height) ||
           read_board(board, text, ROW_ENDS, width, height, error);
}

char *slide_text_narrowed(const char *text)
{
    g_autofree char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    GString *narrow = g_string_new(normal ? normal : text);
    g_string_replace(narrow, "、", ",", 0);
    return g_string_free(narrow, FALSE);
}

bool slide_steps_read(const char *text, Text *steps, Error *error)
{
    for (text += strspn(text, GAPS "\n"); *text; text += strspn(text, GAPS "\n")) {
        const char step = g_ascii_toupper(*text++);
        if (slide_direction_of(step) < 0)
            return error_set(error,
                             _("moves are made of U, D, L and R, each with a count if need be"));
        const int count =
            g_ascii_isdigit(*text) ? tile_grid_read_number(&text, SLIDE_MAX_SIDE - 1) : 1;
        if (count < 1)
            return error_set(error, _("a move slides from 1 to %d tiles"), SLIDE_MAX_SIDE - 1);
        for (int i = 0; i < count; i++)
            text_add_char(steps, step);
        if (steps->length > SLIDE_MOST_STEPS)
            return error_set(error, _("there are more moves than the limit of %d"),
                             SLIDE_MOST_STEPS);
    }
    return steps->length > 0 || error_set(error, _("there are no moves"));
}

void slide_steps_write(const char *steps, Text *text)
{
    for (size_t run; *steps; steps += run) {
        run = strspn(steps, (const char[]){*steps, '\0'});
        text_add_char(text, *steps);
        if (run > 1)
            text_addf(text, "%zu", run);
    }
}
