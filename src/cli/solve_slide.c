#include "base/cause.h"
#include "base/encoding.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/translate.h"
#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress_bar.h"
#include "puzzlegames/slide_solver.h"
#include "tiles/slide/board_text.h"
#include "tiles/slide/list.h"

#include <errno.h>
#include <glib.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum {
    DEFAULT_SECONDS = 10,
    FILE_LIMIT_MIB = 64,
    SEARCH_MIB = 128,
    DEFAULT_TABLES_MIB = 1024,
    NO_GOAL = -1
};
enum { MOST_JOBS = 64, BOARDS_IN_HAND = 1024, POLL_MICROSECONDS = 50000 };

typedef struct {
    size_t line;
    SlideListItem item;
    SlideBoard board;
    Budget budget;
    bool done; /* as the printing thread knows it */
    bool skipped;
    Error problem;
    SlideResult result;
    Text solution;
    double seconds;
} Answer;

typedef struct {
    const char *name; /* of the file, as errors give it */
    SlideList list;
    Text unread;
    int goal;
    double seconds;
    int jobs;
    bool json;

    SlideTables *tables;
    atomic_int unfinished; /* of the boards in hand */
    GAsyncQueue *finished;
    Progress progress;
    size_t boards;
    size_t solved;
    size_t shortest;
    long long moves;
} Batch;

/* Threads take a board each, and share one only when boards run short. */
static void solve(void *data, void *batch_data)
{
    Answer *answer = data;
    Batch *batch = batch_data;
    answer->skipped = interrupt_arrived();
    if (!answer->skipped && answer->item == SLIDE_LIST_BOARD &&
        slide_board_is_solvable(&answer->board, &answer->problem)) {
        budget_start(&answer->budget, BUDGET_WALL_TIME, batch->seconds, MEBIBYTES(SEARCH_MIB));
        answer->result = slide_solve_with_jobs(&answer->board, batch->tables, &answer->budget,
                                               batch->jobs / batch->unfinished, &answer->solution);
        answer->seconds = budget_elapsed(&answer->budget);
    }
    batch->unfinished--;
    g_async_queue_push(batch->finished, answer);
}

static const char *status_of(const Answer *answer)
{
    if (answer->item == SLIDE_LIST_INVALID)
        return "invalid";
    return answer->result.solvable ? "solved" : "unsolvable";
}

static void print_json(const Answer *answer)
{
    const SlideResult *result = &answer->result;
    json_t *object =
        json_pack("{sI ss ss si sb sf}", "line", (json_int_t)answer->line, "status",
                  status_of(answer), "solution", text_string(&answer->solution), "moves",
                  result->moves, "shortest", result->shortest, "seconds", answer->seconds);
    if (result->solvable)
        json_object_set_new(object, "at_least", json_integer(result->at_least));
    else
        json_object_set_new(object, "problem", json_string(answer->problem.message));
    output_json(object);
}

static void print_cells(const char *line, const char *moves, const char *shortest,
                        const char *seconds, const char *last)
{
    output_aligned(line, 5);
    output_aligned(moves, 7);
    fputs("  ", stdout);
    output_aligned(shortest, -13);
    output_aligned(seconds, 9);
    printf("  %s\n", last);
}

static void print_row(const Batch *batch, const Answer *answer)
{
    const SlideResult *result = &answer->result;
    if (batch->boards == 0)
        print_cells(_("line"), _("moves"), _("shortest"), _("seconds"), _("solution"));
    g_autofree char *line = g_strdup_printf("%zu", answer->line);
    if (result->solvable) {
        g_autofree char *moves = g_strdup_printf("%d", result->moves);
        g_autofree char *seconds = g_strdup_printf("%.3f", answer->seconds);
        g_autofree char *shortest = result->shortest
                                        ? g_strdup(_("yes"))
                                        : g_strdup_printf(_("%d or more"), result->at_least);
        print_cells(line, moves, shortest, seconds,
                    result->moves > 0 ? text_string(&answer->solution) : _("(already solved)"));
    } else {
        g_autofree char *why = g_strdup_printf(_("unsolvable: %s"), answer->problem.message);
        print_cells(line, "-", "-", "-", answer->item == SLIDE_LIST_BOARD ? why : _("invalid"));
    }
    fflush(stdout);
}

static void print(Batch *batch, Answer *answer)
{
    progress_hide(&batch->progress);
    if (batch->json)
        print_json(answer);
    else
        print_row(batch, answer);
    if (answer->item == SLIDE_LIST_INVALID) {
        error_locate(&answer->problem, batch->name, answer->line);
        output_error(&answer->problem);
    }
    batch->boards++;
    batch->solved += answer->result.solvable;
    batch->shortest += answer->result.shortest;
    batch->moves += answer->result.moves;
}

static void answer_in_order(Batch *batch, Answer *answers, int count)
{
    batch->unfinished = count;
    GThreadPool *pool = g_thread_pool_new(solve, batch, MIN(batch->jobs, count), TRUE, NULL);
    for (int i = 0; i < count; i++) {
        if (pool && g_thread_pool_get_num_threads(pool) > 0)
            g_thread_pool_push(pool, &answers[i], NULL);
        else
            solve(&answers[i], batch);
    }
    for (int i = 0; i < count; i++) {
        while (!answers[i].done) {
            Answer *finished = g_async_queue_timeout_pop(batch->finished, POLL_MICROSECONDS);
            if (finished)
                finished->done = true;
            for (int later = i; later < count && interrupt_arrived(); later++)
                budget_cancel(&answers[later].budget);
            progress_show(&batch->progress, (double)answers[i].line - 1);
        }
        if (!answers[i].skipped)
            print(batch, &answers[i]);
        text_free(&answers[i].solution);
    }
    if (pool)
        g_thread_pool_free(pool, FALSE, TRUE);
}

static int take_boards(Batch *batch, const char **cursor, bool may_follow, Answer *answers)
{
    int count = 0;
    for (; count < BOARDS_IN_HAND && !interrupt_arrived(); count++) {
        Answer *answer = memset(&answers[count], 0, sizeof *answer);
        answer->item =
            slide_list_next(&batch->list, cursor, may_follow, &answer->board, &answer->problem);
        if (answer->item == SLIDE_LIST_END)
            break;
        answer->line = batch->list.line;
        if (batch->goal != NO_GOAL)
            answer->board.goal = (SlideGoal)batch->goal;
    }
    return count;
}

/* Answers the boards that are whole, and empties `bytes`. */
static bool answer_lines(Batch *batch, Text *bytes, bool may_follow, Error *error)
{
    Text *unread = &batch->unread;
    const size_t known = unread->length;
    g_auto(Text) fresh = {0};
    if (!encoding_to_utf8(text_string(bytes), bytes->length, &fresh, error))
        return error_locate(error, batch->name, 0);
    g_autofree char *narrow = slide_text_narrowed(text_string(&fresh));
    text_add(unread, narrow);
    text_cut(bytes, 0);
    for (size_t i = known; i < unread->length; i++)
        batch->progress.total += unread->bytes[i] == '\n' || i + 1 == unread->length;
    interrupt_budget(BUDGET_WALL_TIME, 0, 0);
    Answer *answers = g_new(Answer, BOARDS_IN_HAND);
    const char *cursor = text_string(unread);
    for (int count; (count = take_boards(batch, &cursor, may_follow, answers)) > 0;)
        answer_in_order(batch, answers, count);
    g_free(answers);
    Text rest = {0};
    text_add(&rest, cursor);
    text_free(unread);
    *unread = rest;
    return true;
}

/* Lines are answered as they arrive, except in wide encodings, which show themselves by NULs. */
static bool answer_standard_input(Batch *batch, Text *bytes, Error *error)
{
    bool wide = false;
    while (bytes->length + batch->unread.length <= MEBIBYTES(FILE_LIMIT_MIB)) {
        /* Unlike read, poll is not restarted after a signal. */
        if (!interrupt_arrived() && poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, -1) < 0 &&
            errno == EINTR)
            continue;
        char chunk[32768];
        const ssize_t count = interrupt_arrived() ? 0 : read(STDIN_FILENO, chunk, sizeof chunk);
        if (count == 0)
            return answer_lines(batch, bytes, false, error);
        if (count < 0)
            return error_set(error, "%s: %s", batch->name, error_cause(errno));
        text_add_bytes(bytes, chunk, (size_t)count);
        wide |= memchr(chunk, '\0', (size_t)count) != NULL;
        if (!wide && chunk[count - 1] == '\n' && !answer_lines(batch, bytes, true, error))
            return false;
    }
    return error_set(error, _("%s: it is larger than the limit of %d MiB"), batch->name,
                     FILE_LIMIT_MIB);
}

static bool answer_file(Batch *batch, const char *path, Error *error)
{
    g_auto(Text) bytes = {0};
    const bool piped = g_str_equal(path, "-");
    batch->name = piped ? _("standard input") : path;
    const bool done = piped ? answer_standard_input(batch, &bytes, error)
                            : file_read(path, MEBIBYTES(FILE_LIMIT_MIB), &bytes, error) &&
                                  answer_lines(batch, &bytes, false, error);
    return done && (batch->boards > 0 || interrupt_arrived() ||
                    file_error(error, batch->name, 0, _("there is no board in it")));
}

static Status run(const Arguments *arguments, Error *error)
{
    Batch batch = {.goal = NO_GOAL,
                   .seconds = DEFAULT_SECONDS,
                   .jobs = 1,
                   .json = arguments_has(arguments, "json"),
                   .progress = progress_start(0)};
    int memory = DEFAULT_TABLES_MIB;
    if (!arguments_size(arguments, SLIDE_MIN_SIDE, SLIDE_MAX_SIDE, &batch.list.width,
                        &batch.list.height, error) ||
        !arguments_choice(arguments, "goal", slide_goal_names, &batch.goal, error) ||
        !arguments_int(arguments, "jobs", 1, MOST_JOBS, &batch.jobs, error) ||
        !arguments_int(arguments, "memory", 0, INT_MAX, &memory, error) ||
        !arguments_seconds(arguments, "time", &batch.seconds, error))
        return STATUS_UNUSABLE;

    g_autofree char *cache = path_of_user(PATH_CACHE, "tables");
    batch.tables = slide_tables_new(cache);
    slide_tables_allow(batch.tables, MEBIBYTES(memory));
    batch.finished = g_async_queue_new();
    const bool done = answer_file(&batch, arguments->operands[0], error);
    g_async_queue_unref(batch.finished);
    text_free(&batch.unread);
    slide_tables_free(batch.tables);
    if (!done)
        return STATUS_UNUSABLE;
    if (!batch.json && batch.boards > 1)
        output_paragraph(P_("%zu of %zu solved, %zu proven shortest, %lld move in all",
                            "%zu of %zu solved, %zu proven shortest, %lld moves in all",
                            batch.moves),
                         batch.solved, batch.boards, batch.shortest, batch.moves);
    return batch.solved == batch.boards ? STATUS_DONE : STATUS_NEGATIVE;
}

static const Option options[] = {
    {"size", "N|WxH", N_("the size of boards that are not square and have no / between rows")},
    {"goal", "any|corner|first", N_("where the blank must end (letters: any; numbers: corner)")},
    {"time", "SECONDS", N_("seconds to spend on each board at most (10)")},
    {"jobs", "N", N_("threads to use (1)")},
    {"memory", "MIB", N_("for the large tables of deep 4x4 boards, which need 900 (1024)")},
    JSON_OPTION,
    {0},
};

const Command solve_slide_command = {
    .name = "solve slide",
    .operands = "FILE|-",
    .summary = N_("Solve sliding puzzles, each a line or a grid"),
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .run = run,
};
