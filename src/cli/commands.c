#include "cli/commands.h"

#include "base/cause.h"
#include "base/language.h"
#include "cli/interrupt.h"
#include "cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { COMMAND_COLUMNS = 15 };

static const Command *const commands[] = {
    &slide_command,    &picture_command,       &sokoban_command,  &edit_command,
    &checkers_command, &join_command,          &serve_command,    &rooms_command,
    &levels_command,   &convert_command,       &import_command,   &export_command,
    &verify_command,   &solve_sokoban_command, &optimize_command, &solve_slide_command,
    &times_command,    &generate_command,      &match_command,
};

/* How many of the words spell the command's name: 1 or 2, or 0 if they do not. */
static int words_matched(const Command *command, int count, char *const *words)
{
    g_auto(GStrv) name = g_strsplit(command->name, " ", 2);
    if (!g_str_equal(name[0], words[0]))
        return 0;
    return !name[1] ? 1 : count > 1 && g_str_equal(name[1], words[1]) ? 2 : 0;
}

static void print_overview(const char *first_word)
{
    puts(_("Usage: puzzlegames [COMMAND] [OPTION]..."));
    output_paragraph(_("Four puzzle games for the terminal. With no command, opens the menu."));
    printf("\n%s\n", _("Commands:"));
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_has_prefix(commands[i]->name, first_word))
            output_entry(commands[i]->name, COMMAND_COLUMNS, _(commands[i]->summary));
    putchar('\n');
    command_print_options(&menu_command);
    putchar('\n');
    output_paragraph(_("Each command has a --help of its own. See also: man 6 puzzlegames"));
}

/* The first, unless that is where the command writes. */
static const char *input_operand(const Arguments *arguments)
{
    char *const *operands = arguments->operands;
    return operands[0] && g_str_has_prefix(arguments->command->operands, "OUT") ? operands[1]
                                                                                : operands[0];
}

/* Readers never wait for a named pipe to get a writer, since a saved game's path might lead to one.
 * A pipe on the command line is meant, so wait here, and hold it open lest its bytes be dropped. */
static Status run_with_input(const Arguments *arguments, Error *error)
{
    const char *input = input_operand(arguments);
    struct stat file;
    const bool is_pipe = input && !arguments_has(arguments, "kiosk") && stat(input, &file) == 0 &&
                         S_ISFIFO(file.st_mode);
    /* /dev/stdin and the like are open already, and their writer may have been and gone. */
    const bool waits =
        is_pipe && !g_str_has_prefix(input, "/dev/") && !g_str_has_prefix(input, "/proc/");
    const int held = waits ? open(input, O_RDONLY | O_CLOEXEC) : -1;
    if (arguments_has(arguments, "json")) /* a program reads it, messages and all */
        language_choose(LANGUAGE_ENGLISH);
    const Status status = arguments->command->run(arguments, error);
    if (held >= 0)
        close(held);
    return status;
}

static Status run(const Command *command, int count, char **words, Error *error)
{
    Arguments arguments;
    Status status = STATUS_DONE;
    if (!arguments_parse(&arguments, command, count, words, error))
        status = STATUS_UNUSABLE;
    else if (!arguments_has(&arguments, "help"))
        status = run_with_input(&arguments, error);
    else if (command == &menu_command)
        print_overview("");
    else
        command_print_help(command);
    arguments_free(&arguments);
    return status;
}

/* The index of the first word that is neither an option nor its value, or `count`. */
static int find_command_word(int count, char *const *words)
{
    int at = 1;
    while (at < count && words[at][0] == '-') {
        bool has_value = command_takes_value(&menu_command, words[at]);
        for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
            has_value = has_value || command_takes_value(commands[i], words[at]);
        at += has_value ? 2 : 1;
    }
    return at < count ? at : count;
}

static Status dispatch(int count, char **words, Error *error)
{
    const int at = find_command_word(count, words);
    if (at == count)
        return run(&menu_command, count, words, error);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        const int matched = words_matched(commands[i], count - at, words + at);
        if (matched > 0) { /* options before the command's name are its own */
            memmove(words + matched, words, (size_t)at * sizeof *words);
            return run(commands[i], count - matched, words + matched, error);
        }
    }
    if (!g_str_equal(words[at], "solve")) {
        error_set(error, _("unknown command '%s'; try --help"), words[at]);
    } else if (at + 1 < count && g_str_equal(words[at + 1], "--help")) {
        print_overview(words[at]);
        return STATUS_DONE;
    } else {
        error_set(error, _("solve needs a game: 'solve sokoban' or 'solve slide'"));
    }
    return STATUS_UNUSABLE;
}

Status commands_run(int count, char **words)
{
    Error error;
    Status status = dispatch(count, words, &error);
    if (status != STATUS_UNUSABLE && (fflush(stdout) != 0 || ferror(stdout))) {
        error_set(&error, _("standard output: %s"), error_cause(errno));
        status = STATUS_UNUSABLE;
    }
    if (status == STATUS_UNUSABLE)
        output_error(&error);
    interrupt_pass_on();
    return status;
}
