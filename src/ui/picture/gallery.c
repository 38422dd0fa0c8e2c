#include "ui/picture/gallery.h"

#include "base/numbers.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/file_picker.h"

#include <glib.h>
#include <stdlib.h>

enum {
    OWN_FILE_CARD = PICTURE_BUILT_IN_COUNT,
    CARDS,
    CARDS_ACROSS = 4,
    CARDS_DOWN = (CARDS + CARDS_ACROSS - 1) / CARDS_ACROSS,
    LEAST_CARD_WIDTH = 10,
    LEAST_CARD_HEIGHT = 5
};

typedef struct {
    App *app;
    PictureChosen *chosen;
    void *owner;
    Picture *pictures[PICTURE_BUILT_IN_COUNT]; /* NULL where one is not installed */
    Rect cards[CARDS];
    int count;
    int cursor;
} Gallery;

static const Binding bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, "Choose", "Choose a picture"},
    {ACTION_SELECT, {K_ENTER, ' '}, "Play", "Play with that picture"},
    {ACTION_OPEN_FILE, {'f'}, "Your own", "Open a PNG or JPEG file"},
    {0},
};

static const char rules[] = "Choose a picture to play with. Besides the built-in ones, any PNG or "
                            "JPEG of up to 200 megapixels will do, except in a kiosk. A file that "
                            "cannot be used leaves the game in progress as it is.";

static void receive(void *owner, Picture *picture, const Error *error)
{
    const Gallery *self = owner;
    if (!picture) {
        dialog_show_error(self->app, "That picture cannot be used", error);
        return;
    }
    app_close(self->app, self);
    self->chosen(self->owner, picture);
}

static void request(void *owner, const char *source)
{
    Gallery *self = owner;
    picture_request(self->app, source, receive, self);
}

static void choose(Gallery *self, int card)
{
    self->cursor = card;
    if (card != OWN_FILE_CARD) {
        request(self, picture_built_in(card));
        return;
    }
    file_picker_open(self->app, &(FilePicker){.title = "Open a PNG or JPEG picture",
                                              .kind = PICK_FILE,
                                              .purpose = "pictures",
                                              .picked = request,
                                              .owner = self});
}

/* Each card is a border round a picture of four by three, with the title in its lower edge. */
static void place_cards(Gallery *self, Rect area)
{
    const int rows =
        MIN(area.height / CARDS_DOWN - 2, ((area.width / CARDS_ACROSS - 2) * 3 + 4) / 8);
    const int width = MIN(area.width / CARDS_ACROSS, (rows * 8 + 1) / 3 + 2);
    const int height = rows + 2;
    const int step = height + (area.height >= (height + 1) * CARDS_DOWN);
    const Rect all = rect_centred(area, width * CARDS_ACROSS, step * (CARDS_DOWN - 1) + height);
    for (int i = 0; i < CARDS; i++)
        self->cards[i] = (Rect){all.x + i % CARDS_ACROSS * width, all.y + i / CARDS_ACROSS * step,
                                width, height};
}

static void draw_card(const Gallery *self, Frame *frame, int index)
{
    const Rect card = self->cards[index];
    const Rect inside = rect_inset(card, 1, 1);
    const bool chosen = index == self->cursor;
    Picture *picture = index == OWN_FILE_CARD ? NULL : self->pictures[index];
    const char *title = index == OWN_FILE_CARD ? "Your own"
                        : picture              ? picture_title(picture)
                                               : picture_built_in(index);
    if (picture) {
        picture_draw(frame, picture, inside);
    } else {
        canvas_border(frame->canvas, inside, frame_muted_style(frame));
        canvas_label(frame->canvas, rect_centred(inside, inside.width - 2, 1), ALIGN_CENTRE,
                     STYLE_PLAIN, index == OWN_FILE_CARD ? "PNG or JPEG" : "Missing");
    }
    if (chosen)
        canvas_border(frame->canvas, card, frame_heading_style(frame));
    canvas_labelf(frame->canvas, rect_row(card, card.height - 1), ALIGN_CENTRE,
                  chosen ? frame_chosen_style(frame) : STYLE_PLAIN, " %s ", title);
}

static void draw(void *data, Frame *frame)
{
    Gallery *self = data;
    if (!frame_require(frame, LEAST_CARD_WIDTH * CARDS_ACROSS, LEAST_CARD_HEIGHT * CARDS_DOWN))
        return;
    place_cards(self, frame->area);
    for (int i = 0; i < self->count; i++)
        draw_card(self, frame, i);
}

static bool act(void *data, const Event *event)
{
    Gallery *self = data;
    if (event->action == ACTION_MOVE)
        self->cursor = MIN(int_wrap(self->cursor + event->dx + event->dy * CARDS_ACROSS,
                                    event->dx ? self->count : CARDS),
                           self->count - 1);
    else if (event->action == ACTION_SELECT)
        choose(self, self->cursor);
    else if (event->action == ACTION_OPEN_FILE)
        choose(self, OWN_FILE_CARD);
    else
        return false;
    return true;
}

static void click(void *data, const Mouse *mouse)
{
    Gallery *self = data;
    for (int i = 0; i < self->count; i++)
        if (mouse->kind == MOUSE_PRESS && rect_contains(self->cards[i], mouse->x, mouse->y))
            choose(self, i);
}

static void close_gallery(void *data)
{
    Gallery *self = data;
    for (int i = 0; i < PICTURE_BUILT_IN_COUNT; i++)
        picture_free(self->pictures[i]);
    free(self);
}

void picture_gallery_open(App *app, const char *present, PictureChosen *chosen, void *owner)
{
    static const ScreenType screen = {.name = "Pictures",
                                      .rules = rules,
                                      .bindings = bindings,
                                      .draw = draw,
                                      .act = act,
                                      .mouse = click,
                                      .close = close_gallery};
    Gallery *self = g_new0(Gallery, 1);
    *self = (Gallery){.app = app, .chosen = chosen, .owner = owner};
    self->count = app_is_kiosk(app) ? PICTURE_BUILT_IN_COUNT : CARDS;
    const int index = present ? picture_built_in_index(present) : 0;
    self->cursor = index >= 0 ? index : self->count - 1;
    for (int i = 0; i < PICTURE_BUILT_IN_COUNT; i++)
        self->pictures[i] = picture_load(picture_built_in(i), NULL, NULL);
    app_push(app, &screen, self);
}
