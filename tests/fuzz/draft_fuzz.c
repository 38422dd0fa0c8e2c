/* Any text as a stored draft. Its history must be safe to walk, and what it writes must read. */
#include "base/memory.h"
#include "play/sokoban/draft_document.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_auto(Text) bytes = {0};
    g_auto(Document) document = {0};
    text_add_bytes(&bytes, data, size);
    if (document_read(&bytes, "input", "draft", 1, &document, NULL) != DOCUMENT_READ)
        return 0;
    g_autoptr(Draft) draft = draft_read(&document, NULL);
    if (!draft)
        return 0;
    while (manuscript_undo(&draft->manuscript)) {
    }
    while (manuscript_redo(&draft->manuscript)) {
    }
    g_auto(Document) written = {0};
    draft_write(draft, &written);
    g_autoptr(Draft) again = draft_read(&written, NULL);
    if (!again || manuscript_count(&again->manuscript) != manuscript_count(&draft->manuscript))
        abort();
    return 0;
}
