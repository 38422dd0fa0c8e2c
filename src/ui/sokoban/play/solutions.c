#include "ui/sokoban/play/solutions.h"

#include "base/memory.h"
#include "base/translate.h"
#include "sokoban/rules/line.h"
#include "ui/sokoban/play/replay_screen.h"
#include "ui/sokoban/play/shorten_screen.h"

#include <glib.h>
#include <string.h>

/* The menu waits while the file's lists are replayed. */
static const double checking_seconds = 0.25;

/* NULL unless the collection has been read, and holds the level. */
static const CollectionEntry *entry_in_file(const Solutions *self)
{
    const Collection *collection = self->navigation->collection;
    const Session *session = puzzle_session(self->current->puzzle);
    return collection ? collection_entry(collection, level_session_find(session, collection), NULL)
                      : NULL;
}

static GStrvBuilder *begin_clues(const Solutions *self)
{
    const CollectionEntry *entry = entry_in_file(self);
    const char *source = current_detail(self->current, DETAIL_SOURCE);
    GStrvBuilder *clues = g_strv_builder_new();
    g_strv_builder_add(clues, game_start(current_game(self->current)));
    g_strv_builder_add(clues, source && !entry ? source : "");
    for (size_t i = 0; entry && i < entry->move_list_count; i++)
        g_strv_builder_add(clues, entry->move_lists[i].moves);
    return clues;
}

GStrv solutions_list_file_clues(const Solutions *self)
{
    g_autoptr(GStrvBuilder) clues = begin_clues(self);
    return g_strv_builder_end(clues);
}

GStrv solutions_list_clues(const Solutions *self)
{
    const CurrentLevel *current = self->current;
    g_autoptr(GStrvBuilder) clues = begin_clues(self);
    const BestSolution *list[RECORD_SOLUTIONS];
    const LevelRecord *record = current_record(current);
    for (size_t i = record ? sokoban_record_list(record, list) : 0; i-- > 0;)
        g_strv_builder_add(clues, list[i]->steps);
    for (size_t i = 0; i < snapshots_count(current->branches.snapshots); i++) {
        const Snapshot *line = snapshots_at(current->branches.snapshots, i);
        if (!line->reverse)
            g_strv_builder_add(clues, line->steps);
    }
    return g_strv_builder_end(clues);
}

static void free_replay(void *replay)
{
    snapshot_clear(replay);
    g_free(replay);
}

static void add_replay(Solutions *self, const char *steps, bool helped, const char *whose)
{
    for (guint i = 0; i < self->replays->len; i++)
        if (g_str_equal(((const Snapshot *)self->replays->pdata[i])->steps, steps))
            return;
    const LineCount count = line_count(steps, strlen(steps));
    /* Translators: moves, pushes, and whose solution it is, such as "your own". */
    char *label = g_strdup_printf(_("%zu/%zu, %s"), count.moves, count.pushes, whose);
    const Snapshot line = {.name = label, .steps = g_strdup(steps), .helped = helped};
    g_ptr_array_add(self->replays, g_memdup2(&line, sizeof line));
}

static void list_replays(Solutions *self)
{
    g_clear_pointer(&self->replays, g_ptr_array_unref);
    self->replays = g_ptr_array_new_with_free_func(free_replay);
    self->first_shown = 0;
    const BestSolution *list[RECORD_SOLUTIONS];
    const LevelRecord *record = current_record(self->current);
    const size_t count = record ? sokoban_record_list(record, list) : 0;
    for (size_t i = 0; i < count; i++)
        add_replay(self, list[i]->steps, list[i]->helped,
                   list[i]->optimized ? _("optimised")
                   : list[i]->helped  ? _("with help")
                                      : _("your own"));
    const CollectionEntry *entry = entry_in_file(self);
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, checking_seconds, SIZE_MAX);
    for (size_t i = 0; entry && i < entry->move_list_count && !budget_spent(&budget); i++) {
        g_autofree char *steps = import_solution(&entry->level, entry->move_lists[i].moves);
        if (steps)
            add_replay(self, steps, true, _("in the file"));
    }
}

static void offer_replays(void *owner);

static void replay(void *owner, int button)
{
    Solutions *self = owner;
    if (button == REPLAYS_A_PAGE) {
        self->first_shown += REPLAYS_A_PAGE;
        offer_replays(self);
    } else if (button != DIALOG_DISMISSED) {
        const Snapshot *chosen = self->replays->pdata[self->first_shown + (guint)button];
        replay_screen_open(self->current, chosen->steps, chosen->helped);
    }
}

static void offer_replays(void *owner)
{
    Solutions *self = owner;
    if (self->replays->len == 1) {
        replay(self, 0);
        return;
    }
    Dialog dialog = {
        .title = _("Replay"), .text = _("Moves/pushes"), .chosen = replay, .owner = self};
    for (guint i = 0; i < DIALOG_BUTTONS && self->first_shown + i < self->replays->len; i++) {
        const Snapshot *shown = self->replays->pdata[self->first_shown + i];
        dialog.buttons[i] = i == REPLAYS_A_PAGE ? (DialogButton){_("More"), 'm'}
                                                : (DialogButton){shown->name, (Key)('1' + i)};
    }
    dialog_open(self->current->app, &dialog);
}

static void start_shortening(void *owner)
{
    const Solutions *self = owner;
    shorten_screen_open(self->current->context, &self->current->start,
                        current_title(self->current).text,
                        snapshots_view(self->current->branches.snapshots));
}

static void start_import(void *owner)
{
    Solutions *self = owner;
    transfer_offer_import(&self->transfer);
}

static void start_export(void *owner)
{
    Solutions *self = owner;
    transfer_offer_export(&self->transfer);
}

static void describe(const BestSolution *solution, Text *text)
{
    g_autofree char *moves =
        g_strdup_printf(P_("%zu move", "%zu moves", solution->moves), solution->moves);
    g_autofree char *pushes =
        g_strdup_printf(P_("%zu push", "%zu pushes", solution->pushes), solution->pushes);
    text_add_char(text, '\n');
    /* Translators: "4 moves", then "1 push". */
    text_addf(text, C_("moves and pushes", "%s, %s"), moves, pushes);
    if (solution->helped)
        text_addf(text, "\n%s", solution->optimized ? _("(optimised)") : _("(with help)"));
}

static void offer_menu(void *owner)
{
    Solutions *self = owner;
    list_replays(self);
    const LevelRecord *record = current_record(self->current);
    const bool has_two = record && !g_str_equal(record->by_moves.steps, record->by_pushes.steps);
    const Choice choices[] = {
        {{self->replays->len > 0 ? _("Replay") : NULL, 'v'}, offer_replays},
        {{record ? _("Shorten") : NULL, 'z'}, start_shortening},
        {{_("Import"), 'i'}, start_import},
        {{app_is_kiosk(self->current->app) ? NULL : _("Export"), 'e'}, start_export},
    };
    g_auto(Text) text = {0};
    text_add(&text, record ? _("The best so far:") : _("You have not solved this level yet."));
    if (record)
        describe(&record->by_moves, &text);
    else if (self->replays->len > 0)
        text_addf(&text, "\n%s", _("Its file holds a solution."));
    if (has_two)
        describe(&record->by_pushes, &text);
    current_offer(self->current,
                  (Dialog){.title = _("Solutions"), .text = text_string(&text), .owner = self},
                  choices, G_N_ELEMENTS(choices));
}

void solutions_offer(Solutions *self)
{
    self->transfer.current = self->current;
    self->transfer.navigation = self->navigation;
    navigation_read(self->navigation, offer_menu, self);
}

void solutions_free(Solutions *self)
{
    g_clear_pointer(&self->replays, g_ptr_array_unref);
    transfer_free(&self->transfer);
}
