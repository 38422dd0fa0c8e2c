#include "base/translate.h"
#include "base/utf8.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "net/client/link.h"

static void print_json(const ClientRoom *room)
{
    json_t *players = json_array();
    for (int i = 0; i < room->player_count; i++)
        json_array_append_new(players, json_string(room->players[i]));
    output_json(json_pack("{sssosbsi}", "room", room->name, "players", players, "playing",
                          room->playing, "watchers", room->watchers));
}

static void print_table(const GArray *rooms)
{
    const char *const states[] = {C_("room", "waiting"), C_("room", "playing"), _("state")};
    int state_columns = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(states); i++)
        state_columns = MAX(state_columns, utf8_width(states[i]));
    int widest = utf8_width(_("room"));
    for (guint i = 0; i < rooms->len; i++)
        widest = MAX(widest, utf8_width(g_array_index(rooms, ClientRoom, i).name));
    output_aligned(_("room"), -(widest + 2));
    output_aligned(_("state"), -(state_columns + 2));
    puts(_("players"));
    for (guint i = 0; i < rooms->len; i++) {
        const ClientRoom *room = &g_array_index(rooms, ClientRoom, i);
        output_cell(room->name, widest);
        printf("  ");
        output_aligned(states[room->playing], -(state_columns + 1));
        for (int player = 0; player < room->player_count; player++)
            printf(" %s", room->players[player]);
        printf("\n");
    }
}

static void print_rooms(const Client *client, bool json)
{
    const GArray *rooms = client->rooms;
    for (guint i = 0; json && i < rooms->len; i++)
        print_json(&g_array_index(rooms, ClientRoom, i));
    if (!json && rooms->len > 0)
        print_table(rooms);
    else if (!json)
        puts(_("There are no rooms."));
    if (client->room_total > (int)rooms->len) {
        Error note;
        error_set(&note, _("the server lists only %u of its %d rooms"), rooms->len,
                  client->room_total);
        output_error(&note);
    }
}

static Status run(const Arguments *arguments, Error *error)
{
    Address address;
    if (!address_parse(arguments->operands[0], &address, error))
        return STATUS_UNUSABLE;
    Link *link =
        link_open(NULL, &address, &(JoinRequest){.room = "", .name = "", .purpose = JOIN_TO_LIST});
    const Client *client = link_client(link);
    while (!client_is_done(client))
        link_wait_and_run(link, 0);
    const bool has_list = client->phase == CLIENT_LISTED;
    if (has_list)
        print_rooms(client, arguments_has(arguments, "json"));
    else
        *error = client->notice;
    link_close(link);
    return has_list ? STATUS_DONE : STATUS_UNUSABLE;
}

static const Option options[] = {JSON_OPTION, {0}};

const Command rooms_command = {
    .name = "rooms",
    .operands = "HOST[:PORT]",
    .summary = N_("List the rooms on a Chinese checkers server"),
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .run = run,
};
