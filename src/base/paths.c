#include "base/paths.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

char *path_of_user(PathArea area, const char *name)
{
    static const struct {
        const char *variable;
        const char *fallback;
    } areas[] = {
        [PATH_STATE] = {"XDG_STATE_HOME", ".local/state"},
        [PATH_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
        [PATH_DATA] = {"XDG_DATA_HOME", ".local/share"},
        [PATH_CACHE] = {"XDG_CACHE_HOME", ".cache"},
        [PATH_ARCADE] = {PATH_ARCADE_VARIABLE, ".local/state"},
    };
    /* g_get_user_state_dir and its kin keep their first answer, but a kiosk moves these folders
     * for its guest. They also accept a relative path. */
    const char *root = g_getenv(areas[area].variable);
    if (root && g_path_is_absolute(root)) /* the XDG specification says to ignore a relative path */
        return g_strdup_printf("%s/puzzlegames/%s", root, name);
    /* GLib answers "/" when neither HOME nor the account names one, as container runtimes do. */
    const char *home = g_get_home_dir();
    if (!g_path_is_absolute(home) || !home[strspn(home, "/")])
        home = PATH_NO_HOME;
    return g_strdup_printf("%s/%s/puzzlegames/%s", home, areas[area].fallback, name);
}

char **paths_of_shared_data(void)
{
    GPtrArray *roots = g_ptr_array_new();
    for (const char *const *root = g_get_system_data_dirs(); *root; root++)
        if (g_path_is_absolute(*root)) /* a relative one would mean the working folder */
            g_ptr_array_add(roots, g_strdup(*root));
    g_ptr_array_add(roots, NULL);
    return (char **)g_ptr_array_free(roots, FALSE);
}

/* Relative to the program, so that a build folder or a moved install works. */
static char *near_program(const char *installed_folder, const char *name)
{
    const char *const nearby[] = {"share", installed_folder};
    g_autofree char *program = path_absolute("/proc/self/exe");
    g_autofree char *folder = g_path_get_dirname(program);
    for (size_t i = 0; i < G_N_ELEMENTS(nearby); i++) {
        g_autofree char *candidate = g_build_filename(folder, nearby[i], name, NULL);
        if (g_file_test(candidate, G_FILE_TEST_EXISTS))
            return path_absolute(candidate);
    }
    return NULL;
}

char *path_of_resource(const char *name)
{
    char *path = near_program("../share/puzzlegames", name);
    return path ? path : g_build_filename(PUZZLEGAMES_DATADIR, name, NULL);
}

char *path_of_catalogues(void)
{
    char *path = near_program("../share", "locale");
    return path ? path : g_canonicalize_filename("../locale", PUZZLEGAMES_DATADIR);
}

char *path_absolute(const char *path)
{
    char *resolved = realpath(path, NULL);
    if (resolved)
        return resolved;
    g_autofree char *here = path[0] == '/' ? NULL : realpath(".", NULL);
    return here ? g_build_filename(here, path, NULL) : g_strdup(path);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_stem(const char *path)
{
    char *stem = g_strdup(path_name(path));
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem)
        *dot = '\0';
    return stem;
}
