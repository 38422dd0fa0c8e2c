#include "base/cause.h"

#include "base/translate.h"

#include <errno.h>

static const struct {
    int number;
    const char *text;
} causes[] = {
    {ENOENT, N_("No such file or directory")},
    {EACCES, N_("Permission denied")},
    {EPERM, N_("Operation not permitted")},
    {EISDIR, N_("Is a directory")},
    {ENOTDIR, N_("Not a directory")},
    {EEXIST, N_("File exists")},
    {ELOOP, N_("Too many levels of symbolic links")},
    {ENAMETOOLONG, N_("File name too long")},
    {ENOSPC, N_("No space left on device")},
    {EDQUOT, N_("Disk quota exceeded")},
    {EFBIG, N_("File too large")},
    {EROFS, N_("Read-only file system")},
    {EIO, N_("Input/output error")},
    {EMFILE, N_("Too many open files")},
    {ENOMEM, N_("Cannot allocate memory")},
    {EPIPE, N_("Broken pipe")},
    {EADDRINUSE, N_("Address already in use")},
    {EADDRNOTAVAIL, N_("Cannot assign requested address")},
    {ECONNREFUSED, N_("Connection refused")},
    {ECONNRESET, N_("Connection reset by peer")},
    {ETIMEDOUT, N_("Connection timed out")},
    {EHOSTUNREACH, N_("No route to host")},
    {ENETUNREACH, N_("Network is unreachable")},
};

const char *error_cause(int error_number)
{
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++)
        if (causes[i].number == error_number)
            return _(causes[i].text);
    return g_strerror(error_number);
}
