#include "ui/picture/gallery.h"

#include "base/numbers.h"
#include "base/paths.h"
#include "base/translate.h"
#include "ui/picture/recent.h"
#include "ui/picture/shelf.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/file_picker.h"

#include <glib.h>

enum { ACTION_PAGE = ACTION_OWN, ACTION_FORGET };
enum {
    LEAST_ACROSS = 4,
    LEAST_DOWN = 2,
    LEAST_CARD_WIDTH = 10,
    LEAST_CARD_HEIGHT = 5,
    ROOMY_CARD_WIDTH = 36, /* a larger window gets more cards */
    ROOMY_CARD_HEIGHT = 14
};

/* One page of cards. */
typedef struct {
    int across;
    int down;
    Rect first;
    int row_step;
} Grid;

typedef struct Gallery {
    App *app;
    PictureChosen *chosen;
    void *owner;
    const struct Gallery *outermost; /* each folder opens another gallery above it */
    char *folder;                    /* NULL in the outermost */
    Shelf shelf;
    Grid grid;
    int cursor;
} Gallery;

const Binding gallery_bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, N_("Choose"), N_("Choose a picture"), "move"},
    {ACTION_SELECT,
     {K_ENTER, ' '},
     N_("Play"),
     N_("Play with that picture, or look into that folder"),
     "select"},
    {ACTION_OPEN_FILE, {'f'}, N_("Your own"), N_("Open a photo or a folder"), "open-file"},
    {ACTION_PAGE, {K_PAGE_DOWN, K_PAGE_UP, K_HOME, K_END}, NULL, N_("Turn the pages"), "page"},
    {ACTION_FORGET, {K_DELETE}, NULL, N_("Take a recent photo or folder off the list"), "delete"},
    {0},
};

static const char rules[] = N_(
    "Choose a picture to play with. Your own folders and recent photos come first, except in a "
    "kiosk. Any JPEG, PNG, HEIC, AVIF, WebP, GIF, BMP or TIFF of up to 200 megapixels will do. A "
    "file that cannot be used leaves the game in progress as it is.");

static Gallery *open_folder(const Gallery *parent, const char *folder);

static int count_cards(const Gallery *self)
{
    return (int)self->shelf.cards->len;
}

static int page_size(const Gallery *self)
{
    return self->grid.across * self->grid.down;
}

static int first_in_view(const Gallery *self)
{
    return self->cursor - self->cursor % page_size(self);
}

static void receive(void *owner, Picture *picture, const Error *error)
{
    const Gallery *self = owner;
    if (!picture) {
        dialog_show_error(self->app, _("That picture cannot be used"), error);
        return;
    }
    if (self->folder && g_str_has_prefix(picture_source(picture), self->folder))
        picture_set_folder(picture, self->folder);
    recent_take_picture(self->app, picture);
    app_close(self->app, self->outermost);
    self->chosen(self->owner, picture);
}

static void open_path(void *owner, const char *given)
{
    Gallery *self = owner;
    g_autofree char *path = path_absolute(given);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        open_folder(self, path);
    else
        picture_request(self->app, path, receive, self);
}

static void open_picker(Gallery *self)
{
    file_picker_open(self->app, &(FilePicker){.title = _("Open a photo or a folder"),
                                              .kind = PICK_FILE_OR_FOLDER,
                                              .purpose = "pictures",
                                              .picked = open_path,
                                              .owner = self});
}

static void choose(Gallery *self, int index)
{
    const Card *card = shelf_card(&self->shelf, index);
    self->cursor = index;
    if (card->kind == CARD_PICTURE)
        picture_request(self->app, card->source, receive, self);
    else if (card->kind == CARD_FOLDER)
        open_folder(self, card->source);
    else
        open_picker(self);
}

/* Each card is a border round a picture of four by three, with the title in its lower edge. */
static Grid fit_grid(Rect area, int cards)
{
    const bool many = cards > LEAST_ACROSS * LEAST_DOWN;
    const int across = MAX(LEAST_ACROSS, many * area.width / ROOMY_CARD_WIDTH);
    const int down = MAX(LEAST_DOWN, many * area.height / ROOMY_CARD_HEIGHT);
    const int rows = MIN(area.height / down - 2, ((area.width / across - 2) * 3 + 4) / 8);
    const int width = MIN(area.width / across, (rows * 8 + 1) / 3 + 2);
    const int height = rows + 2;
    const int step = height + (area.height >= (height + 1) * down);
    const Rect all = rect_centred(area, width * across, step * (down - 1) + height);
    return (Grid){across, down, {all.x, all.y, width, height}, step};
}

static Rect place_of(const Gallery *self, int index)
{
    Rect place = self->grid.first;
    place.x += index % self->grid.across * place.width;
    place.y += index % page_size(self) / self->grid.across * self->grid.row_step;
    return place;
}

/* A folder is the shape of one, with its first photo on the front. */
static Rect draw_folder(Frame *frame, Rect room)
{
    const Style card = {COLOR_NONE, frame->palette->box,
                        frame->look->depth == DEPTH_NONE ? STYLE_REVERSE : 0};
    const Rect front = {room.x, room.y + 1, room.width, room.height - 1};
    canvas_fill(frame->canvas, (Rect){room.x, room.y, room.width * 2 / 5, 1}, ' ', card);
    canvas_fill(frame->canvas, front, ' ', card);
    return rect_inset(front, 2, front.height > 4);
}

static void draw_card(const Gallery *self, Frame *frame, int index)
{
    const Card *card = shelf_card(&self->shelf, index);
    const Rect place = place_of(self, index);
    Rect inside = rect_inset(place, 1, 1);
    if (card->kind == CARD_FOLDER)
        inside = draw_folder(frame, inside);
    if (card->thumbnail) {
        picture_draw(frame, card->thumbnail, inside);
    } else if (card->kind != CARD_FOLDER) {
        canvas_border(frame->canvas, inside, frame_muted_style(frame));
        canvas_label(frame->canvas, rect_centred(inside, inside.width - 2, 1), ALIGN_CENTRE,
                     STYLE_PLAIN,
                     card->kind == CARD_PICKER          ? "+"
                     : card->state == THUMBNAIL_SETTLED ? _("Unreadable")
                                                        : "");
    }
    const bool chosen = index == self->cursor;
    if (chosen)
        canvas_border(frame->canvas, place, frame_heading_style(frame));
    canvas_labelf(frame->canvas, rect_row(rect_inset(place, 1, 0), place.height - 1), ALIGN_CENTRE,
                  chosen ? frame_chosen_style(frame) : STYLE_PLAIN, " %s ",
                  card->kind == CARD_PICKER ? _("Your own") : picture_title_of(card->source));
}

static void draw(void *data, Frame *frame)
{
    Gallery *self = data;
    if (!frame_require(frame, LEAST_CARD_WIDTH * LEAST_ACROSS, LEAST_CARD_HEIGHT * LEAST_DOWN))
        return;
    self->grid = fit_grid(frame->area, count_cards(self));
    const int first = first_in_view(self);
    shelf_look_at(&self->shelf, first, page_size(self));
    for (int i = first; i < MIN(first + page_size(self), count_cards(self)); i++)
        draw_card(self, frame, i);
    if (self->folder)
        frame_title(frame, "%s", path_name(self->folder));
    if (count_cards(self) > page_size(self))
        frame_stat(frame, _("Page"), "%d/%d", first / page_size(self) + 1,
                   (count_cards(self) - 1) / page_size(self) + 1);
    if (self->shelf.trouble.message[0])
        frame_message(frame, TONE_BAD, "%s", self->shelf.trouble.message);
    else if (count_cards(self) == 0 && !self->shelf.listing)
        frame_message(frame, TONE_PLAIN, _("This folder has no pictures."));
}

static void turn_page(Gallery *self, Key key)
{
    const int distance = key == K_HOME || key == K_END ? count_cards(self) : page_size(self);
    const int step = key == K_HOME || key == K_PAGE_UP ? -distance : distance;
    self->cursor = int_clamp(self->cursor + step, 0, count_cards(self) - 1);
}

static void move_cursor(Gallery *self, int dx, int dy)
{
    const int across = self->grid.across, count = count_cards(self);
    const int in_whole_rows = (count + across - 1) / across * across;
    self->cursor =
        MIN(int_wrap(self->cursor + dx + dy * across, dx ? count : in_whole_rows), count - 1);
}

static void forget(Gallery *self)
{
    const Card *card = shelf_card(&self->shelf, self->cursor);
    recent_forget(self->app, card->kind == CARD_FOLDER ? RECENT_FOLDERS : RECENT_PHOTOS,
                  card->source);
    shelf_free(&self->shelf);
    shelf_fill(&self->shelf, self->app, NULL);
    self->cursor = MIN(self->cursor, count_cards(self) - 1);
}

static bool act(void *data, const Event *event)
{
    Gallery *self = data;
    if (event->action == ACTION_MOVE)
        move_cursor(self, event->dx, event->dy);
    else if (event->action == ACTION_PAGE)
        turn_page(self, event->key);
    else if (event->action == ACTION_SELECT)
        choose(self, self->cursor);
    else if (event->action == ACTION_FORGET)
        forget(self);
    else if (event->action == ACTION_OPEN_FILE)
        open_picker(self);
    else
        return false;
    return true;
}

static bool offers(const void *data, int action)
{
    const Gallery *self = data;
    if (action == ACTION_FORGET)
        return !self->folder && self->cursor < count_cards(self) - PICTURE_BUILT_IN_COUNT - 1;
    return count_cards(self) > 0 ||
           (action != ACTION_MOVE && action != ACTION_PAGE && action != ACTION_SELECT);
}

static void click(void *data, const Mouse *mouse)
{
    Gallery *self = data;
    const int first = first_in_view(self);
    if (count_cards(self) > 0 && (mouse->kind == MOUSE_WHEEL_UP || mouse->kind == MOUSE_WHEEL_DOWN))
        turn_page(self, mouse->kind == MOUSE_WHEEL_UP ? K_PAGE_UP : K_PAGE_DOWN);
    for (int i = first; i < MIN(first + page_size(self), count_cards(self)); i++)
        if (mouse->kind == MOUSE_PRESS && rect_contains(place_of(self, i), mouse->x, mouse->y))
            choose(self, i);
}

static void close_gallery(void *data)
{
    Gallery *self = data;
    shelf_free(&self->shelf);
    g_free(self->folder);
    g_free(self);
}

static Gallery *open_folder(const Gallery *parent, const char *folder)
{
    static const ScreenType screen = {.name = N_("Pictures"),
                                      .rules = rules,
                                      .bindings = gallery_bindings,
                                      .draw = draw,
                                      .act = act,
                                      .offers = offers,
                                      .mouse = click,
                                      .drop = open_path,
                                      .close = close_gallery};
    Gallery *self = g_new0(Gallery, 1);
    *self = (Gallery){.app = parent->app,
                      .chosen = parent->chosen,
                      .owner = parent->owner,
                      .outermost = folder ? parent->outermost : self,
                      .folder = g_strdup(folder),
                      .grid = {.across = LEAST_ACROSS, .down = LEAST_DOWN}};
    shelf_fill(&self->shelf, self->app, folder);
    app_push(self->app, &screen, self);
    return self;
}

void picture_gallery_open(App *app, const char *present, PictureChosen *chosen, void *owner)
{
    Gallery *self = open_folder(&(Gallery){.app = app, .chosen = chosen, .owner = owner}, NULL);
    for (int i = 0; present && i < count_cards(self); i++)
        if (g_str_equal(shelf_card(&self->shelf, i)->source, present))
            self->cursor = i;
}
