#include "ui/slide/scramble.h"

#include "base/str.h"
#include "base/translate.h"
#include "play/daily.h"
#include "play/title.h"
#include "tiles/common/grid.h"

#include <glib.h>
#include <inttypes.h>

enum { USUAL_SIDE = 3, DAILY_SIDE = 4 };

const char *const slide_difficulty_names[] = {[SLIDE_UNIFORM] = "uniform",
                                              [SLIDE_EASY] = "easy",
                                              [SLIDE_MEDIUM] = "medium",
                                              [SLIDE_HARD] = "hard",
                                              NULL};

SlideScramble slide_scramble_default(void)
{
    return (SlideScramble){
        .board = slide_board_ordered(USUAL_SIDE, USUAL_SIDE, SLIDE_GOAL_ANY, SLIDE_LETTERS)};
}

void slide_scramble_shuffle(SlideScramble *scramble, uint64_t seed)
{
    const SlideBoard *old = &scramble->board;
    Random random = random_from_seed(seed);
    scramble->board = slide_board_ordered(old->width, old->height, old->goal, old->labels);
    scramble->given = scramble->seeded = false;
    slide_board_deal(&scramble->board, scramble->difficulty, &random);
}

/* The first if it is none of them. */
static int index_among(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++)
        if (g_str_equal(names[i], name))
            return i;
    return 0;
}

SlideScramble slide_scramble_of(const Session *session)
{
    Game *start = game_new(&slide_rules, game_start(session->game), NULL);
    SlideScramble scramble = {.board = *slide_game_board(start)};
    game_free(start);
    scramble.difficulty = (SlideDifficulty)index_among(
        slide_difficulty_names, document_get(&session->details, "difficulty", ""));
    return scramble;
}

/* As it is stored, and so in English. */
static char *title_of(const SlideScramble *scramble, const char *tiles, bool has_picture)
{
    const SlideBoard *board = &scramble->board;
    const bool letters = board->labels == SLIDE_LETTERS;
    GString *title = g_string_new(NULL);
    g_string_printf(title, "%dx%d %s", board->width, board->height, tiles);
    if (board->goal == SLIDE_GOAL_FIRST)
        g_string_append(title, ", gap first");
    else if (!has_picture && letters != (board->goal == SLIDE_GOAL_ANY))
        g_string_append(title, letters ? ", gap last" : ", gap anywhere");
    if (scramble->given)
        g_string_append(title, ", own board");
    else if (scramble->difficulty != SLIDE_UNIFORM)
        g_string_append_printf(title, ", %s", slide_difficulty_names[scramble->difficulty]);
    return g_string_free(title, FALSE);
}

Session *slide_scramble_session(const SlideScramble *scramble, const Picture *picture)
{
    const SlideBoard *board = &scramble->board;
    const char *difficulty = slide_difficulty_names[scramble->difficulty];
    Session *session = session_new(slide_game_new(board, NULL), slide_rules.name);
    Document *details = &session->details;
    const char *labels = board->labels == SLIDE_LETTERS ? "letters" : "numbers";
    const char *tiles = picture ? "picture" : labels;
    g_autofree char *title = title_of(scramble, tiles, picture != NULL);
    document_add(details, DETAIL_TITLE, title);
    document_add(details, "difficulty", difficulty);
    if (scramble->seeded)
        document_add(details, DETAIL_SEEDED, "yes");
    if (picture) {
        document_add(details, DETAIL_PICTURE, picture_source(picture));
        document_set(details, DETAIL_FOLDER, picture_folder(picture));
    }
    if (scramble->given)
        document_addf(details, DETAIL_RECORD, "board-%016" PRIx64,
                      str_hash(game_start(session->game)));
    else
        document_addf(details, DETAIL_RECORD, "%dx%d-%s-%s-%s", board->width, board->height, tiles,
                      slide_goal_names[board->goal], difficulty);
    return session;
}

Session *slide_scramble_daily(const char *date)
{
    SlideScramble scramble = {
        .board = slide_board_ordered(DAILY_SIDE, DAILY_SIDE, SLIDE_GOAL_CORNER, SLIDE_NUMBERS),
        .difficulty = SLIDE_MEDIUM};
    slide_scramble_shuffle(&scramble, daily_seed(slide_rules.name, date));
    return daily_begin(slide_game_new(&scramble.board, NULL), date);
}

bool slide_is_own_board(const Session *session)
{
    return g_str_has_prefix(document_get(&session->details, DETAIL_RECORD, ""), "board-");
}

const char *slide_kind_of(const Session *session)
{
    const SlideBoard *board = slide_game_board(session->game);
    const char *record = document_get(&session->details, DETAIL_RECORD, NULL);
    if (record && !slide_is_own_board(session))
        return g_intern_string(record);
    g_autofree char *kind =
        g_strdup_printf("%dx%d-%s", board->width, board->height, record ? "own" : "daily");
    return g_intern_string(kind);
}

char *slide_kind_title(const char *kind)
{
    enum { SIZE, TILES, GOAL, DIFFICULTY, WORD_COUNT };
    g_auto(GStrv) words = g_strsplit(kind, "-", WORD_COUNT);
    SlideScramble scramble = {0};
    SlideBoard *board = &scramble.board;
    const char *size = kind;
    if (!tile_grid_read_size(&size, SLIDE_MIN_SIDE, SLIDE_MAX_SIDE, &board->width, &board->height))
        return g_strdup(kind);
    if (g_strv_length(words) < WORD_COUNT)
        return g_str_has_suffix(kind, "daily")
                   ? g_strdup(_("Daily puzzles"))
                   : g_strdup_printf(_("%dx%d, own boards"), board->width, board->height);
    board->labels = g_str_equal(words[TILES], "letters") ? SLIDE_LETTERS : SLIDE_NUMBERS;
    board->goal = (SlideGoal)index_among(slide_goal_names, words[GOAL]);
    scramble.difficulty = (SlideDifficulty)index_among(slide_difficulty_names, words[DIFFICULTY]);
    g_autofree char *title =
        title_of(&scramble, words[TILES], g_str_equal(words[TILES], "picture"));
    return g_strdup(title_in_language(slide_rules.name, title).text);
}
