/* Every command; each is defined in the file of its name. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/command.h"

/* Weak, so that the program offers just the commands that are linked in. */
#define COMMAND extern const Command __attribute__((weak))

COMMAND menu_command;
COMMAND slide_command;
COMMAND picture_command;
COMMAND sokoban_command;
COMMAND edit_command;
COMMAND checkers_command;
COMMAND join_command;
COMMAND serve_command;
COMMAND levels_command;
COMMAND convert_command;
COMMAND verify_command;
COMMAND solve_sokoban_command;
COMMAND solve_slide_command;
COMMAND generate_command;
COMMAND match_command;

/* Runs the command that the program's arguments name. */
Status commands_run(int count, char **words);

#endif
