#include "play/title.h"
#include "puzzlegames/sokoban_collection.h"
#include "sokoban/formats/entries.h"
#include "support/test.h"
#include "support/tour.h"
#include "ui/picture/picture.h"

/* The game, what is stored, and that in Simplified Chinese. */
static const char *const titles[][3] = {
    {"slide", "3x3 letters", "3x3 字母"},
    {"slide", "4x4 numbers, gap first, own board", "4x4 数字，空格在首，自定盘面"},
    {"slide", "10x2 picture, hard", "10x2 图片，困难"},
    {"slide", "Daily puzzle, 2026-12-25", "每日谜题，2026-12-25"},
    {"checkers", "against easy", "对战电脑：简单"},
    {"checkers", "3 people", "3 人"},
    {"checkers", "2 people and 3 easy, hard; long hops, 15 marbles",
     "2 人加电脑：3 个简单，困难；空跳，15 子"},
    {"picture", "3x3, my free, easy %s.jpg", "3x3，my free, easy %s.jpg"},
    {"picture", "4x3 free, Music", "4x3 自由交换，Music"},
    {"sokoban", "Endless, expert", "无尽模式，专家"},
    {"sokoban", "Pasted 1/2: Music", "粘贴的关卡 1/2: Music"},
    {"sokoban", "Music 3/9: Daisy", "Music 3/9: Daisy"},
    {"sokoban", "Endless, mine 1/1", "Endless, mine 1/1"},
    {"slide", "", ""},
};

START_TEST(a_stored_title_is_worded_anew_but_for_the_players_own_part)
{
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++) {
        tour_begin(TOUR_SIMPLIFIED);
        const Title chinese = title_in_language(titles[i][0], titles[i][1]);
        ck_assert_str_eq(chinese.text, titles[i][2]);
        tour_end();
        const Title english = title_in_language(titles[i][0], titles[i][1]);
        ck_assert_str_eq(english.text, titles[i][1]);
    }
}
END_TEST

START_TEST(every_built_in_collection_and_picture_is_known)
{
    tour_begin(TOUR_SIMPLIFIED);
    g_autoptr(GDir) folder = g_dir_open("levels", 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));) {
        if (!g_str_has_suffix(name, ".sok"))
            continue;
        g_autofree char *path = g_build_filename("levels", name, NULL);
        g_autoptr(Collection) levels = collection_read(path, &(Error){0});
        g_autofree char *stored =
            g_strdup_printf("%s 1/9: %s", levels->title, levels->entries[0].title);
        const Title title = title_in_language("sokoban", stored);
        ck_assert_msg(!strpbrk(title.text, G_CSET_a_2_z), "%s", title.text);
    }
    for (int i = 0; i < PICTURE_BUILT_IN_COUNT; i++) {
        g_autofree char *stored = g_strconcat("3x3, ", picture_built_in(i), NULL);
        stored[strlen("3x3, ")] = g_ascii_toupper(*picture_built_in(i));
        const Title title = title_in_language("picture", stored);
        ck_assert_msg(!strpbrk(title.text + strlen("3x3"), G_CSET_a_2_z), "%s", title.text);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_stored_title_is_worded_anew_but_for_the_players_own_part);
    tcase_add_test(tests, every_built_in_collection_and_picture_is_known);
}
