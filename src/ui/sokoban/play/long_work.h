/* The keys for long work on one level, which forward and reverse play share. */
#ifndef UI_SOKOBAN_PLAY_LONG_WORK_H
#define UI_SOKOBAN_PLAY_LONG_WORK_H

#include "ui/sokoban/play/current_level.h"

enum {
    ACTION_REWIND = ACTION_OWN,
    ACTION_BY_PUSH,
    ACTION_BY_BOX,
    ACTION_HISTORY,
    ACTION_SNAPSHOTS,
    ACTION_TAKE_SNAPSHOT,
    ACTION_VIEW,
    ACTION_AFTER_LONG_WORK /* a screen numbers its own from here */
};

/* clang-format off */
#define LONG_WORK_BINDINGS                                                                   \
    {ACTION_HISTORY, {'t'}, "History", "The history: drag its bar, or go to a move"},        \
    {ACTION_BY_PUSH, {',', '.'}, NULL, "Back or forward in the history by a push"},          \
    {ACTION_BY_BOX, {'[', ']'}, NULL, "Back or forward by a box"},                           \
    {ACTION_REWIND, {K_HOME, K_END}, NULL, "Undo every move, or redo them all"},             \
    {ACTION_SNAPSHOTS, {'f'}, "Snapshots", "Snapshots, and the branches that you left"},     \
    {ACTION_TAKE_SNAPSHOT, {'+'}, NULL, "Take a snapshot"},                                  \
    {ACTION_VIEW, {'z'}, "View", "Turn or mirror the view; show a grid or the dead squares"}
/* clang-format on */

/* False if the action is not one of these. */
bool long_work_act(CurrentLevel *current, const Event *event);
/* Where a key of ACTION_REWIND, ACTION_BY_PUSH or ACTION_BY_BOX leads in a line. */
size_t long_work_destination(const Snapshot *line, const Event *event);

#endif
