/* A picture ready to be drawn at any size, whole or in pieces.
 *
 * Its source, which is what a save keeps, is a built-in picture's name or an absolute path. */
#ifndef UI_PICTURE_PICTURE_H
#define UI_PICTURE_PICTURE_H

#include "image/cells.h"
#include "image/pieces.h"
#include "play/session.h"
#include "ui/app/app.h"

#define DETAIL_PICTURE "picture" /* the source */
#define DETAIL_FOLDER "folder"   /* that is being played through */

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
/* Small, for the gallery. A folder's is that of its first photo. */
Picture *picture_load_thumbnail(const char *source, const Budget *budget);
/* The photo `step` (0 or 1) after `present` in a folder, going round and passing over those that
 * cannot be read. The first if `present` is NULL or has gone. */
Picture *picture_load_from_folder(const char *folder, const char *present, guint step,
                                  const Budget *budget, Error *error);
/* For a command line: `word` is a file's or a folder's path or, if there is no such file, a
 * built-in name. */
Picture *picture_load_named(const App *app, const char *word, Error *error);
/* Whether such a word names a folder or a large file. The rest are read at once, so that keys typed
 * ahead reach the board. */
bool picture_is_worth_requesting(const App *app, const char *word);
/* Takes the picture; or gets NULL, and why. */
typedef void PictureReceiver(void *owner, Picture *picture, const Error *error);
/* A built-in picture arrives before this returns. A file is decoded on a worker, behind a screen
 * that says so; if the player leaves that screen, nothing arrives. */
void picture_request(App *app, const char *source, PictureReceiver *receive, void *owner);
/* The same for picture_load_from_folder. */
void picture_request_from_folder(App *app, const char *folder, const char *present, guint step,
                                 PictureReceiver *receive, void *owner);
/* As picture_request, but the folder of `saved`, which may be NULL, goes on from where it was. */
void picture_request_after(App *app, const char *path, const Session *saved,
                           PictureReceiver *receive, void *owner);
void picture_free(Picture *picture);

const char *picture_source(const Picture *picture);
/* "Fox", or the file's name: in English for stored files, and in the present language. */
const char *picture_stored_title(const Picture *picture);
const char *picture_title_of(const char *source);
/* The folder that is being played through, or NULL. */
const char *picture_folder(const Picture *picture);
void picture_set_folder(Picture *picture, const char *folder);
/* What was passed over on the way to this picture, or NULL. */
const char *picture_note(const Picture *picture);
const Image *picture_image(const Picture *picture);

/* Where the whole picture goes in `room`: centred, and as large as fits. */
Rect picture_place(const Picture *picture, Rect room);
void picture_draw(Frame *frame, Picture *picture, Rect place);

/* Whether the player wants every piece numbered. Without colour that is so until they say no. */
bool picture_shows_numbers(App *app);
void picture_switch_numbers(App *app);

/* With its top left corner at x, y. A numbered piece shows `piece` + 1 there. Take the grid from
 * pieces_fit. The picture is turned into cells once and then cut, so a piece looks the same
 * wherever it lies, and the pieces in order are the picture exactly. */
void picture_draw_piece(Frame *frame, Picture *picture, PieceGrid grid, int piece, int x, int y,
                        bool numbered);

/* Sets, for each piece, whether it needs its number because another looks the same on this screen.
 * Pieces with equal `looks` may stand in for each other, and need none; `looks` may be NULL. */
void picture_find_twins(Picture *picture, const Look *look, PieceGrid grid, const uint8_t *looks,
                        bool *twins);

#endif
