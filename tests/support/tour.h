/* A walk through screens in another language, which fails on text that is cut or left in English.
 * Add each as tcase_add_loop_test(tests, name, 0, TOUR_LANGUAGES), and start it with
 * tour_begin(_i). If TOUR_PHOTOS names a folder, each stop is kept there as NAME.LANGUAGE.ans,
 * colours and all. */
#ifndef SUPPORT_TOUR_H
#define SUPPORT_TOUR_H

#include "base/translate.h"
#include "support/pane.h"

enum { TOUR_PSEUDO, TOUR_SIMPLIFIED, TOUR_TRADITIONAL, TOUR_LANGUAGES };

/* From here on, programs that the test starts speak that language, and so does _() in the test. */
void tour_begin(int language);
/* And English again. */
void tour_end(void);
/* Words that rightly stay as they are, such as a name that the test typed; divided by spaces. */
void tour_allow(const char *words);

/* Each waits for a translated message, such as _("Moves %d"): for the start of its longest part
 * between conversions. A stop then checks the screen. All return the screen. */
const char *tour_wait(Pane *pane, const char *message);
const char *tour_stop(Pane *pane, const char *name, const char *message);
/* For a screen whose messages rightly show in part, because they scroll or lie under a dialog. */
const char *tour_stop_with_hidden_text(Pane *pane, const char *name, const char *message);
/* For what a command printed. */
void tour_check_text(const char *text);

#endif
