/* Seeded storms of keys, clicks, pastes and resizes, starting from each screen. STORM_EVENTS sets
 * how many in all, and STORM_SEED picks other storms.
 *
 * Random keys may type any path or host name, so the program runs under bubblewrap, where it can
 * write only to the scratch folder and has a network of its own. Where that is not allowed, it
 * runs as a kiosk, which has neither paths nor hosts. */
#include "base/str.h"
#include "puzzlegames/random.h"
#include "support/direct.h"
#include "support/test.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

enum { USUAL_EVENTS = 4000, EVENTS_A_VISIT = 150, SECONDS_A_THOUSAND_EVENTS = 60 };

#define DOWN "\033OB"
#define UP "\033OA"
#define RIGHT "\033OC"

/* The keys that lead from a fresh menu to each screen. */
static const char *const ways_in[] = {
    "",
    "?",
    "m",
    "1",
    RIGHT "\r",
    RIGHT RIGHT "\r\r\r",
    "2",
    DOWN RIGHT "\r",
    "3",
    "3o",
    DOWN DOWN RIGHT "\r",
    DOWN DOWN RIGHT "\r\r",
    DOWN DOWN RIGHT RIGHT "\r\r",
    DOWN DOWN RIGHT RIGHT RIGHT "\r\r",
    "4\r",
    DOWN DOWN DOWN RIGHT "\r",
    DOWN DOWN DOWN RIGHT RIGHT "\r",
    DOWN DOWN DOWN RIGHT RIGHT RIGHT "\r\r",
    UP "\r",
    UP UP "\r",
    UP UP UP "\r",
};

static const char *const named_keys[] = {
    UP,     DOWN,   RIGHT,  "\033OD", UP,       DOWN,        RIGHT,     "\033OD",
    "\r",   "\r",   " ",    "\t",     "\033[Z", "\x7F",      "i",       "u",
    "\x13", "\x19", "\x15", "\033OH", "\033OF", "\033[5~",   "\033[6~", "\033[3~",
    "\033", "\x0C", "é",    "界",     "\xFF",   "\033[1;5C",
};

static const char *const pastes[] = {
    "#####\n#@$.#\n#####",
    "7#|#@-$-.#|7#\nTitle: 界 %s %n",
    "rR",
    "3(lr)999999999u",
    "#@$",
    "",
    "\033[2J\xC2\x9B",
    "../",
};

static int setting(const char *variable, int fallback)
{
    const char *value = getenv(variable);
    str_to_int(value ? value : "", 0, INT32_MAX, &fallback);
    return fallback;
}

static const char *const *confined(const char *const *command)
{
    const char *scratch = scratch_path("");
    const char *const start[] = {"bwrap",
                                 "--ro-bind",
                                 "/",
                                 "/",
                                 "--dev",
                                 "/dev",
                                 "--bind",
                                 scratch,
                                 scratch,
                                 "--chdir",
                                 scratch,
                                 "--unshare-net",
                                 "--die-with-parent",
                                 command[0],
                                 NULL};
    return until_test_ends(g_memdup2(start, G_N_ELEMENTS(start) * sizeof *start));
}

static void add_click(Random *random, int width, int height, Text *event)
{
    static const int buttons[] = {0, 0, 0, 0, 0, 2, 64, 65};
    const int button = buttons[random_below(random, (int)G_N_ELEMENTS(buttons))];
    int x = 1 + random_below(random, width);
    int y = 1 + random_below(random, height);
    text_addf(event, "\033[<%d;%d;%dM", button, x, y);
    for (int drags = random_below(random, 8) - 4; button == 0 && drags > 0; drags--) {
        x += random_below(random, 9) - 3;
        y += random_below(random, 5) - 1;
        text_addf(event, "\033[<32;%d;%dM", abs(x), abs(y));
    }
    text_addf(event, "\033[<%d;%d;%dm", button, abs(x), abs(y));
}

static void send_event(Direct *direct, Random *random, int size[2])
{
    static const int sizes[][2] = {{80, 24}, {80, 24}, {80, 24}, {160, 50}, {100, 30}, {64, 21},
                                   {40, 12}, {20, 10}, {1, 1},   {200, 2},  {2, 60}};
    const int kind = random_below(random, 100);
    Text event = {0};
    if (kind < 45) {
        text_add(&event, named_keys[random_below(random, (int)G_N_ELEMENTS(named_keys))]);
    } else if (kind < 75) {
        const char key = random_below(random, 2) ? (char)('a' + random_below(random, 26))
                                                 : (char)(' ' + random_below(random, 95));
        text_add_char(&event, key == 'q' || key == 'Q' ? 'y' : key);
    } else if (kind < 94) {
        add_click(random, size[0], size[1], &event);
    } else if (kind < 97) {
        text_addf(&event, "\033[200~%s\033[201~",
                  pastes[random_below(random, (int)G_N_ELEMENTS(pastes))]);
    } else {
        memcpy(size, sizes[random_below(random, (int)G_N_ELEMENTS(sizes))], sizeof sizes[0]);
        direct_resize(direct, size[0], size[1]);
    }
    direct_send(direct, text_string(&event));
    text_free(&event);
}

/* Returns how many events the program got before it ended. */
static int visit(const char *const *command, const char *way_in, Random *random)
{
    remove(scratch_path("config/puzzlegames/settings")); /* it holds the menu's row */
    Direct direct = direct_start(command);
    direct_expect(&direct, "Sokoban");
    direct_send(&direct, way_in);
    int size[2] = {80, 24};
    int sent = 0;
    for (; sent < EVENTS_A_VISIT && direct_read(&direct, 4); sent++) {
        text_cut(&direct.output, 0);
        send_event(&direct, random, size);
    }
    direct_send(&direct, "\x03");
    ck_assert_int_eq(direct_finish(&direct).status, 0);
    return sent + 1;
}

START_TEST(no_storm_breaks_a_screen)
{
    setenv("PUZZLEGAMES_MPV_OPTIONS", "--ao=null", 1);
    const bool can_confine = run_command(confined(WORDS("true"))).status == 0;
    const char *const *command = can_confine ? confined(WORDS(program_path()))
                                             : program_words(WORDS("--kiosk", "--guest", "storm"));
    Random random = random_from_seed((uint64_t)setting("STORM_SEED", 0) * 1000 + (uint64_t)_i);
    const int events = setting("STORM_EVENTS", USUAL_EVENTS) / (int)G_N_ELEMENTS(ways_in) + 1;
    for (int sent = 0, visits = 0; sent < events; visits++) {
        static const char *const locales[] = {"C.UTF-8", "C.UTF-8", "C"};
        setenv("LC_ALL", locales[visits % 3], 1);
        setenv("NO_COLOR", visits % 4 == 3 ? "1" : "", 1);
        sent += visit(command, ways_in[_i], &random);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    const int thousands = setting("STORM_EVENTS", USUAL_EVENTS) / 1000 + 1;
    tcase_set_timeout(tests, thousands * SECONDS_A_THOUSAND_EVENTS);
    tcase_add_loop_test(tests, no_storm_breaks_a_screen, 0, (int)G_N_ELEMENTS(ways_in));
}
