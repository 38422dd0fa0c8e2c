#include "ui/sokoban/play/choices.h"

static void run_choice(void *data, int button)
{
    const Choices *choices = data;
    if (button != DIALOG_DISMISSED && choices->runs[button])
        choices->runs[button](choices->owner);
}

void choices_offer(Choices *choices, App *app, void *owner, Dialog dialog, const Choice *list,
                   size_t count)
{
    *choices = (Choices){.owner = owner};
    int shown = 0;
    for (size_t i = 0; i < count && shown < DIALOG_BUTTONS; i++) {
        if (list[i].button.label) {
            choices->runs[shown] = list[i].run;
            dialog.buttons[shown++] = list[i].button;
        }
    }
    dialog.chosen = run_choice;
    dialog.owner = choices;
    dialog_open(app, &dialog);
}
