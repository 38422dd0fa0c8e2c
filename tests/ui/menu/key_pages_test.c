/* The tables that Settings rebinds. */
#include "support/test.h"
#include "ui/menu/key_pages.h"

#include <glib.h>

static bool is_on_page(int page, KeySlot slot)
{
    g_autoptr(GArray) rows = key_page_rows(page);
    for (guint i = 0; i < rows->len; i++) {
        const KeySlots *slots = &g_array_index(rows, KeyRow, i).slots;
        for (int j = 0; j < slots->count; j++)
            if (key_slots_equal(slots->at[j], slot))
                return true;
    }
    return false;
}

static void check_binding(int page, const Binding *binding)
{
    ck_assert_msg(binding->name && g_regex_match_simple("^[a-z-]+$", binding->name, 0, 0),
                  "'%s' has no name to be stored under", binding->help);
    const KeySlots slots = binding_slots(binding);
    for (const KeySlot *slot = slots.at; slot < slots.at + slots.count; slot++) {
        Key read = 0;
        ck_assert(key_from_stored_name(key_stored_name(slot->standard).text, &read));
        ck_assert_uint_eq(read, slot->standard);
        ck_assert(is_on_page(0, *slot) || is_on_page(page, *slot));
    }
}

START_TEST(every_key_has_a_row_and_a_stored_name)
{
    for (int page = 0; page < key_page_count; page++)
        for (const KeyTable *table = key_pages[page].tables; table->bindings; table++)
            for (const Binding *binding = table->bindings; binding->action; binding++)
                check_binding(page, binding);
}
END_TEST

START_TEST(every_exported_table_is_on_a_page)
{
    g_autofree char *declared = NULL;
    ck_assert(g_spawn_command_line_sync("grep -rhoP 'extern const Binding \\K\\w+' src", &declared,
                                        NULL, NULL, NULL));
    g_auto(GStrv) tables = g_strsplit(g_strstrip(declared), "\n", 0);
    ck_assert_ptr_nonnull(tables[0]);
    const char *pages = content_of("src/ui/menu/key_pages.c");
    for (char **table = tables; *table; table++)
        ck_assert_contains(pages, until_test_ends(g_strconcat(".bindings = ", *table, NULL)));
}
END_TEST

START_TEST(keys_clash_only_on_a_screen_that_has_both)
{
    static const struct {
        KeySlot slot;
        Key key;
        const char *clash;
    } cases[] = {
        {{"undo", 'u'}, 'y', "redo"},   {{"undo", 'u'}, K_BACKSPACE, "undo"},
        {{"louder", '+'}, 'q', "quit"}, {{"quit", 'q'}, '_', "quieter"},
        {{"louder", '+'}, 'u', NULL},   {{"new", 'n'}, 'n', NULL},
        {{"levels", 'b'}, 'h', "move"},
    };
    Settings settings = {0};
    Keymap *keymap = keymap_load(&settings);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) clashes = key_clashes(keymap, cases[i].slot, cases[i].key);
        ck_assert_pstr_eq(clashes->len ? g_array_index(clashes, KeyClash, 0).slot.name : NULL,
                          cases[i].clash);
    }
    keymap_free(keymap);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_key_has_a_row_and_a_stored_name);
    tcase_add_test(tests, every_exported_table_is_on_a_page);
    tcase_add_test(tests, keys_clash_only_on_a_screen_that_has_both);
}
