#include "play/sokoban/caption.h"

#include "base/memory.h"
#include "base/str.h"
#include "sokoban/rules/line.h"

#include <string.h>

/* These words are part of the file format, and are never translated. */
#define HELPED_MARK "(with help)"
#define OPTIMIZED_MARK "(optimized)"
#define DATE_KEY "Date: "

static const char *const kind_words[] = {[WORK_SOLUTION] = "Solution",
                                         [WORK_SAVED_GAME] = "SaveGame",
                                         [WORK_SNAPSHOT] = "Snapshot",
                                         [WORK_BRANCH] = "Snapshot/Branch"};

void caption_write(CollectionEntry *entry, const Work *work)
{
    const Snapshot *line = &work->line;
    const LineCount count = line_count(line->steps, line->played);
    g_auto(Text) title = {0};
    text_addf(&title, "%s %zu/%zu", kind_words[work->kind], count.moves, count.pushes);
    if (line->helped)
        text_addf(&title, " %s", work->optimized ? OPTIMIZED_MARK : HELPED_MARK);
    if (line->name) /* in quotes, no name is taken for moves or for a mark */
        text_addf(&title, " \"%s\"", line->name);
    g_auto(Text) moves = {0};
    snapshot_write_moves(line, &moves);
    collection_add_moves(entry, text_string(&title), text_string(&moves));

    g_autoptr(GDateTime) time = line->time > 0 ? g_date_time_new_from_unix_utc(line->time) : NULL;
    g_autofree char *note = time ? g_date_time_format(time, DATE_KEY "%FT%TZ") : NULL;
    if (note)
        str_replace(&entry->move_lists[entry->move_list_count - 1].comments, note);
}

static int64_t read_time(const char *comments)
{
    const char *key = strstr(comments, DATE_KEY);
    const char *value = key ? key + strlen(DATE_KEY) : "";
    g_autofree char *date = g_strndup(value, strcspn(value, "\n"));
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(date, NULL);
    return time ? MAX(g_date_time_to_unix(time), 0) : 0;
}

static bool starts_with(const char *title, const char *word)
{
    return g_ascii_strncasecmp(title, word, strlen(word)) == 0;
}

void caption_read(const StoredMoves *list, bool wins, Work *work)
{
    const char *title = list->title;
    const char *opening = strchr(title, '"');
    const char *closing = strrchr(title, '"');
    const bool is_named = starts_with(title, kind_words[WORK_SNAPSHOT]) && opening != closing;
    g_autofree char *marks = g_ascii_strdown(title, is_named ? opening - title : -1);
    /* Other programs name their tool: "Solution 230/97 (YASO 2.1 Optimizer)". */
    work->optimized = strstr(marks, "optimiz") || strstr(marks, "optimis") ||
                      strstr(list->comments, "Optimizer:");
    work->line.helped = work->optimized || strstr(marks, HELPED_MARK) || strstr(marks, "solver") ||
                        strstr(list->comments, "Solver:");
    work->line.time = read_time(list->comments);
    if (is_named) {
        work->kind = WORK_SNAPSHOT;
        work->line.name = g_strndup(opening + 1, (size_t)(closing - opening - 1));
    } else if (starts_with(title, kind_words[WORK_BRANCH])) {
        work->kind = WORK_BRANCH;
    } else if (wins) {
        work->kind = WORK_SOLUTION;
    } else {
        const bool is_game =
            starts_with(title, kind_words[WORK_SAVED_GAME]) || starts_with(title, "Saved game");
        work->kind = is_game ? WORK_SAVED_GAME : WORK_SNAPSHOT;
        work->line.name = !work->line.reverse && strstr(marks, "solution")
                              ? g_strdup_printf("%s (unfinished)", title)
                              : g_strdup(*title ? title : "Imported");
    }
}
