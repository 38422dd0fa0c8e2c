#include "base/paths.h"
#include "cli/commands.h"
#include "cli/diagnostics.h"
#include "cli/output.h"
#include "play/sokoban/library.h"

#include <glib.h>
#include <limits.h>
#include <stdlib.h>

/* Whatever the conversion dropped would be gone for good. */
static bool is_another_file(const Collection *collection, const char *path, Error *error)
{
    char *absolute = path_absolute(path);
    bool another = true;
    for (size_t i = 0; i < collection->file_count && another; i++) {
        char *input = path_absolute(collection->files[i]);
        another = !g_str_equal(absolute, input);
        free(input);
    }
    free(absolute);
    return another || error_set(error, "%s: it is being converted; name another file", path);
}

static void report(const char *path, size_t count, const Dropped *dropped)
{
    const size_t written = count - dropped->levels;
    Error line;
    error_set(&line, "Wrote %zu level%s to %s", written, written == 1 ? "" : "s", path);
    puts(line.message);
    Text lost = {0};
    collection_describe_dropped(dropped, &lost);
    if (lost.length > 0) {
        error_set(&line, "dropped what this format cannot hold: %s", lost.bytes);
        error_locate(&line, path, 0);
        output_error(&line);
    }
    text_free(&lost);
}

/* Such a level may look sound in the new file, where nothing shows that it was guessed at. */
static void report_strays(const Collection *written, LevelFormat format)
{
    for (size_t i = 0; i < written->count; i++) {
        const CollectionEntry *entry = &written->entries[i];
        if (!entry->has_strays || !collection_format_holds(format, &entry->level, NULL))
            continue;
        Error warning;
        error_set(&warning, "this level was written with floor in place of its stray characters");
        error_locate(&warning, entry->file, entry->problem_line);
        output_error(&warning);
    }
}

/* `number` is 0 for all the levels. */
static Status convert(const Collection *collection, int number, const char *path,
                      LevelFormat format)
{
    Error error;
    Collection chosen = *collection; /* borrowed */
    if (number > 0) {
        if (!collection_entry(collection, number, &error))
            return output_refusal(&error);
        chosen.entries += number - 1;
        chosen.count = 1;
    }
    if (format == FORMAT_CHF && chosen.count > 1) {
        error_set(&error, "%s: a .chf file holds one level, not %zu; choose one with --level", path,
                  chosen.count);
        return output_refusal(&error);
    }
    if (!is_another_file(collection, path, &error))
        return output_refusal(&error);
    const bool damaged =
        number > 0 ? diagnostics_report_level(collection, number) : diagnostics_report(collection);
    Dropped dropped;
    if (!collection_write(&chosen, path, &dropped, &error))
        return output_refusal(&error);
    report(path, chosen.count, &dropped);
    report_strays(&chosen, format);
    return damaged ? STATUS_NEGATIVE : STATUS_DONE;
}

static Status run(const Arguments *arguments)
{
    const char *path = arguments_operand(arguments, 1);
    Error error;
    int number = 0;
    LevelFormat format;
    if (!arguments_int(arguments, "level", 1, INT_MAX, &number, &error) ||
        !collection_format_of(path, &format, &error))
        return output_refusal(&error);
    Collection *collection = library_open(arguments_operand(arguments, 0), &error);
    const Status status =
        collection ? convert(collection, number, path, format) : output_refusal(&error);
    collection_free(collection);
    return status;
}

const Command convert_command = {
    .name = "convert",
    .operands = "IN OUT",
    .summary = "Write levels as .xsb, .sok, .rle, .slc or .chf",
    .least_operands = 2,
    .most_operands = 2,
    .options = (const Option[]){{"level", "N", "convert only this level"}, {0}},
    .run = run,
};
