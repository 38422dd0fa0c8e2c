/* Every command; each is defined in the file of its name, and the menu in screen.c. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/command.h"

extern const Command menu_command;
extern const Command slide_command;
extern const Command picture_command;
extern const Command sokoban_command;
extern const Command edit_command;
extern const Command checkers_command;
extern const Command join_command;
extern const Command serve_command;
extern const Command rooms_command;
extern const Command levels_command;
extern const Command convert_command;
extern const Command import_command;
extern const Command export_command;
extern const Command verify_command;
extern const Command solve_sokoban_command;
extern const Command optimize_command;
extern const Command solve_slide_command, times_command;
extern const Command generate_command;
extern const Command match_command;

/* Starts the front end, with the menu underneath the command's screen. */
Status screen_run(const Arguments *arguments, Error *error);
/* Runs the command that the program's arguments name. */
Status commands_run(int count, char **words);

#endif
