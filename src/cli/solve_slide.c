#include "base/encoding.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/str.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress_bar.h"
#include "puzzlegames/slide_solver.h"
#include "tiles/slide/list.h"

#include <errno.h>
#include <glib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_SECONDS = 10, FILE_LIMIT_MIB = 64, MEMORY_MIB = 128, NO_GOAL = -1 };

typedef struct {
    const char *name; /* of the file, as errors give it */
    SlideList list;
    int goal;
    double seconds;
    bool json;

    SlideTables *tables;
    Progress progress;
    size_t boards;
    size_t solved;
    size_t shortest;
    long long moves;
} Batch;

typedef struct {
    const char *status;
    Error problem;
    SlideResult result;
    Text solution;
    double seconds;
} Answer;

static void solve(Batch *batch, const SlideBoard *board, Answer *answer)
{
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, batch->seconds, MEBIBYTES(MEMORY_MIB));
    progress_follow(&batch->progress, batch->list.line - 1, &budget);
    answer->result = slide_solve(board, batch->tables, &budget, &answer->solution);
    answer->seconds = budget_elapsed(&budget);
    progress_hide(&batch->progress);
}

static void print_json(const Batch *batch, const Answer *answer)
{
    const SlideResult *result = &answer->result;
    json_t *object =
        json_pack("{sI ss ss si sb sf}", "line", (json_int_t)batch->list.line, "status",
                  answer->status, "solution", text_string(&answer->solution), "moves",
                  result->moves, "shortest", result->shortest, "seconds", answer->seconds);
    if (result->solvable)
        json_object_set_new(object, "at_least", json_integer(result->at_least));
    else
        json_object_set_new(object, "problem", json_string(answer->problem.message));
    output_json(object);
}

static void print_row(const Batch *batch, const Answer *answer)
{
    const SlideResult *result = &answer->result;
    if (batch->boards == 0)
        puts(" line  moves  shortest       seconds  solution");
    printf("%5zu  ", batch->list.line);
    if (result->solvable) {
        g_autofree char *shortest =
            result->shortest ? g_strdup("yes") : g_strdup_printf("%d or more", result->at_least);
        printf("%5d  %-13s %8.3f  %s\n", result->moves, shortest, answer->seconds,
               result->moves > 0 ? text_string(&answer->solution) : "(already solved)");
    } else {
        printf("%5s  %-13s %8s  %s\n", "-", "-", "-", answer->status);
    }
    fflush(stdout);
}

static void answer_line(Batch *batch, char *line)
{
    SlideBoard board;
    Answer answer = {.status = "invalid"};
    const SlideLine kind = slide_list_read(&batch->list, line, &board, &answer.problem);
    if (kind == SLIDE_LINE_SKIPPED)
        return;
    if (kind == SLIDE_LINE_BOARD) {
        if (batch->goal != NO_GOAL)
            board.goal = (SlideGoal)batch->goal;
        if (slide_board_is_solvable(&board, &answer.problem))
            solve(batch, &board, &answer);
        answer.status = answer.result.solvable ? "solved" : "unsolvable";
    }
    if (batch->json)
        print_json(batch, &answer);
    else
        print_row(batch, &answer);
    if (kind == SLIDE_LINE_INVALID) {
        error_locate(&answer.problem, batch->name, batch->list.line);
        output_error(&answer.problem);
    }
    batch->boards++;
    batch->solved += answer.result.solvable;
    batch->shortest += answer.result.shortest;
    batch->moves += answer.result.moves;
    text_free(&answer.solution);
}

/* Answers the lines and empties `bytes`. */
static bool answer_lines(Batch *batch, Text *bytes, Error *error)
{
    g_auto(Text) text = {0};
    const bool is_text = encoding_to_utf8(text_string(bytes), bytes->length, &text, error);
    text_cut(bytes, 0);
    if (is_text && text.length > 0) {
        if (text.bytes[text.length - 1] != '\n')
            text_add_char(&text, '\n');
        for (size_t i = 0; i < text.length; i++)
            batch->progress.total += text.bytes[i] == '\n';
        for (char *line = text.bytes, *end; (end = strchr(line, '\n')); line = end + 1) {
            *end = '\0';
            answer_line(batch, line);
        }
    }
    return is_text || error_locate(error, batch->name, 0);
}

/* Lines are answered as they arrive, except in wide encodings, which show themselves by NULs. */
static bool answer_standard_input(Batch *batch, Text *bytes, Error *error)
{
    bool wide = false;
    while (bytes->length <= MEBIBYTES(FILE_LIMIT_MIB)) {
        char chunk[32768];
        const ssize_t count = read(STDIN_FILENO, chunk, sizeof chunk);
        if (count == 0)
            return answer_lines(batch, bytes, error);
        if (count < 0)
            return error_set(error, "%s: %s", batch->name, strerror(errno));
        text_add_bytes(bytes, chunk, (size_t)count);
        wide |= memchr(chunk, '\0', (size_t)count) != NULL;
        if (!wide && chunk[count - 1] == '\n' && !answer_lines(batch, bytes, error))
            return false;
    }
    return error_set(error, "%s: it is larger than the limit of %d MiB", batch->name,
                     FILE_LIMIT_MIB);
}

static bool answer_file(Batch *batch, const char *path, Error *error)
{
    g_auto(Text) bytes = {0};
    const bool piped = g_str_equal(path, "-");
    batch->name = piped ? "standard input" : path;
    const bool done = piped ? answer_standard_input(batch, &bytes, error)
                            : file_read(path, MEBIBYTES(FILE_LIMIT_MIB), &bytes, error) &&
                                  answer_lines(batch, &bytes, error);
    return done &&
           (batch->boards > 0 || file_error(error, batch->name, 0, "there is no board in it"));
}

static Status run(const Arguments *arguments, Error *error)
{
    Batch batch = {.goal = NO_GOAL,
                   .seconds = DEFAULT_SECONDS,
                   .json = arguments_has(arguments, "json"),
                   .progress = progress_start(0)};
    if (!arguments_size(arguments, SLIDE_MIN_SIDE, SLIDE_MAX_SIDE, &batch.list.width,
                        &batch.list.height, error) ||
        !arguments_choice(arguments, "goal", slide_goal_names, &batch.goal, error) ||
        !arguments_seconds(arguments, "time", &batch.seconds, error))
        return STATUS_UNUSABLE;

    g_autofree char *cache = path_of_user(PATH_CACHE, "tables");
    batch.tables = slide_tables_new(cache);
    const bool done = answer_file(&batch, arguments->operands[0], error);
    slide_tables_free(batch.tables);
    if (!done)
        return STATUS_UNUSABLE;
    if (!batch.json && batch.boards > 1)
        printf("%zu of %zu solved, %zu proven shortest, %lld move%s in all\n", batch.solved,
               batch.boards, batch.shortest, batch.moves, str_plural(batch.moves));
    return batch.solved == batch.boards ? STATUS_DONE : STATUS_NEGATIVE;
}

static const Option options[] = {
    {"size", "WxH", "the size of boards that are not square and have no / between rows"},
    {"goal", "any|corner", "where the blank must end (letters: any; numbers: corner)"},
    {"time", "SECONDS", "seconds to spend on each board at most (10)"},
    JSON_OPTION,
    {0},
};

const Command solve_slide_command = {
    .name = "solve slide",
    .operands = "FILE|-",
    .summary = "Solve sliding puzzles, one board a line",
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .run = run,
};
