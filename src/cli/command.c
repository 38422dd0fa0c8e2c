#include "cli/command.h"

#include "base/memory.h"
#include "base/path_text.h"
#include "base/str.h"
#include "base/utf8.h"
#include "cli/output.h"
#include "puzzlegames/text.h"

#include <getopt.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_OPTION_CODE = 256, LONGEST_TIME = 10000000, USAGE_COLUMNS = 24 };

static const Option screen_options[] = {
    {"ascii", NULL, N_("draw with ASCII characters only")},
    {"no-mouse", NULL, N_("leave the mouse to the terminal")},
    {"graphics", "auto|cells|sixel|kitty",
     N_("how pictures are drawn (the setting, at first auto)")},
    {"music", "PATH", N_("add a track, a folder or an M3U or PLS list to the playlist")},
    {"kiosk", NULL, N_("for guests: no files, child processes or other hosts")},
    {"guest", "NAME", N_("with --kiosk: whose progress it is (the SSH key's)")},
    {"server", "HOST[:PORT]", N_("with --kiosk: where guests meet for checkers")},
    {"idle", "SECONDS", N_("leave after this long without input (kiosk: 900)")},
    {0},
};
static const Option help_option = {"help", NULL, N_("show this help")};

static int list_options(const Command *command, const Option *options[COMMAND_MAX_OPTIONS])
{
    int count = 0;
    for (const Option *option = command->options; option && option->name; option++)
        options[count++] = option;
    for (const Option *option = screen_options; command->open && option->name; option++)
        options[count++] = option;
    options[count++] = &help_option;
    return count;
}

static bool refuse_option(int code, const Option *const *options, const char *word, Error *error)
{
    if (code == ':')
        return error_set(error, _("%s needs a value"), word);
    if (optopt >= FIRST_OPTION_CODE)
        return error_set(error, _("--%s takes no value"),
                         options[optopt - FIRST_OPTION_CODE]->name);
    if (optopt != 0)
        return error_set(error, _("unknown option '-%c'; try --help"), optopt);
    return error_set(error, _("unknown option '%s'; try --help"), word);
}

static bool check_operands(const Command *command, int count, char *const *operands, Error *error)
{
    if (count > command->most_operands)
        return error_set(error, _("unexpected argument '%s'; try --help"),
                         operands[command->most_operands]);
    return count >= command->least_operands ||
           error_set(error, _("%s needs %s; try --help"), command->name, command->operands);
}

/* A dropped file may come as a URL, or inside quotes that the shell did not see. */
static char *spell_as_path(char *word, GPtrArray *owned)
{
    if (word[0] == '/' || g_file_test(word, G_FILE_TEST_EXISTS))
        return word;
    g_auto(GStrv) dropped = path_text_dropped(word);
    if (!dropped || dropped[1])
        return word;
    g_ptr_array_add(owned, g_strdup(dropped[0]));
    return owned->pdata[owned->len - 1];
}

static const char *value_of(const Option *option, GPtrArray *owned)
{
    if (!option->value)
        return "";
    const bool is_path = strstr(option->value, "PATH") || strstr(option->value, "FILE");
    return is_path ? spell_as_path(optarg, owned) : optarg;
}

bool arguments_parse(Arguments *arguments, const Command *command, int count, char **words,
                     Error *error)
{
    const Option *options[COMMAND_MAX_OPTIONS];
    struct option table[COMMAND_MAX_OPTIONS + 1] = {0};
    const int option_count = list_options(command, options);
    for (int i = 0; i < option_count; i++)
        table[i] = (struct option){.name = options[i]->name,
                                   .has_arg = options[i]->value ? required_argument : no_argument,
                                   .val = FIRST_OPTION_CODE + i};

    *arguments = (Arguments){.command = command,
                             .given = g_new(struct GivenOption, (size_t)count),
                             .paths = g_ptr_array_new_with_free_func(g_free)};
    for (int code; (code = getopt_long(count, words, ":h", table, NULL)) != -1;) {
        if (code == '?' || code == ':')
            return refuse_option(code, options, words[optind - 1], error);
        const Option *option = code == 'h' ? &help_option : options[code - FIRST_OPTION_CODE];
        arguments->given[arguments->given_count++] =
            (struct GivenOption){option, value_of(option, arguments->paths)};
        if (option == &help_option)
            return true;
    }
    for (int i = optind; i < count; i++)
        words[i] = spell_as_path(words[i], arguments->paths);
    arguments->operands = words + optind;
    return check_operands(command, count - optind, arguments->operands, error);
}

void arguments_free(Arguments *arguments)
{
    g_free(arguments->given);
    g_ptr_array_unref(arguments->paths);
}

bool command_takes_value(const Command *command, const char *word)
{
    const Option *options[COMMAND_MAX_OPTIONS];
    for (int i = list_options(command, options) - 1; i >= 0; i--)
        if (g_str_has_prefix(word, "--") && g_str_equal(word + 2, options[i]->name))
            return options[i]->value != NULL;
    return false;
}

void command_print_options(const Command *command)
{
    const Option *options[COMMAND_MAX_OPTIONS];
    const int count = list_options(command, options);
    puts(_("Options:"));
    for (int i = 0; i < count; i++) {
        g_autofree char *usage = g_strdup_printf("--%s %s", options[i]->name,
                                                 options[i]->value ? options[i]->value : "");
        output_entry(g_strchomp(usage), USAGE_COLUMNS, _(options[i]->help));
    }
}

void command_print_help(const Command *command)
{
    /* Translators: the command's name. Its operands follow. */
    printf(_("Usage: puzzlegames %s [OPTION]..."), command->name);
    printf("%s%s\n", command->operands ? " " : "", command->operands ? command->operands : "");
    /* Translators: makes a sentence of a command's summary. */
    output_paragraph(C_("summary", "%s."), _(command->summary));
    putchar('\n');
    command_print_options(command);
}

bool arguments_has(const Arguments *arguments, const char *option)
{
    return arguments_text(arguments, option) != NULL;
}

const char *arguments_text(const Arguments *arguments, const char *option)
{
    for (int i = arguments->given_count - 1; i >= 0; i--)
        if (g_str_equal(arguments->given[i].option->name, option))
            return arguments->given[i].value;
    return NULL;
}

bool arguments_int(const Arguments *arguments, const char *option, int low, int high, int *value,
                   Error *error)
{
    const char *text = arguments_text(arguments, option);
    return !text || str_to_int(text, low, high, value) ||
           error_set(error, _("--%s takes a whole number from %d to %d, not '%s'"), option, low,
                     high, text);
}

bool arguments_seconds(const Arguments *arguments, const char *option, double *seconds,
                       Error *error)
{
    const char *text = arguments_text(arguments, option);
    if (!text)
        return true;
    char *end = NULL;
    const double value = strtod(text, &end);
    if (*end != '\0' || !(value > 0 && value <= LONGEST_TIME))
        return error_set(error, _("--%s takes a number of seconds above 0 and up to %d, not '%s'"),
                         option, LONGEST_TIME, text);
    *seconds = value;
    return true;
}

bool arguments_seed(const Arguments *arguments, uint64_t *seed, Error *error)
{
    const char *text = arguments_text(arguments, "seed");
    return !text || str_to_u64(text, seed) ||
           error_set(error, _("--seed takes a whole number from 0 to 2^64 - 1, not '%s'"), text);
}

bool arguments_size(const Arguments *arguments, int low, int high, int *width, int *height,
                    Error *error)
{
    const char *text = arguments_text(arguments, "size");
    if (!text)
        return true;
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", 2);
    const bool valid = sides[0] && str_to_int(sides[0], low, high, width) &&
                       str_to_int(sides[1] ? sides[1] : sides[0], low, high, height);
    return valid || error_set(error, _("--size takes WxH from %dx%d to %dx%d, not '%s'"), low, low,
                              high, high, text);
}

bool arguments_choice(const Arguments *arguments, const char *option, const char *const *choices,
                      int *index, Error *error)
{
    const char *text = arguments_text(arguments, option);
    if (!text)
        return true;
    for (int i = 0; choices[i]; i++) {
        if (g_ascii_strcasecmp(text, choices[i]) == 0) {
            *index = i;
            return true;
        }
    }
    g_auto(Text) list = {0};
    int last = 0;
    for (; choices[last + 1]; last++)
        text_addf(&list, "%s%s", last == 0 ? "" : C_("between values", ", "), choices[last]);
    /* Translators: an option, its values but for the last, the last, and what was typed. */
    return error_set(error, _("--%s takes %s or %s, not '%s'"), option, text_string(&list),
                     choices[last], text);
}
