#include "store/guest.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/translate.h"
#include "puzzlegames/random.h"

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { LONGEST_NAME = 32, LARGEST_FILE_MIB = 32 };

static const char name_characters[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

/* "key-" and a digest of the public key that sshd accepted, or NULL. */
static char *identity_from_sshd(void)
{
    const char *path = getenv("SSH_USER_AUTH");
    g_auto(Text) methods = {0};
    const bool read = path && file_read(path, MEBIBYTES(1), &methods, NULL);
    const char *key = read ? strstr(text_string(&methods), "publickey ") : NULL;
    if (!key)
        return NULL;
    g_autofree char *digest =
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, (gssize)strcspn(key, "\n"));
    return g_strdup_printf("key-%.32s", digest);
}

static void point(const char *variable, const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    setenv(variable, path, 1);
}

static void lower_limit(int resource, rlim_t most)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0 && limit.rlim_cur > most) {
        limit.rlim_cur = most;
        setrlimit(resource, &limit);
    }
}

bool guest_arrive(Guest *guest, const char *name, Error *error)
{
    if (name && (!*name || strlen(name) > LONGEST_NAME || name[strspn(name, name_characters)]))
        return error_set(error,
                         _("a guest's name is 1 to %d letters, digits, '_' or '-', not '%s'"),
                         LONGEST_NAME, name);
    g_autofree char *identity = name ? g_strdup_printf("name-%s", name) : identity_from_sshd();
    guest->is_known = identity != NULL;
    if (!identity)
        identity = g_strdup_printf("visit-%016" PRIx64, random_fresh_seed());
    g_autofree char *guests = path_of_user(PATH_STATE, "guests");
    guest->folder = g_build_filename(guests, identity, NULL);

    const char *shared = getenv("XDG_STATE_HOME");
    setenv(PATH_ARCADE_VARIABLE, shared ? shared : "", 1);
    point("XDG_STATE_HOME", guest->folder, "state");
    point("XDG_CONFIG_HOME", guest->folder, "config");
    point("XDG_DATA_HOME", guest->folder, "data");
    lower_limit(RLIMIT_FSIZE, MEBIBYTES(LARGEST_FILE_MIB));
    lower_limit(RLIMIT_CORE, 0);
    return true;
}

void guest_leave(Guest *guest)
{
    if (guest->folder && !guest->is_known)
        file_remove_folder(guest->folder);
    g_clear_pointer(&guest->folder, g_free);
}
