/* One end of a real loopback connection that speaks the checkers protocol, and a real server. */
#ifndef SUPPORT_PEER_H
#define SUPPORT_PEER_H

#include "net/protocol/address.h"
#include "net/protocol/wire.h"
#include "puzzlegames/checkers.h"
#include "support/process.h"

typedef struct {
    int descriptor;
    WireReader reader;
} Peer;

/* Peers last as long as the test. Every wait has a deadline that only a hang reaches. */
Peer *peer_connect(const Address *address);
/* For playing the server's part: listens on a free port, and takes a client. */
int peer_listen(Address *address);
Peer *peer_accept(int listener);
/* A port that stays the test's own, but refuses connections. */
Address peer_dead_address(void);
void peer_close(Peer *peer);

/* False if the other end has gone. */
bool peer_send_bytes(const Peer *peer, const void *bytes, size_t count);
void peer_send(const Peer *peer, WireOp op, const char *data1, const char *data2);
void peer_send_move(const Peer *peer, int seat, const CheckersPath *path);

/* The next message, valid until the one after. False at the end of the stream. */
bool peer_receive(Peer *peer, WireMessage *message);
/* The next message must be this one; a NULL field may hold anything. */
WireMessage peer_expect(Peer *peer, WireOp op, const char *data1, const char *data2);
void peer_expect_error(Peer *peer, WireFault fault);
WireMessage peer_skip_to(Peer *peer, WireOp op);
void peer_skip_to_end(Peer *peer);

/* Connects and waits for the reply to its JOIN. */
Peer *peer_join(const Address *address, const char *room, const char *name);
/* Seats p0, p1 and so on, and takes everything up to the first START_TURN. */
void peers_start_game(const Address *address, const char *room, Peer **peers, int count);

typedef struct {
    Process process;
    Address address;
} TestServer;

/* "serve --port 0" with more options. */
TestServer test_server_start(const char *const *options);
/* For a server that was started some other way. */
TestServer test_server_of(Process process);
void test_server_wait_for_log(const TestServer *server, const char *text);
/* Checks that it ends cleanly on SIGTERM, and returns its log. */
const char *test_server_stop(const TestServer *server);

#endif
