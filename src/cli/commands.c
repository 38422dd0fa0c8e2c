#include "cli/commands.h"

#include "base/memory.h"
#include "base/str.h"
#include "cli/output.h"

#include <errno.h>
#include <string.h>

static const Command *const commands[] = {
    &slide_command,    &picture_command, &sokoban_command,       &edit_command,
    &checkers_command, &join_command,    &serve_command,         &levels_command,
    &convert_command,  &verify_command,  &solve_sokoban_command, &solve_slide_command,
    &generate_command, &match_command,
};

/* How many of the words spell the command's name: 1 or 2, or 0 if they do not. */
static int words_matched(const Command *command, int count, char *const *words)
{
    const char *space = strchr(command->name, ' ');
    if (!space)
        return str_equal(command->name, words[0]) ? 1 : 0;
    const size_t length = (size_t)(space - command->name);
    const bool first = strlen(words[0]) == length && strncmp(command->name, words[0], length) == 0;
    return first && count > 1 && str_equal(space + 1, words[1]) ? 2 : 0;
}

static Status run(const Command *command, int count, char **words)
{
    Arguments arguments;
    Error error;
    Status status = STATUS_DONE;
    if (!arguments_parse(&arguments, command, count, words, &error))
        status = output_refusal(&error);
    else if (arguments_has(&arguments, "help"))
        command_print_help(command, stdout);
    else
        status = command->run(&arguments);
    arguments_free(&arguments);
    if (fflush(stdout) != 0) {
        error_set(&error, "standard output: %s", strerror(errno));
        return output_refusal(&error);
    }
    return status;
}

Status commands_run(int count, char **words)
{
    for (size_t i = 0; i < COUNT_OF(commands) && count > 1; i++) {
        const int matched = commands[i] ? words_matched(commands[i], count - 1, words + 1) : 0;
        if (matched > 0)
            return run(commands[i], count - matched, words + matched);
    }
    Error error;
    error_set(&error, "unknown command '%s'; try --help", count > 1 ? words[1] : "");
    return output_refusal(&error);
}
