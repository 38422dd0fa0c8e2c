/* Importing solutions from level files, and exporting the player's best. */
#ifndef UI_SOKOBAN_PLAY_SOLUTION_FILES_H
#define UI_SOKOBAN_PLAY_SOLUTION_FILES_H

#include "ui/sokoban/play/choices.h"
#include "ui/sokoban/play/level_source.h"

typedef struct {
    const CurrentLevel *current;
    Background *background;
    LevelSource *source;
    Choices choices;
    char *export_path; /* while the player is asked about replacing it */
} SolutionFiles;

void solution_files_import(SolutionFiles *self);
void solution_files_export(SolutionFiles *self);
void solution_files_free(SolutionFiles *self);

#endif
