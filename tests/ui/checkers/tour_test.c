/* Every screen of Chinese checkers and the leaderboard, in other languages. */
#include "base/file.h"
#include "play/daily.h"
#include "support/checkers_positions.h"
#include "support/peer.h"
#include "support/test.h"
#include "support/tour.h"

#define SAVE "state/puzzlegames/saves/checkers"

static Pane *start_menu(const char *const *arguments, const char *choice)
{
    Pane *pane = pane_start(arguments);
    pane_keys(pane, "Down Down Down");
    pane_keys(pane, choice);
    return pane;
}

static void visit_help(Pane *pane, const char *name, const char *message, const char *back_at)
{
    pane_keys(pane, "? End");
    tour_stop_with_hidden_text(pane, name, message);
    pane_keys(pane, "Escape");
    tour_wait(pane, back_at);
}

static void store_game_before_a_win(void)
{
    const char *start =
        position_text("fair DA D", "D 0 1 2 3 4 5 6 7 8 18 A 56 57 58 59 60 61 62 63 64 70");
    scratch_file(SAVE, until_test_ends(g_strdup_printf(
                           "puzzlegames-save 1\ngame checkers\nstart %s\nmilliseconds 0\n"
                           "detail.players human,medium\ndetail.title against medium\n"
                           "detail.record human,medium\nplayed 0\n",
                           start)));
}

static void win(Pane *pane)
{
    pane_keys(pane, "i");
    tour_stop(pane, "hint", _("Hint: press %s again to play it."));
    pane_keys(pane, "i");
    tour_stop_with_hidden_text(pane, "won", _("Won with help"));
}

START_TEST(at_one_keyboard)
{
    tour_begin(_i);
    store_game_before_a_win();
    Pane *pane = pane_start(WORDS("checkers"));
    tour_stop(pane, "board", _("%s: pick a marble."));
    visit_help(pane, "board-help", _("Turn the board"), _("%s: pick a marble."));
    pane_keys(pane, "Enter");
    tour_stop(pane, "held", _("Pick one of the ringed holes."));
    pane_keys(pane, "v");
    tour_stop(pane, "paths", _("There is no move of %s to show."));
    win(pane);
    pane_keys(pane, "n");
    tour_stop_with_hidden_text(pane, "setup", _("House rules"));
    pane_keys(pane, "Up Left");
    tour_stop_with_hidden_text(pane, "setup-house",
                               _("Hop over far marbles, with five rows each."));
    pane_keys(pane, "Down Left Enter");
    tour_wait(pane, _("%s: pick a marble."));
    pane_keys(pane, "Escape");
    pane_keys(pane, "q");
    pane_wait_exit(pane);
}
END_TEST

START_TEST(six_players)
{
    tour_begin(_i);
    Pane *pane =
        pane_start(WORDS("checkers", "--players", "human,beginner,beginner,hard,hard,human"));
    tour_stop_with_hidden_text(pane, "six", _("%s: pick a marble."));
    pane_keys(pane, "n");
    tour_stop_with_hidden_text(pane, "six-setup", _("Beginner computer"));
    pane_quit(pane);
}
END_TEST

START_TEST(past_games_and_a_review)
{
    tour_begin(_i);
    tour_allow("Jos");
    const char *sample = content_of("tests/samples/checkers-game-1.txt");
    Pane *pane = start_menu((const char *const[]){NULL}, "Left Enter");
    tour_stop(pane, "past-none",
              _("Each game that you finish is kept here.\nYou can also paste one."));
    pane_paste(pane, "start fair DA\nturn A 3-14\n");
    tour_stop_with_hidden_text(pane, "past-bad", _("The game cannot be opened"));
    pane_keys(pane, "Enter");
    pane_keys(pane, "Escape");
    tour_wait(pane, _("Records"));
    scratch_file("state/puzzlegames/checkers/games/1-a", sample);
    pane_keys(pane, "Enter");
    tour_stop(pane, "past", _("%s won"));
    visit_help(pane, "past-help", _("Go through the game"), _("%s won"));
    pane_keys(pane, "Enter");
    tour_stop(pane, "review", _("Press %s to go through the worst mistakes."));
    pane_keys(pane, "i");
    tour_stop(pane, "review-better", _("Better was %d-%d, by about %d steps."));
    visit_help(pane, "review-help", _("Write the game to a text file"), _("The lead of %s"));
    pane_keys(pane, "End Enter");
    tour_stop(pane, "review-over", _("The game is over here. Go back a move or more."));
    pane_keys(pane, "e C-u");
    const char *path = scratch_file("out.txt", "");
    pane_type(pane, path);
    pane_keys(pane, "Enter");
    tour_stop_with_hidden_text(pane, "review-replace", _("Replace this file?"));
    pane_keys(pane, "y");
    wait_for_file(path, sample);
    pane_quit(pane);
}
END_TEST

static Pane *join(const TestServer *server, const char *name)
{
    return pane_start(
        WORDS("join", address_text(&server->address).text, "--room", "a", "--name", name));
}

START_TEST(online)
{
    tour_begin(_i);
    tour_allow("friends");
    const TestServer server = test_server_start(WORDS("--turn", "900"));
    Pane *ming = join(&server, "小明");
    tour_stop(ming, "lobby",
              _("Press Enter once everyone is here. The game starts when all are ready."));
    visit_help(ming, "lobby-help", _("Say that you are ready"), _("Empty seat"));
    peer_join(&server.address, "b", "Al");
    Pane *other = pane_start(
        WORDS("join", address_text(&server.address).text, "--room", "b", "--name", "Al"));
    tour_wait(other, _("that name is taken"));
    tour_stop_with_hidden_text(other, "refused", _("Cannot join"));
    pane_keys(other, "Enter");
    tour_stop(other, "join", _("Join a game"));
    pane_keys(other, "Down Down C-u B o Down Right Enter");
    tour_stop(other, "rooms", C_("room", "waiting"));
    visit_help(other, "rooms-help", _("Choose a room"), C_("room", "waiting"));
    pane_keys(other, "Enter Enter");
    tour_wait(other, _("not ready"));
    pane_keys(other, "Enter");
    tour_wait(ming, _("✓ ready"));
    pane_keys(ming, "c");
    tour_stop_with_hidden_text(ming, "chat", _("Nobody has said anything."));
    pane_keys(ming, "Enter Enter");
    tour_stop(ming, "online", _("%s: pick a marble."));
    visit_help(ming, "online-help", _("Turn the board"), _("%s: pick a marble."));
    Pane *watcher = pane_start(WORDS("join", address_text(&server.address).text, "--room", "a",
                                     "--name", "Di", "--watch"));
    tour_stop(watcher, "watching", _("You are watching."));
    pane_quit(watcher);
    pane_hang_up(other);
    pane_keys(ming, "Enter Tab Enter");
    tour_stop(ming, "away", _("%s is away. Wait, or press %s to let the computer stand in."));
    other = join(&server, "Bo");
    tour_wait(other, _("%s: pick a marble."));
    pane_keys(other, "q");
    tour_stop_with_hidden_text(other, "leave", _("Leave the game?"));
    pane_keys(other, "x");
    pane_wait_exit(other);
    tour_stop_with_hidden_text(ming, "ranking", _("You win"));
    pane_keys(ming, "r");
    tour_stop(ming, "rematch", _("Empty seat"));
    pane_quit(ming);
    ck_assert_contains(test_server_stop(&server), "refused with 400003: that name is taken");
}
END_TEST

START_TEST(another_programs_server)
{
    tour_begin(_i);
    Address address;
    const int listener = peer_listen(&address);
    Pane *pane = join(&(TestServer){.address = address}, "小明");
    Peer *server = peer_accept(listener);
    tour_stop(pane, "connecting", _("Connecting to %s. Esc cancels."));
    peer_send(server, WIRE_JOIN_REPLY, "Al Bo", "10");
    peer_send(server, WIRE_LEAVE, "", "");
    tour_stop(pane, "plain-lobby", _("Left, though listed"));
    peer_close(server);
    tour_stop_with_hidden_text(pane, "disconnected", _("Disconnected"));
    pane_hang_up(pane);
}
END_TEST

START_TEST(a_hosts_server_still_speaks_english)
{
    tour_begin(_i);
    tour_allow("friends");
    g_setenv("USER", "Al", true);
    Pane *pane = start_menu((const char *const[]){NULL}, "Left Left Enter");
    tour_stop(pane, "host", _("this machine only"));
    pane_keys(pane, "Up Up Up");
    tour_stop(pane, "host-late",
              _("The computer moves three times in a row at most; then it is a forfeit."));
    pane_keys(pane, "Down");
    tour_stop(pane, "host-open", _("There is no password: whoever can reach the port can join."));
    pane_keys(pane, "Down 0 Enter");
    const char *screen = tour_stop(
        pane, "host-lobby",
        _("Wait for friends, or press Enter to start with computers in the empty seats."));
    Address address = {"127.0.0.1", 0};
    address.port = (int)strtol(strstr(screen, "127.0.0.1:") + strlen("127.0.0.1:"), NULL, 10);
    Peer *peer = peer_connect(&address);
    peer_send(peer, WIRE_JOIN, "friends", "Al");
    peer_expect(peer, WIRE_ERROR, "400003", "that name is taken");
    peer_send(peer, WIRE_JOIN, "friends", "a b");
    peer_expect(peer, WIRE_ERROR, "400003", "a player's name takes 1 to 20 of A-Z, a-z, 0-9 and _");
    pane_quit(pane);
}
END_TEST

START_TEST(the_leaderboard)
{
    tour_begin(_i);
    g_autofree char *file =
        g_strdup_printf("state/puzzlegames/leaderboards/%s-slide", daily_today().text);
    tour_allow("Jos");
    Pane *pane = start_menu(WORDS("--kiosk"), "Down Enter b");
    tour_stop(pane, "leaders-none", _("Nobody has won this one without help yet."));
    scratch_file(file, content_of("tests/samples/leaderboard-1.txt"));
    pane_keys(pane, "n");
    tour_stop_with_hidden_text(pane, "leaders-name", _("Your name on the leaderboard"));
    pane_keys(pane, "B o Enter");
    tour_stop(pane, "leaders", _("Moves"));
    visit_help(pane, "leaders-help", _("Choose the name that other guests see"), _("Moves"));
    pane_quit(pane);
}
END_TEST

/* What a short game leaves in its save, less the times. */
static char *play_and_read_save(const char *players_move)
{
    Pane *pane = pane_start(WORDS("checkers", "--players", "2", "--house", "long-hops"));
    pane_wait(pane, players_move);
    pane_keys(pane, "Enter Tab Enter");
    pane_quit(pane);
    g_autoptr(GRegex) clock =
        g_regex_new("^(line|stamp|milliseconds) .*\n", G_REGEX_MULTILINE, 0, NULL);
    return until_test_ends(
        g_regex_replace_literal(clock, content_of(scratch_path(SAVE)), -1, 0, "", 0, NULL));
}

START_TEST(a_save_is_the_same_in_each_language_and_opens_in_the_other)
{
    const char *english = play_and_read_save("Red to move");
    tour_begin(TOUR_SIMPLIFIED);
    Pane *pane = pane_start(WORDS("checkers"));
    ck_assert_contains(pane_wait(pane, "步数 1"), "空跳");
    pane_quit(pane);
    file_remove_folder(scratch_path("state"));
    ck_assert_str_eq(play_and_read_save("轮到"), english);
    tour_end();
    pane = pane_start(WORDS("checkers"));
    ck_assert_contains(pane_wait(pane, "Moves 1"), "2 people; long hops");
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, at_one_keyboard, 0, TOUR_LANGUAGES);
    tcase_add_loop_test(tests, six_players, 0, TOUR_LANGUAGES);
    tcase_add_loop_test(tests, past_games_and_a_review, 0, TOUR_LANGUAGES);
    tcase_add_loop_test(tests, online, 0, TOUR_LANGUAGES);
    tcase_add_loop_test(tests, another_programs_server, 0, TOUR_LANGUAGES);
    tcase_add_loop_test(tests, a_hosts_server_still_speaks_english, 0, TOUR_LANGUAGES);
    tcase_add_loop_test(tests, the_leaderboard, 0, TOUR_LANGUAGES);
    tcase_add_test(tests, a_save_is_the_same_in_each_language_and_opens_in_the_other);
}
