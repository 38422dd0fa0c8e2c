#include "sokoban/formats/solver_notes.h"

#include "sokoban/formats/move_list.h"
#include "sokoban/formats/span.h"

#include <glib.h>
#include <string.h>

/* With the marks of the lists that are refused by name. */
#define LIST_CHARACTERS MOVE_LIST_SYNTAX MOVE_LIST_SPACES "[]{}"

enum { LONGEST_LABEL = 80 };

static bool has_step(Span span)
{
    for (const char *at = span.start; at < span.end; at++)
        if (strchr(MOVE_LIST_STEPS, *at))
            return true;
    return false;
}

static bool is_only_moves(const char *text)
{
    return text[strspn(text, LIST_CHARACTERS)] == '\0';
}

static bool mentions(Span span, const char *const *words)
{
    g_autofree char *lower =
        g_ascii_strdown(span.start, (gssize)MIN(span_length(span), LONGEST_LABEL));
    for (; *words; words++)
        if (strstr(lower, *words))
            return true;
    return false;
}

/* Words have many letters that are no step, where a slip of the finger makes one or two. */
static bool is_note(const char *line)
{
    size_t steps = 0;
    size_t others = 0;
    for (const char *at = line; *at; at++) {
        if (strchr(MOVE_LIST_STEPS, *at))
            steps++;
        else /* a character of three bytes is most likely a word of Chinese or Japanese */
            others += (guchar)*at >= 0xE0 ? 2 : g_ascii_isalpha(*at) || (guchar)*at >= 0xC0;
    }
    return strpbrk(line, ":=#;/") || (others >= 2 && others * 2 > steps) || steps + others == 0;
}

/* The moves that `text` consists of, but for a count such as "(2 moves, 1 push)". Empty if none. */
static Span moves_before_count(const char *text)
{
    const Span all = span_of(text);
    if (is_only_moves(text))
        return all;
    const char *end = text + strspn(text, LIST_CHARACTERS);
    while (end > text && !strchr(MOVE_LIST_SPACES, end[-1]))
        end--;
    const bool counted =
        mentions((Span){end, all.end}, (const char *const[]){"move", "push", NULL});
    while (end > text && !strchr(MOVE_LIST_STEPS ")", end[-1]))
        end--;
    return (Span){text, counted ? end : text};
}

/* What "solve sokoban" prints: a JSON object, or a row that ends in the solution. */
static Span moves_in_our_output(const char *line)
{
    static const char key[] = "\"solution\":\"";
    const char *value = strstr(line, key);
    if (value) {
        value += strlen(key);
        return (Span){value, value + strcspn(value, "\"")};
    }
    const char *last = strstr(line, "  solved  ") ? strrchr(line, ' ') : NULL;
    return last && is_only_moves(last) ? span_of(last) : (Span){line, line};
}

/* A name such as "Dull" is made of steps, so after a colon the label has its say. */
static Span moves_after_label(const char *line, bool is_first)
{
    static const char *const of_moves[] = {"solution", "move", "lurd", "path", "step", NULL};
    static const char *const of_names[] = {"title", "author", "name", "solver", NULL};
    const char *colon = line + strcspn(line, ":=");
    const Span label = {line, colon};
    if (!*colon || !(mentions(label, of_moves) || (is_first && !mentions(label, of_names))))
        return (Span){line, line};
    const Span moves = moves_before_count(colon + 1);
    if (has_step(moves))
        return moves;
    if (!is_note(colon + 1) && has_step(span_of(colon + 1)) && mentions(label, of_moves))
        return span_of(colon + 1);
    const char *last = strrchr(colon, ':'); /* "Solution (moves: 2): rR" */
    return last && is_only_moves(last + 1) ? span_of(last + 1) : (Span){line, line};
}

/* Empty for a line that is all note. A first line of several words is a title. */
static Span moves_in(const char *line, bool is_first)
{
    if (is_only_moves(line))
        return span_of(line);
    const Span found[] = {moves_in_our_output(line), moves_before_count(line),
                          moves_after_label(line, is_first)};
    for (size_t i = 0; i < G_N_ELEMENTS(found); i++)
        if (has_step(found[i]))
            return found[i];
    const bool is_title = is_first && (strchr(line, ' ') || !has_step(span_of(line)));
    return is_title || is_note(line) ? (Span){line, line} : span_of(line);
}

size_t solver_notes_blank(char *text)
{
    enum { AT_START, BEFORE_LIST, IN_LIST, AFTER_LIST } place = AT_START;
    size_t number = 1;
    for (char *rest = text; rest; number++) {
        char *line = strsep(&rest, "\n");
        const size_t length = strlen(line);
        if (line[strspn(line, MOVE_LIST_SPACES)]) {
            Span moves = moves_in(line, place == AT_START);
            if (place == AFTER_LIST && has_step(moves))
                return number;
            if (place == AFTER_LIST) /* a figure on a line of its own */
                moves.end = moves.start;
            memset(line, ' ', (size_t)(moves.start - line));
            memset(line + (moves.end - line), ' ', (size_t)(line + length - moves.end));
            if (!span_is_empty(moves))
                place = IN_LIST;
            else
                place = place >= IN_LIST ? AFTER_LIST : BEFORE_LIST;
        }
        if (rest)
            rest[-1] = '\n';
    }
    return 0;
}
