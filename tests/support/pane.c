#include "support/pane.h"

#include "base/clock.h"
#include "base/utf8.h"
#include "puzzlegames/text.h"
#include "support/test.h"

#include <ctype.h>
#include <glib.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { PATIENCE_SECONDS = 60, POLL_MILLISECONDS = 8, KEYS_AT_ONCE = 200 };

struct Pane {
    const char *socket;
    const char *errors;
    const char *status;
    Process server;
    pid_t pid;
    int questions; /* to and from the watcher */
    FILE *answers;
};

/* The shell outlives a hang-up to note how the program ended; $0 names the files for that. */
static const char wrapper[] =
    "trap : HUP INT; sh -c 'echo $$ >\"$0.pid\"; exec env \"$@\" 2>\"$0.errors\"' \"$0\" \"$@\"; "
    "echo \"status $?.\" >\"$0.status\"";

static const char configuration[] = "set -g status off\n"
                                    "set -g remain-on-exit on\n"
                                    "set -gq remain-on-exit-format ''\n"
                                    "set -g default-terminal tmux-256color\n"
                                    "set -g set-clipboard on\n";

#define PROGRAM_PANE "%0"
#define FORMATTED(...) ((const char *)until_test_ends(g_strdup_printf(__VA_ARGS__)))

static void pause_briefly(void)
{
    poll(NULL, 0, POLL_MILLISECONDS);
}

static void add_words(GPtrArray *list, const char *const *words)
{
    for (; words && *words; words++)
        g_ptr_array_add(list, (char *)*words);
}

static GPtrArray *tmux_command(const Pane *pane, const char *const *arguments)
{
    GPtrArray *command = g_ptr_array_new();
    add_words(command, WORDS("tmux", "-u", "-N", "-S", pane->socket));
    add_words(command, arguments);
    return command;
}

/* With these flags GLib does not fork, which is slow under the sanitizers. */
static const GSpawnFlags spawning = G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN;

/* Takes the command. */
static Outcome run_tmux(GPtrArray *command)
{
    g_ptr_array_add(command, NULL);
    char *out = NULL;
    char *err = NULL;
    int status = 0;
    ck_assert(g_spawn_sync(NULL, (char **)command->pdata, NULL, spawning, NULL, NULL, &out, &err,
                           &status, NULL));
    g_ptr_array_unref(command);
    return (Outcome){status, until_test_ends(out), until_test_ends(err)};
}

static Outcome try_tmux(const Pane *pane, const char *const *arguments)
{
    return run_tmux(tmux_command(pane, arguments));
}

static const char *tmux(const Pane *pane, const char *const *arguments)
{
    const Outcome outcome = try_tmux(pane, arguments);
    ck_assert_msg(outcome.status == 0, "tmux %s: %s", arguments[0], outcome.err);
    return outcome.out;
}

/* The lines between the watcher's next "%begin" and the "%end" that matches it. */
static const char *read_answer(const Pane *pane)
{
    g_autofree char *line = NULL;
    g_autofree char *guard = NULL;
    size_t size = 0;
    Text answer = {0};
    while (getline(&line, &size, pane->answers) > 0) {
        if (guard && line[0] == '%' && g_str_has_suffix(line, guard)) {
            ck_assert_msg(g_str_has_prefix(line, "%end"), "tmux: %s", text_string(&answer));
            return until_test_ends(text_take(&answer));
        }
        if (guard)
            text_add(&answer, line);
        else if (g_str_has_prefix(line, "%begin"))
            guard = g_strdup(line + strlen("%begin"));
    }
    ck_abort_msg("tmux has gone");
}

/* A client in control mode, which spares a process for each look at the screen. It has a session
 * of its own, since the program's window would count as seen and so forget its bell. */
static void start_watcher(Pane *pane)
{
    g_autoptr(GPtrArray) command = tmux_command(pane, WORDS("-C", "new-session", "cat", "-"));
    g_ptr_array_add(command, NULL);
    int answers = -1;
    ck_assert(g_spawn_async_with_pipes(NULL, (char **)command->pdata, NULL,
                                       spawning | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, NULL,
                                       &pane->questions, &answers, NULL, NULL));
    pane->answers = fdopen(answers, "r");
    read_answer(pane);
}

static const char *capture(const Pane *pane, const char *flags)
{
    ck_assert_int_gt(dprintf(pane->questions, "capture-pane %s -t '%s'\n", flags, PROGRAM_PANE), 0);
    return read_answer(pane);
}

void wait_for_file(const char *path, const char *text)
{
    for (const double end = clock_now() + PATIENCE_SECONDS; clock_now() < end; pause_briefly())
        if (g_file_test(path, G_FILE_TEST_EXISTS) && strstr(content_of(path), text))
            return;
    ck_abort_msg("'%s' never came in %s", text, path);
}

static bool is_drawn(const char *screen, const void *data)
{
    const Pane *pane = data;
    return screen[strspn(screen, " \n")] != '\0' || g_file_test(pane->status, G_FILE_TEST_EXISTS);
}

Pane *pane_start_with(const PaneSetup *setup)
{
    static int started;
    const char *stem = scratch_path(FORMATTED(".pane%d", ++started));
    Pane *pane = until_test_ends(g_malloc0(sizeof *pane));
    pane->socket = stem;
    pane->errors = FORMATTED("%s.errors", stem);
    pane->status = FORMATTED("%s.status", stem);
    unsetenv("TMUX");
    pane->server = process_start(
        WORDS("tmux", "-u", "-D", "-S", stem, "-f", scratch_file(".tmux.conf", configuration)),
        NULL);
    for (const double end = clock_now() + PATIENCE_SECONDS;
         !g_file_test(stem, G_FILE_TEST_EXISTS) || try_tmux(pane, WORDS("list-sessions")).status;
         pause_briefly())
        ck_assert_msg(clock_now() < end, "tmux did not start");

    GPtrArray *command = tmux_command(
        pane, WORDS("new-session", "-d", "-x", FORMATTED("%d", setup->width ? setup->width : 80),
                    "-y", FORMATTED("%d", setup->height ? setup->height : 24), "--", "sh", "-c",
                    wrapper, stem));
    add_words(command, WORDS("COLORTERM=")); /* newer tmux sets it */
    add_words(command, setup->environment);
    add_words(command, setup->command);
    const Outcome outcome = run_tmux(command);
    ck_assert_msg(outcome.status == 0, "tmux new-session: %s", outcome.err);
    start_watcher(pane);
    wait_for_file(FORMATTED("%s.pid", stem), "\n");
    pane->pid = (pid_t)strtol(content_of(FORMATTED("%s.pid", stem)), NULL, 10);
    pane_wait_until(pane, is_drawn, pane);
    return pane;
}

Pane *pane_start(const char *const *arguments)
{
    return pane_start_with(&(PaneSetup){.command = program_words(arguments)});
}

void pane_keys(Pane *pane, const char *keys)
{
    char *rest = NULL;
    const char *key = strtok_r(until_test_ends(g_strdup(keys)), " ", &rest);
    while (key) {
        GPtrArray *command = tmux_command(pane, WORDS("send-keys", "-t", PROGRAM_PANE, "--"));
        for (int i = 0; key && i < KEYS_AT_ONCE; i++, key = strtok_r(NULL, " ", &rest))
            /* Esc with a key close behind is Alt, so it goes in its unambiguous form. */
            g_ptr_array_add(command, (char *)(g_str_equal(key, "Escape") ? "\033[27u" : key));
        ck_assert_int_eq(run_tmux(command).status, 0);
    }
}

static void send_buffer(Pane *pane, const char *text, const char *flags)
{
    tmux(pane, WORDS("load-buffer", "-b", "sent", scratch_file(".buffer", text), ";",
                     "paste-buffer", "-t", PROGRAM_PANE, flags, "-b", "sent"));
}

void pane_type(Pane *pane, const char *text)
{
    send_buffer(pane, text, "-dr");
}

void pane_paste(Pane *pane, const char *text)
{
    send_buffer(pane, text, "-dp");
}

void pane_drag(Pane *pane, const Spot *spots, int count)
{
    Text reports = {0};
    for (int i = 0; i < count; i++)
        text_addf(&reports, "\033[<%d;%d;%dM", i == 0 ? 0 : 32, spots[i].x + 1, spots[i].y + 1);
    text_addf(&reports, "\033[<0;%d;%dm", spots[count - 1].x + 1, spots[count - 1].y + 1);
    pane_type(pane, until_test_ends(text_take(&reports)));
}

void pane_click(Pane *pane, int x, int y)
{
    pane_drag(pane, &(Spot){x, y}, 1);
}

void pane_click_text(Pane *pane, const char *text)
{
    const Spot spot = pane_find(pane, text);
    pane_click(pane, spot.x, spot.y);
}

void pane_resize(Pane *pane, int width, int height)
{
    tmux(pane, WORDS("resize-window", "-t", PROGRAM_PANE, "-x", FORMATTED("%d", width), "-y",
                     FORMATTED("%d", height)));
}

const char *pane_text(Pane *pane)
{
    return capture(pane, "-p");
}

const char *pane_text_with_colors(Pane *pane)
{
    return capture(pane, "-pe");
}

/* A frame can be caught half drawn, so look again until it holds still. */
static const char *settled(Pane *pane, const char *screen,
                           bool (*ready)(const char *screen, const void *data), const void *data)
{
    for (int looks = 0; looks < 3; looks++) {
        pause_briefly();
        const char *again = pane_text(pane);
        if (g_str_equal(again, screen) || !ready(again, data))
            break;
        screen = again;
    }
    return screen;
}

static const char *wait_on(Pane *pane, bool (*ready)(const char *screen, const void *data),
                           const void *data, const char *expected)
{
    for (const double end = clock_now() + PATIENCE_SECONDS;; pause_briefly()) {
        const bool ended = g_file_test(pane->status, G_FILE_TEST_EXISTS);
        const char *screen = pane_text(pane);
        if (ready(screen, data))
            return settled(pane, screen, ready, data);
        ck_assert_msg(clock_now() < end && !ended, "expected %s on:\n%s\n%.9000s", expected, screen,
                      content_of(pane->errors));
    }
}

static const char *find_text(const char *screen, const char *text)
{
    const size_t length = strlen(text);
    const char *found = strstr(screen, text);
    while (found && isdigit((unsigned char)text[length - 1]) &&
           isdigit((unsigned char)found[length]))
        found = strstr(found + 1, text);
    return found;
}

static bool shows(const char *screen, const void *text)
{
    return find_text(screen, text) != NULL;
}

static bool lacks(const char *screen, const void *text)
{
    return !shows(screen, text);
}

const char *pane_wait(Pane *pane, const char *text)
{
    return wait_on(pane, shows, text, FORMATTED("'%s'", text));
}

const char *pane_wait_gone(Pane *pane, const char *text)
{
    return wait_on(pane, lacks, text, FORMATTED("no '%s'", text));
}

const char *pane_wait_until(Pane *pane, bool (*ready)(const char *screen, const void *data),
                            const void *data)
{
    return wait_on(pane, ready, data, "a change");
}

Spot pane_find(Pane *pane, const char *text)
{
    const char *screen = pane_wait(pane, text);
    Spot spot = {0, 0};
    for (const char *found = find_text(screen, text); screen < found;
         screen = g_utf8_next_char(screen)) {
        const gunichar code = g_utf8_get_char(screen);
        spot =
            code == '\n' ? (Spot){0, spot.y + 1} : (Spot){spot.x + unichar_columns(code), spot.y};
    }
    return spot;
}

const char *pane_clipboard(Pane *pane)
{
    for (const double end = clock_now() + PATIENCE_SECONDS;; pause_briefly()) {
        const Outcome outcome = try_tmux(pane, WORDS("show-buffer", ";", "delete-buffer"));
        if (outcome.status == 0)
            return outcome.out;
        ck_assert_msg(clock_now() < end, "nothing was copied");
    }
}

pid_t pane_pid(const Pane *pane)
{
    return pane->pid;
}

const char *pane_query(Pane *pane, const char *format)
{
    char *answer = until_test_ends(
        g_strdup(tmux(pane, WORDS("display-message", "-t", PROGRAM_PANE, "-p", format))));
    return g_strstrip(answer);
}

Outcome pane_wait_exit(Pane *pane)
{
    wait_for_file(pane->status, ".");
    const Outcome outcome = {(int)strtol(content_of(pane->status) + strlen("status "), NULL, 10),
                             "", content_of(pane->errors)};
    assert_no_sanitizer_report(outcome.err);
    return outcome;
}

void pane_quit(Pane *pane)
{
    pane_keys(pane, "C-c");
    ck_assert_int_eq(pane_wait_exit(pane).status, 0);
}

void pane_hang_up(Pane *pane)
{
    tmux(pane, WORDS("kill-server"));
    process_wait(&pane->server);
    ck_assert_int_eq(pane_wait_exit(pane).status, 0);
}
