#include "base/encoding.h"
#include "base/file.h"
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "play/sokoban/library.h"
#include "puzzlegames/sokoban.h"
#include "sokoban/formats/move_list.h"

#include <glib.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

static bool read_standard_input(MoveList *list, Error *error)
{
    const char *const name = "standard input";
    Text bytes = {0};
    Text text = {0};
    const bool read =
        file_read_descriptor(STDIN_FILENO, name, MEBIBYTES(COLLECTION_MAX_MIB), &bytes, error) &&
        (encoding_to_utf8(text_string(&bytes), bytes.length, &text, error) ||
         error_locate(error, name, 0)) &&
        move_list_read_loosely(text_string(&text), name, list, error);
    text_free(&bytes);
    text_free(&text);
    return read;
}

static bool read_moves(const char *operand, MoveList *list, Error *error)
{
    return g_str_equal(operand, "-") ? read_standard_input(list, error)
                                     : move_list_read(operand, NULL, list, error);
}

static void print_json(const SokobanReplay *replay, const Error *problem)
{
    json_t *object = json_pack("{sb sI sI}", "solved", replay->solved, "moves",
                               (json_int_t)replay->moves, "pushes", (json_int_t)replay->pushes);
    if (problem)
        json_object_set_new(object, "problem", json_string(problem->message));
    output_json(object);
}

static Status verify(const CollectionEntry *entry, const char *steps, bool as_json)
{
    SokobanReplay replay = {0};
    Error problem;
    const bool legal = entry->problem
                           ? error_set(&problem, "the level cannot be played: %s", entry->problem)
                           : sokoban_replay(&entry->level, steps, &replay, NULL, &problem);
    if (as_json)
        print_json(&replay, legal ? NULL : &problem);
    else if (legal)
        printf("%s %zu move%s and %zu push%s\n", replay.solved ? "Solved in" : "Not solved after",
               replay.moves, replay.moves == 1 ? "" : "s", replay.pushes,
               replay.pushes == 1 ? "" : "es");
    if (!legal) {
        error_locate(&problem, entry->file, entry->problem ? entry->problem_line : entry->line);
        output_error(&problem);
    }
    return replay.solved ? STATUS_DONE : STATUS_NEGATIVE;
}

static Status run(const Arguments *arguments)
{
    Error error;
    int number = 1;
    MoveList list;
    if (!arguments_int(arguments, "level", 1, INT_MAX, &number, &error) ||
        !read_moves(arguments_operand(arguments, 1), &list, &error))
        return output_refusal(&error);
    list.steps[list.played] = '\0';

    Collection *collection = library_open(arguments_operand(arguments, 0), &error);
    const CollectionEntry *entry = collection ? collection_entry(collection, number, &error) : NULL;
    const Status status = entry ? verify(entry, list.steps, arguments_has(arguments, "json"))
                                : output_refusal(&error);
    collection_free(collection);
    free(list.steps);
    return status;
}

const Command verify_command = {
    .name = "verify",
    .operands = "FILE MOVES|-",
    .summary = "Replay a LURD solution",
    .least_operands = 2,
    .most_operands = 2,
    .options = (const Option[]){{"level", "N", "the level to replay it on (1)"}, JSON_OPTION, {0}},
    .run = run,
};
