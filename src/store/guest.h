/* Keeps each kiosk guest's saves, records and settings apart, although all share one account. */
#ifndef STORE_GUEST_H
#define STORE_GUEST_H

#include "puzzlegames/error.h"

typedef struct {
    char *folder;
    bool is_known; /* by name or by SSH key; a stranger's folder lasts for the visit only */
} Guest;

/* Points the XDG variables, but for the cache, at the guest's folder. Call it before any thread
 * starts. Without a `name`, the guest is known by the key that sshd reports in SSH_USER_AUTH. */
bool guest_arrive(Guest *guest, const char *name, Error *error);
void guest_leave(Guest *guest);

#endif
