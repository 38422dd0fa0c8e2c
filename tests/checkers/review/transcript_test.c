#include "checkers/review/mistakes.h"
#include "checkers/review/transcript_text.h"
#include "support/test.h"

#include <string.h>

#define SAMPLE "tests/samples/checkers-game-1.txt"

static Transcript *read_text(const char *text, Error *error)
{
    return transcript_read(text, strlen(text), "g.txt", error);
}

static const char *text_of(const Transcript *transcript)
{
    Text text = {0};
    transcript_write(transcript, &text);
    return until_test_ends(text_take(&text));
}

START_TEST(the_sample_reads_and_writes_back)
{
    g_autoptr(Transcript) game = transcript_read_file(SAMPLE, NULL);
    ck_assert_int_eq(transcript_length(game), 19);
    ck_assert_str_eq(game->names[transcript_winner(game)], "小明");
    ck_assert_str_eq(text_of(game), content_of(SAMPLE));
}
END_TEST

START_TEST(a_typed_game_reads_like_a_clean_one)
{
    g_autoptr(Transcript) game =
        read_text("\xEF\xBB\xBF# ours\r\n\r\n  Start\tfair DA \r\nPLAYER d Human  Mia \x1b[2J\r\n"
                  "turn  d 115 - 102\r\nturn A 3-14\r\nturn D 120-104",
                  NULL);
    ck_assert_str_eq(text_of(game), "puzzlegames-checkers-game 1\nstart fair DA\n"
                                    "player D human Mia ?[2J\nplayer A human\n"
                                    "turn D 115-102\nturn A 3-14\nturn D 120-115-104\n");
}
END_TEST

START_TEST(a_server_may_allow_any_move_and_end_a_game_by_forfeit)
{
    g_autoptr(Transcript) game =
        read_text("start course AD\nreferee server\nturn D 115-60\nturn D forfeit\n", NULL);
    ck_assert_int_eq(transcript_length(game), 2);
    ck_assert_int_eq(transcript_winner(game), 0);
}
END_TEST

static const char *const bad[][2] = {
    {"", "g.txt: there is no game"},
    {"#####\nhello", "g.txt:2: a game of checkers begins"},
    {"puzzlegames-checkers-game 2", "g.txt:1: this program cannot read version '2'"},
    {"start fair D", "g.txt:1: a game needs two"},
    {"start fair DA\nturn A 3-14", "g.txt:2: it is the turn of seat D"},
    {"start\u00A0fair\u00A0DA\nturn\u00A0A 3-14", "g.txt:2: it is the turn of seat D"},
    {"start fair DA\n\nturn D 115-60", "g.txt:3: "},
    {"start fair DA\nturn D 115-121", "g.txt:2: '115-121' is not a move"},
    {"start fair DA\nturn B pass", "g.txt:2: 'B' is not the letter of a seat"},
    {"start fair DA\ntrun D 115-102", "g.txt:2: 'trun' is not turn"},
    {"start fair DA\nplayer D human 123456789012345678901", "g.txt:2: a name may have 20"},
    {"start fair DA\nranked D\nranked D", "g.txt:3: seat D is ranked twice"},
    {"start fair DA\nstart fair DA", "g.txt:2: a second game"},
};

START_TEST(bad_text_is_refused_with_its_line)
{
    Error error;
    ck_assert_ptr_null(read_text(bad[_i][0], &error));
    ck_assert_contains(error.message, bad[_i][1]);
}
END_TEST

START_TEST(a_move_backwards_is_the_worst_mistake_and_computers_are_not_judged)
{
    g_autoptr(Transcript) game =
        read_text("start fair DA\nplayer A easy\nturn D 115-102\nturn A 3-14\n"
                  "turn D 120-104\nturn A 14-3\nturn D 104-120\n",
                  NULL);
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, 60, 0);
    const Mistakes found = mistakes_find(game, &budget);
    ck_assert_int_ge(found.count, 1);
    ck_assert_int_eq(found.worst[0].turn, 4);
    for (int i = 0; i < found.count; i++) {
        const Mistake *mistake = &found.worst[i];
        ck_assert_int_eq(mistake->turn % 2, 0);
        ck_assert(
            checkers_check_path(transcript_position(game, mistake->turn), &mistake->better, NULL));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_sample_reads_and_writes_back);
    tcase_add_test(tests, a_typed_game_reads_like_a_clean_one);
    tcase_add_test(tests, a_server_may_allow_any_move_and_end_a_game_by_forfeit);
    tcase_add_loop_test(tests, bad_text_is_refused_with_its_line, 0, G_N_ELEMENTS(bad));
    tcase_add_test(tests, a_move_backwards_is_the_worst_mistake_and_computers_are_not_judged);
}
