/* The lines of play that are kept for one level, keyed by level_fingerprint: snapshots, which the
 * player names, and branches, which are lines that were left for another.
 *
 * Changes are merged into the stored file one by one, so two copies of the program keep each
 * other's. A snapshot is known by its content: adding it twice, as by importing a file again,
 * keeps one. */
#ifndef PLAY_SOKOBAN_SNAPSHOTS_H
#define PLAY_SOKOBAN_SNAPSHOTS_H

#include "puzzlegames/sokoban.h"
#include "store/store.h"

typedef struct {
    char *name;    /* NULL for a branch */
    char *steps;   /* in standard spelling; if `reverse`, as reverse_rules spell them */
    size_t played; /* the rest of the steps can be redone */
    bool reverse;
    bool helped;
    int64_t time; /* when it was kept, in Unix seconds; 0 stands for now */
} Snapshot;

/* Reads a SOK move list, forward or reverse, and replays all of it on the level. Steps after a
 * forward win are dropped. It sets `steps`, `played` and `reverse`, and may run on a worker. */
bool snapshot_read_moves(Snapshot *snapshot, const Level *level, const char *moves, Error *error);
/* Adds it as SOK spells it: "ruuLLL*ulD" or "[ull]uU". */
void snapshot_write_moves(const Snapshot *snapshot, Text *moves);
/* A game at the snapshot's position, without the part to redo; NULL if it does not replay. */
Game *snapshot_game(const Snapshot *snapshot, const Level *level, Error *error);
void snapshot_clear(Snapshot *snapshot);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Snapshot, snapshot_clear)

typedef struct Snapshots Snapshots;

/* Reads one file, if there is one. Without a store nothing is read or saved. */
Snapshots *snapshots_open(Store *store, const Level *level);
/* Stores the changes so far: call it once after any number of them. */
void snapshots_save(Snapshots *snapshots);
/* Saves, and takes in what other copies of the program have changed. */
void snapshots_refresh(Snapshots *snapshots);
/* Saves. */
void snapshots_close(Snapshots *snapshots);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Snapshots, snapshots_close)

/* The board that the stored lines belong to, as level_write gives it; NULL if there are none. */
char *snapshots_rows(Store *store, uint64_t fingerprint);

/* Oldest first. A pointer is valid until that snapshot is removed, or the next refresh. */
size_t snapshots_count(const Snapshots *snapshots);
const Snapshot *snapshots_at(const Snapshots *snapshots, size_t index);
/* How many lines of the file could not be read. They stay in it. */
size_t snapshots_unreadable(const Snapshots *snapshots);

/* Adds a copy; false if it is there already. A branch is also there if a longer one runs through
 * it, and it replaces those that it runs through. Help never displaces the player's own. */
bool snapshots_add(Snapshots *snapshots, const Snapshot *snapshot);
/* A branch that is given a name becomes a snapshot. */
void snapshots_rename(Snapshots *snapshots, const Snapshot *snapshot, const char *name);
void snapshots_remove(Snapshots *snapshots, const Snapshot *snapshot);

/* How the player has turned the view of this level: quarter turns, plus 4 if mirrored first. */
int snapshots_view(const Snapshots *snapshots);
void snapshots_set_view(Snapshots *snapshots, int view);

#endif
