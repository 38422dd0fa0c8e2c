#include "puzzlegames/random.h"
#include "puzzlegames/sokoban_editor.h"
#include "support/test.h"

#include <glib.h>

static const char *position_of(const Game *game)
{
    Text position = {0};
    game_write_position(game, &position);
    return until_test_ends(text_take(&position));
}

static Game *new_room(int width, int height)
{
    Level room = editor_room(width, height);
    Game *game = editor_new(&room, "", "");
    level_free(&room);
    return game;
}

START_TEST(there_is_only_ever_one_player)
{
    Game *game = new_room(5, 3);
    ck_assert(editor_put(game, 1, 1, SQUARE_PLAYER | SQUARE_GOAL, false));
    ck_assert(editor_put(game, 2, 1, SQUARE_PLAYER, false));
    ck_assert(!editor_put(game, 2, 1, SQUARE_PLAYER, false));
    ck_assert(!editor_put(game, 5, 1, SQUARE_WALL, false));
    ck_assert_str_eq(position_of(game), "#####|#.@-#|#####\t\t");
    ck_assert_uint_eq(game_history_length(game), 2);
    game_free(game);
}
END_TEST

START_TEST(one_undo_takes_back_a_stroke)
{
    Game *game = new_room(6, 3);
    editor_put(game, 1, 1, SQUARE_BOX, false);
    for (int x = 2; x < 5; x++)
        editor_put(game, x, 1, SQUARE_GOAL, x > 2);
    ck_assert(editor_undo(game));
    ck_assert_str_eq(position_of(game), "######|#$---#|######\t\t");
    ck_assert(editor_redo(game));
    ck_assert(!editor_redo(game));
    ck_assert_str_eq(position_of(game), "######|#$...#|######\t\t");
    game_free(game);
}
END_TEST

static const char *const changes[][3] = {
    {"####|#@$#|####", "resize 5 4", "#####|#@$-#|#---#|#####\t\t"},
    {"####|#@$#|####", "resize 3 3", "###|#@#|###\t\t"},
    {"-###|#@$#|####", "resize 5 3", "-###-|#@$#-|####-\t\t"},
    {"@$.|###", "turn", "#@|#$|#.\t\t"},
    {"@$.|###", "mirror", ".$@|###\t\t"},
    {"@$.|###", "shift -1 1", "###|$.@\t\t"},
    {"@\tOld", "replace ##|$.", "##|$.\t\t"},
    {"@", "name A \033 b\tC", "@\tA ? b\tC"},
};

START_TEST(the_whole_level_can_be_changed)
{
    Game *game = game_new(&editor_rules, changes[_i][0], NULL);
    ck_assert(game_play(game, changes[_i][1], NULL));
    ck_assert_str_eq(position_of(game), changes[_i][2]);
    game_free(game);
}
END_TEST

START_TEST(nonsense_changes_nothing)
{
    static const char *const moves[] = {"put",        "put 1 1",    "put 1 1 x",
                                        "put -1 1 #", "resize 2 9", "resize 256 9",
                                        "turn 2",     "shift 1",    "name"};
    Game *game = new_room(4, 3);
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++)
        ck_assert(!game_play(game, moves[i], NULL));
    ck_assert_str_eq(position_of(game), game_start(game));
    game_free(game);
}
END_TEST

static bool change_at_random(Game *game, Random *random)
{
    const int x = random_below(random, 8);
    const int y = random_below(random, 8);
    switch (random_below(random, 12)) {
    case 0:
        return editor_resize(game, x, y);
    case 1:
        return editor_shift(game, x, -y);
    case 2:
        return x % 2 ? editor_turn(game) : editor_mirror(game);
    case 3:
        return editor_name(game, x % 2 ? "a\tb" : "", y % 2 ? "c\n" : "");
    default:
        return editor_put(game, x, y, (uint8_t)(1 << random_below(random, 4)), false);
    }
}

START_TEST(undo_retraces_every_change)
{
    Random random = random_from_seed((uint64_t)_i);
    Game *game = new_room(7, 6);
    const char *positions[100];
    size_t count = 0;
    while (count < G_N_ELEMENTS(positions)) {
        positions[count] = position_of(game);
        count += change_at_random(game, &random);
    }
    while (editor_undo(game))
        ck_assert_str_eq(position_of(game), positions[--count]);
    ck_assert_uint_eq(count, 0);
    game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, there_is_only_ever_one_player);
    tcase_add_test(tests, one_undo_takes_back_a_stroke);
    tcase_add_loop_test(tests, the_whole_level_can_be_changed, 0, G_N_ELEMENTS(changes));
    tcase_add_test(tests, nonsense_changes_nothing);
    tcase_add_loop_test(tests, undo_retraces_every_change, 0, 3);
}
