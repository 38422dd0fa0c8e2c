#include "base/file.h"

#include "base/paths.h"
#include "base/str.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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
    return file_error(error, path, 0, "%s", strerror(errno));
}

static bool fail_as_too_large(Error *error, const char *path, size_t limit)
{
    if (limit >> 20)
        return file_error(error, path, 0, "the file is larger than the limit of %zu MiB",
                          limit >> 20);
    return file_error(error, path, 0, "the file is larger than the limit of %zu bytes", limit);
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

bool file_write(const char *path, const void *bytes, size_t count, Error *error)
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
    g_autofree char *temporary = g_build_filename(folder, ".puzzlegames-XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return fail_with_errno(error, path);
    if (exists)
        fchmod(descriptor, old.st_mode & 07777);
    if (write_and_close(descriptor, bytes, count) && rename(temporary, target) == 0)
        return true;
    fail_with_errno(error, path);
    unlink(temporary);
    return false;
}

bool file_make_parents(const char *path, Error *error)
{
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
