/* A draft as a stored document, with as much of its undo history as is worth the room. */
#ifndef PLAY_SOKOBAN_DRAFT_DOCUMENT_H
#define PLAY_SOKOBAN_DRAFT_DOCUMENT_H

#include "play/session.h"
#include "play/sokoban/draft.h"

#define DRAFT_PATH_KEY "file"

void draft_write(const Draft *draft, Document *document);
Draft *draft_read(const Document *document, Error *error);
/* The first format: a session of editor_rules for one level. NULL unless it has unsaved changes;
 * otherwise the session is marked as having none. */
Draft *draft_from_session(Session *session);

#endif
