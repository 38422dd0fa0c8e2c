#include "ui/slide/preferences.h"

#include "base/translate.h"
#include "ui/widgets/form.h"

enum { SCHEME, MOUSE, PREFERENCE_COUNT };
enum { VALUE_COUNT = 3 };

static const struct {
    const char *key;
    const char *values[VALUE_COUNT]; /* as they are stored */
    const char *label;
    const char *choices[VALUE_COUNT];
    const char *help;
} preferences[PREFERENCE_COUNT] = {
    [SCHEME] = {"slide.colours",
                {"plain", "rows", "fringe"},
                N_("Colours"),
                {N_("plain"), N_("by row"), N_("by fringe")},
                N_("A fringe is a top row with its left column.")},
    [MOUSE] = {"slide.mouse",
               {"click", "drag", "hover"},
               N_("Tiles slide"),
               {N_("on a click"), N_("as the mouse drags"), N_("as the mouse hovers")},
               N_("Point at the gap, and it follows the pointer.")},
};

static int value_of(App *app, int which)
{
    const char *value = settings_get(app_settings(app), preferences[which].key, "");
    for (int i = 0; i < VALUE_COUNT; i++)
        if (g_str_equal(preferences[which].values[i], value))
            return i;
    return 0;
}

SlideScheme slide_scheme(App *app)
{
    return (SlideScheme)value_of(app, SCHEME);
}

SlideMouse slide_mouse(App *app)
{
    return (SlideMouse)value_of(app, MOUSE);
}

static void apply(void *app, Field *fields)
{
    for (int i = 0; i < PREFERENCE_COUNT; i++)
        if (fields[i].value != value_of(app, i))
            settings_set(app_settings(app), preferences[i].key,
                         preferences[i].values[fields[i].value]);
}

void slide_preferences_open(App *app)
{
    Field fields[PREFERENCE_COUNT];
    const char *choices[PREFERENCE_COUNT][VALUE_COUNT + 1] = {0};
    for (int i = 0; i < PREFERENCE_COUNT; i++) {
        for (int j = 0; j < VALUE_COUNT; j++)
            choices[i][j] = _(preferences[i].choices[j]);
        fields[i] = field_choice(_(preferences[i].label), choices[i], value_of(app, i));
        fields[i].help = _(preferences[i].help);
    }
    form_open(app, &(Form){.title = _("Colours and mouse"),
                           .button = _("Done"),
                           .fields = fields,
                           .count = PREFERENCE_COUNT,
                           .changed = apply,
                           .owner = app});
}
