/* The folders and photos that the player last used, which the gallery offers first. */
#ifndef UI_PICTURE_RECENT_H
#define UI_PICTURE_RECENT_H

#include "ui/picture/picture.h"

typedef enum { RECENT_FOLDERS, RECENT_PHOTOS } RecentKind;

enum { RECENT_MOST = 4 /* of each kind */ };

/* The latest is 0. NULL past the last. */
const char *recent_path(App *app, RecentKind kind, int index);
void recent_add(App *app, RecentKind kind, const char *path);
void recent_forget(App *app, RecentKind kind, const char *path);
/* Adds one of the player's own, with its folder, and tells of any files passed over for it. */
void recent_take_picture(App *app, const Picture *picture);

#endif
