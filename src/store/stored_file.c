#include "store/stored_file.h"

#include "base/cause.h"
#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/translate.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { LARGEST_FILE_MIB = 256 };
static const double longest_lock_wait = 10;

bool stored_file_set_aside(const char *path, Error *warning)
{
    g_autofree char *aside = g_strdup_printf("%s.damaged", path);
    for (int copy = 2; g_file_test(aside, G_FILE_TEST_EXISTS); copy++) {
        free(aside);
        aside = g_strdup_printf("%s.damaged-%d", path, copy);
    }
    const bool moved = rename(path, aside) == 0;
    if (moved)
        error_set(warning, _("%s. It was set aside as %s"), warning->message, path_name(aside));
    return moved;
}

StoredState stored_file_read(const char *path, const StoreFormat *format, Document *document,
                             Error *warning)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return STORED_ABSENT;
    g_auto(Text) bytes = {0};
    StoredState state = STORED_UNTOUCHABLE;
    if (file_read(path, MEBIBYTES(LARGEST_FILE_MIB), &bytes, warning)) {
        const DocumentVerdict verdict =
            document_read(&bytes, path, format->name, format->version, document, warning);
        if (verdict == DOCUMENT_READ)
            state = STORED_READ;
        else if (verdict == DOCUMENT_DAMAGED && stored_file_set_aside(path, warning))
            state = STORED_SET_ASIDE;
    }
    if (state == STORED_UNTOUCHABLE)
        error_set(warning, _("%s. It is left alone"), warning->message);
    return state;
}

bool stored_file_write(const char *path, const StoreFormat *format, const Document *document,
                       Error *warning)
{
    g_auto(Text) bytes = {0};
    document_write(document, format->name, format->version, &bytes);
    return file_replace(path, bytes.bytes, bytes.length, warning) ||
           error_set(warning, _("Cannot save: %s"), warning->message);
}

int stored_file_lock(const char *path, Error *warning)
{
    g_autofree char *folder = g_path_get_dirname(path);
    const bool made = file_make_parents(path, warning);
    const int descriptor = made ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (descriptor < 0) {
        if (made)
            error_set(warning, "%s: %s", folder, error_cause(errno));
        error_set(warning, _("Cannot save: %s"), warning->message);
        return -1;
    }
    /* A copy that was stopped while it held the lock must not keep this one from ever saving. */
    const double end = clock_now() + longest_lock_wait;
    while (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK && clock_now() < end)
        poll(NULL, 0, 2);
    return descriptor;
}
