#include "net/protocol/extension.h"

#include "base/str.h"

#include <glib.h>
#include <limits.h>
#include <stdio.h>

enum { LONGEST_LIKENESS = 14 };

static const char *const purposes[] = {[JOIN_TO_PLAY] = "play",
                                       [JOIN_TO_RETURN] = "return",
                                       [JOIN_TO_WATCH] = "watch",
                                       [JOIN_TO_LIST] = "list"};

/* Only a request to play has a name in data2, so that no other server gives a seat by mistake.
 */
void join_request_write(Text *frames, const JoinRequest *request)
{
    const PlainName plain =
        request->purpose == JOIN_TO_PLAY ? extension_plain_name(request->name) : (PlainName){""};
    wire_write_extra(frames, WIRE_JOIN, request->room, plain.text,
                     json_pack("{sissssss*sb}", "version", EXTENSION_VERSION, "to",
                               purposes[request->purpose], "name", request->name, "secret",
                               request->secret, "unlisted", request->unlisted));
}

JoinRequest join_request_read(const WireMessage *message)
{
    const json_t *extra = message->extra;
    JoinRequest request = {
        .room = message->data1, .name = message->data2, .plain_name = message->data2};
    if (extra_count(extra, "version") < 1)
        return request;
    request.is_extended = true;
    request.secret = extra_text(extra, "secret");
    request.unlisted = extra_flag(extra, "unlisted");
    if (*extra_text(extra, "name"))
        request.name = extra_text(extra, "name");
    for (size_t i = 0; i < G_N_ELEMENTS(purposes); i++)
        if (g_str_equal(extra_text(extra, "to"), purposes[i]))
            request.purpose = (JoinPurpose)i;
    return request;
}

PlainName extension_plain_name(const char *name)
{
    PlainName plain;
    if (wire_check_plain_name(name, NULL)) {
        g_strlcpy(plain.text, name, sizeof plain.text);
        return plain;
    }
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    char likeness[LONGEST_LIKENESS + 1] = "";
    size_t length = 0;
    for (const char *letter = ascii; *letter && length < LONGEST_LIKENESS; letter++)
        if (g_ascii_isalnum(*letter))
            likeness[length++] = *letter;
    snprintf(plain.text, sizeof plain.text, "%s_%04x", length > 0 ? likeness : "player",
             (unsigned)(str_hash(name) & 0xFFFF));
    return plain;
}

const char *extra_text(const json_t *extra, const char *key)
{
    const char *text = json_string_value(json_object_get(extra, key));
    return text ? text : "";
}

int extra_count(const json_t *extra, const char *key)
{
    const double number = json_number_value(json_object_get(extra, key));
    return (int)CLAMP(number, 0, INT_MAX);
}

bool extra_flag(const json_t *extra, const char *key)
{
    return json_is_true(json_object_get(extra, key));
}
