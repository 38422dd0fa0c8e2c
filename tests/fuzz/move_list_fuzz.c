#include "puzzlegames/sokoban.h"
#include "sokoban/formats/move_list.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    Text text = {0};
    MoveList list;
    Error error;
    text_add_bytes(&text, bytes, count);
    if (move_list_read_loosely(text_string(&text), "moves", &list, &error)) {
        if (list.played > strlen(list.steps) || list.steps[strspn(list.steps, "lurdLURD")])
            abort();
        Level level;
        SokobanReplay replay;
        level_read("######|#----#|#-$*-#|#-@-.#|#----#|######", &level, NULL);
        sokoban_replay(&level, list.steps, &replay, NULL, &error);
        level_free(&level);
        free(list.steps);
    }
    text_free(&text);
    return 0;
}
