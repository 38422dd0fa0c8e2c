/* Which language people are addressed in. It holds for the whole process. */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

typedef struct {
    const char *code;    /* as a catalogue in po/ is named */
    const char *name;    /* in the language itself */
    const char *serving; /* other locales whose users read it, divided by spaces */
} Language;

#define LANGUAGE_ENGLISH "en"

/* Those that come with the program. The last is followed by {0}. */
extern const Language languages[];

/* Takes the character set and the language from the environment. Call it before any thread starts.
 */
void language_start(void);
/* A code, or "" for the locale's language. Outside a UTF-8 locale it stays English. */
void language_choose(const char *code);

#endif
