/* What the Sokoban screens share while any of them is open. */
#ifndef UI_SOKOBAN_COMMON_CONTEXT_H
#define UI_SOKOBAN_COMMON_CONTEXT_H

#include "play/sokoban/progress.h"
#include "puzzlegames/sokoban_collection.h"
#include "ui/app/app.h"

typedef struct SokobanContext SokobanContext;

/* The game imports the editor, and both import the browser. The ways back up are these pointers,
 * which ui/sokoban/sokoban_ui.c sets. */
struct SokobanContext {
    App *app;
    SokobanProgress *progress;
    /* Takes the collection. */
    bool (*play)(SokobanContext *context, Collection *collection, int number, Error *error);
    bool (*test)(SokobanContext *context, const Level *level, const char *title, Error *error);
    void (*test_won)(SokobanContext *context, const char *steps, bool helped);
    bool (*edit)(SokobanContext *context, const Collection *collection, int number, Error *error);
};

#endif
