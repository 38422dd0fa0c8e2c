#include "ui/picture/options_form.h"

#include "puzzlegames/swap.h"

enum { WIDTH, HEIGHT, COUNTDOWN, SECONDS, FIELD_COUNT };
enum { KIND_OFF, KIND_SET, KIND_SHRINKING };
enum { SUGGESTED_SECONDS = 120 };

static void show_what_applies(void *owner, Field *fields)
{
    static const char *const helps[] = {"Take as long as you like.", "At zero the game is lost.",
                                        "Each win in a row leaves less time."};
    (void)owner;
    fields[COUNTDOWN].help = helps[fields[COUNTDOWN].value];
    fields[SECONDS].hidden = fields[COUNTDOWN].value != KIND_SET;
}

void picture_options_open(App *app, PictureRound present, void (*submitted)(void *, const Field *),
                          void *owner)
{
    static const char *const kinds[] = {"Off", "Set time", "Shrinking", NULL};
    const int kind = present.countdown == COUNTDOWN_OFF         ? KIND_OFF
                     : present.countdown == COUNTDOWN_SHRINKING ? KIND_SHRINKING
                                                                : KIND_SET;
    const Field fields[FIELD_COUNT] = {
        [WIDTH] = field_number("Pieces across", SWAP_MIN_SIDE, SWAP_MAX_SIDE, present.width),
        [HEIGHT] = field_number("Pieces down", SWAP_MIN_SIDE, SWAP_MAX_SIDE, present.height),
        [COUNTDOWN] = field_choice("Countdown", kinds, kind),
        [SECONDS] = field_number("Seconds", 1, COUNTDOWN_MOST_SECONDS,
                                 kind == KIND_SET ? present.countdown : SUGGESTED_SECONDS),
    };
    form_open(app, &(Form){.title = "Size and countdown",
                           .button = "Shuffle",
                           .fields = fields,
                           .count = FIELD_COUNT,
                           .changed = show_what_applies,
                           .submitted = submitted,
                           .owner = owner});
}

PictureRound picture_options_read(const Field *fields)
{
    const int countdowns[] = {COUNTDOWN_OFF, fields[SECONDS].value, COUNTDOWN_SHRINKING};
    return (PictureRound){fields[WIDTH].value, fields[HEIGHT].value,
                          countdowns[fields[COUNTDOWN].value], 0};
}
