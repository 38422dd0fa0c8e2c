#include "base/memory.h"
#include "base/utf8.h"
#include "puzzlegames/swap.h"
#include "support/image_files.h"
#include "support/pane.h"
#include "support/test.h"

#include <ctype.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

#define PICKED "Now pick a piece next to it"

enum { BOARD_ROWS = 20 };

/* The board as its numbers show it; each stands at its piece's top left corner. */
typedef struct {
    SwapBoard board;
    Spot corners[SWAP_MAX_CELLS];
    int count;
} Seen;

static Seen read_numbers(const char *screen)
{
    Seen seen = {0};
    Spot spot = {0, 1};
    for (const char *at = strchr(screen, '\n') + 1; *at && spot.y <= BOARD_ROWS; spot.x++) {
        if (isdigit((unsigned char)*at) && !isdigit((unsigned char)at[-1]) &&
            seen.count < SWAP_MAX_CELLS) {
            seen.corners[seen.count] = spot;
            seen.board.pieces[seen.count++] = (uint8_t)(atoi(at) - 1);
        }
        if (*at == '\n')
            spot = (Spot){-1, spot.y + 1};
        at = g_utf8_next_char(at);
    }
    return seen;
}

static bool shows_numbers(const char *screen, const void *count)
{
    return strstr(screen, "Moves") && read_numbers(screen).count == *(const int *)count;
}

static Seen see_board(Pane *pane, int width, int height)
{
    const int count = width * height;
    Seen seen = read_numbers(pane_wait_until(pane, shows_numbers, &count));
    SwapBoard board = swap_board_ordered(width, height);
    memcpy(board.pieces, seen.board.pieces, sizeof board.pieces);
    seen.board = board;
    return seen;
}

static Seen show_numbers(Pane *pane, int width, int height)
{
    pane_wait(pane, "Moves");
    pane_keys(pane, "t");
    return see_board(pane, width, height);
}

static void click_cell(Pane *pane, const Seen *seen, int cell)
{
    pane_click(pane, seen->corners[cell].x, seen->corners[cell].y);
}

static void pick_by_keys(Pane *pane, const Seen *seen, int cell)
{
    Text keys = {0};
    text_add(&keys, "Up Up Left Left ");
    for (int x = 0; x < cell % seen->board.width; x++)
        text_add(&keys, "Right ");
    for (int y = 0; y < cell / seen->board.width; y++)
        text_add(&keys, "Down ");
    text_add(&keys, "Enter");
    pane_keys(pane, text_string(&keys));
    text_free(&keys);
}

static int solve(Pane *pane, const Seen *seen, void (*pick)(Pane *, const Seen *, int))
{
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, 30, MEBIBYTES(32));
    Text solution = {0};
    const int moves = swap_solve(&seen->board, &budget, &solution).moves;
    for (const char *move = text_string(&solution); *move; move = strchr(move, '\n') + 1) {
        int a, b;
        ck_assert(swap_move_read(move, &a, &b));
        pick(pane, seen, a);
        pick(pane, seen, b);
    }
    text_free(&solution);
    return moves;
}

/* Three by two pieces of sky, but for a red one at the bottom right. */
static const char *sky_picture(void)
{
    Pixel pixels[6];
    for (int i = 0; i < 6; i++)
        pixels[i] = i < 5 ? (Pixel){95, 175, 255} : card_colours[CARD_RED];
    return image_as_png("sky.png", &(Image){3, 2, pixels});
}

static const char *card(const char *name)
{
    return card_as_jpeg(name, (JpegKind){.width = 160, .height = 120});
}

START_TEST(keys_win_at_par_and_another_shuffle_follows)
{
    Pane *pane = pane_start(WORDS("picture", "fox", "--seed", "1"));
    const Seen seen = show_numbers(pane, 3, 3);
    pane_wait(pane, "Par");
    ck_assert_int_eq(solve(pane, &seen, pick_by_keys), 9);
    const char *screen = pane_wait(pane, "Leave");
    ck_assert_contains(screen, "Solved");
    ck_assert_contains(screen, "Par 9: none is shorter");
    ck_assert_contains(screen, "Another picture");
    pane_keys(pane, "n");
    pane_wait(pane, "Moves 0");
    pane_wait(pane, "Best 9");
    pane_quit(pane);
}
END_TEST

START_TEST(the_mouse_wins_on_every_kind_of_terminal)
{
    const char *const *environments[] = {NULL, WORDS("TERM=xterm-direct"), WORDS("TERM=xterm"),
                                         WORDS("NO_COLOR=1"), WORDS("NO_COLOR=1", "LC_ALL=C")};
    Pane *pane = pane_start_with(&(PaneSetup){
        .environment = environments[_i],
        .command = program_words(WORDS("picture", "toucan", "--size", "3x2", "--seed", "2"))});
    const bool numbered_already = _i >= 3; /* as it is without colour */
    const Seen seen = numbered_already ? see_board(pane, 3, 2) : show_numbers(pane, 3, 2);
    solve(pane, &seen, click_cell);
    pane_wait(pane, "Solved");
    pane_quit(pane);
}
END_TEST

START_TEST(a_far_piece_takes_the_selection_and_esc_or_a_click_outside_clears_it)
{
    Pane *pane = pane_start(WORDS("picture", "fox", "--seed", "1"));
    const Seen before = show_numbers(pane, 3, 3);
    const int diagonal_then_round_the_edge[] = {0, 4, 2, 3, 8, 7};
    for (size_t i = 0; i < G_N_ELEMENTS(diagonal_then_round_the_edge); i++)
        click_cell(pane, &before, diagonal_then_round_the_edge[i]);
    pane_wait(pane, "Moves 1");
    const Seen after = see_board(pane, 3, 3);
    ck_assert_mem_eq(after.board.pieces, before.board.pieces, 7);
    ck_assert_int_eq(after.board.pieces[7], before.board.pieces[8]);

    click_cell(pane, &before, 0);
    pane_wait(pane, PICKED);
    pane_keys(pane, "Escape");
    pane_wait_gone(pane, PICKED);
    click_cell(pane, &before, 1);
    pane_wait(pane, PICKED);
    pane_click(pane, 70, 10);
    pane_wait_gone(pane, PICKED);
    click_cell(pane, &before, 2);
    ck_assert_contains(pane_wait(pane, PICKED), "Moves 1");
    pane_quit(pane);
}
END_TEST

START_TEST(the_very_edges_of_touching_pieces_pick_them_and_dragging_swaps)
{
    Pane *pane = pane_start(WORDS("picture", "harbour", "--size", "10x10", "--seed", "1"));
    pane_keys(pane, "Down Down Down Down Down Down Down Down Down");
    const Seen before = show_numbers(pane, 10, 10);
    const Spot corner = before.corners[11];
    pane_click(pane, corner.x - 1, corner.y - 1);
    pane_click(pane, corner.x, corner.y - 1);
    pane_wait(pane, "Moves 1");
    pane_drag(pane, (Spot[]){before.corners[88], before.corners[98]}, 2);
    pane_wait(pane, "Moves 2");
    pane_keys(pane, "Left Left Left Left Left Left Left Left");
    const Seen after = see_board(pane, 10, 10);
    ck_assert_int_eq(after.board.pieces[0], before.board.pieces[1]);
    ck_assert_int_eq(after.board.pieces[88], before.board.pieces[98]);
    pane_quit(pane);
}
END_TEST

START_TEST(the_countdown_loses_the_game)
{
    Pane *pane = pane_start(WORDS("picture", "--time", "1"));
    ck_assert_contains(pane_wait(pane, "Pieces in place"), "Time is up");
    pane_keys(pane, "Escape");
    pane_wait(pane, "Press n for another");
    pane_keys(pane, "Enter Right Enter i i c");
    const char *screen = pane_wait(pane, "Size and countdown");
    ck_assert_contains(screen, "Moves 0");
    ck_assert_contains(screen, "Left 0:00");
    pane_keys(pane, "Down Down Left Enter");
    pane_wait_gone(pane, "Left 0:00");
    pane_keys(pane, "Enter Right Enter");
    pane_wait(pane, "Moves 1");
    pane_quit(pane);
}
END_TEST

START_TEST(a_shrinking_countdown_follows_the_wins_in_a_row)
{
    Pane *pane = pane_start(WORDS("picture", "--time", "shrinking", "--seed", "1"));
    Seen seen = show_numbers(pane, 3, 3);
    solve(pane, &seen, click_cell);
    pane_wait(pane, "1 in a row; next in 0:51");
    pane_quit(pane);
    pane = pane_start(WORDS("picture"));
    seen = see_board(pane, 3, 3);
    solve(pane, &seen, click_cell);
    pane_wait(pane, "2 in a row; next in 0:43");
    pane_quit(pane);
}
END_TEST

START_TEST(a_hang_up_keeps_the_picture_the_board_and_its_undo)
{
    Pane *pane = pane_start(WORDS("picture", card("my card.jpg"), "--seed", "1"));
    const Seen start = show_numbers(pane, 3, 3);
    pane_keys(pane, "Enter Right Enter Enter Down Enter");
    pane_wait(pane, "Moves 2");
    pane_hang_up(pane);
    const char *path = scratch_path("my card.jpg");
    const char *const *ways_back[] = {WORDS("picture"), WORDS("picture", path),
                                      WORDS("picture", path, "--seed", "1")};
    pane = pane_start(ways_back[_i]);
    ck_assert_contains(pane_wait(pane, "Moves 2"), "3x3, my card.jpg");
    pane_keys(pane, "u u");
    pane_wait(pane, "Moves 0");
    ck_assert_mem_eq(see_board(pane, 3, 3).board.pieces, start.board.pieces, 9);
    pane_quit(pane);
}
END_TEST

START_TEST(a_saved_game_whose_picture_has_gone_says_so_and_goes_on)
{
    const char *path = card("a.jpg");
    Pane *pane = pane_start(WORDS("picture", path, "--seed", "1"));
    pane_keys(pane, "Enter Right Enter");
    pane_wait(pane, "Moves 1");
    pane_quit(pane);
    ck_assert_int_eq(remove(path), 0);
    pane = pane_start(WORDS("picture"));
    pane_wait(pane, "The picture has gone");
    pane_keys(pane, "Enter Enter Down Enter");
    pane_wait(pane, "Moves 2");
    pane_quit(pane);
    card("a.jpg");
    pane = pane_start(WORDS("picture"));
    ck_assert_ptr_null(strstr(pane_wait(pane, "Moves 2"), "has gone"));
    pane_quit(pane);
}
END_TEST

START_TEST(plain_sky_may_lie_anywhere)
{
    Pane *pane = pane_start(WORDS("picture", sky_picture(), "--size", "3x2", "--seed", "4"));
    const Seen seen = show_numbers(pane, 3, 2);
    int red = (int)((uint8_t *)memchr(seen.board.pieces, 5, 6) - seen.board.pieces);
    SwapBoard by_number = seen.board;
    for (int next; red != 5; red = next) {
        next = red < 3 ? red + 3 : red + 1;
        click_cell(pane, &seen, red);
        click_cell(pane, &seen, next);
        by_number.pieces[red] = by_number.pieces[next];
        by_number.pieces[next] = 5;
    }
    ck_assert(!swap_board_is_won(&by_number));
    pane_wait(pane, "Solved");
    pane_quit(pane);
}
END_TEST

START_TEST(a_blank_picture_is_played_by_its_numbers)
{
    Pixel grey = {128, 128, 128};
    Pane *pane =
        pane_start(WORDS("picture", image_as_png("a.png", &(Image){1, 1, &grey}), "--size", "2x2"));
    const Seen seen = see_board(pane, 2, 2);
    ck_assert_int_gt(solve(pane, &seen, click_cell), 0);
    pane_wait(pane, "Solved");
    pane_quit(pane);
}
END_TEST

START_TEST(hints_and_watching_lead_to_the_win)
{
    Pane *pane = pane_start(WORDS("picture", "--size", "2x2", "--seed", "3"));
    pane_keys(pane, "i");
    pane_wait(pane, "(2 moves to go)");
    pane_keys(pane, "i");
    pane_wait(pane, "Moves 1");
    pane_keys(pane, "o");
    pane_wait(pane, "Won with help");
    pane_quit(pane);
}
END_TEST

static void open_file(Pane *pane, const char *path)
{
    pane_keys(pane, "f");
    pane_wait(pane, "Open a photo or a folder");
    pane_paste(pane, path);
    pane_keys(pane, "Enter");
}

START_TEST(a_bad_file_leaves_the_game_and_a_good_one_starts_another)
{
    Pane *pane = pane_start(WORDS("picture", "fox", "--seed", "1"));
    pane_keys(pane, "Enter Right Enter p");
    open_file(pane, scratch_file("cut.png", "\x89PNG\r\n"));
    pane_wait(pane, "That picture cannot be used");
    pane_keys(pane, "Enter");
    pane_click_text(pane, "Back");
    ck_assert_contains(pane_wait(pane, "Moves 1"), "3x3, Fox");
    pane_keys(pane, "p");
    open_file(pane, card("-card.jpg"));
    pane_wait(pane, "3x3, -card.jpg");
    pane_keys(pane, "p");
    pane_click_text(pane, "Rocket");
    pane_wait(pane, "3x3, Rocket");
    pane_keys(pane, "c Right Down Left Enter");
    pane_wait(pane, "4x2, Rocket");
    pane_quit(pane);
}
END_TEST

START_TEST(a_small_window_recovers_with_the_same_board)
{
    Pane *pane = pane_start(WORDS("picture", "--size", "10x10", "--seed", "1"));
    pane_keys(pane, "Enter Right Enter");
    pane_wait(pane, "Moves 1");
    pane_resize(pane, 40, 12);
    pane_wait(pane, "too small");
    pane_resize(pane, 40, 14);
    pane_wait(pane, "Moves 1");
    pane_resize(pane, 160, 50);
    pane_keys(pane, "u");
    pane_wait(pane, "Moves 0");
    pane_quit(pane);
}
END_TEST

START_TEST(a_kiosk_has_only_the_built_in_pictures)
{
    const Outcome refused = run_program(WORDS("picture", "--kiosk", card("a.jpg")));
    ck_assert_int_eq(refused.status, 2);
    Pane *pane = pane_start(WORDS("picture", "--kiosk"));
    pane_keys(pane, "p f");
    ck_assert_ptr_null(strstr(pane_wait(pane, "Harbour"), "Your own"));
    pane_quit(pane);
}
END_TEST

START_TEST(the_command_line_refuses_with_the_name_and_the_cause)
{
    const char *path = scratch_file("notes.png", "no picture");
    const struct {
        const char *const *arguments;
        const char *error;
    } cases[] = {
        {WORDS("picture", path), "notes.png: not a JPEG, PNG, HEIC"},
        {WORDS("picture", "--", "-a.png"), "puzzlegames: -a.png: No such file"},
        {WORDS("picture", "file:///a.png"), "puzzlegames: /a.png: No such file"},
        {WORDS("picture", "--size", "11x2"), "--size"},
        {WORDS("picture", "--time", "0"), "--time"},
        {WORDS("picture", "--time", "soon"), "'shrinking'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Outcome outcome = run_program(cases[i].arguments);
        ck_assert_int_eq(outcome.status, 2);
        ck_assert_contains(outcome.err, cases[i].error);
    }
}
END_TEST

START_TEST(a_stored_game_opens)
{
    scratch_file("state/puzzlegames/saves/picture", content_of("tests/samples/picture-save-1.txt"));
    Pane *pane = pane_start(WORDS("picture"));
    const char *screen = pane_wait(pane, "Left");
    ck_assert_contains(screen, "3x3, Fox");
    ck_assert_contains(screen, "Moves 1");
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, keys_win_at_par_and_another_shuffle_follows);
    tcase_add_loop_test(tests, the_mouse_wins_on_every_kind_of_terminal, 0, 5);
    tcase_add_test(tests, a_far_piece_takes_the_selection_and_esc_or_a_click_outside_clears_it);
    tcase_add_test(tests, the_very_edges_of_touching_pieces_pick_them_and_dragging_swaps);
    tcase_add_test(tests, the_countdown_loses_the_game);
    tcase_add_test(tests, a_shrinking_countdown_follows_the_wins_in_a_row);
    tcase_add_loop_test(tests, a_hang_up_keeps_the_picture_the_board_and_its_undo, 0, 3);
    tcase_add_test(tests, a_saved_game_whose_picture_has_gone_says_so_and_goes_on);
    tcase_add_test(tests, plain_sky_may_lie_anywhere);
    tcase_add_test(tests, a_blank_picture_is_played_by_its_numbers);
    tcase_add_test(tests, hints_and_watching_lead_to_the_win);
    tcase_add_test(tests, a_bad_file_leaves_the_game_and_a_good_one_starts_another);
    tcase_add_test(tests, a_small_window_recovers_with_the_same_board);
    tcase_add_test(tests, a_kiosk_has_only_the_built_in_pictures);
    tcase_add_test(tests, the_command_line_refuses_with_the_name_and_the_cause);
    tcase_add_test(tests, a_stored_game_opens);
}
