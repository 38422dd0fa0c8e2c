/* What the Sokoban screen's side jobs share: asking which, and doing it in the background. */
#include "ui/sokoban/play/play_state.h"

#include "base/memory.h"

enum { ERRAND_MEBIBYTES = 512 };

static void take_offer(void *owner, int button)
{
    SokobanPlay *play = owner;
    if (button != DIALOG_DISMISSED && play->offers[button].run)
        play->offers[button].run(play);
}

void play_offer(SokobanPlay *play, Dialog dialog, const Offer *offers, size_t count)
{
    int shown = 0;
    for (size_t i = 0; i < count && shown < DIALOG_BUTTONS; i++) {
        if (offers[i].button.label) {
            play->offers[shown] = offers[i];
            dialog.buttons[shown++] = offers[i].button;
        }
    }
    dialog.chosen = take_offer;
    dialog.owner = play;
    dialog_open(play->app, &dialog);
}

void play_start_errand(SokobanPlay *play, const char *message, const JobType *type, void *task,
                       double seconds)
{
    job_cancel(&play->errand.job);
    play->errand = (Errand){
        .job =
            job_start(app_jobs(play->app), type, play, task, seconds, MEBIBYTES(ERRAND_MEBIBYTES)),
        .message = message,
    };
}

void play_end_errand(SokobanPlay *play)
{
    play->errand = (Errand){0};
}
