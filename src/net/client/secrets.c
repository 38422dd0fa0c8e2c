#include "net/client/secrets.h"

enum { SECRETS_KEPT = 32 };

static const StoreFormat format = {PATH_STATE, "seats", 1};
/* In a folder of its own, which the store makes for the owner's eyes only. */
static const char file_name[] = "online/seats";

SecretKeeper secret_keeper(Store *store, const Address *server, const char *room, const char *name)
{
    SecretKeeper keeper = {.store = store};
    g_autofree char *seat = g_strjoin("\n", address_text(server).text, room, name, NULL);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, seat, -1);
    g_strlcpy(keeper.key, digest, sizeof keeper.key);
    g_auto(Document) stored = {0};
    store_load(store, &format, file_name, &stored);
    g_strlcpy(keeper.secret, document_get(&stored, keeper.key, ""), sizeof keeper.secret);
    return keeper;
}

static void put_first(Document *stored, const Document *change)
{
    Document merged = document_copy(change);
    for (size_t i = 0; i < stored->count && merged.count < SECRETS_KEPT; i++)
        if (!document_get(&merged, stored->fields[i].key, NULL))
            document_add(&merged, stored->fields[i].key, stored->fields[i].value);
    document_free(stored);
    *stored = merged;
}

void secret_keeper_follow(SecretKeeper *keeper, const Client *client)
{
    if (!*client->secret || g_str_equal(client->secret, keeper->secret))
        return;
    g_strlcpy(keeper->secret, client->secret, sizeof keeper->secret);
    Document change = {0};
    document_add(&change, keeper->key, keeper->secret);
    store_update(keeper->store, &format, file_name, &change, put_first);
}
