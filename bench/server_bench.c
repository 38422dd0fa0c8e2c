/* Loads the real server, with its log going to a file, over loopback. A move's delay runs from just
 * before one player sends it until the other has read it, so it includes this program's own share.
 */
#include "report.h"

#include "base/clock.h"
#include "net/protocol/address.h"
#include "net/protocol/extension.h"
#include "net/protocol/wire_board.h"
#include "puzzlegames/checkers_player.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    ROOMS = 5000,
    PLAYERS = 2 * ROOMS,
    WATCHERS = 2000,
    WATCHERS_A_ROOM = 4,
    CLIENTS = PLAYERS + WATCHERS,
    SECONDS = 20,
    MOVES = ROOMS * SECONDS,
    ROOMS_FILLING_AT_ONCE = 100,
    PATIENCE_SECONDS = 120,
    LAST_MOVE_SECONDS = 30
};

typedef struct {
    int descriptor;
    WireReader reader;
    Text unsent;
    int moves_seen; /* by a watcher */
} Player;

typedef struct {
    Player *seated[2];
    int due;
    int relayed;
    double due_at[SECONDS];
} BenchRoom;

static Player players[CLIENTS]; /* the watchers come last */
static BenchRoom rooms[ROOMS];
static char *paths[SECONDS];
static double delays[MOVES];
static int relayed;
static double watched_delays[WATCHERS * SECONDS];
static int watched;
static int seated;
static int poller;

static _Noreturn void give_up(const char *what)
{
    printf("  cannot %s: %s\n", what, strerror(errno));
    exit(EXIT_FAILURE);
}

/* Every room plays the opening of the same real game. */
static void choose_paths(void)
{
    const CheckersSeats seats = wire_seats(2);
    Checkers *game = checkers_new(&seats, CHECKERS_FAIR);
    for (int i = 0; i < SECONDS; i++) {
        Budget budget;
        budget_start(&budget, BUDGET_WALL_TIME, 1, CHECKERS_THINKING_MEMORY);
        CheckersMove move;
        checkers_choose_move(game, CHECKERS_GREEDY, &budget, &(Random){0}, &move);
        checkers_play_move(game, move, NULL);
        Text path = {0};
        wire_write_path(checkers_last_path(game, seats.seats[i % 2]), &path);
        paths[i] = text_take(&path);
    }
    checkers_free(game);
}

static pid_t start_server(const char *log)
{
    const int output = open(log, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    const pid_t server = output < 0 ? -1 : fork();
    if (server < 0)
        give_up("start the server");
    if (server == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(output, STDOUT_FILENO);
        execl(bench_program(), "puzzlegames", "serve", "--port", "0", "--turn", "600",
              (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(output);
    return server;
}

static Endpoint find_server(const char *log)
{
    for (int tries = 0; tries < PATIENCE_SECONDS * 10; tries++) {
        poll(NULL, 0, 100);
        FILE *file = fopen(log, "r");
        if (!file)
            break;
        char text[80];
        Address address;
        const bool found = fscanf(file, "listening on %79s", text) == 1;
        fclose(file);
        if (found && address_parse(text, &address, NULL))
            return address_look_up(&address, true).items[0];
    }
    give_up("find the server");
}

static void flush(Player *player)
{
    const Text *unsent = &player->unsent;
    if (send(player->descriptor, unsent->bytes, unsent->length, MSG_NOSIGNAL) !=
        (ssize_t)unsent->length)
        give_up("send");
    text_cut(&player->unsent, 0);
}

static void send_move(const BenchRoom *room)
{
    const int turn = room->relayed;
    Player *mover = room->seated[turn % 2];
    wire_write(&mover->unsent, WIRE_MOVE, turn % 2 ? "D" : "A", paths[turn]);
    flush(mover);
}

/* The watched rooms are spread evenly among the others. */
static int room_of(int number)
{
    const int watched_room = (number - PLAYERS) / WATCHERS_A_ROOM;
    return number < PLAYERS ? number / 2 : watched_room * (ROOMS * WATCHERS_A_ROOM / WATCHERS);
}

static void watch(Player *watcher, const BenchRoom *room, const WireMessage *message)
{
    if (message->op == WIRE_START_GAME)
        seated++;
    else if (message->op == WIRE_MOVE && watcher->moves_seen < SECONDS &&
             g_str_equal(message->data2, paths[watcher->moves_seen]))
        watched_delays[watched++] = clock_now() - room->due_at[watcher->moves_seen++];
}

static void receive(Player *player, const WireMessage *message)
{
    const int number = (int)(player - players);
    BenchRoom *room = &rooms[room_of(number)];
    if (number >= PLAYERS) {
        watch(player, room, message);
    } else if (message->op == WIRE_START_GAME) {
        room->seated[message->data1[0] == 'a' + number % 2 ? 0 : 1] = player;
        seated++;
    } else if (message->op == WIRE_MOVE && room->relayed < SECONDS &&
               g_str_equal(message->data2, paths[room->relayed])) {
        delays[relayed++] = clock_now() - room->due_at[room->relayed++];
        if (room->due > room->relayed)
            send_move(room);
    }
}

static void read_what_has_come(int milliseconds)
{
    struct epoll_event events[64];
    const int count = epoll_wait(poller, events, G_N_ELEMENTS(events), milliseconds);
    for (int i = 0; i < count; i++) {
        Player *player = events[i].data.ptr;
        char bytes[WIRE_LONGEST_LINE];
        const ssize_t length = recv(player->descriptor, bytes, sizeof bytes, 0);
        if (length <= 0)
            give_up("stay connected");
        wire_reader_add(&player->reader, bytes, (size_t)length);
        WireMessage message;
        while (wire_reader_next(&player->reader, &message) == WIRE_READ_MESSAGE)
            receive(player, &message);
    }
}

static void join(int number, const Endpoint *server)
{
    Player *player = &players[number];
    player->descriptor = socket(server->socket.ss_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(player->descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = player};
    if (connect(player->descriptor, (const struct sockaddr *)&server->socket, server->length) !=
            0 ||
        epoll_ctl(poller, EPOLL_CTL_ADD, player->descriptor, &event) != 0)
        give_up("connect");
    char room[16];
    snprintf(room, sizeof room, "room%d", room_of(number));
    join_request_write(&player->unsent,
                       &(JoinRequest){.room = room,
                                      .name = number % 2 ? "b" : "a",
                                      .purpose = number < PLAYERS ? JOIN_TO_PLAY : JOIN_TO_WATCH});
    if (number < PLAYERS)
        wire_write(&player->unsent, WIRE_READY, "", "");
    flush(player);
}

static void fill_rooms(const Endpoint *server)
{
    const double deadline = clock_now() + PATIENCE_SECONDS;
    for (int joined = 0; seated < CLIENTS;) {
        if (joined < (seated < PLAYERS ? PLAYERS : CLIENTS) &&
            joined - seated < 2 * ROOMS_FILLING_AT_ONCE)
            join(joined++, server);
        else
            read_what_has_come(100);
        errno = ETIMEDOUT;
        if (clock_now() > deadline)
            give_up("fill the rooms");
    }
}

/* If the room's last move is still on its way, this one has to wait, and that counts as delay. */
static void ask_for_move(BenchRoom *room)
{
    room->due_at[room->due++] = clock_now();
    if (room->due == room->relayed + 1)
        send_move(room);
}

/* The rooms are spread evenly over each second. Returns the moves sent in a second. */
static double play(void)
{
    const double start = clock_now();
    for (int sent = 0; sent < MOVES;) {
        const bool due = sent <= (clock_now() - start) * ROOMS;
        if (due) {
            ask_for_move(&rooms[sent % ROOMS]);
            sent++;
        }
        read_what_has_come(due ? 0 : 1);
    }
    const double end = clock_now();
    while (relayed + watched < MOVES + WATCHERS * SECONDS && clock_now() < end + LAST_MOVE_SECONDS)
        read_what_has_come(100);
    return MOVES / (end - start);
}

static int compare_delays(const void *a, const void *b)
{
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

static void allow_descriptors(void)
{
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = CLIENTS + 100;
    if (setrlimit(RLIMIT_NOFILE, &limit) != 0)
        give_up("have 12,100 descriptors (see ulimit -Hn)");
}

int main(void)
{
    report_heading("Server: 10,000 players and 2,000 watchers, each room moving once a second");
    allow_descriptors();
    char *log = g_build_filename(bench_scratch(), "log", NULL);
    const pid_t server = start_server(log);
    const Endpoint endpoint = find_server(log);
    g_free(log);
    choose_paths();
    poller = epoll_create1(EPOLL_CLOEXEC);
    fill_rooms(&endpoint);
    const double rate = play();

    kill(server, SIGTERM);
    int status = 0;
    struct rusage usage;
    if (wait4(server, &status, 0, &usage) != server || status != 0)
        give_up("stop the server");
    qsort(delays, (size_t)relayed, sizeof *delays, compare_delays);
    qsort(watched_delays, (size_t)watched, sizeof *delays, compare_delays);
    report_figure("moves sent", rate, "a second");
    report_figure("median delay", delays[relayed / 2] * 1000, "ms");
    report_at_most("delay of 99% of moves", delays[relayed * 99 / 100] * 1000, 10, "ms");
    report_at_most("the same to watchers", watched_delays[watched * 99 / 100] * 1000, 10, "ms");
    report_at_most("moves lost", MOVES - relayed, 0, "moves");
    report_at_most("moves that watchers missed", WATCHERS * SECONDS - watched, 0, "moves");
    report_at_most("server's peak memory", (double)usage.ru_maxrss / 1024, 100, "MiB");
    report_figure("server's CPU time, joining included", bench_cpu_seconds(&usage), "s");
    return report_status();
}
