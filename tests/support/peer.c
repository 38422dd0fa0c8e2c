#include "support/peer.h"

#include "base/clock.h"
#include "net/protocol/tcp.h"
#include "net/protocol/wire_board.h"
#include "support/test.h"

#include <errno.h>
#include <event2/util.h>
#include <glib.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 90, MOST_PEERS = 256, MOST_OPTIONS = 16 };

static void wait_until_ready(int descriptor, short events)
{
    struct pollfd wait = {.fd = descriptor, .events = events};
    ck_assert_msg(poll(&wait, 1, PATIENCE_SECONDS * 1000) == 1, "the other end hangs");
}

static Peer *new_peer(int descriptor)
{
    static Peer peers[MOST_PEERS];
    static int count;
    ck_assert_int_ge(descriptor, 0);
    ck_assert_int_lt(count, MOST_PEERS);
    /* A small buffer, so that a sender soon notices that it was dropped. */
    setsockopt(descriptor, SOL_SOCKET, SO_SNDBUF, &(int){16384}, sizeof(int));
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    peers[count].descriptor = descriptor;
    return &peers[count++];
}

Peer *peer_connect(const Address *address)
{
    const Endpoint server = address_look_up(address, true).items[0];
    Peer *peer = new_peer(socket(server.socket.ss_family, SOCK_STREAM | SOCK_CLOEXEC, 0));
    ck_assert_int_eq(
        connect(peer->descriptor, (const struct sockaddr *)&server.socket, server.length), 0);
    return peer;
}

int peer_listen(Address *address)
{
    const Endpoints found = address_look_up(&(Address){"127.0.0.1", 0}, true);
    const int listener = tcp_listen(&found.items[0]);
    ck_assert_int_ge(listener, 0);
    *address = tcp_local_address(listener);
    return listener;
}

Peer *peer_accept(int listener)
{
    wait_until_ready(listener, POLLIN);
    Peer *peer = new_peer(accept(listener, NULL, NULL));
    evutil_make_socket_closeonexec(peer->descriptor);
    return peer;
}

Address peer_dead_address(void)
{
    const Endpoint any = address_look_up(&(Address){"127.0.0.1", 0}, true).items[0];
    const int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    ck_assert_int_eq(bind(descriptor, (const struct sockaddr *)&any.socket, any.length), 0);
    return tcp_local_address(descriptor);
}

void peer_close(Peer *peer)
{
    close(peer->descriptor);
    peer->descriptor = -1;
}

bool peer_send_bytes(const Peer *peer, const void *bytes, size_t count)
{
    for (size_t done = 0; done < count;) {
        wait_until_ready(peer->descriptor, POLLOUT);
        const ssize_t sent = send(peer->descriptor, (const char *)bytes + done, count - done,
                                  MSG_DONTWAIT | MSG_NOSIGNAL);
        if (sent < 0 && errno != EAGAIN)
            return false;
        done += (size_t)MAX(sent, 0);
    }
    return true;
}

/* False when the stream is over. */
static bool read_more(Peer *peer)
{
    char bytes[WIRE_LONGEST_LINE];
    wait_until_ready(peer->descriptor, POLLIN);
    const ssize_t count = recv(peer->descriptor, bytes, sizeof bytes, 0);
    if (count > 0)
        wire_reader_add(&peer->reader, bytes, (size_t)count);
    return count > 0;
}

void peer_send(const Peer *peer, WireOp op, const char *data1, const char *data2)
{
    Text frame = {0};
    wire_write(&frame, op, data1, data2);
    ck_assert(peer_send_bytes(peer, frame.bytes, frame.length));
    text_free(&frame);
}

void peer_send_move(const Peer *peer, int seat, const CheckersPath *path)
{
    Text text = {0};
    wire_write_path(path, &text);
    peer_send(peer, WIRE_MOVE, wire_seat_name(seat), text_string(&text));
    text_free(&text);
}

bool peer_receive(Peer *peer, WireMessage *message)
{
    WireRead line;
    while ((line = wire_reader_next(&peer->reader, message)) == WIRE_READ_NOTHING) {
        if (!read_more(peer))
            return false;
    }
    ck_assert_int_eq(line, WIRE_READ_MESSAGE);
    return true;
}

WireMessage peer_expect(Peer *peer, WireOp op, const char *data1, const char *data2)
{
    WireMessage got;
    ck_assert_msg(peer_receive(peer, &got), "the stream ended before op %d", op);
    ck_assert_msg(got.op == op && (!data1 || g_str_equal(data1, got.data1)) &&
                      (!data2 || g_str_equal(data2, got.data2)),
                  "expected %d '%s' '%s', but got %d '%s' '%s'", op, data1 ? data1 : "*",
                  data2 ? data2 : "*", got.op, got.data1, got.data2);
    return got;
}

void peer_expect_error(Peer *peer, WireFault fault)
{
    peer_expect(peer, WIRE_ERROR, until_test_ends(g_strdup_printf("%d", fault)), NULL);
}

WireMessage peer_skip_to(Peer *peer, WireOp op)
{
    WireMessage got;
    do
        ck_assert_msg(peer_receive(peer, &got), "the stream ended before op %d", op);
    while (got.op != op);
    return got;
}

void peer_skip_to_end(Peer *peer)
{
    do {
        wire_reader_free(&peer->reader);
    } while (read_more(peer));
}

Peer *peer_join(const Address *address, const char *room, const char *name)
{
    Peer *peer = peer_connect(address);
    peer_send(peer, WIRE_JOIN, room, name);
    peer_expect(peer, WIRE_JOIN_REPLY, NULL, NULL);
    return peer;
}

void peers_start_game(const Address *address, const char *room, Peer **peers, int count)
{
    static const char *const names[] = {"p0", "p1", "p2", "p3", "p4", "p5"};
    static const char *const seats[] = {[2] = "A D", "A C E", "A B D E", NULL, "A B C D E F"};
    Text all = {0};
    for (int i = 0; i < count; i++) {
        peers[i] = peer_join(address, room, names[i]);
        wire_add_word(&all, names[i]);
    }
    for (int i = 0; i < count; i++)
        peer_send(peers[i], WIRE_READY, names[i], "");
    for (int i = 0; i < count; i++) {
        const WireMessage start = peer_skip_to(peers[i], WIRE_START_GAME);
        ck_assert_str_eq(start.data1, text_string(&all));
        ck_assert_str_eq(start.data2, seats[count]);
        peer_expect(peers[i], WIRE_START_TURN, "A", NULL);
    }
    text_free(&all);
}

void test_server_wait_for_log(const TestServer *server, const char *text)
{
    const double deadline = clock_now() + PATIENCE_SECONDS;
    while (!strstr(content_of(server->process.out_path), text)) {
        ck_assert_msg(clock_now() < deadline, "the server never logged '%s': %s", text,
                      content_of(server->process.err_path));
        poll(NULL, 0, 10);
    }
}

TestServer test_server_of(Process process)
{
    TestServer server = {.process = process};
    test_server_wait_for_log(&server, "\n");
    char address[80];
    ck_assert_int_eq(sscanf(content_of(process.out_path), "listening on %79s", address), 1);
    ck_assert(address_parse(address, &server.address, NULL));
    return server;
}

TestServer test_server_start(const char *const *options)
{
    const char *words[MOST_OPTIONS] = {"serve", "--port", "0"};
    for (int i = 0; options && options[i]; i++)
        words[3 + i] = options[i];
    return test_server_of(process_start(program_words(words), NULL));
}

const char *test_server_stop(const TestServer *server)
{
    kill(server->process.pid, SIGTERM);
    const Outcome outcome = process_wait(&server->process);
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(outcome.err, "");
    return outcome.out;
}
