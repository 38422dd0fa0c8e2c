#include "ui/picture/shelf.h"

#include "image/album.h"
#include "ui/picture/recent.h"

enum { KEPT_PAGES = 2 /* on either side of the one in view */ };

typedef struct {
    char *folder;
    Album album;
    Error error;
} Listing;

typedef struct {
    char *source;
    int card;
    int worker;
    Picture *thumbnail;
} Thumbnailing;

static void free_card(void *data)
{
    Card *card = data;
    picture_free(card->thumbnail);
    g_free(card->source);
    g_free(card);
}

static void add_card(Shelf *shelf, CardKind kind, const char *source)
{
    Card card = {kind, g_strdup(source), THUMBNAIL_WANTED, NULL};
    if (kind == CARD_PICKER)
        card.state = THUMBNAIL_SETTLED;
    g_ptr_array_add(shelf->cards, g_memdup2(&card, sizeof card));
}

static void list(void *task, Budget *budget)
{
    (void)budget;
    Listing *listing = task;
    album_read(&listing->album, listing->folder, &listing->error);
}

static void take_listing(void *owner, void *task)
{
    Shelf *shelf = owner;
    const Listing *listing = task;
    shelf->listing = NULL;
    shelf->trouble = listing->error;
    for (guint i = 0; i < listing->album.folders->len; i++)
        add_card(shelf, CARD_FOLDER, listing->album.folders->pdata[i]);
    for (guint i = 0; i < listing->album.photos->len; i++)
        add_card(shelf, CARD_PICTURE, listing->album.photos->pdata[i]);
}

static void destroy_listing(void *task)
{
    Listing *listing = task;
    album_free(&listing->album);
    g_free(listing->folder);
    g_free(listing);
}

static void add_players_own(Shelf *shelf)
{
    const char *usual = g_get_user_special_dir(G_USER_DIRECTORY_PICTURES);
    bool has_usual = !usual || g_str_equal(usual, g_get_home_dir()); /* which stands for none */
    const char *path = NULL;
    for (int i = 0; (path = recent_path(shelf->app, RECENT_FOLDERS, i)); i++) {
        add_card(shelf, CARD_FOLDER, path);
        has_usual = has_usual || g_str_equal(path, usual);
    }
    if (!has_usual)
        add_card(shelf, CARD_FOLDER, usual);
    for (int i = 0; (path = recent_path(shelf->app, RECENT_PHOTOS, i)); i++)
        add_card(shelf, CARD_PICTURE, path);
}

void shelf_fill(Shelf *shelf, App *app, const char *folder)
{
    static const JobType job = {list, take_listing, destroy_listing};
    *shelf = (Shelf){.app = app, .cards = g_ptr_array_new_with_free_func(free_card)};
    if (folder) {
        Listing *listing = g_new0(Listing, 1);
        listing->folder = g_strdup(folder);
        shelf->listing = job_start(app_jobs(app), &job, shelf, listing, 0, 0);
        return;
    }
    if (!app_is_kiosk(app))
        add_players_own(shelf);
    for (int i = 0; i < PICTURE_BUILT_IN_COUNT; i++)
        add_card(shelf, CARD_PICTURE, picture_built_in(i));
    if (!app_is_kiosk(app))
        add_card(shelf, CARD_PICKER, "");
}

void shelf_free(Shelf *shelf)
{
    job_cancel(&shelf->listing);
    for (int i = 0; i < SHELF_WORKERS; i++)
        job_cancel(&shelf->workers[i]);
    g_ptr_array_unref(shelf->cards);
}

static void make_thumbnail(void *task, Budget *budget)
{
    Thumbnailing *thumbnailing = task;
    thumbnailing->thumbnail = picture_load_thumbnail(thumbnailing->source, budget);
}

static void take_thumbnail(void *owner, void *task)
{
    Shelf *shelf = owner;
    Thumbnailing *thumbnailing = task;
    Card *card = shelf_card(shelf, thumbnailing->card);
    card->thumbnail = g_steal_pointer(&thumbnailing->thumbnail);
    card->state = THUMBNAIL_SETTLED;
    shelf->workers[thumbnailing->worker] = NULL;
}

static void destroy_thumbnailing(void *task)
{
    Thumbnailing *thumbnailing = task;
    picture_free(thumbnailing->thumbnail);
    g_free(thumbnailing->source);
    g_free(thumbnailing);
}

/* A worker whose card has left the view is let finish. Some decoders cannot be stopped, and a key
 * held down would start hundreds. */
static void ask_for_thumbnail(Shelf *shelf, int index)
{
    static const JobType job = {make_thumbnail, take_thumbnail, destroy_thumbnailing};
    Card *card = shelf_card(shelf, index);
    for (int i = 0; i < SHELF_WORKERS && card->state == THUMBNAIL_WANTED; i++) {
        if (shelf->workers[i])
            continue;
        const Thumbnailing task = {g_strdup(card->source), index, i, NULL};
        card->state = THUMBNAIL_COMING;
        shelf->workers[i] =
            job_start(app_jobs(shelf->app), &job, shelf, g_memdup2(&task, sizeof task), 0, 0);
    }
}

void shelf_look_at(Shelf *shelf, int first, int count)
{
    for (int i = 0; i < (int)shelf->cards->len; i++) {
        Card *card = shelf_card(shelf, i);
        const bool near = i >= first - KEPT_PAGES * count && i < first + (KEPT_PAGES + 1) * count;
        if (i >= first && i < first + count) {
            ask_for_thumbnail(shelf, i);
        } else if (!near && card->thumbnail) {
            g_clear_pointer(&card->thumbnail, picture_free);
            card->state = THUMBNAIL_WANTED;
        }
    }
}
