#include "sokoban/formats/move_list.h"
#include "support/test.h"

#include <glib.h>

static const char *const printed[] = {
    "rRuL\nMoves: 4\nPushes: 2\n",
    "Moves: 4\nPushes: 2\n\nrR\nuL\n",
    "Title: Dull\nAuthor: Rudd\n#####\n#@$.#\n#####\n\nSolution\nrRuL\nSolver: X\nSolver time: "
    "00:00:01\n",
    "Level 1\nSolution/Moves 4/2\nrRuL\n4 moves, 2 pushes\n",
    "Solved in 0.1 s\nSolution (moves: 4): rRuL\n-----\n",
    "; found at depth 4\nMoves: rR\nuL\nPushes:\n2\n",
    "rRuL (4 moves, 2 pushes)",
    "Lösung: rRuL moves=4",
    "level  title  status  moves  pushes  seconds  solution\n    1  Dull  solved  4  2  0.001  "
    "rRuL\n\n1 of 1 solved",
    "{\"level\":1,\"status\":\"solved\",\"solution\":\"rRuL\",\"moves\":4}\n",
};

START_TEST(moves_are_found_among_a_solvers_notes)
{
    MoveList list;
    Error error;
    ck_assert_msg(move_list_read_loosely(printed[_i], "in", &list, &error), "%s", error.message);
    ck_assert_str_eq(until_test_ends(list.steps), "rRuL");
}
END_TEST

static const char *const refused[][2] = {
    {"rR\nuLx\nMoves: 5\n", "in:2: 'x' is not a move"},
    {"rRxuL\nMoves: 5\n", "in:1: 'x' is not a move"},
    {"Level 1\nSolution: rRxuL\nMoves: 5\n", "in:2: 'x' is not a move"},
    {"Solution: rR\nPushes: 1\nSolution: uL\n", "in:3: a second list"},
    {"Level 1\nNo solution\n", "in: there are no moves in it"},
};

START_TEST(a_slip_or_a_second_list_is_never_taken_for_a_note)
{
    MoveList list;
    Error error;
    ck_assert(!move_list_read_loosely(refused[_i][0], "in", &list, &error));
    ck_assert_contains(error.message, refused[_i][1]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, moves_are_found_among_a_solvers_notes, 0, G_N_ELEMENTS(printed));
    tcase_add_loop_test(tests, a_slip_or_a_second_list_is_never_taken_for_a_note, 0,
                        G_N_ELEMENTS(refused));
}
