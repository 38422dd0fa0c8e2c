/* The messages of online Chinese checkers, and their frames. See docs/protocol.md. */
#ifndef NET_PROTOCOL_WIRE_H
#define NET_PROTOCOL_WIRE_H

#include "puzzlegames/error.h"
#include "puzzlegames/text.h"

#include <jansson.h>
#include <stdbool.h>
#include <stddef.h>

enum {
    WIRE_PORT = 16666,
    WIRE_TURN_SECONDS = 15,
    WIRE_LONGEST_LINE = 8192,
    WIRE_LONGEST_NAME = 20,
    WIRE_NAME_SIZE = 4 * WIRE_LONGEST_NAME + 1, /* in bytes, for any script */
    WIRE_LONGEST_ROOM = 64,
    WIRE_ROOM_SIZE = 6
};

typedef enum {
    WIRE_UNKNOWN_OP = 0,
    WIRE_JOIN = 200000,
    WIRE_JOIN_REPLY,
    WIRE_LEAVE,
    WIRE_CLOSE,
    WIRE_READY,
    WIRE_START_GAME,
    WIRE_START_TURN,
    WIRE_MOVE,
    WIRE_END_TURN,
    WIRE_END_GAME,
    WIRE_ERROR,
    /* The extension's, sent only to a peer that has made itself known. */
    WIRE_STATUS = 200100,
    WIRE_HISTORY,
    WIRE_LISTING,
    WIRE_SIMILAR,
    WIRE_CHAT,
    WIRE_UNREADY,
    WIRE_STAND_IN,
    WIRE_REMATCH
} WireOp;

typedef enum {
    WIRE_NO_FAULT = 0,
    WIRE_NOT_IN_ROOM = 400000,
    WIRE_ROOM_IS_RUNNING,
    WIRE_ROOM_NOT_RUNNING,
    WIRE_INVALID_JOIN,
    WIRE_OUTTURN_MOVE,
    WIRE_INVALID_MOVE,
    WIRE_INVALID_REQ,
    WIRE_OTHER_ERROR,
    WIRE_DECLINED = 400100 /* a request of the extension; the connection stays */
} WireFault;

typedef struct {
    WireOp op;
    const char *data1;
    const char *data2;
    json_t *extra; /* the object under our own key, or NULL; its numbers are all reals */
} WireMessage;

/* Adds one frame, with its line end. Both fields must be UTF-8. */
void wire_write(Text *frames, WireOp op, const char *data1, const char *data2);
/* The same with our own key, whose object it takes over. With NULL there is no such key. */
void wire_write_extra(Text *frames, WireOp op, const char *data1, const char *data2, json_t *extra);
void wire_write_error(Text *frames, WireFault fault, const char *words);

/* Puts frames together from bytes, however they were cut. Start with `WireReader reader = {0}`. */
typedef struct {
    Text bytes;
    size_t taken;
    json_t *frame;
} WireReader;

typedef enum {
    WIRE_READ_NOTHING, /* no whole line is left */
    WIRE_READ_MESSAGE,
    WIRE_READ_BLANK,
    WIRE_READ_RUBBISH,
    WIRE_READ_TOO_LONG /* final: the connection must be dropped */
} WireRead;

void wire_reader_add(WireReader *reader, const void *bytes, size_t count);
/* Takes one line. The message's fields are valid until the next call. */
WireRead wire_reader_next(WireReader *reader, WireMessage *message);
void wire_reader_free(WireReader *reader);

/* From a number or a name; anything else is WIRE_OTHER_ERROR. */
WireFault wire_fault_read(const char *code);
/* Like error_set, for functions that answer a request. The words go to the wire and the log in
 * English. Mark them with N_(): our client looks them up in its own language. */
WireFault wire_refuse(Error *why, WireFault fault, const char *words);

/* What the next two checks say, in English. */
extern const char wire_plain_name_rule[];
extern const char wire_name_rule[];
/* A name that any program can take. */
bool wire_check_plain_name(const char *name, Error *error);
/* What a person may choose, in any script. A server takes any room that wire_accepts_room does. */
bool wire_check_name(const char *name, Error *error);
bool wire_check_room(const char *room, Error *error);
bool wire_accepts_room(const char *room);
/* Any text as a player's name, with _ for what a name cannot have; to be freed. It may be empty. */
char *wire_name_like(const char *text);

/* Lists inside a field. Reading moves the cursor past one word, and cuts it to fit. */
void wire_add_word(Text *list, const char *word);
bool wire_next_word(const char **cursor, char *word, size_t size);

#endif
