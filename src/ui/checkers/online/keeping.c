#include "ui/checkers/online/keeping.h"

Transcript *online_transcript(const Client *client)
{
    Game *start = checkers_game_new(checkers_seats(client->game), client->rules);
    Transcript *transcript = transcript_new(game_start(start), NULL);
    game_free(start);
    if (!transcript)
        return NULL;
    transcript->is_online = true;
    for (int seat = 0; seat < CHECKERS_CAMPS; seat++) {
        const ClientMember *member = client_member_at(client, seat);
        transcript->players[seat] = seat == client->seat ? PLAYER_HUMAN : PLAYER_REMOTE;
        player_name_read(transcript->names[seat], member ? member->name : "", NULL);
    }
    for (guint i = 0; i < client->history->len; i++) {
        const ClientMove *move = &g_array_index(client->history, ClientMove, i);
        transcript_add(transcript, &(Turn){move->seat, move->path, move->path.length == 0}, NULL);
    }
    if (client->phase == CLIENT_RANKED)
        transcript->ranking = client->ranking;
    return transcript;
}

void online_keep(Store *store, ArchiveSlip *slip, const Client *client, bool forfeits)
{
    g_autoptr(Transcript) transcript =
        client->seat == CHECKERS_NONE ? NULL : online_transcript(client);
    if (!transcript)
        return;
    if (forfeits)
        transcript_add(transcript, &(Turn){.seat = client->seat, .forfeits = true}, NULL);
    archive_keep(store, slip, transcript);
}
