#include "base/file.h"

#include "base/cause.h"
#include "base/paths.h"
#include "base/str.h"
#include "base/translate.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define TEMPORARY_PREFIX ".puzzlegames-"
#define TEMPORARY_NAME TEMPORARY_PREFIX "XXXXXX"

bool file_error(Error *error, const char *path, size_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    error_set(error, "%s", cause);
    return error_locate(error, path, line);
}

static bool fail_with_errno(Error *error, const char *path)
{
    return file_error(error, path, 0, "%s", error_cause(errno));
}

static bool fail_as_too_large(Error *error, const char *path, size_t limit)
{
    if (limit >> 20)
        return file_error(error, path, 0, _("the file is larger than the limit of %zu MiB"),
                          limit >> 20);
    return file_error(error, path, 0, _("the file is larger than the limit of %zu bytes"), limit);
}

bool file_read_descriptor(int descriptor, const char *name, size_t limit, Text *content,
                          Error *error)
{
    struct stat status;
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
        (uintmax_t)status.st_size > limit)
        return fail_as_too_large(error, name, limit);
    for (size_t total = 0; total <= limit;) {
        char chunk[32768];
        const ssize_t count = read(descriptor, chunk, sizeof chunk);
        if (count == 0)
            return true;
        if (count < 0 && errno != EINTR)
            return fail_with_errno(error, name);
        if (count > 0) {
            text_add_bytes(content, chunk, (size_t)count);
            total += (size_t)count;
        }
    }
    return fail_as_too_large(error, name, limit);
}

bool file_read(const char *path, size_t limit, Text *content, Error *error)
{
    /* Without O_NONBLOCK, opening a pipe that nobody writes to would wait for ever. */
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    if (descriptor < 0)
        return fail_with_errno(error, path);
    fcntl(descriptor, F_SETFL, 0);
    const bool done = file_read_descriptor(descriptor, path, limit, content, error);
    close(descriptor);
    return done;
}

/* Closes the descriptor whatever happens; errno tells of a failure. */
static bool write_and_close(int descriptor, const void *bytes, size_t count)
{
    FILE *stream = fdopen(descriptor, "w");
    if (!stream) {
        close(descriptor);
        return false;
    }
    const bool written = (count == 0 || fwrite(bytes, count, 1, stream) == 1) &&
                         fflush(stream) == 0 && (fsync(descriptor) == 0 || errno == EINVAL);
    return fclose(stream) == 0 && written;
}

/* A writer keeps its temporary file locked, so one that can be locked has been abandoned. */
static void remove_if_abandoned(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    if (descriptor < 0)
        return;
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        unlink(path);
    close(descriptor);
}

/* Among the player's files, only what g_mkstemp can spell counts: not ".puzzlegames-backup". */
static bool is_temporary(const char *name, bool in_own_folder)
{
    if (!g_str_has_prefix(name, TEMPORARY_PREFIX) || strlen(name) != strlen(TEMPORARY_NAME))
        return false;
    const char *random = name + strlen(TEMPORARY_PREFIX);
    return in_own_folder || !random[strspn(random, G_CSET_A_2_Z G_CSET_DIGITS)];
}

static void sweep(const char *folder, bool is_own, int depth)
{
    DIR *directory = opendir(folder);
    if (!directory)
        return;
    for (const struct dirent *entry; (entry = readdir(directory));) {
        const bool descends = depth > 0 && entry->d_name[0] != '.' &&
                              (entry->d_type == DT_DIR || entry->d_type == DT_UNKNOWN);
        if (!descends && !is_temporary(entry->d_name, is_own))
            continue;
        g_autofree char *path = g_build_filename(folder, entry->d_name, NULL);
        if (descends)
            sweep(path, is_own, depth - 1);
        else
            remove_if_abandoned(path);
    }
    closedir(directory);
}

void file_sweep_own_folder(const char *folder)
{
    enum { DEEPEST_FOLDER = 3 };
    sweep(folder, true, DEEPEST_FOLDER);
}

/* Another copy may sweep the file away between its making and its locking. */
static int make_locked_temporary(const char *folder, char **path)
{
    for (;;) {
        g_free(*path);
        *path = g_build_filename(folder, TEMPORARY_NAME, NULL);
        const int descriptor = g_mkstemp_full(*path, O_WRONLY | O_CLOEXEC, 0666);
        if (descriptor < 0 || flock(descriptor, LOCK_EX) != 0 || access(*path, F_OK) == 0)
            return descriptor;
        close(descriptor);
    }
}

bool file_replace(const char *path, const void *bytes, size_t count, Error *error)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) { /* a device or a pipe must not be renamed over */
        const int device = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
        return (device >= 0 && write_and_close(device, bytes, count)) ||
               fail_with_errno(error, path);
    }
    if (exists && access(path, W_OK) != 0)
        return fail_with_errno(error, path);

    /* g_file_set_contents lengthens the name for its temporary file. That fails for the longest
     * names, and what a crash left behind would be listed as another file of levels. */
    g_autofree char *target = path_absolute(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *temporary = NULL;
    const int descriptor = make_locked_temporary(folder, &temporary);
    if (descriptor < 0)
        return fail_with_errno(error, path);
    if (exists)
        fchmod(descriptor, old.st_mode & 07777);
    const bool written = write_and_close(fcntl(descriptor, F_DUPFD_CLOEXEC, 0), bytes, count) &&
                         rename(temporary, target) == 0;
    if (!written) {
        fail_with_errno(error, path);
        unlink(temporary);
    }
    close(descriptor);
    return written;
}

bool file_write(const char *path, const void *bytes, size_t count, Error *error)
{
    g_autofree char *target = path_absolute(path);
    g_autofree char *folder = g_path_get_dirname(target);
    sweep(folder, false, 0);
    return file_replace(path, bytes, count, error);
}

bool file_make_parents(const char *path, Error *error)
{
    if (g_str_has_prefix(path, PATH_NO_HOME "/"))
        return error_set(error, _("there is no home folder; set HOME to one"));
    g_autofree char *folder = g_path_get_dirname(path);
    return g_mkdir_with_parents(folder, 0700) == 0 || fail_with_errno(error, folder);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

void file_remove_folder(const char *folder)
{
    enum { OPEN_FOLDERS = 16 };
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

static int compare_paths(const void *a, const void *b)
{
    return str_compare_naturally(*(char *const *)a, *(char *const *)b);
}

GPtrArray *file_list(const char *folder, Error *error)
{
    g_autoptr(GDir) directory = g_dir_open(folder, 0, NULL);
    if (!directory) {
        fail_with_errno(error, folder);
        return NULL;
    }
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = g_dir_read_name(directory); name; name = g_dir_read_name(directory))
        if (name[0] != '.')
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}
