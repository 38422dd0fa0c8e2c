#include "base/file.h"
#include "base/memory.h"
#include "base/paths.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "play/sokoban/library.h"
#include "sokoban/formats/entries.h"

#include <glib.h>
#include <limits.h>

/* Whatever the conversion dropped would be gone for good. */
static bool is_another_file(const Collection *collection, const char *path, Error *error)
{
    g_autofree char *absolute = path_absolute(path);
    for (size_t i = 0; i < collection->file_count; i++) {
        g_autofree char *input = path_absolute(collection->files[i]);
        if (g_str_equal(absolute, input))
            return error_set(error, _("%s: it is being converted; name another file"), path);
    }
    return true;
}

static void report_written(const char *path, size_t written)
{
    Error line;
    error_set(&line, P_("Wrote %zu level to %s", "Wrote %zu levels to %s", written), written, path);
    puts(line.message);
}

static void report_dropped(const char *path, const Dropped *dropped)
{
    g_auto(Text) lost = {0};
    collection_describe_dropped(dropped, &lost);
    if (lost.length > 0) {
        Error line;
        file_error(&line, path, 0, _("dropped what this format cannot hold: %s"), lost.bytes);
        output_error(&line);
    }
}

/* Such a level may look sound in the new file, where nothing shows that it was guessed at. */
static void report_strays(const Collection *written, LevelFormat format)
{
    for (size_t i = 0; i < written->count; i++) {
        const CollectionEntry *entry = &written->entries[i];
        if (!entry->has_strays || !collection_format_holds(format, &entry->level, NULL))
            continue;
        Error warning;
        error_set(&warning,
                  _("this level was written with floor in place of its stray characters"));
        error_locate(&warning, entry->file, entry->problem_line);
        output_error(&warning);
    }
}

static bool choose_levels(Collection *chosen, int number, const char *path, LevelFormat format,
                          Error *error)
{
    if (number > 0) {
        if (!collection_entry(chosen, number, error))
            return false;
        chosen->entries += number - 1;
        chosen->count = 1;
    }
    return format != FORMAT_CHF || chosen->count <= 1 ||
           error_set(error, _("%s: a .chf file holds one level, not %zu; choose one with --level"),
                     path, chosen->count);
}

static Status run(const Arguments *arguments, Error *error)
{
    const char *path = arguments->operands[1];
    int number = 0; /* all the levels */
    const bool prints = g_str_equal(path, "-");
    LevelFormat format = FORMAT_SOK;
    if (!arguments_int(arguments, "level", 1, INT_MAX, &number, error) ||
        !(prints || collection_format_of(path, &format, error)))
        return STATUS_UNUSABLE;
    g_autoptr(Collection) collection = library_open(arguments->operands[0], error);
    if (!collection)
        return STATUS_UNUSABLE;
    Collection chosen = *collection; /* borrowed */
    if (!choose_levels(&chosen, number, path, format, error) ||
        !is_another_file(collection, path, error))
        return STATUS_UNUSABLE;
    const bool damaged =
        number > 0 ? output_level_problem(collection, number) : output_problems(collection);
    Dropped dropped;
    g_auto(Text) text = {0};
    if (prints ? !collection_write_text(&chosen, format, &text, &dropped, error)
               : !collection_write(&chosen, path, &dropped, error))
        return STATUS_UNUSABLE;
    if (prints)
        fputs(text_string(&text), stdout);
    else
        report_written(path, chosen.count - dropped.levels);
    report_dropped(prints ? _("standard output") : path, &dropped);
    report_strays(&chosen, format);
    return damaged ? STATUS_NEGATIVE : STATUS_DONE;
}

const Command convert_command = {
    .name = "convert",
    .operands = "IN OUT",
    .summary = N_("Write levels as .xsb, .sok, .rle, .slc or .chf"),
    .least_operands = 2,
    .most_operands = 2,
    .options = (const Option[]){{"level", "N", N_("convert only this level")}, {0}},
    .run = run,
};
