/* Saves of every game, settings and records. What reads must also write and read back alike. */
#include "play/records.h"
#include "play/session.h"
#include "puzzlegames/checkers.h"
#include "puzzlegames/slide.h"
#include "puzzlegames/sokoban.h"
#include "puzzlegames/swap.h"

#include <glib.h>
#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_save(const Document *save, const GameRules *rules)
{
    Error error;
    Session *session = session_read(save, rules, &error);
    if (!session)
        return;
    Document written = {0};
    session_write(session, &written);
    Session *again = session_read(&written, rules, &error);
    if (!again || game_history_played(again->game) != game_history_played(session->game))
        abort();
    while (game_undo(again->game)) {
    }
    Text position = {0};
    game_write_position(again->game, &position);
    if (!g_str_equal(text_string(&position), game_start(session->game)))
        abort();
    text_free(&position);
    document_free(&written);
    session_free(again);
    session_free(session);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const formats[] = {"save", "settings", "records"};
    const GameRules *const rules[] = {&slide_rules, &swap_rules, &sokoban_rules, &checkers_rules};
    Text bytes = {0};
    text_add_bytes(&bytes, data, size);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        Document document = {0};
        Document merged = {0};
        if (document_read(&bytes, "input", formats[i], 1, &document, NULL) != DOCUMENT_READ)
            continue;
        for (size_t game = 0; game < G_N_ELEMENTS(rules); game++)
            check_save(&document, rules[game]);
        records_merge(&merged, &document);
        document_overlay(&merged, &document);
        document_free(&merged);
        document_free(&document);
    }
    text_free(&bytes);
    return 0;
}
