/* The ways into the picture puzzle. */
#ifndef UI_PICTURE_START_H
#define UI_PICTURE_START_H

#include "ui/picture/round.h"

/* What a command line asks for. Zeroes and NULL leave a choice open. */
typedef struct {
    const char *picture; /* as for picture_load_named */
    PictureRound round;
    bool has_seed;
    uint64_t seed;
} PictureStartOptions;

/* Resumes the saved game if it meets the options. False if the picture cannot be used. */
bool picture_start(App *app, const PictureStartOptions *options, Error *error);
/* The saved game, or a new one like it. */
void picture_start_resume(App *app);
/* The gallery, and then a new game. */
void picture_start_choosing(App *app);
void picture_start_daily(App *app, const char *date);
/* From a thumbnail and without chafa, so that the menu stays quick and small. */
void picture_preview(Frame *frame, Rect room);

#endif
