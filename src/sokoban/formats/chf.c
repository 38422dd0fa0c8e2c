#include "sokoban/formats/chf.h"

#include "base/translate.h"

#include <glib.h>
#include <string.h>

const uint8_t level_elements[LEVEL_ELEMENT_COUNT] = {
    0,           SQUARE_PLAYER, SQUARE_PLAYER | SQUARE_GOAL, SQUARE_BOX, SQUARE_BOX | SQUARE_GOAL,
    SQUARE_GOAL, SQUARE_WALL};

/* One pass over the rows: the first measures them, and the second fills the level. */
typedef struct {
    CollectionEntry *entry;
    size_t line;
    int width;
    int height;
} Pass;

/* Takes what stands before the next `separator` off `*rest`. */
static Span next_part(Span *rest, char separator)
{
    const char *found = memchr(rest->start, separator, span_length(*rest));
    const Span part = {rest->start, found ? found : rest->end};
    rest->start = found ? found + 1 : rest->end;
    return span_trimmed(part);
}

static bool is_end_mark(Span row)
{
    return span_starts_with(row, "-1") && span_count(row, ',') == 0;
}

static bool starts_board(Span line)
{
    const Span cell = next_part(&line, ',');
    return span_length(cell) == 1 && *cell.start >= '0' && *cell.start <= '9' &&
           span_length(next_part(&line, ',')) == 1;
}

static void place_cell(const Pass *pass, Span cell, int x)
{
    Level *level = &pass->entry->level;
    const int element = span_length(cell) == 1 ? *cell.start - '0' : -1;
    if (element >= 0 && element < LEVEL_ELEMENT_COUNT)
        level->squares[pass->height * level->width + x] = level_elements[element];
    else
        reader_set_problem(pass->entry, pass->line,
                           _("'%.*s' at row %d, column %d is not a digit from 0 to 6"),
                           MIN((int)span_length(cell), 20), cell.start, pass->height + 1, x + 1);
}

static void pass_over_row(Pass *pass, Span row)
{
    int x = 0;
    for (; !span_is_empty(row) && x <= LEVEL_MAX_SIDE; x++) {
        const Span cell = next_part(&row, ',');
        if (pass->entry->level.squares)
            place_cell(pass, cell, x);
    }
    pass->width = MAX(pass->width, x);
    pass->height++;
}

/* Takes the rows and their end mark off `*text`, and returns the rows. */
static Span pass_over_board(Pass *pass, Span *text)
{
    Span board = {text->start, text->start};
    while (!span_is_empty(*text)) {
        Span line = span_next_line(text);
        const char *line_end = line.end;
        const bool is_prose = !memchr(line.start, ',', span_length(line));
        while (!span_is_empty(line)) {
            const Span row = next_part(&line, ';');
            if (is_end_mark(row) || (is_prose && !span_is_empty(row) && row.end == line_end))
                return board;
            if (span_is_empty(row))
                continue;
            pass_over_row(pass, row);
            board.end = line.start;
        }
        pass->line++;
    }
    return board;
}

static bool read_board(CollectionReader *reader, size_t line, Span *text)
{
    if (!reader_add_entry(reader, line, *text))
        return false;
    CollectionEntry *entry = reader_last_entry(reader);
    Pass measure = {.entry = entry, .line = line};
    Span board = reader_last_place(reader)->board = pass_over_board(&measure, text);
    if (measure.width > LEVEL_MAX_SIDE || measure.height > LEVEL_MAX_SIDE) {
        reader_set_too_large(entry);
        return true;
    }
    if (!reader_add_squares(reader, (size_t)(measure.width * measure.height)))
        return false;
    entry->level = level_new(measure.width, measure.height);
    pass_over_board(&(Pass){.entry = entry, .line = line}, &board);
    return true;
}

bool chf_read(CollectionReader *reader, Span text)
{
    for (size_t line = 1; !span_is_empty(text);) {
        const Span before = text;
        if (!starts_board(span_next_line(&text))) {
            line++;
            continue;
        }
        text = before;
        if (!read_board(reader, line, &text))
            return false;
        line += span_count((Span){before.start, text.start}, '\n');
    }
    return true;
}

static char digit_of(uint8_t square)
{
    for (size_t i = 0; i < G_N_ELEMENTS(level_elements); i++)
        if (level_elements[i] == square)
            return (char)('0' + i);
    return '0';
}

void chf_write_rows(const Level *level, Text *out)
{
    for (int i = 0; i < level->width * level->height; i++) {
        text_add_char(out, digit_of(level->squares[i]));
        text_add(out, (i + 1) % level->width ? "," : ";\n");
    }
}
