/* A command states its name, operands and options once; parsing and --help come from that. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "base/translate.h"
#include "puzzlegames/error.h"
#include "ui/app/app.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum {
    STATUS_DONE = 0,
    STATUS_NEGATIVE = 1, /* unsolved, an illegal solution, a bad level in a file */
    STATUS_UNUSABLE = 2  /* wrong usage or unusable input */
} Status;

typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* as --help shows it; NULL for a flag */
    const char *help;  /* marked with N_ */
} Option;

typedef struct Arguments Arguments;

typedef struct {
    const char *name;     /* one word, or two as in "solve slide" */
    const char *operands; /* as --help shows them */
    const char *summary;  /* marked with N_ */
    int least_operands;
    int most_operands;
    const Option *options; /* ended by {0}; may be NULL */
    /* With STATUS_UNUSABLE it sets the error, which its caller prints. */
    Status (*run)(const Arguments *arguments, Error *error);
    /* A command with a screen pushes it here, before the terminal is touched. It also takes the
     * options that all screens share. */
    bool (*open)(App *app, const Arguments *arguments, Error *error);
} Command;

enum { COMMAND_MAX_OPTIONS = 24 };

struct Arguments {
    const Command *command;
    char *const *operands; /* ended by NULL */
    /* Each option as it was given, in order. */
    struct GivenOption {
        const Option *option;
        const char *value;
    } * given;
    int given_count;
    GPtrArray *paths; /* owns those that were given in another spelling */
};

/* `words` is like argv, whose first is ignored. Free the arguments even after a failure. */
bool arguments_parse(Arguments *arguments, const Command *command, int count, char **words,
                     Error *error);
void arguments_free(Arguments *arguments);
/* Whether a word such as "--music" names an option whose value is the next word. */
bool command_takes_value(const Command *command, const char *word);
void command_print_help(const Command *command);
void command_print_options(const Command *command);

bool arguments_has(const Arguments *arguments, const char *option);
/* The last value given, or NULL. */
const char *arguments_text(const Arguments *arguments, const char *option);

/* These leave the result alone if the option is absent, and fail only for a bad value. */
bool arguments_int(const Arguments *arguments, const char *option, int low, int high, int *value,
                   Error *error);
bool arguments_seconds(const Arguments *arguments, const char *option, double *seconds,
                       Error *error);
bool arguments_seed(const Arguments *arguments, uint64_t *seed, Error *error);
/* --size WxH, or N for NxN, each side from `low` to `high`. */
bool arguments_size(const Arguments *arguments, int low, int high, int *width, int *height,
                    Error *error);
/* The index of the value among `choices`, which end with NULL. */
bool arguments_choice(const Arguments *arguments, const char *option, const char *const *choices,
                      int *index, Error *error);

#endif
