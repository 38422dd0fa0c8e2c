#include "base/encoding.h"
#include "base/file.h"
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "play/sokoban/library.h"
#include "sokoban/formats/any_list.h"
#include "sokoban/formats/entries.h"
#include "sokoban/formats/reverse_list.h"

#include <glib.h>
#include <limits.h>
#include <unistd.h>

static bool read_moves(const char *operand, MoveList *list, Error *error)
{
    if (!g_str_equal(operand, "-"))
        return any_list_read(operand, list, error);
    const char *const name = _("standard input");
    g_auto(Text) bytes = {0};
    g_auto(Text) text = {0};
    return file_read_descriptor(STDIN_FILENO, name, MEBIBYTES(COLLECTION_MAX_MIB), &bytes, error) &&
           (encoding_to_utf8(text_string(&bytes), bytes.length, &text, error) ||
            error_locate(error, name, 0)) &&
           (is_reverse_list(text_string(&text))
                ? reverse_list_read(text.bytes, list, error) || error_locate(error, name, 0)
                : move_list_read_loosely(text_string(&text), name, list, error));
}

static void print_verdict(const SokobanReplay *replay)
{
    g_autofree char *moves =
        g_strdup_printf(P_("%zu move", "%zu moves", replay->moves), replay->moves);
    g_autofree char *pushes =
        g_strdup_printf(P_("%zu push", "%zu pushes", replay->pushes), replay->pushes);
    /* Translators: "4 moves" and "2 pushes". */
    printf(replay->solved ? _("Solved in %s and %s\n") : _("Not solved after %s and %s\n"), moves,
           pushes);
}

static Status verify(const CollectionEntry *entry, const MoveList *list, bool as_json)
{
    SokobanReplay replay = {0};
    Error problem;
    const bool legal =
        entry->problem ? error_set(&problem, _("the level cannot be played: %s"), entry->problem)
                       : any_list_replay(&entry->level, list, &replay, NULL, &problem);
    if (as_json)
        output_json(json_pack("{sb sI sI ss*}", "solved", replay.solved, "moves",
                              (json_int_t)replay.moves, "pushes", (json_int_t)replay.pushes,
                              "problem", legal ? NULL : problem.message));
    else if (legal)
        print_verdict(&replay);
    if (!legal) {
        error_locate(&problem, entry->file, entry->problem ? entry->problem_line : entry->line);
        output_error(&problem);
    }
    return replay.solved ? STATUS_DONE : STATUS_NEGATIVE;
}

static Status run(const Arguments *arguments, Error *error)
{
    int number = 1;
    MoveList list;
    if (g_str_equal(arguments->operands[0], "-") && g_str_equal(arguments->operands[1], "-")) {
        error_set(error, _("the level and the moves cannot both come from standard input"));
        return STATUS_UNUSABLE;
    }
    if (!arguments_int(arguments, "level", 1, INT_MAX, &number, error) ||
        !read_moves(arguments->operands[1], &list, error))
        return STATUS_UNUSABLE;
    g_autofree char *steps = list.steps;
    steps[list.played] = '\0';

    g_autoptr(Collection) collection = library_open(arguments->operands[0], error);
    const CollectionEntry *entry = collection ? collection_entry(collection, number, error) : NULL;
    return entry ? verify(entry, &list, arguments_has(arguments, "json")) : STATUS_UNUSABLE;
}

const Command verify_command = {
    .name = "verify",
    .operands = "FILE MOVES|-",
    .summary = N_("Replay a LURD solution"),
    .least_operands = 2,
    .most_operands = 2,
    .options =
        (const Option[]){{"level", "N", N_("the level to replay it on (1)")}, JSON_OPTION, {0}},
    .run = run,
};
