/* Whatever a server might send, to a client that moves whenever it may. The input's length says
 * what the client came for, and a blank line stands for a connection that is lost and made again.
 */
#include "net/client/client.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    Client client;
    client_init(&client, &(JoinRequest){.room = "r", .name = "me", .purpose = count % 4});
    WireReader reader = {0};
    wire_reader_add(&reader, bytes, count);
    WireMessage message;
    for (int now = 1;; now++) {
        const WireRead line = wire_reader_next(&reader, &message);
        if (line == WIRE_READ_NOTHING || line == WIRE_READ_TOO_LONG)
            break;
        if (line == WIRE_READ_MESSAGE)
            client_receive(&client, &message, now);
        if (line == WIRE_READ_BLANK && client_disconnected(&client))
            client_connected(&client, now);
        if (now % 2 == 0)
            client_rematch(&client);
        client_tick(&client, now);
        client_ready(&client);
        CheckersMove moves[CHECKERS_MAX_MOVES];
        if (client_may_move(&client) && checkers_list_moves(client.game, moves) > 0)
            client_move(&client, moves[0], now);
    }
    client_leave(&client);
    wire_reader_free(&reader);
    client_free(&client);
    return 0;
}
