/* Path names, and where the program's and the player's files are. The caller frees each `char *`.
 */
#ifndef BASE_PATHS_H
#define BASE_PATHS_H

/* The player's XDG folders, and the state folder of the account that a kiosk's guests share. */
typedef enum { PATH_STATE, PATH_CONFIG, PATH_DATA, PATH_CACHE, PATH_ARCADE } PathArea;

/* Holds the account's XDG_STATE_HOME while that names a guest's folder. */
#define PATH_ARCADE_VARIABLE "PUZZLEGAMES_ARCADE_HOME"

/* Stands for the home folder of an account that has none. Nothing can be made under it. */
#define PATH_NO_HOME "/dev/null"

/* `name` inside the player's puzzlegames folder of that area, which need not exist yet. */
char *path_of_user(PathArea area, const char *name);
/* The folders of XDG_DATA_DIRS, ending with NULL; for g_strfreev. */
char **paths_of_shared_data(void);
/* `name` among what comes with the program: "levels", "pictures" or "music". */
char *path_of_resource(const char *name);
/* The folder of the translations, for bindtextdomain. */
char *path_of_catalogues(void);

/* With links resolved if the file exists. */
char *path_absolute(const char *path);
/* The part after the last slash, and a copy of it without its extension. */
const char *path_name(const char *path);
char *path_stem(const char *path);

#endif
