/* The settings, which take effect and are stored as they are changed. */
#include "ui/menu/games.h"

#include "ui/terminal/graphics.h"
#include "ui/widgets/form.h"

/* The switches follow the theme, in their own order. */
enum {
    THEME_FIELD,
    FIRST_SWITCH_FIELD,
    GRAPHICS_FIELD = FIRST_SWITCH_FIELD + SWITCH_COUNT,
    FIELD_COUNT
};

static const struct {
    const char *label;
    const char *help;
} switches[SWITCH_COUNT] = {
    [SWITCH_ASCII] = {"ASCII only", "For a terminal whose blocks and lines do not meet."},
    [SWITCH_ANIMATION] = {"Animation", "Off, each move is shown at once."},
    [SWITCH_MOUSE] = {"Mouse", "Off, the terminal selects text as usual."},
    [SWITCH_DEADLOCK_WARNINGS] = {"Deadlock warnings", "In Sokoban, after a push that loses."},
    [SWITCH_MUSIC] = {"Music at start", "On, the playlist starts with the program."},
};

static int graphics_setting(App *app)
{
    return MAX(graphics_mode_named(settings_get(app_settings(app), "graphics", "")), GRAPHICS_AUTO);
}

static void apply(void *owner, Field *fields)
{
    App *app = owner;
    const Theme *theme = &themes[fields[THEME_FIELD].value];
    if (theme != theme_named(settings_get(app_settings(app), "theme", "")))
        settings_set(app_settings(app), "theme", theme->name);
    for (int i = 0; i < SWITCH_COUNT; i++)
        settings_turn(app_settings(app), (Switch)i, fields[FIRST_SWITCH_FIELD + i].value);
    if (fields[GRAPHICS_FIELD].value != graphics_setting(app))
        settings_set(app_settings(app), "graphics",
                     graphics_mode_names[fields[GRAPHICS_FIELD].value]);
}

static void open_page(App *app)
{
    static const char *names[THEME_COUNT + 1];
    for (int i = 0; i < THEME_COUNT; i++)
        names[i] = themes[i].name;
    Field fields[FIELD_COUNT];
    fields[THEME_FIELD] = field_choice("Theme", names, (int)(app_look(app)->theme - themes));
    fields[THEME_FIELD].help = "Night and paper paint their own background.";
    for (int i = 0; i < SWITCH_COUNT; i++) {
        Field *field = &fields[FIRST_SWITCH_FIELD + i];
        *field = field_switch(switches[i].label, settings_is_on(app_settings(app), (Switch)i));
        field->help = switches[i].help;
    }
    fields[GRAPHICS_FIELD] = field_choice("Graphics", graphics_mode_names, graphics_setting(app));
    fields[GRAPHICS_FIELD].help = "Auto uses real pixels if the terminal has them.";
    form_open(app, &(Form){.title = "Settings",
                           .button = "Done",
                           .fields = fields,
                           .count = FIELD_COUNT,
                           .changed = apply,
                           .owner = app});
}

const GameEntry settings_page = {.name = "Settings",
                                 .blurb = "Theme, graphics, mouse, music and more.",
                                 .emblem = "   ##          "
                                           "===##=========="
                                           "   ##          "
                                           "               "
                                           "          ++   "
                                           "==========++==="
                                           "          ++   "
                                           "               "
                                           "      oo       "
                                           "======oo======="
                                           "      oo       ",
                                 .choices = {{"Open", open_page}}};
