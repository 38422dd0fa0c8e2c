/* Running the real program, or any other, without a shell. */
#ifndef SUPPORT_PROCESS_H
#define SUPPORT_PROCESS_H

#include <sys/types.h>

/* A list of arguments, as in run_program(WORDS("levels", path)). */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The strings stay valid until the test ends. */
typedef struct {
    int status; /* the exit status, or 128 plus the signal */
    const char *out;
    const char *err;
} Outcome;

typedef struct {
    pid_t pid;
    const char *out_path;
    const char *err_path;
} Process;

/* The puzzlegames under test, and a command line that starts with it. */
const char *program_path(void);
const char *const *program_words(const char *const *arguments);

/* A new empty file for a process to write to. */
const char *process_new_log(void);
/* `input` is all of standard input, or NULL for none. The process dies with the test. */
Process process_start(const char *const *words, const char *input);
Outcome process_wait(const Process *process);
void assert_no_sanitizer_report(const char *errors);

Outcome run_command(const char *const *words);
Outcome run_program(const char *const *arguments);
Outcome run_program_with_input(const char *const *arguments, const char *input);

#endif
