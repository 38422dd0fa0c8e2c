/* Shares out the text around the boards of an XSB or SOK file.
 *
 * The text between two boards is the notes of the first, perhaps ending in a heading for the
 * second. Whether that heading is the title depends on the notes under the second board, so the
 * gaps are read from last to first. */
#include "sokoban/formats/sok.h"

#include "base/memory.h"
#include "base/str.h"
#include "puzzlegames/sokoban.h"
#include "sokoban/formats/run_length.h"

#include <glib.h>
#include <string.h>

/* The notes of one level, or of the file, while they are read. */
typedef struct {
    CollectionReader *reader;
    CollectionEntry *entry; /* NULL above the first board */
    EntrySpans *place;
    char **title;
    char **author;
    char **comments; /* where `text` goes: to the level, or to its latest move list */
    Text text;
    Text moves;
    Span caption;      /* the last line of `text`, if it could be the title of a move list */
    size_t caption_at; /* where it starts in `text` */
    bool after_blank;
    bool after_prose; /* the line before is free text, so this one goes on from it */
    int words_tried;
    size_t line;
} Notes;

static bool is_hidden(Span line)
{
    return span_starts_with(span_trimmed(line), "::");
}

static bool is_remark(Span line)
{
    return span_starts_with(span_trimmed(line), ";");
}

static Span without_remark_sign(Span line)
{
    if (!is_remark(line))
        return line;
    line = span_trimmed(line);
    while (span_starts_with(line, ";"))
        line.start++;
    return span_trimmed(line);
}

/* "Level 1: The start" is a title, so only keys that files really use are told from one. */
static bool has_known_key(Span line)
{
    static const char *const keys[] = {
        "Title",      "Author",      "Collection",   "Set",
        "Comment",    "Comment-End", "Solution",     "Copyright",
        "Email",      "E-mail",      "Homepage",     "Website",
        "Web Site",   "Date",        "Time",         "Solver",
        "Optimality", "Optimizer",   "ID",           "Game",
        "Difficulty", "Description", "Date Created", "Date of Last Change"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (span_has_key(without_remark_sign(line), keys[i], NULL))
            return true;
    return false;
}

static size_t count_of_any(Span line, const char *characters)
{
    size_t count = 0;
    for (const char *at = line.start; at < line.end; at++)
        count += strchr(characters, *at) != NULL;
    return count;
}

static const char move_characters[] = "lurdLURD0123456789()*[]{} \t";

static bool is_moves(Span line)
{
    return !span_is_empty(line) && strspn(line.start, move_characters) >= span_length(line) &&
           strcspn(line.start, "lurdLURD\n") < span_length(line);
}

/* Alone on a line, "Dull" and "L1" are words: a solution ends in a push, and never in a count. */
static bool is_moves_alone(Span line)
{
    line = span_trimmed(line);
    if (!is_moves(line) || strchr("0123456789", line.end[-1]))
        return false;
    const Span tail = {line.start + 1, line.end};
    return span_is_empty(tail) || !strchr("LURD", *line.start) ||
           count_of_any(tail, "lurd") < span_length(tail);
}

/* Taken for moves where moves are expected, so that the damage is reported. */
static bool is_damaged_moves(Span line)
{
    return count_of_any(line, " :") == 0 &&
           count_of_any(line, move_characters) * 4 >= span_length(line) * 3;
}

static bool names_moves(Span line)
{
    line = span_trimmed(line);
    return span_starts_with(line, "Solution") || span_starts_with(line, "Best Solution") ||
           span_starts_with(line, "Snapshot") || span_starts_with(line, "Savegame") ||
           span_starts_with(line, "Saved game") || span_starts_with(line, "Moves");
}

static void add_comment(Notes *notes, Span line)
{
    if (notes->text.length > 0)
        text_add(&notes->text, notes->after_blank ? "\n\n" : "\n");
    span_add_printable(line, &notes->text);
    notes->after_blank = false;
}

static void add_comment_block(Notes *notes, Span block)
{
    while (!span_is_empty(block)) {
        const Span line = span_next_line(&block);
        notes->line++;
        if (span_is_empty(line))
            notes->after_blank = true;
        else
            add_comment(notes, line);
    }
    notes->line++;
}

static void store_comments(Notes *notes)
{
    if (notes->text.length == 0)
        return;
    g_autofree char *old = *notes->comments;
    *notes->comments =
        *old ? g_strdup_printf("%s\n%s", old, notes->text.bytes) : text_take(&notes->text);
    text_cut(&notes->text, 0);
}

static void store_moves(Notes *notes)
{
    if (notes->moves.length == 0)
        return;
    StoredMoves *list = &notes->entry->move_lists[notes->entry->move_list_count - 1];
    span_store(span_of(notes->moves.bytes), &list->moves);
    text_cut(&notes->moves, 0);
}

static bool start_moves(Notes *notes, Span title, Span moves)
{
    store_comments(notes);
    if (!reader_add_moves(notes->reader, notes->entry, notes->line))
        return false;
    StoredMoves *list = &notes->entry->move_lists[notes->entry->move_list_count - 1];
    if (!span_is_empty(title))
        span_store((Span){title.start, title.end - (title.end[-1] == ':')}, &list->title);
    notes->comments = &list->comments;
    notes->after_prose = notes->after_blank = false;
    text_add_bytes(&notes->moves, moves.start, span_length(moves));
    return true;
}

static bool take_key(Span line, const char *key, char **field, Span *place)
{
    Span value;
    if (!span_has_key(line, key, &value))
        return false;
    g_autofree char *stored = NULL;
    span_store(value, &stored);
    const bool taken = **field == '\0' || g_str_equal(*field, stored);
    if (**field == '\0') {
        str_replace(field, stored);
        *place = value;
    }
    return taken;
}

static bool take_field(Notes *notes, Span line)
{
    if (take_key(line, "Title", notes->title, &notes->place->title) ||
        take_key(line, "Author", notes->author, &notes->place->author))
        return true;
    return !notes->entry && (take_key(line, "Collection", notes->title, &notes->place->title) ||
                             take_key(line, "Set", notes->title, &notes->place->title));
}

static void read_text_line(Notes *notes, Span line, Span *rest)
{
    Span value;
    Span block;
    const bool alone = notes->after_blank || !notes->after_prose;
    notes->after_prose = false;
    if (span_has_key(line, "Comment", &value)) {
        if (!span_is_empty(value))
            add_comment(notes, value);
        if (sok_skip_comment_block(line, rest, &block))
            add_comment_block(notes, block);
        return;
    }
    const Span text = without_remark_sign(line);
    if (span_is_empty(text)) {
        notes->after_blank = true;
    } else if (!take_field(notes, text)) {
        notes->after_prose = !has_known_key(text);
        if (names_moves(text) || (alone && notes->after_prose))
            notes->caption = text;
        notes->caption_at = notes->text.length;
        add_comment(notes, text);
    }
}

/* A short saved game can look like a word, as "Ull" does, and then the board decides. Each try
 * costs the level's area, so their number is bounded. */
static bool can_be_played(Notes *notes, Span word)
{
    enum { MOST_TRIES = 16, MOST_STEPS = 1000 };
    g_auto(Text) steps = {0};
    SokobanReplay replay;
    return notes->words_tried++ < MOST_TRIES &&
           run_length_expand(word.start, span_length(word), MOST_STEPS, &steps, NULL) &&
           sokoban_replay(&notes->entry->level, text_string(&steps), &replay, NULL, NULL);
}

/* "Solution: rrU" and "Snapshot 2=Ull": a title and its moves on one line. */
static bool is_titled_moves(Notes *notes, Span line, Span *title, Span *moves)
{
    const char *sign = line.start + strcspn(line.start, ":=\n");
    if (sign >= line.end || !names_moves(line))
        return false;
    *title = span_trimmed((Span){line.start, sign});
    *moves = span_trimmed((Span){sign + 1, line.end});
    return is_moves_alone(*moves) || (is_moves(*moves) && can_be_played(notes, *moves));
}

static bool starts_moves(Notes *notes, Span line, Span rest)
{
    if (is_moves(line))
        return is_moves_alone(line) || is_moves(span_next_line(&rest)) ||
               names_moves(notes->caption) ||
               (!span_is_empty(notes->caption) && can_be_played(notes, line));
    return names_moves(notes->caption) && !notes->after_blank && is_damaged_moves(line);
}

static bool read_line(Notes *notes, Span line, Span *rest)
{
    const Span trimmed = span_trimmed(line);
    if (notes->moves.length > 0 && !span_is_empty(line) &&
        (is_moves(trimmed) || is_damaged_moves(trimmed))) {
        text_add_bytes(&notes->moves, trimmed.start, span_length(trimmed));
        return true;
    }
    store_moves(notes);
    if (span_is_empty(line)) {
        notes->after_blank = true;
        return true;
    }
    const Span caption = notes->caption;
    const bool moves = notes->entry && starts_moves(notes, trimmed, *rest);
    notes->caption = (Span){0};
    if (moves && !span_is_empty(caption))
        text_cut(&notes->text, notes->caption_at);
    if (moves)
        return start_moves(notes, caption, trimmed);
    Span title;
    Span value;
    if (notes->entry && is_titled_moves(notes, trimmed, &title, &value))
        return start_moves(notes, title, value);
    read_text_line(notes, line, rest);
    return true;
}

static bool read_notes(Notes notes, Span text)
{
    bool done = true;
    for (; !span_is_empty(text) && done; notes.line++) {
        const Span line = span_next_line(&text);
        done = is_hidden(line) || read_line(&notes, line, &text);
    }
    store_moves(&notes);
    store_comments(&notes);
    text_free(&notes.text);
    text_free(&notes.moves);
    return done;
}

static Notes notes_of(CollectionReader *reader, size_t index, size_t line)
{
    CollectionEntry *entry = &reader->collection->entries[reader->first + index];
    return (Notes){.reader = reader,
                   .entry = entry,
                   .place = reader_place(reader, index),
                   .title = &entry->title,
                   .author = &entry->author,
                   .comments = &entry->comments,
                   .line = line};
}

/* The last lines of a gap that have no blank one among them. */
typedef struct {
    Span lines;
    size_t count;
    Span remark; /* the last ';' line that could be a title */
    bool has_title_key;
    bool opens_gap;
    bool closes_gap;
} Paragraph;

static Paragraph last_paragraph(Span gap)
{
    Paragraph paragraph = {.lines = {gap.end, gap.end}};
    for (Span rest = gap; !span_is_empty(rest);) {
        const char *start = rest.start;
        const Span line = span_next_line(&rest);
        Span block;
        if (span_is_empty(line) || is_hidden(line)) {
            paragraph.closes_gap = false;
            continue;
        }
        if (!paragraph.closes_gap)
            paragraph = (Paragraph){.lines.start = start, .opens_gap = start == gap.start};
        if (sok_skip_comment_block(line, &rest, &block))
            paragraph.remark = (Span){0};
        paragraph.lines.end = rest.start;
        paragraph.count++;
        paragraph.closes_gap = true;
        paragraph.has_title_key |= span_has_key(without_remark_sign(line), "Title", NULL);
        if (is_remark(line) && !span_is_empty(without_remark_sign(line)) && !has_known_key(line))
            paragraph.remark = line;
    }
    return paragraph;
}

/* Cuts a lone ';' line that touches the board above off the gap, and returns it. */
static Span take_footing(Span *gap, bool is_last)
{
    Span rest = *gap;
    const Span line = span_next_line(&rest);
    Span after = rest;
    const bool lone = span_is_empty(rest) ? is_last : span_is_empty(span_next_line(&after));
    if (!is_remark(line) || !lone || has_known_key(line))
        return (Span){0};
    *gap = rest;
    return without_remark_sign(line);
}

static void set_title(Notes *notes, Span title)
{
    if (span_is_empty(title))
        return;
    if (**notes->title == '\0') {
        span_store(title, notes->title);
        notes->place->title = title;
        return;
    }
    /* A second name is kept as a comment, unless it says nothing new. */
    g_autofree char *name = NULL;
    span_store(title, &name);
    if (!g_str_equal(name, *notes->title))
        entries_put_comment_first(notes->entry, name);
}

/* Whether the paragraph, from its last ';' line on, is about the board below. */
static bool starts_heading(const Paragraph *paragraph, bool untitled, bool apart)
{
    const Span remark = paragraph->remark;
    if (!remark.start)
        return false;
    const bool is_last = span_is_empty(span_trimmed((Span){remark.end, paragraph->lines.end}));
    if (!is_last && (!apart || (paragraph->has_title_key && !untitled)))
        return false;
    return untitled || remark.start == paragraph->lines.start;
}

/* Cuts what belongs to the board below off the end of the gap, and gives it to that board. */
static bool take_heading(Notes below, Span *gap, bool is_first)
{
    const Paragraph paragraph = last_paragraph(*gap);
    const bool untitled = **below.title == '\0';
    const bool apart = is_first || !paragraph.opens_gap;
    Span lines = paragraph.lines;
    Span title = {0};
    if (paragraph.has_title_key && untitled && paragraph.closes_gap && apart) {
        gap->end = lines.start;
    } else if (starts_heading(&paragraph, untitled, apart)) {
        gap->end = lines.start = paragraph.remark.start;
        title = without_remark_sign(span_next_line(&lines));
    } else if (paragraph.count == 1) {
        title = span_trimmed(span_next_line(&lines));
        const bool moves = !is_first && is_moves_alone(title) && !(apart && paragraph.closes_gap);
        const bool prose = !untitled && !paragraph.closes_gap && (is_first || !apart);
        if (moves || prose || has_known_key(title) || is_remark(title))
            return true;
        gap->end = paragraph.lines.start;
        lines.start = lines.end;
    } else {
        return true;
    }
    below.place->heading = gap->end;
    below.line =
        below.entry->line - span_count((Span){lines.start, below.place->board.start}, '\n');
    const bool done = read_notes(below, lines);
    set_title(&below, title);
    return done;
}

/* A file that opens with a short ';' line of its own is named by it. */
static Span take_file_title(Span *header)
{
    enum { LONGEST_NAME = 40 };
    Span rest = *header;
    const Span first = span_next_line(&rest);
    const Span name = without_remark_sign(first);
    if (!is_remark(first) || has_known_key(first) || span_length(name) > LONGEST_NAME ||
        !span_is_empty(span_next_line(&rest)))
        return (Span){0};
    *header = rest;
    return name;
}

/* Where no author is named, a bare name after "Copyright:" deserves the credit. */
static void credit_copyright(CollectionReader *reader)
{
    Span name;
    for (Span rest = span_of(reader->comments); !span_is_empty(rest) && !*reader->author;)
        if (span_has_key(span_next_line(&rest), "Copyright", &name) &&
            count_of_any(name, "0123456789(") == 0 && !span_starts_with(name, "©"))
            span_store(name, &reader->author);
}

static bool read_header(CollectionReader *reader, Span header)
{
    const Notes notes = {.reader = reader,
                         .place = &reader->header,
                         .title = &reader->title,
                         .author = &reader->author,
                         .comments = &reader->comments};
    Span rest = header;
    const Span name = take_file_title(&rest);
    if (!read_notes(notes, rest))
        return false;
    if (!span_is_empty(name) && *reader->title == '\0') {
        span_store(name, &reader->title);
    } else if (!span_is_empty(name)) { /* it was a comment after all */
        str_replace(&reader->comments, "");
        read_notes(notes, header);
    }
    credit_copyright(reader);
    return true;
}

bool sok_read_notes(CollectionReader *reader, Span text)
{
    const size_t count = reader->collection->count - reader->first;
    for (size_t i = count; i-- > 0;) {
        const Span board = reader_place(reader, i)->board;
        const bool is_last = i + 1 == count;
        Span gap = {board.end, is_last ? text.end : reader_place(reader, i + 1)->board.start};
        span_next_line(&gap);
        const Span footing = take_footing(&gap, is_last);
        Notes notes = notes_of(reader, i, 0);
        notes.line = notes.entry->line + span_count((Span){board.start, gap.start}, '\n');
        if (!is_last && !take_heading(notes_of(reader, i + 1, 0), &gap, false))
            return false;
        if (!read_notes(notes, gap))
            return false;
        set_title(&notes, footing);
    }
    if (count == 0)
        return true;
    Span header = {text.start, reader_place(reader, 0)->board.start};
    return take_heading(notes_of(reader, 0, 0), &header, true) && read_header(reader, header);
}
