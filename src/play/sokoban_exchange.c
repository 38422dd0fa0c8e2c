#include "play/sokoban_exchange.h"

#include "base/str.h"
#include "puzzlegames/sokoban.h"
#include "sokoban/move_list.h"

#include <stdlib.h>

static SolutionVerdict import_list(SokobanProgress *progress, const Level *level, const char *moves,
                                   Error *error)
{
    MoveList list;
    if (!move_list_read(moves, NULL, &list, error))
        return SOLUTION_REFUSED;
    const SolutionVerdict verdict = sokoban_progress_add(progress, level, list.steps, true);
    SokobanReplay replay;
    if (verdict == SOLUTION_REFUSED && sokoban_replay(level, list.steps, &replay, NULL, error))
        error_set(error, "the moves do not solve the level");
    free(list.steps);
    return verdict;
}

ImportReport sokoban_progress_import(SokobanProgress *progress, const Collection *collection)
{
    ImportReport report = {0};
    for (size_t i = 0; i < collection->count; i++) {
        const CollectionEntry *entry = &collection->entries[i];
        for (size_t j = 0; j < entry->move_list_count; j++) {
            const StoredMoves *stored = &entry->move_lists[j];
            Error why;
            const SolutionVerdict verdict =
                import_list(progress, &entry->level, stored->moves, &why);
            report.solutions += verdict != SOLUTION_REFUSED;
            report.bests += verdict == SOLUTION_BEST;
            if (verdict == SOLUTION_REFUSED && report.refused++ == 0) {
                error_locate(&why, entry->file, stored->line);
                report.first_refusal = why;
            }
        }
    }
    sokoban_progress_save(progress);
    return report;
}

static void add_solution(CollectionEntry *entry, const BestSolution *solution)
{
    char *title = str_format("Solution %zu/%zu", solution->moves, solution->pushes);
    collection_add_moves(entry, title, solution->steps);
    free(title);
}

Collection *sokoban_progress_export(SokobanProgress *progress, const Collection *collection)
{
    Collection *solved = collection_new(collection->name);
    str_replace(&solved->title, collection->title);
    str_replace(&solved->author, collection->author);
    for (size_t i = 0; i < collection->count; i++) {
        const CollectionEntry *entry = &collection->entries[i];
        const LevelRecord *record =
            entry->problem ? NULL
                           : sokoban_progress_record(progress, level_fingerprint(&entry->level));
        if (!record)
            continue;
        CollectionEntry *copy = collection_add(solved, &entry->level, entry->title);
        str_replace(&copy->author, entry->author);
        add_solution(copy, &record->by_moves);
        if (!str_equal(record->by_moves.steps, record->by_pushes.steps))
            add_solution(copy, &record->by_pushes);
    }
    return solved;
}
