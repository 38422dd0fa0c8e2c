#include "puzzlegames/sokoban_editor.h"

#include "base/memory.h"
#include "base/str.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "sokoban/rules/drawing.h"

#include <glib.h>
#include <string.h>

typedef struct {
    Level level;
    char *title;
    char *author;
} Drawing;

static const char stroke_word[] = "drag";

static char *printable_copy(const char *text, size_t length)
{
    char *copy = g_strndup(text, length);
    utf8_make_printable(copy);
    return copy;
}

/* Reads "TITLE<tab>AUTHOR", and tells whether that changed anything. */
static bool set_names(Drawing *drawing, const char *names)
{
    const size_t length = strcspn(names, "\t");
    const char *rest = names + length + (names[length] != '\0');
    char *title = printable_copy(names, length);
    char *author = printable_copy(rest, strlen(rest));
    const bool changed = !drawing->title || !g_str_equal(title, drawing->title) ||
                         !g_str_equal(author, drawing->author);
    g_free(drawing->title);
    g_free(drawing->author);
    drawing->title = title;
    drawing->author = author;
    return changed;
}

static void add_names(const char *title, const char *author, Text *text)
{
    g_autofree char *clean_title = printable_copy(title, strlen(title));
    g_autofree char *clean_author = printable_copy(author, strlen(author));
    text_addf(text, "%s\t%s", g_strstrip(clean_title), g_strstrip(clean_author));
}

static void destroy_drawing(void *state)
{
    Drawing *drawing = state;
    level_free(&drawing->level);
    g_free(drawing->title);
    g_free(drawing->author);
    g_free(drawing);
}

static void add_position(const Level *level, const char *title, const char *author, Text *text)
{
    level_write(level, text);
    text_add_char(text, '\t');
    add_names(title, author, text);
}

static void write_drawing(const void *state, Text *position)
{
    const Drawing *drawing = state;
    add_position(&drawing->level, drawing->title, drawing->author, position);
}

/* Takes `level`, and tells whether it differs from the old one. */
static bool set_level(Drawing *drawing, Level level)
{
    const Level *old = &drawing->level;
    const bool same = old->squares && level.width == old->width && level.height == old->height &&
                      memcmp(level.squares, old->squares, (size_t)(old->width * old->height)) == 0;
    level_free(&drawing->level);
    drawing->level = level;
    return !same;
}

static bool set_position(Drawing *drawing, char *position, Error *error)
{
    Level level;
    if (!level_read(strsep(&position, "\t"), &level, error))
        return false;
    const bool renamed = set_names(drawing, position ? position : "");
    return set_level(drawing, level) || renamed;
}

static void *read_drawing(const char *position, Error *error)
{
    g_autofree char *copy = g_strdup(position);
    Drawing drawing = {0};
    return set_position(&drawing, copy, error) ? g_memdup2(&drawing, sizeof drawing) : NULL;
}

static bool is_side(int length)
{
    return length >= EDITOR_LEAST_SIDE && length <= LEVEL_MAX_SIDE;
}

static bool next_number(char **words, int *number)
{
    const char *word = strsep(words, " ");
    return word && str_to_int(word, -LEVEL_MAX_SIDE, LEVEL_MAX_SIDE, number);
}

static bool change(Drawing *drawing, const char *verb, char *rest)
{
    Level *level = &drawing->level;
    if (!rest && g_str_equal(verb, "turn"))
        return set_level(drawing, level_turned(level, 1, false));
    if (!rest && g_str_equal(verb, "mirror"))
        return set_level(drawing, level_turned(level, 0, true));
    if (rest && g_str_equal(verb, "name"))
        return set_names(drawing, rest);
    if (rest && g_str_equal(verb, "replace"))
        return set_position(drawing, rest, NULL);
    int x = 0;
    int y = 0;
    if (!next_number(&rest, &x) || !next_number(&rest, &y))
        return false;
    if (!rest && g_str_equal(verb, "resize"))
        return is_side(x) && is_side(y) && set_level(drawing, drawing_resized(level, x, y));
    if (!rest && g_str_equal(verb, "shift"))
        return set_level(drawing, drawing_shifted(level, x, y));
    return rest && strlen(rest) == 1 &&
           (g_str_equal(verb, "put") || g_str_equal(verb, stroke_word)) &&
           drawing_put(level, x, y, level_symbol_square(*rest));
}

static bool apply_change(void *state, const char *move, Text *played, Error *error)
{
    g_autofree char *words = g_strdup(move);
    char *rest = words;
    const char *verb = strsep(&rest, " ");
    const bool changed = change(state, verb, rest);
    if (changed)
        text_add(played, move);
    return changed || error_set(error, _("'%.40s' does not change the level"), move);
}

/* Too many changes are possible to list. */
static void list_no_moves(const void *state, Text *moves)
{
    (void)state, (void)moves;
}

static bool is_never_won(const void *state)
{
    (void)state;
    return false;
}

const GameRules editor_rules = {.name = "editor",
                                .read = read_drawing,
                                .destroy = destroy_drawing,
                                .apply = apply_change,
                                .write = write_drawing,
                                .list_moves = list_no_moves,
                                .is_won = is_never_won};

Game *editor_new(const Level *level, const char *title, const char *author)
{
    g_auto(Text) position = {0};
    add_position(level, title, author, &position);
    return game_new(&editor_rules, position.bytes, NULL);
}

const Level *editor_level(const Game *game)
{
    return &((const Drawing *)game_state(game))->level;
}

const char *editor_title(const Game *game)
{
    return ((const Drawing *)game_state(game))->title;
}

const char *editor_author(const Game *game)
{
    return ((const Drawing *)game_state(game))->author;
}

/* Frees `move`. */
static bool play(Game *game, char *move)
{
    const bool changed = game_play(game, move, NULL);
    g_free(move);
    return changed;
}

bool editor_put(Game *game, int x, int y, uint8_t square, bool continues)
{
    return play(game, g_strdup_printf("%s %d %d %c", continues ? stroke_word : "put", x, y,
                                      square ? level_square_symbol(square) : '-'));
}

bool editor_resize(Game *game, int width, int height)
{
    return play(game, g_strdup_printf("resize %d %d", width, height));
}

bool editor_shift(Game *game, int x, int y)
{
    return play(game, g_strdup_printf("shift %d %d", x, y));
}

bool editor_turn(Game *game)
{
    return game_play(game, "turn", NULL);
}

bool editor_mirror(Game *game)
{
    return game_play(game, "mirror", NULL);
}

bool editor_name(Game *game, const char *title, const char *author)
{
    Text move = {0};
    text_add(&move, "name ");
    add_names(title, author, &move);
    return play(game, text_take(&move));
}

bool editor_replace(Game *game, const Level *level, const char *title, const char *author)
{
    Text move = {0};
    text_add(&move, "replace ");
    add_position(level, title, author, &move);
    return play(game, text_take(&move));
}

static bool continues_stroke(const Game *game, size_t index)
{
    return index < game_history_length(game) &&
           g_str_has_prefix(game_history_entry(game, index), stroke_word);
}

bool editor_undo(Game *game)
{
    size_t played = game_history_played(game);
    if (played == 0)
        return false;
    do
        played--;
    while (played > 0 && continues_stroke(game, played));
    game_seek(game, played);
    return true;
}

bool editor_redo(Game *game)
{
    const bool redone = game_redo(game);
    while (continues_stroke(game, game_history_played(game)))
        game_redo(game);
    return redone;
}
