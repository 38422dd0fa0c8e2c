#include "base/memory.h"
#include "play/sokoban/snapshots.h"
#include "sokoban/rules/reverse.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

/* What is read is written so that it reads the same, and any solution that it gives wins. */
static void check(const Level *level, const Snapshot *snapshot)
{
    g_auto(Text) written = {0};
    g_auto(Snapshot) again = {0};
    snapshot_write_moves(snapshot, &written);
    if (!snapshot_read_moves(&again, level, text_string(&written), NULL) ||
        again.played != snapshot->played || !g_str_equal(again.steps, snapshot->steps))
        abort();
    Game *game = snapshot_game(snapshot, level, NULL);
    g_auto(Text) solution = {0};
    SokobanReplay replay;
    if (snapshot->reverse && reverse_meet(game, "", &solution) &&
        !(sokoban_replay(level, text_string(&solution), &replay, NULL, NULL) && replay.solved))
        abort();
    game_free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    g_auto(Text) text = {0};
    g_auto(Snapshot) snapshot = {0};
    Level level;
    Error error;
    text_add_bytes(&text, bytes, count);
    level_read("-#######|##-----#|#-@$-.-#|#--*---#|#------#|########", &level, NULL);
    if (snapshot_read_moves(&snapshot, &level, text_string(&text), &error))
        check(&level, &snapshot);
    level_free(&level);
    return 0;
}
