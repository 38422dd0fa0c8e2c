/* What our own programs add to the course's protocol. See docs/protocol.md. */
#ifndef NET_PROTOCOL_EXTENSION_H
#define NET_PROTOCOL_EXTENSION_H

#include "net/protocol/wire.h"

enum {
    EXTENSION_VERSION = 1,
    EXTENSION_SECRET_LENGTH = 32,
    EXTENSION_LONGEST_CHAT = 200, /* in characters */
    EXTENSION_HOLD_SECONDS = 300, /* that one game waits for one player, in all */
    EXTENSION_MOST_MOVES = 5000   /* in a game, so that its history fits a client's buffer */
};

typedef enum {
    JOIN_TO_PLAY,   /* in the secret's seat if there is one, or else in a new one */
    JOIN_TO_RETURN, /* to the secret's seat or to none */
    JOIN_TO_WATCH,
    JOIN_TO_LIST
} JoinPurpose;

/* The strings are borrowed. */
typedef struct {
    const char *room;
    const char *name;   /* in any script */
    const char *secret; /* may be NULL */
    JoinPurpose purpose;
    bool unlisted; /* counts only for whoever makes the room */
    /* These two are for the reader to fill in. */
    bool is_extended;
    const char *plain_name;
} JoinRequest;

void join_request_write(Text *frames, const JoinRequest *request);
JoinRequest join_request_read(const WireMessage *message);

typedef struct {
    char text[WIRE_LONGEST_NAME + 1];
} PlainName;

/* What stands for a name in the course's frames: the name itself if it can. */
PlainName extension_plain_name(const char *name);

/* A value of an extra object, which may be NULL. What is absent or mistyped is "", 0 or false. */
const char *extra_text(const json_t *extra, const char *key);
int extra_count(const json_t *extra, const char *key);
bool extra_flag(const json_t *extra, const char *key);

#endif
