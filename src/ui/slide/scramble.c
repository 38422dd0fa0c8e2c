#include "ui/slide/scramble.h"

#include "base/str.h"
#include "play/daily.h"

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
    scramble->given = false;
    slide_board_deal(&scramble->board, scramble->difficulty, &random);
}

SlideScramble slide_scramble_of(const Session *session)
{
    Game *start = game_new(&slide_rules, game_start(session->game), NULL);
    SlideScramble scramble = {.board = *slide_game_board(start)};
    game_free(start);
    const char *difficulty = document_get(&session->details, "difficulty", "");
    for (int i = 0; slide_difficulty_names[i]; i++)
        if (g_str_equal(slide_difficulty_names[i], difficulty))
            scramble.difficulty = (SlideDifficulty)i;
    return scramble;
}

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
    if (picture)
        document_add(details, DETAIL_PICTURE, picture_source(picture));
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
