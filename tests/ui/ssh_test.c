/* Play through a real OpenSSH server of the test's own, on loopback, with throw-away keys. */
#include "support/pane.h"
#include "support/test.h"

#include <arpa/inet.h>
#include <glib.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *port;

static const char *free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bind(probe, (struct sockaddr *)&address, size) == 0 &&
              getsockname(probe, (struct sockaddr *)&address, &size) == 0);
    close(probe);
    return until_test_ends(g_strdup_printf("%d", ntohs(address.sin_port)));
}

static const char *make_key(const char *name)
{
    const char *path = scratch_path(name);
    ck_assert_int_eq(
        run_command(WORDS("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path)).status, 0);
    return content_of(until_test_ends(g_strdup_printf("%s.pub", path)));
}

static void start_sshd(const char *more_settings)
{
    make_key("host");
    scratch_file("guests",
                 until_test_ends(g_strdup_printf("%s%s", make_key("ann"), make_key("ben"))));
    port = free_port();
    const char *home = scratch_path("./");
    const char *settings = until_test_ends(g_strdup_printf(
        "ListenAddress 127.0.0.1:%s\nHostKey %shost\nAuthorizedKeysFile %sguests\nPidFile none\n"
        "StrictModes no\nUsePAM no\nPasswordAuthentication no\nPermitUserRC no\n"
        "DisableForwarding yes\nExposeAuthInfo yes\n"
        "SetEnv LC_ALL=C.UTF-8 XDG_STATE_HOME=%sstate XDG_CONFIG_HOME=%sconfig "
        "XDG_DATA_HOME=%sdata XDG_CACHE_HOME=%scache\n%s\n",
        port, home, home, home, home, home, home, more_settings));
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755); /* sshd wants it of root, and only its service makes it */
    const Process sshd = process_start(
        WORDS("/usr/sbin/sshd", "-D", "-e", "-f", scratch_file("sshd_config", settings)), NULL);
    wait_for_file(sshd.err_path, "Server listening");
}

static Pane *connect_as(const char *key, const char *command)
{
    const char *known =
        until_test_ends(g_strdup_printf("UserKnownHostsFile=%s", scratch_path("known")));
    return pane_start_with(&(PaneSetup){
        .command = WORDS("ssh", "-t", "-F", "none", "-p", port, "-i", scratch_path(key), "-o",
                         "IdentitiesOnly=yes", "-o", "IdentityAgent=none", "-o", "BatchMode=yes",
                         "-o", "StrictHostKeyChecking=no", "-o", known, "127.0.0.1", command)});
}

START_TEST(a_level_is_won_resized_dropped_and_resumed)
{
    start_sshd("");
    const char *levels =
        scratch_file("two.xsb", "#####\n#@$.#\n#####\n\n########\n#@ $  .#\n########\n");
    Pane *pane = connect_as(
        "ann", until_test_ends(g_strdup_printf("'%s' sokoban '%s'", program_path(), levels)));
    pane_wait(pane, "Moves 0");
    pane_keys(pane, "Right");
    pane_wait(pane, "Solved");
    pane_keys(pane, "n");
    pane_wait(pane, "Moves 0");
    pane_resize(pane, 120, 40);
    pane_keys(pane, "Right Right");
    pane_wait(pane, "Moves 2");
    while (pane_find(pane, "Moves 2").y != 38) {
    }

    pane_keys(pane, "Right");
    pane_wait(pane, "Moves 3");
    kill(pane_pid(pane), SIGKILL);
    pane_wait_exit(pane);
    while (run_command(WORDS("grep", "-rq", "played 3", scratch_path("state"))).status != 0) {
    }

    pane = connect_as("ann", until_test_ends(g_strdup_printf("'%s' sokoban", program_path())));
    pane_wait(pane, "Moves 3");
    pane_keys(pane, "u");
    pane_wait(pane, "Moves 2");
    pane_keys(pane, "Right Right");
    pane_wait(pane, "Solved");
    pane_quit(pane);
}
END_TEST

START_TEST(guests_of_a_kiosk_get_no_shell_and_keep_their_progress_apart)
{
    start_sshd(until_test_ends(g_strdup_printf("ForceCommand '%s' --kiosk", program_path())));
    const char *mark = scratch_path("escaped");
    Pane *pane = connect_as("ann", until_test_ends(g_strdup_printf("touch '%s'", mark)));
    pane_wait(pane, "Daily puzzles");
    pane_keys(pane, "1");
    pane_wait(pane, "Moves");
    pane_keys(pane, "Up Down Left Right");
    pane_wait_gone(pane, "Moves 0");
    pane_quit(pane);
    ck_assert(!g_file_test(mark, G_FILE_TEST_EXISTS));

    pane = connect_as("ben", "");
    ck_assert_ptr_null(strstr(pane_wait(pane, "Daily puzzles"), "Continue"));
    pane_quit(pane);
    pane = connect_as("ann", "");
    pane_wait(pane, "Continue");
    pane_quit(pane);
}
END_TEST

START_TEST(the_arcade_recipe_turns_off_each_kind_of_forwarding_by_name)
{
    const char *recipe = strstr(content_of("docs/hosting.md"), "Match User arcade");
    ck_assert_ptr_nonnull(recipe);
    start_sshd(until_test_ends(
        g_strdup_printf("X11Forwarding yes\n%.*s", (int)strcspn(recipe, "`"), recipe)));
    const Outcome guest = run_command(
        WORDS("/usr/sbin/sshd", "-T", "-f", scratch_path("sshd_config"), "-C", "user=arcade"));
    ck_assert_contains(guest.out, "\nx11forwarding no\n");
    ck_assert_contains(guest.out, "\nallowagentforwarding no\n");
    ck_assert_contains(guest.out, "\nallowtcpforwarding no\n");
    ck_assert_contains(guest.out, "\nallowstreamlocalforwarding no\n");
    ck_assert_contains(guest.out, "\npermittunnel no\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_arcade_recipe_turns_off_each_kind_of_forwarding_by_name);
    tcase_add_test(tests, a_level_is_won_resized_dropped_and_resumed);
    tcase_add_test(tests, guests_of_a_kiosk_get_no_shell_and_keep_their_progress_apart);
}
