/* Changes to the level in hand that are more than a square, and what they do to its solutions. */
#include "ui/sokoban/editor/editor_state.h"

#include "base/memory.h"
#include "base/translate.h"
#include "sokoban/formats/any_list.h"
#include "sokoban/formats/reverse_list.h"
#include "ui/sokoban/common/paste.h"

#include <string.h>

static void put_entry(Editor *self, const CollectionEntry *entry)
{
    manuscript_put(editor_manuscript(self), editor_manuscript(self)->current, entry);
    editor_note_change(self);
}

void editor_set_board(Editor *self, Level board, bool continues_stroke)
{
    Manuscript *manuscript = editor_manuscript(self);
    const size_t solutions = self->solutions;
    CollectionEntry entry = *editor_entry(self);
    entry.level = board;
    entry.has_strays = false;
    if (continues_stroke)
        manuscript_amend(manuscript, manuscript->current, &entry);
    else
        manuscript_put(manuscript, manuscript->current, &entry);
    level_free(&board);
    editor_note_change(self);
    const KeyName undo = app_key_name(self->app, "undo", 'u');
    const KeyName prune = app_key_name(self->app, "prune", K_CTRL('x'));
    const size_t broken = solutions - MIN(self->solutions, solutions);
    if (broken == 1)
        app_notice(self->app, TONE_WARNING,
                   _("This breaks a stored solution. Press %s to undo, or %s to drop it."),
                   undo.text, prune.text);
    else if (broken > 1)
        app_notice(self->app, TONE_WARNING,
                   P_("This breaks %zu stored solution. Press %s to undo, or %s to drop it.",
                      "This breaks %zu stored solutions. Press %s to undo, or %s to drop them.",
                      broken),
                   broken, undo.text, prune.text);
}

void editor_mend_strays(Editor *self)
{
    if (!editor_entry(self)->has_strays)
        return;
    editor_set_board(self, level_copy(&editor_entry(self)->level), false);
    app_notice(self->app, TONE_WARNING, _("A stray character of this board has become floor."));
}

void editor_turn_level(Editor *self, int quarter_turns, bool mirrored)
{
    g_auto(CollectionEntry) entry = entry_copy(editor_entry(self));
    solutions_turn_with_level(&entry, quarter_turns, mirrored);
    put_entry(self, &entry);
}

void editor_tidy(Editor *self)
{
    Level tidy;
    Error problem;
    if (!drawing_tidy(&editor_entry(self)->level, &tidy, &problem)) {
        app_notice(self->app, TONE_BAD, _("Only a playable level can be tidied: %s."),
                   problem.message);
        return;
    }
    app_notice(self->app, TONE_GOOD, _("The level has just the walls that it needs."));
    editor_set_board(self, tidy, false);
}

void editor_copy_level(Editor *self)
{
    CollectionEntry entry = draft_credited(self->draft, editor_manuscript(self)->current);
    char nothing[] = "";
    const Collection alone = {
        .title = nothing, .author = nothing, .comments = nothing, .entries = &entry, .count = 1};
    g_auto(Text) text = {0};
    Error error;
    if (collection_write_text(&alone, FORMAT_SOK, &text, NULL, &error)) {
        app_copy(self->app, text.bytes);
        app_notice(self->app, TONE_GOOD, _("The level is on the clipboard."));
    } else {
        app_notice(self->app, TONE_BAD, _("Not copied: %s."), error.message);
    }
}

void editor_store_solution(Editor *self, const char *steps, Finder finder)
{
    g_auto(CollectionEntry) entry = entry_copy(editor_entry(self));
    if (solutions_store(&entry, steps, finder)) {
        put_entry(self, &entry);
        app_notice(self->app, TONE_GOOD, _("The solution is stored with the level."));
    } else {
        app_notice(self->app, TONE_PLAIN, _("The level already has a solution that is as short."));
    }
}

void editor_drop_broken_solutions(Editor *self)
{
    g_auto(CollectionEntry) entry = entry_copy(editor_entry(self));
    const size_t dropped = solutions_drop_broken(&entry);
    put_entry(self, &entry);
    if (dropped == 0)
        app_notice(self->app, TONE_PLAIN, _("No stored solution is broken."));
    else
        app_notice(
            self->app, TONE_PLAIN,
            P_("%zu broken solution is dropped.", "%zu broken solutions are dropped.", dropped),
            dropped);
}

static bool build_level(Editor *self, const char *steps, Error *error)
{
    g_auto(CollectionEntry) entry = entry_copy(editor_entry(self));
    Level built;
    if (!drawing_from_moves(steps, &built, error))
        return false;
    level_free(&entry.level);
    entry.level = built;
    entry.has_strays = false;
    solutions_drop_broken(&entry);
    solutions_store(&entry, steps, FOUND_BY_AUTHOR);
    put_entry(self, &entry);
    app_notice(self->app, TONE_GOOD, _("This is the smallest level that those moves solve."));
    return true;
}

bool editor_build_from_moves(Editor *self, const char *moves, Error *error)
{
    MoveList list = {0};
    const bool built =
        move_list_read(moves, NULL, &list, error) && build_level(self, list.steps, error);
    g_free(list.steps);
    return built || error_set(error, _("No level fits those moves: %s."), error->message);
}

/* Moves that win the level in hand are its solution; any others describe a level of their own. */
static bool paste_moves(Editor *self, const char *text)
{
    MoveList list = {0};
    if (is_reverse_list(text) ? !reverse_list_read(text, &list, NULL)
                              : !move_list_read_loosely(text, NULL, &list, NULL))
        return false;
    g_autofree char *steps = list.steps;
    g_auto(Text) spelled = {0};
    SokobanReplay replay;
    Error error;
    if (any_list_replay(&editor_entry(self)->level, &list, &replay, &spelled, NULL) &&
        replay.solved)
        editor_store_solution(self, spelled.bytes, FOUND_BY_AUTHOR);
    else if (list.reverse)
        app_notice(self->app, TONE_BAD, _("Those pulls do not lead to the start of this level."));
    else if (!editor_build_from_moves(self, steps, &error))
        app_notice(self->app, TONE_BAD, "%s", error.message);
    return true;
}

/* The notes above a lone level are about that level. */
static CollectionEntry pasted_entry(const Collection *pasted, size_t index)
{
    CollectionEntry borrowed = pasted->entries[index];
    borrowed.author = *borrowed.author ? borrowed.author : pasted->author;
    borrowed.has_strays = false;
    CollectionEntry entry = entry_copy(&borrowed);
    if (pasted->count == 1)
        entries_put_comment_first(&entry, pasted->comments);
    return entry;
}

void editor_paste(Editor *self, const char *text, bool replaces)
{
    Manuscript *manuscript = editor_manuscript(self);
    Error error;
    g_autoptr(Collection) pasted = paste_read_levels(self->app, text, _("the paste"), &error);
    if (!pasted) {
        if (!replaces || !paste_moves(self, text))
            app_notice(self->app, TONE_BAD, "%s", error.message);
        return;
    }
    const guint before = manuscript->played;
    size_t taken = 0;
    for (size_t i = 0; i < pasted->count; i++) {
        g_auto(CollectionEntry) entry = pasted_entry(pasted, i);
        if (entry.level.width == 0) {
            app_notice(self->app, TONE_BAD, _("Pasted level %zu is left out: %s."), i + 1,
                       pasted->entries[i].problem);
            continue;
        }
        const bool changed = replaces && taken == 0
                                 ? manuscript_put(manuscript, manuscript->current, &entry)
                                 : manuscript_insert(manuscript, manuscript->current + 1, &entry);
        if (changed && manuscript->played > before + 1)
            manuscript_join(manuscript);
        taken += changed || taken == 0;
    }
    if (taken > 1 && taken == pasted->count)
        app_notice(self->app, TONE_GOOD,
                   P_("%zu level is pasted.", "%zu levels are pasted.", taken), taken);
    editor_note_change(self);
}
