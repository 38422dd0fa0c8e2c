#include "cli/diagnostics.h"

#include "cli/output.h"

bool diagnostics_report_level(const Collection *collection, int number)
{
    Error error;
    const bool bad = !collection_playable(collection, number, &error);
    if (bad)
        output_error(&error);
    return bad;
}

bool diagnostics_report(const Collection *collection)
{
    bool damaged = collection->warning_count > 0;
    for (int number = 1; (size_t)number <= collection->count; number++)
        damaged |= diagnostics_report_level(collection, number);
    for (size_t i = 0; i < collection->warning_count; i++) {
        Error warning;
        error_set(&warning, "%s", collection->warnings[i]);
        output_error(&warning);
    }
    return damaged;
}
