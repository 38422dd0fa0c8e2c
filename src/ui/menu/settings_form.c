/* The settings, which take effect and are stored as they are changed. */
#include "ui/menu/games.h"

#include "base/language.h"
#include "ui/menu/keys_screen.h"
#include "ui/terminal/graphics.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/form.h"

/* The other switches are Sokoban's own. */
static const struct {
    Switch which;
    const char *label;
    const char *help;
} switches[] = {
    {SWITCH_ASCII, N_("ASCII only"), N_("For a terminal whose blocks and lines do not meet.")},
    {SWITCH_WIDE_SYMBOLS, N_("Wide symbols"),
     N_("On for a terminal that draws blocks and lines two columns wide.")},
    {SWITCH_ANIMATION, N_("Animation"), N_("Off, each move is shown at once.")},
    {SWITCH_MOUSE, N_("Mouse"), N_("Off, the terminal selects text as usual.")},
    {SWITCH_DEADLOCK_WARNINGS, N_("Deadlock warnings"), N_("In Sokoban, after a push that loses.")},
    {SWITCH_MUSIC, N_("Music at start"), N_("On, the playlist starts with the program.")},
};

enum {
    LANGUAGE_FIELD,
    THEME_FIELD,
    FIRST_SWITCH_FIELD,
    GRAPHICS_FIELD = FIRST_SWITCH_FIELD + G_N_ELEMENTS(switches),
    KEYS_FIELD,
    FIELD_COUNT
};

static void show_form(App *app, void (*show)(App *app, const Form *form));

static int graphics_setting(App *app)
{
    return MAX(graphics_mode_named(settings_get(app_settings(app), "graphics", "")), GRAPHICS_AUTO);
}

/* From 1; 0 follows the locale. */
static int language_setting(App *app)
{
    const char *code = settings_get(app_settings(app), SETTING_LANGUAGE, "");
    for (int i = 0; languages[i].code; i++)
        if (g_str_equal(code, languages[i].code))
            return i + 1;
    return 0;
}

static void apply(void *owner, Field *fields)
{
    App *app = owner;
    Settings *settings = app_settings(app);
    const int language = fields[LANGUAGE_FIELD].value;
    const bool is_new_language = language != language_setting(app);
    if (is_new_language)
        settings_set(settings, SETTING_LANGUAGE, language ? languages[language - 1].code : "");
    const Theme *theme = &themes[fields[THEME_FIELD].value];
    if (theme != theme_named(settings_get(settings, "theme", "")))
        settings_set(settings, "theme", theme->name);
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        settings_turn(settings, switches[i].which, fields[FIRST_SWITCH_FIELD + i].value);
    if (fields[GRAPHICS_FIELD].value != graphics_setting(app))
        settings_set(settings, "graphics", graphics_mode_names[fields[GRAPHICS_FIELD].value]);

    const bool kept_scripts = app_look(app)->keeps_scripts;
    app_update_look(app);
    if (is_new_language || kept_scripts != app_look(app)->keeps_scripts)
        show_form(app, form_replace);
}

static void open_keys(void *app)
{
    keys_screen_open(app);
}

static void show_form(App *app, void (*show)(App *app, const Form *form))
{
    const bool can_spell = app_look(app)->keeps_scripts;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, N_("as the locale"));
    for (const Language *language = languages; language->code; language++)
        g_strv_builder_add(builder, can_spell || g_str_is_ascii(language->name) ? language->name
                                                                                : language->code);
    g_auto(GStrv) language_names = g_strv_builder_end(builder);
    const char *theme_names[THEME_COUNT + 1] = {NULL};
    for (int i = 0; i < THEME_COUNT; i++)
        theme_names[i] = themes[i].name;

    Field fields[FIELD_COUNT];
    fields[LANGUAGE_FIELD] =
        field_choice(_("Language"), (const char *const *)language_names, language_setting(app));
    fields[LANGUAGE_FIELD].help = can_spell ? NULL : _("In ASCII the screens stay in English.");
    fields[THEME_FIELD] =
        field_choice(_("Theme"), theme_names, (int)(app_look(app)->theme - themes));
    fields[THEME_FIELD].help = _("Night and paper paint their own background.");
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++) {
        Field *field = &fields[FIRST_SWITCH_FIELD + i];
        *field = field_switch(_(switches[i].label),
                              settings_is_on(app_settings(app), switches[i].which));
        field->help = _(switches[i].help);
    }
    fields[GRAPHICS_FIELD] =
        field_choice(_("Graphics"), graphics_mode_names, graphics_setting(app));
    fields[GRAPHICS_FIELD].help = _("Auto uses real pixels if the terminal has them.");
    fields[KEYS_FIELD] = field_button(_("Keys"), _("Change"), open_keys);
    show(app, &(Form){.title = _("Settings"),
                      .button = _("Done"),
                      .fields = fields,
                      .count = FIELD_COUNT,
                      .changed = apply,
                      .owner = app});
}

static void open_page(App *app)
{
    show_form(app, form_open);
}

static void take_language(void *app, int button)
{
    if (button != DIALOG_DISMISSED)
        settings_set(app_settings(app), SETTING_LANGUAGE, languages[button].code);
}

/* It needs no word of the present language. */
static void open_languages(App *app)
{
    Dialog dialog = {.title = _(language_page.name), .chosen = take_language, .owner = app};
    for (int i = 0; i < DIALOG_BUTTONS && languages[i].code; i++)
        dialog.buttons[i] = (DialogButton){languages[i].name, (Key)('1' + i)};
    dialog_open(app, &dialog);
}

/* Translators: for guests who cannot read the present language, so keep it in two. */
const GameEntry language_page = {.name = N_("Language · 语言"),
                                 .blurb = N_("English · 简体中文 · 繁體中文"),
                                 .emblem = "       +       "
                                           "  +++++++++++  "
                                           "    +     +    "
                                           "    +     +    "
                                           "     +   +     "
                                           "      + +      "
                                           "       +       "
                                           "      + +      "
                                           "    ++   ++    "
                                           "  ++       ++  "
                                           "               ",
                                 .choices = {{N_("Open"), open_languages}}};

const GameEntry settings_page = {
    .name = N_("Settings"),
    .blurb = N_("Language, keys, theme, music and more."),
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
    .choices = {{N_("Open"), open_page}, {N_("Keys"), keys_screen_open}}};
