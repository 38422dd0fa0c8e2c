#include "play/sokoban/exchange.h"

#include "base/memory.h"
#include "base/str.h"
#include "puzzlegames/sokoban.h"
#include "sokoban/formats/move_list.h"

#include <glib.h>
#include <stdlib.h>

/* Adds the steps up to the win. */
static bool check_list(const Level *level, const char *moves, Text *steps, Error *error)
{
    MoveList list;
    if (!move_list_read(moves, NULL, &list, error))
        return false;
    SokobanReplay replay;
    if (sokoban_replay(level, list.steps, &replay, NULL, error))
        error_set(error, "the moves do not solve the level");
    text_add_bytes(steps, list.steps, replay.moves_to_win);
    free(list.steps);
    return replay.moves_to_win > 0;
}

SolutionCheck sokoban_check_solutions(Collection *collection, const Budget *budget)
{
    SolutionCheck check = {0};
    size_t total = 0;
    for (size_t i = 0; i < collection->count; i++) {
        const CollectionEntry *entry = &collection->entries[i];
        for (size_t j = 0; j < entry->move_list_count; j++) {
            StoredMoves *stored = &entry->move_lists[j];
            Text steps = {0};
            Error why;
            if (total > MEBIBYTES(COLLECTION_MAX_MIB))
                error_set(&why, "the solutions pass the limit of %d MiB", COLLECTION_MAX_MIB);
            else if (budget_spent(budget))
                error_set(&why, "there was no time left to check these moves");
            else
                check.solutions += check_list(&entry->level, stored->moves, &steps, &why);
            if (steps.length == 0 && check.refused++ == 0) {
                error_locate(&why, entry->file, stored->line);
                check.first_refusal = why;
            }
            total += steps.length;
            free(stored->moves);
            stored->moves = text_take(&steps);
        }
    }
    return check;
}

size_t sokoban_progress_import(SokobanProgress *progress, const Collection *collection)
{
    size_t bests = 0;
    for (size_t i = 0; i < collection->count; i++) {
        const CollectionEntry *entry = &collection->entries[i];
        for (size_t j = 0; j < entry->move_list_count; j++) {
            const char *steps = entry->move_lists[j].moves;
            bests += *steps &&
                     sokoban_progress_add(progress, &entry->level, steps, true) == SOLUTION_BEST;
        }
    }
    sokoban_progress_save(progress);
    return bests;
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
        const BestSolution *list[RECORD_SOLUTIONS];
        const size_t count = sokoban_record_list(record, list);
        for (size_t j = 0; j < count; j++) {
            g_autofree char *title =
                g_strdup_printf("Solution %zu/%zu", list[j]->moves, list[j]->pushes);
            collection_add_moves(copy, title, list[j]->steps);
        }
    }
    return solved;
}
