#include "ui/terminal/layouts.h"

#include <glib.h>

Key layouts_latin_key(Key character)
{
    static const char latin[] = "qwertyuiopasdfghjklzxcvbnm[],.";
    static const char *const layouts[] = {
        "йцукенгшщзфывапролдячсмитьхъбю",                       /* Russian */
        "           і               ї",                         /* where Ukrainian differs */
        " ςερτυθιοπασδφγηξκλζχψωβνμ",                           /* Greek */
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", /* Korean */
    };
    const Key lower = g_unichar_tolower(character);
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        const char *found = g_utf8_strchr(layouts[i], -1, lower);
        if (found) {
            const Key key = (Key)latin[g_utf8_pointer_to_offset(layouts[i], found)];
            return lower == character ? key : g_unichar_toupper(key);
        }
    }
    gunichar plain = 0; /* of an input method's full-width form */
    const bool is_wide_form =
        g_unichar_iswide(character) && g_unichar_fully_decompose(character, TRUE, &plain, 1) == 1;
    return is_wide_form && plain < 0x80 ? plain : 0;
}
