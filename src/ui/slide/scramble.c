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

static void describe(const SlideScramble *scramble, const Picture *picture, Text *title)
{
    const SlideBoard *board = &scramble->board;
    const bool letters = board->labels == SLIDE_LETTERS;
    text_addf(title, "%dx%d %s", board->width, board->height,
              picture   ? "picture"
              : letters ? "letters"
                        : "numbers");
    if (!picture && letters != (board->goal == SLIDE_GOAL_ANY))
        text_add(title, letters ? ", gap last" : ", gap anywhere");
    if (scramble->given)
        text_add(title, ", own board");
    else if (scramble->difficulty != SLIDE_UNIFORM)
        text_addf(title, ", %s", slide_difficulty_names[scramble->difficulty]);
}

Session *slide_scramble_session(const SlideScramble *scramble, const Picture *picture)
{
    const SlideBoard *board = &scramble->board;
    const char *difficulty = slide_difficulty_names[scramble->difficulty];
    Session *session = session_new(slide_game_new(board, NULL), slide_rules.name);
    Document *details = &session->details;
    Text title = {0};
    describe(scramble, picture, &title);
    document_add(details, DETAIL_TITLE, text_string(&title));
    text_free(&title);
    document_add(details, "difficulty", difficulty);
    if (picture)
        document_add(details, DETAIL_PICTURE, picture_source(picture));
    if (scramble->given)
        document_addf(details, DETAIL_RECORD, "board-%016" PRIx64,
                      str_hash(game_start(session->game)));
    else
        document_addf(details, DETAIL_RECORD, "%dx%d-%s-%s-%s", board->width, board->height,
                      picture                          ? "picture"
                      : board->labels == SLIDE_LETTERS ? "letters"
                                                       : "numbers",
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
