#include "ui/slide/clipboard.h"

#include "base/memory.h"
#include "base/translate.h"
#include "tiles/slide/board_text.h"
#include "tiles/slide/list.h"
#include "ui/widgets/dialog.h"

#include <string.h>

enum { COPY_BOARD, COPY_MOVES, COPY_COUNT };

typedef struct {
    App *app;
    Text texts[COPY_COUNT];
} Offer;

static void copy_chosen(void *data, int button)
{
    const Offer *offer = data;
    if (button != DIALOG_DISMISSED) {
        app_copy(offer->app, text_string(&offer->texts[button]));
        app_notice(offer->app, TONE_GOOD, _("Copied: %s"), text_string(&offer->texts[button]));
    }
    app_close(offer->app, offer);
}

static void free_offer(void *data)
{
    Offer *offer = data;
    for (int i = 0; i < COPY_COUNT; i++)
        text_free(&offer->texts[i]);
    g_free(offer);
}

void slide_copy_open(App *app, const char *position, const char *steps)
{
    Offer *offer = g_new0(Offer, 1);
    offer->app = app;
    Game *start = game_new(&slide_rules, position, NULL);
    if (start)
        slide_board_write(slide_game_board(start), &offer->texts[COPY_BOARD]);
    game_free(start);
    slide_steps_write(steps, &offer->texts[COPY_MOVES]);
    app_hold(app, offer, free_offer);
    dialog_open(app, &(Dialog){.title = _("Copy"),
                               .text = _("Either can be pasted on a sliding puzzle."),
                               .buttons = {{_("The starting board"), 'b'},
                                           {*steps ? _("The moves") : NULL, 'v'}},
                               .chosen = copy_chosen,
                               .owner = offer});
}

static bool keep_until_won(SlideBoard board, Text *steps, Error *error)
{
    size_t count = 0;
    for (; count < steps->length && !slide_board_is_won(&board); count++)
        if (!slide_board_step(&board, steps->bytes[count]))
            return error_set(error, _("move %zu, %c, has no tile to slide"), count + 1,
                             steps->bytes[count]);
    text_cut(steps, count);
    return count > 0 || error_set(error, _("this board is won already"));
}

SlidePasted slide_paste_read(const char *given, SlideBoard *board, Text *steps, Error *error)
{
    g_autofree char *text = slide_text_narrowed(given);
    if (slide_steps_read(text, steps, error) && steps->length > 0)
        return keep_until_won(*board, steps, error) ? SLIDE_PASTED_STEPS : SLIDE_PASTED_NOTHING;
    /* What is neither is explained as the one it is more like. Moves have no blank and no A. */
    Error *board_error = strpbrk(text, "UDLRudlr") && !strpbrk(text, "Aa_0") ? NULL : error;
    error_set(board_error, _("there is no board in it"));
    SlideBoard pasted;
    /* Without rows, a board of this many cells is taken to have this shape. */
    const char *cursor = text;
    if (slide_list_next(&(SlideList){0}, &cursor, false, &pasted, board_error) !=
            SLIDE_LIST_BOARD &&
        !slide_board_read(&pasted, text, board->width, board->height, NULL))
        return SLIDE_PASTED_NOTHING;
    if (pasted.labels == board->labels)
        pasted.goal = board->goal;
    if (!slide_board_is_solvable(&pasted, error))
        return SLIDE_PASTED_NOTHING;
    *board = pasted;
    return SLIDE_PASTED_BOARD;
}
