#include "sokoban/formats/slc.h"

#include "base/file.h"
#include "base/str.h"
#include "base/translate.h"

#include <expat.h>
#include <string.h>
#include <strings.h>

enum { MOST_DEPTH = 64, FIRST_CHUNK_BYTES = 256, MOST_READINGS = 8 };

/* What a fresh parser is told first when it resumes after damage. */
static const char reopening[] = "<SokobanLevels><LevelCollection>";

typedef struct {
    CollectionReader *reader;
    XML_Parser parser;
    const char *start; /* of what this parser reads from the file */
    size_t start_line;
    size_t preamble;    /* the bytes that it was fed before that */
    const char *passed; /* no level before this is still to be read */
    size_t fed;         /* by all parsers, not counting the first chunk of each */
    int depth;
    bool in_level;
    bool refused; /* the reader's error says why */
    Text content;
    Text rows;
    Text comments;
} Slc;

static bool is_named(const char *name, const char *wanted)
{
    return strcasecmp(name, wanted) == 0;
}

static const char *position(const Slc *slc)
{
    const XML_Index index = XML_GetCurrentByteIndex(slc->parser) - (XML_Index)slc->preamble;
    return slc->start + (index > 0 ? index : 0);
}

static size_t current_line(const Slc *slc)
{
    return slc->start_line + XML_GetCurrentLineNumber(slc->parser) - 1;
}

static void stop(Slc *slc)
{
    slc->refused = true;
    XML_StopParser(slc->parser, XML_FALSE);
}

static void refuse(Slc *slc, const char *why)
{
    file_error(slc->reader->error, slc->reader->file, current_line(slc), "%s", why);
    stop(slc);
}

static void store_attribute(const char **attributes, const char *name, char **field)
{
    for (; *attributes; attributes += 2)
        if (is_named(attributes[0], name))
            span_store(span_of(attributes[1]), field);
}

static void start_level(Slc *slc, const char **attributes)
{
    const char *start = position(slc);
    if (!reader_add_entry(slc->reader, current_line(slc), (Span){start, start})) {
        stop(slc);
        return;
    }
    CollectionEntry *entry = reader_last_entry(slc->reader);
    store_attribute(attributes, "Id", &entry->title);
    store_attribute(attributes, "Copyright", &entry->author);
    text_cut(&slc->rows, 0);
    slc->passed = start + 1;
    slc->in_level = true;
}

static void end_level(Slc *slc)
{
    slc->in_level = false;
    slc->passed = position(slc) + XML_GetCurrentByteCount(slc->parser);
    reader_last_place(slc->reader)->board.end = slc->passed;
    if (!reader_set_rows(slc->reader, span_of_text(&slc->rows), 0))
        stop(slc);
}

static void on_start(void *context, const char *name, const char **attributes)
{
    Slc *slc = context;
    text_cut(&slc->content, 0);
    if (++slc->depth > MOST_DEPTH)
        refuse(slc, _("elements are nested deeper than the limit of 64"));
    else if (is_named(name, "LevelCollection"))
        store_attribute(attributes, "Copyright", &slc->reader->author);
    else if (is_named(name, "Level"))
        start_level(slc, attributes);
}

static void add_comment(Slc *slc, const char *key, Span value)
{
    while (!span_is_empty(value)) {
        text_add(&slc->comments, slc->comments.length > 0 ? "\n" : "");
        text_add(&slc->comments, key);
        span_add_printable(span_trimmed(span_next_line(&value)), &slc->comments);
    }
}

static void on_end(void *context, const char *name)
{
    Slc *slc = context;
    const Span content = span_of_text(&slc->content);
    slc->depth--;
    if (slc->refused)
        return;
    if (slc->in_level) {
        if (is_named(name, "L")) {
            span_add_printable(content, &slc->rows);
            text_add_char(&slc->rows, '\n');
        } else if (is_named(name, "Level")) {
            end_level(slc);
        }
    } else if (is_named(name, "Title")) {
        span_store(content, &slc->reader->title);
    } else if (is_named(name, "Description")) {
        add_comment(slc, "", span_trimmed(content));
    } else if (is_named(name, "Email")) {
        add_comment(slc, "Email: ", span_trimmed(content));
    } else if (is_named(name, "Url")) {
        add_comment(slc, "Url: ", span_trimmed(content));
    }
    text_cut(&slc->content, 0);
}

static void on_text(void *context, const char *text, int length)
{
    text_add_bytes(&((Slc *)context)->content, text, (size_t)length);
}

/* Entities can expand without bound, and no level file needs any of its own. */
static void on_doctype(void *context, const char *name, const char *system, const char *public,
                       int has_declarations)
{
    (void)name, (void)system, (void)public;
    if (has_declarations)
        refuse(context, _("a DOCTYPE that declares entities or elements is not allowed"));
}

/* Feeds growing chunks, since expat copies each one whole even if it soon meets damage. */
static bool parse(Slc *slc, const char *end)
{
    XML_ParserReset(slc->parser, "UTF-8");
    XML_SetUserData(slc->parser, slc);
    XML_SetElementHandler(slc->parser, on_start, on_end);
    XML_SetCharacterDataHandler(slc->parser, on_text);
    XML_SetStartDoctypeDeclHandler(slc->parser, on_doctype);
    slc->depth = 0;
    bool sound = XML_Parse(slc->parser, reopening, (int)slc->preamble, false) == XML_STATUS_OK;
    size_t chunk = FIRST_CHUNK_BYTES;
    for (const char *at = slc->start; at < end && sound; at += chunk) {
        chunk = (size_t)(end - at) < 2 * chunk ? (size_t)(end - at) : 2 * chunk;
        slc->fed += at > slc->start ? chunk : 0;
        sound = XML_Parse(slc->parser, at, (int)chunk, at + chunk == end) == XML_STATUS_OK;
    }
    return sound;
}

static const char *find_level(const char *from, const char *end)
{
    static const char tag[] = "<Level";
    for (const char *at = from; at < end; at++)
        if (span_starts_with((Span){at, end}, tag) && strchr(" \t\n>", at[strlen(tag)]))
            return at;
    return end;
}

static void move_start(Slc *slc, const char *start)
{
    slc->start_line += span_count((Span){slc->start, start}, '\n');
    slc->start = start;
}

/* Blames the damage on the level that it is in, if any, and moves on to the next level. */
static bool skip_damage(Slc *slc, const char *end)
{
    const size_t line = current_line(slc);
    const char *damage = position(slc);
    Error cause;
    error_set(&cause, _("damaged XML: %s"), XML_ErrorString(XML_GetErrorCode(slc->parser)));
    const char *next = find_level(slc->passed, end);
    const bool in_opening_tag =
        !slc->in_level && next < end && (next <= damage || next == slc->start);
    if (in_opening_tag) {
        if (!reader_add_entry(slc->reader, line, (Span){next, next}))
            return false;
        next = find_level(next + 1, end);
    }
    if (slc->in_level || in_opening_tag)
        reader_set_problem(reader_last_entry(slc->reader), line, "%s", cause.message);
    else
        reader_warn(slc->reader, line, cause.message);
    slc->in_level = false;
    slc->passed = next;
    slc->preamble = strlen(reopening);
    move_start(slc, next);
    return true;
}

/* Some damage shows only at the end of the file, and trying again from each level would take for
 * ever. */
static void give_up_if_hopeless(Slc *slc, Span text)
{
    if (slc->fed <= MOST_READINGS * span_length(text))
        return;
    reader_warn(slc->reader, slc->start_line, _("the XML is too damaged to be read from here on"));
    slc->start = text.end;
}

bool slc_read(CollectionReader *reader, Span text, const char *start)
{
    Slc slc = {.reader = reader,
               .parser = XML_ParserCreate("UTF-8"),
               .start = text.start,
               .start_line = 1,
               .passed = start};
    if (!slc.parser)
        return error_set(reader->error, _("there is not enough memory to read XML"));
    move_start(&slc, start);
    while (slc.start < text.end && !slc.refused && !parse(&slc, text.end)) {
        slc.refused = slc.refused || !skip_damage(&slc, text.end);
        give_up_if_hopeless(&slc, text);
    }
    str_replace(&reader->comments, text_string(&slc.comments));
    XML_ParserFree(slc.parser);
    text_free(&slc.content);
    text_free(&slc.rows);
    text_free(&slc.comments);
    return !slc.refused;
}
