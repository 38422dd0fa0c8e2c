/* A picture ready to be drawn at any size, whole or in pieces.
 *
 * Its source, which is what a save keeps, is a built-in picture's name or an absolute path. */
#ifndef UI_PICTURE_PICTURE_H
#define UI_PICTURE_PICTURE_H

#include "image/cells.h"
#include "ui/app/app.h"

#define DETAIL_PICTURE "picture" /* the source */

typedef struct Picture Picture;

enum { PICTURE_BUILT_IN_COUNT = 7 };

const char *picture_built_in(int index);
/* The built-in picture that goes with a seed. */
const char *picture_for_seed(uint64_t seed);
/* -1 for a player's own. */
int picture_built_in_index(const char *source);
/* False, with the reason, for a path in a kiosk. */
bool picture_is_allowed(const App *app, const char *source, Error *error);

/* Any thread may call this; `budget` may be NULL. Screens use picture_request instead. */
Picture *picture_load(const char *source, const Budget *budget, Error *error);
/* For a command line: `word` is a file's path or, if there is no such file, a built-in name. */
Picture *picture_load_named(const App *app, const char *word, Error *error);
void picture_free(Picture *picture);

const char *picture_source(const Picture *picture);
/* "Fox", or the file's name. */
const char *picture_title(const Picture *picture);
const Image *picture_image(const Picture *picture);

/* The last few sizes are kept. The result is valid until the next call. */
const Cells *picture_cells(Picture *picture, const Look *look, int columns, int rows);
void picture_put_cell(Frame *frame, int x, int y, const PictureCell *cell);
/* Where the whole picture goes in `room`: centred, and as large as fits. */
Rect picture_place(const Picture *picture, Rect room);
void picture_draw(Frame *frame, Picture *picture, Rect place);

#endif
