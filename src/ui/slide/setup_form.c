#include "ui/slide/setup_form.h"

#include "base/translate.h"
#include "ui/picture/gallery.h"
#include "ui/widgets/form.h"

#include <glib.h>
#include <stdlib.h>

enum { WIDTH, HEIGHT, TILES, GOAL, DIFFICULTY, FIELD_COUNT };
enum { TILES_PICTURE = SLIDE_NUMBERS + 1 };

/* It lies on the stack under the form and the gallery, so that it outlives both. */
typedef struct {
    App *app;
    char *picture;
    SlideScramble scramble;
    SlideSetupDone *done;
    void *owner;
    int tiles; /* as last seen, to notice a change */
} Setup;

/* Each kind of tile brings its usual goal, which the player may then change. */
static void follow_tiles(void *owner, Field *fields)
{
    Setup *setup = owner;
    const int tiles = fields[TILES].value;
    if (tiles != setup->tiles)
        fields[GOAL].value = tiles == SLIDE_LETTERS ? SLIDE_GOAL_ANY : SLIDE_GOAL_CORNER;
    setup->tiles = tiles;
    fields[GOAL].hidden = tiles == TILES_PICTURE;
}

static void finish(void *owner, Picture *picture)
{
    const Setup *setup = owner;
    app_close(setup->app, setup);
    setup->done(setup->owner, &setup->scramble, picture);
}

static void submit(void *owner, const Field *fields)
{
    Setup *setup = owner;
    const int tiles = fields[TILES].value;
    setup->scramble.board = slide_board_ordered(
        fields[WIDTH].value, fields[HEIGHT].value, (SlideGoal)fields[GOAL].value,
        tiles == SLIDE_LETTERS ? SLIDE_LETTERS : SLIDE_NUMBERS);
    setup->scramble.difficulty = (SlideDifficulty)fields[DIFFICULTY].value;
    slide_scramble_shuffle(&setup->scramble, random_fresh_seed());
    if (tiles == TILES_PICTURE)
        picture_gallery_open(setup->app, setup->picture, finish, setup);
    else
        finish(setup, NULL);
}

static void free_setup(void *data)
{
    Setup *setup = data;
    free(setup->picture);
    free(setup);
}

void slide_setup_open(App *app, const SlideScramble *present, const char *picture,
                      SlideSetupDone *done, void *owner)
{
    const char *const tiles[] = {_("letters"), _("numbers"), _("picture"), NULL};
    const char *const goals[] = {_("anywhere"), _("in the last corner"), _("in the first corner"),
                                 NULL};
    const char *const difficulties[] = {[SLIDE_UNIFORM] = _("uniform"),
                                        [SLIDE_EASY] = _("easy"),
                                        [SLIDE_MEDIUM] = _("medium"),
                                        [SLIDE_HARD] = _("hard"),
                                        NULL};
    const SlideBoard *board = &present->board;
    Field fields[FIELD_COUNT] = {
        [WIDTH] = field_number(_("Width"), SLIDE_MIN_SIDE, SLIDE_MAX_SIDE, board->width),
        [HEIGHT] = field_number(_("Height"), SLIDE_MIN_SIDE, SLIDE_MAX_SIDE, board->height),
        [TILES] = field_choice(_("Tiles"), tiles, picture ? TILES_PICTURE : (int)board->labels),
        [GOAL] = field_choice(_("Gap ends"), goals, picture ? SLIDE_GOAL_CORNER : (int)board->goal),
        [DIFFICULTY] =
            field_choice(C_("kind of shuffle", "Shuffle"), difficulties, (int)present->difficulty),
    };
    fields[TILES].help = _("Past 26 tiles, letters give way to numbers.");
    fields[GOAL].help = _("The classic goal has it in the corner.");
    fields[DIFFICULTY].help =
        _("Uniform is any solvable board; the others go by distance from the goal.");
    Setup *setup = g_new0(Setup, 1);
    *setup = (Setup){.app = app, .done = done, .owner = owner, .tiles = fields[TILES].value};
    setup->picture = g_strdup(picture);
    app_hold(app, setup, free_setup);
    form_open(app, &(Form){.title = _("New sliding puzzle"),
                           .button = C_("tiles", "Shuffle"),
                           .fields = fields,
                           .count = FIELD_COUNT,
                           .changed = follow_tiles,
                           .submitted = submit,
                           .owner = setup});
}
