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
    {ACTION_HISTORY, {'t'}, N_("History"),                                                   \
     N_("The history: drag its bar, or go to a move"), "history"},                           \
    {ACTION_BY_PUSH, {',', '.'}, NULL,                                                       \
     N_("Back or forward in the history by a push"), "by-push"},                             \
    {ACTION_BY_BOX, {'[', ']'}, NULL, N_("Back or forward by a box"), "by-box"},             \
    {ACTION_REWIND, {K_HOME, K_END}, NULL, N_("Undo every move, or redo them all"), "ends"}, \
    {ACTION_SNAPSHOTS, {'f'}, N_("Snapshots"),                                               \
     N_("Snapshots, and the branches that you left"), "snapshots"},                          \
    {ACTION_TAKE_SNAPSHOT, {'+'}, NULL, N_("Take a snapshot"), "take-snapshot"},             \
    {ACTION_VIEW, {'z'}, N_("View"),                                                         \
     N_("Turn or mirror the view; show a grid or the dead squares"), "view"}
/* clang-format on */

/* False if the action is not one of these. */
bool long_work_act(CurrentLevel *current, const Event *event);
/* Where a key of ACTION_REWIND, ACTION_BY_PUSH or ACTION_BY_BOX leads in a line. */
size_t long_work_destination(const Snapshot *line, const Event *event);

#endif
