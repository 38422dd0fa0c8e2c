/* The ways into the picture puzzle. */
#ifndef UI_PICTURE_PICTURE_START_H
#define UI_PICTURE_PICTURE_START_H

#include "ui/picture/picture_deal.h"

/* What a command line asks for. Zeroes and NULL leave a choice open. */
typedef struct {
    const char *picture; /* as for picture_load_named */
    Deal deal;
    bool has_seed;
    uint64_t seed;
} PictureWishes;

/* Resumes the saved game if it meets the wishes. False if the picture cannot be used. */
bool picture_start(App *app, const PictureWishes *wishes, Error *error);
/* The saved game, or a new one like it. */
void picture_start_resume(App *app);
/* The gallery, and then a new game. */
void picture_start_choosing(App *app);
void picture_start_daily(App *app, const char *date);

#endif
