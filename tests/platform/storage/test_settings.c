#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/filesystem.h"
#include "base/scalar.h"
#include "platform/input/binding_names.h"
#include "platform/storage/files.h"
#include "platform/storage/folders.h"
#include "platform/storage/locks.h"
#include "platform/storage/settings.h"
#include "support/check.h"
#include "support/sandbox.h"

typedef struct {
    Path folder;
    Settings settings;
    JsonStore store;
    Diagnostics diagnostics;
} Config;

static bool reload(Config *config)
{
    json_store_close(&config->store);
    config->diagnostics = (Diagnostics){0};
    return settings_load(&config->settings, &config->store, config->folder.text,
                         &config->diagnostics);
}

static bool load(Config *config, const char *text)
{
    *config = (Config){.folder = sandbox_make()};
    sandbox_write(&config->folder, "config.json", text);
    return reload(config);
}

static bool save(Config *config)
{
    return settings_save(&config->settings, &config->store, &config->diagnostics.error);
}

static void discard(Config *config)
{
    json_store_close(&config->store);
    sandbox_remove(&config->folder);
}

/* `part` is spelled without blanks. */
static void assert_saved(const Config *config, const char *part)
{
    Source saved = sandbox_read(&config->folder, "config.json");
    cJSON_Minify(saved.text);
    assert_contains(saved.text, part);
    source_free(&saved);
}

static void assert_bound(const Settings *settings, BindingSlot slot, const char *name)
{
    assert_string_equal(binding_name(slot.table, bindings_get(&settings->bindings, slot)).text,
                        name);
}

static void assert_is_the_fixture(const Settings *s)
{
    assert_true(s->window_width == 1600 && s->window_height == 900 && s->fullscreen && !s->vsync);
    assert_true(s->effects_volume == 70 && s->music_volume == 25);
    assert_true(s->shake == 50 && s->flashes == 0 && s->rumble == 40 && s->hud_size == 125);
    assert_int_equal(s->split, SPLIT_MERGING);
    assert_string_equal(s->names[1], "Grün");
    assert_string_equal(s->names[3], "Синий");
    assert_string_equal(s->last_address, "192.168.1.20:4000");
    assert_string_equal(s->last_zone, "my zones/deep.tmx");
    assert_string_equal(s->last_mode, "heist");
    assert_true(s->last_score == 15 && s->last_lives == 3 && s->last_seconds == 120);
    assert_bound(s, (BindingSlot){TABLE_KEYBOARD, 0, ACTION_FIRE, 1}, "Left Ctrl");
    assert_bound(s, (BindingSlot){TABLE_KEYBOARD, 0, ACTION_DASH, 0}, "");
    assert_bound(s, (BindingSlot){TABLE_KEYBOARD, 0, ACTION_JUMP, 0}, "G");
    assert_bound(s, (BindingSlot){TABLE_GAMEPAD, 1, ACTION_LEFT, 1}, "Right stick left");
    assert_bound(s, (BindingSlot){TABLE_JOYSTICK, 3, ACTION_THRUST, 1}, "Hat 2 up");

    /* Its second player jumps with both of the controls that the hook would have had. */
    assert_bound(s, (BindingSlot){TABLE_GAMEPAD, 0, ACTION_HOOK, 0}, "Y");
    assert_bound(s, (BindingSlot){TABLE_GAMEPAD, 0, ACTION_HOOK, 1}, "Left shoulder");
    assert_bound(s, (BindingSlot){TABLE_GAMEPAD, 1, ACTION_HOOK, 0}, "");
    assert_bound(s, (BindingSlot){TABLE_GAMEPAD, 1, ACTION_HOOK, 1}, "");
    assert_bound(s, (BindingSlot){TABLE_KEYBOARD, 0, ACTION_HOOK, 0}, "");
    assert_bound(s, (BindingSlot){TABLE_MOUSE, 0, ACTION_HOOK, 0}, "Right click");
}

TEST(a_version_1_file_is_read_and_can_be_written_afresh)
{
    const char *checkout = getenv("VERSUS_SOURCE");
    const Path root = path_from(checkout ? checkout : "..");
    Source fixture = sandbox_read(&root, "tests/fixtures/config-v1.json");
    Config config;
    assert_true(load(&config, fixture.text));
    source_free(&fixture);
    assert_int_equal(config.diagnostics.warning_count, 0);
    assert_is_the_fixture(&config.settings);
    const Settings settings = config.settings;
    discard(&config);

    assert_true(reload(&config));
    config.settings = settings;
    assert_true(save(&config) && reload(&config));
    assert_int_equal(config.diagnostics.warning_count, 0);
    assert_is_the_fixture(&config.settings);
    assert_saved(&config, "{\"version\":1,");
    discard(&config);
}

TEST(the_hook_takes_no_control_that_a_file_uses)
{
    Config config;
    assert_true(load(&config, "{\"bindings\": {\"gamepad1\": {\"dash\": [\"y\"]},"
                              "\"gamepad2\": {\"dash\": \"Y\", \"hook\": \"Y\"},"
                              "\"mouse\": {\"jump\": [\"right CLICK\", \"Button 4\"]}}}"));
    for (int saves = 0; saves < 3; saves++) {
        const Settings *s = &config.settings;
        assert_int_equal(config.diagnostics.warning_count, 0);
        assert_bound(s, (BindingSlot){TABLE_GAMEPAD, 0, ACTION_HOOK, 0}, "Left shoulder");
        assert_bound(s, (BindingSlot){TABLE_GAMEPAD, 0, ACTION_HOOK, 1}, "");
        assert_bound(s, (BindingSlot){TABLE_GAMEPAD, 1, ACTION_HOOK, 0}, "Y");
        assert_bound(s, (BindingSlot){TABLE_MOUSE, 0, ACTION_HOOK, 0}, "");
        assert_bound(s, (BindingSlot){TABLE_MOUSE, 0, ACTION_JUMP, 1}, "Button 4");
        config.settings.shake = saves;
        assert_true(save(&config) && reload(&config));
    }
    discard(&config);
}

TEST(files_saved_by_windows_editors_are_read)
{
    Config config;
    assert_true(load(&config, "\xef\xbb\xbf{\r\n\"shake\": 5\r\n}\r\n"));
    assert_int_equal(config.settings.shake, 5);
    static const char UTF16[] = "\xff\xfe{\0\"\0s\0h\0a\0k\0e\0\"\0:\0"
                                "7\0}\0";
    assert_true(files_write_atomically(config.store.path.text, UTF16, sizeof UTF16 - 1,
                                       &config.diagnostics.error));
    assert_true(reload(&config));
    assert_int_equal(config.settings.shake, 7);
    discard(&config);
}

TEST(unknown_keys_are_kept_at_any_depth)
{
    Config config;
    assert_true(load(&config,
                     "{\"mod\": [1, {\"a\": null}], \"window\": {\"x\": 7, \"width\": 800},"
                     "\"bindings\": {\"gamepad1\": {\"taunt\": [\"Y\"]}}}"));
    config.settings.window_width = 1000;
    assert_true(save(&config));
    assert_saved(&config, "\"mod\":[1,{\"a\":null}]");
    assert_saved(&config, "\"window\":{\"x\":7,\"width\":1000,");
    assert_saved(&config, "\"gamepad1\":{\"taunt\":[\"Y\"],");
    discard(&config);
}

TEST(a_bad_value_is_named_and_gets_the_default)
{
    static const char *const CASES[][2] = {
        {"{\"a:\\\"\": [{\"b\": 1}, 2],\n\"window\": {\n\"width\": 9999999}}",
         "config.json:3: \"window.width\" must be a whole number from 320 to 16384"},
        {"{\"window\": {\"height\": -1e999}}", "\"window.height\" must be a whole number"},
        {"{\"shake\": 0.5}", "\"shake\" must be a whole number"},
        {"{\"shake\": \"50\"}", "without quotes"},
        {"{\"window\": {\"vsync\": 0}}", "must be true or false"},
        {"{\"split\": \"diagonal\"}", "must be \"fixed\" or \"merging\""},
        {"{\"names\": {\"player1\": 7}}", "must be text"},
        {"{\r\n\"bindings\": []}", "config.json:2: \"bindings\" must be an object"},
        {"{\"bindings\": {\"keyboard1\": {\"up\": [\"Q\", \"Any\"]}}}", "names \"Any\""},
        {"{\"bindings\": {\"keyboard1\": {\"up\": \"escape\"}}}", "reserved"},
        {"{\"bindings\": {\"keyboard1\": {\"up\": [\"A\", \"B\", \"C\"]}}}", "at most 2"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Config config;
        assert_true(load(&config, CASES[i][0]));
        assert_int_equal(config.diagnostics.warning_count, 1);
        assert_contains(config.diagnostics.warnings[0].text, CASES[i][1]);
        const Settings *s = &config.settings;
        assert_true(s->window_width == 1280 && s->window_height == 720 && s->vsync &&
                    s->shake == 100);
        assert_bound(s, (BindingSlot){TABLE_KEYBOARD, 0, ACTION_UP, 0}, "W");
        discard(&config);
    }
}

TEST(a_bad_value_is_never_lost)
{
    Config config;
    assert_true(load(&config, "{\"shake\": \"lots\", \"volume\": 11}"));
    assert_true(save(&config));
    assert_saved(&config, "\"shake\":\"lots\",\"volume\":11");
    config.settings.shake = 30;
    config.settings.music_volume = 5;
    assert_true(save(&config) && reload(&config));
    assert_saved(&config, "\"shake_rejected\":\"lots\"");
    assert_saved(&config, "\"volume_rejected\":11");
    assert_true(config.settings.shake == 30 && config.settings.music_volume == 5);
    assert_int_equal(config.diagnostics.warning_count, 0);
    discard(&config);
}

TEST(a_value_out_of_range_is_not_written)
{
    Config config;
    assert_true(load(&config, "{\"window\": {\"width\": 800}}"));
    config.settings.window_width = 1;
    assert_true(save(&config) && reload(&config));
    assert_int_equal(config.settings.window_width, 800);
    discard(&config);
}

TEST(a_long_name_is_cut_between_characters)
{
    Config config;
    assert_true(load(&config, "{\"names\": {\"player1\": \"éééééééééééééééééééé\"}}"));
    assert_string_equal(config.settings.names[0], "ééééééééééééééé");
    discard(&config);
}

TEST(a_file_that_is_not_understood_is_never_overwritten)
{
    static const char *const CASES[][2] = {
        {"{\n\"shake\": 5\n\"rumble\": 5\n}", "config.json:3: this is not valid JSON"},
        {"{\"shake\": 5}\n}", "config.json:2: this is not valid JSON"},
        {"{\n\"shake\": 5", "config.json:2: the JSON ends too soon"},
        {"[]", "config.json:1: the file must be one JSON object"},
        {"\x01\x02", "binary"},
        {"{\n\"version\": 2}", "config.json:2: the file is from a newer version"},
        {"{\"version\": \"next\"}", "\"version\" is not a number"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Config config;
        const bool read = load(&config, CASES[i][0]);
        const Diagnostics *said = &config.diagnostics;
        assert_contains(read ? said->warnings[0].text : said->error.text, CASES[i][1]);
        assert_int_equal(config.settings.shake, 100);
        assert_false(save(&config));
        assert_contains(said->error.text, "config.json: not saved");
        Source after = sandbox_read(&config.folder, "config.json");
        assert_string_equal(after.text, CASES[i][0]);
        source_free(&after);
        discard(&config);
    }
}

TEST(two_copies_keep_each_others_changes)
{
    Config first;
    assert_true(load(&first, "{\"shake\": 5}"));
    Config second = {.folder = first.folder};
    assert_true(reload(&second));
    const BindingSlot fire = {TABLE_KEYBOARD, 0, ACTION_FIRE, 0};
    Binding *key = first.settings.bindings.sets[TABLE_KEYBOARD][0].actions[ACTION_FIRE];
    assert_true(binding_parse(TABLE_KEYBOARD, "Space", key));
    first.settings.shake = 100;
    first.settings.music_volume = 10;
    assert_true(save(&first));
    second.settings.effects_volume = 20;
    second.settings.music_volume = 30;
    assert_true(save(&second));
    first.settings.rumble = 40;
    assert_true(save(&first) && save(&second) && reload(&first));
    const Settings *s = &first.settings;
    assert_true(s->shake == 100 && s->effects_volume == 20 && s->rumble == 40);
    assert_int_equal(s->music_volume, 30);
    assert_bound(s, fire, "Space");
    json_store_close(&second.store);
    discard(&first);
}

/* False if a save failed, or if the other copy ever undid one. */
static bool count_up(Config *config, int *setting)
{
    bool kept = true;
    for (int value = 1; value <= 20 && kept; value++) {
        *setting = value;
        kept = save(config) && reload(config) && *setting == value;
    }
    return kept;
}

TEST(copies_that_save_at_the_same_moment_take_turns)
{
    Config config;
    assert_true(load(&config, "{}"));
    if (fork() == 0) {
        _exit(!count_up(&config, &config.settings.shake));
    }
    assert_true(count_up(&config, &config.settings.rumble));
    int status = -1;
    wait(&status);
    assert_true(status == 0 && reload(&config));
    assert_true(config.settings.shake == 20 && config.settings.rumble == 20);
    discard(&config);
}

TEST(a_change_that_could_not_be_saved_goes_with_the_next)
{
    Config config;
    assert_true(load(&config, "{}"));
    config.settings.shake = 5;
    FolderLock lock;
    assert_true(folder_lock(&lock, config.folder.text));
    assert_false(save(&config));
    assert_contains(config.diagnostics.error.text, "another copy");
    folder_unlock(&lock);
    sandbox_write(&config.folder, "config.json", "{\"rumble\": 7");
    assert_false(save(&config));
    sandbox_write(&config.folder, "config.json", "{\"rumble\": 7}");
    assert_true(save(&config) && reload(&config));
    assert_true(config.settings.shake == 5 && config.settings.rumble == 7);
    discard(&config);
}

static Path write_draft(const Config *config, const char *of, pid_t writer)
{
    char name[64];
    snprintf(name, sizeof name, "%s.%ld.new", of, (long)writer);
    return sandbox_write(&config->folder, name, "{");
}

TEST(only_the_drafts_of_dead_copies_are_cleared_away)
{
    Config config;
    assert_true(load(&config, "{}"));
    const pid_t dead = fork();
    if (dead == 0) {
        _exit(0);
    }
    wait(NULL);
    const Path left = write_draft(&config, "config.json", dead);
    write_draft(&config, "config.json", getppid());
    write_draft(&config, "notes", dead);
    sandbox_write(&config.folder, "config.json.new", "");
    sandbox_write(&config.folder, "config.json.2nd.new", "");
    assert_true(reload(&config));
    assert_false(file_exists(left.text));
    assert_int_equal(sandbox_count_files(&config.folder), 5);
    discard(&config);
}

TEST(an_empty_data_home_counts_as_unset)
{
    const Path home = sandbox_make();
    const Path share = path_join(home.text, ".local/share/versus/");
    setenv("HOME", home.text, 1);
    setenv("XDG_DATA_HOME", "", 1);
    assert_string_equal(folders_settings(NULL).text, share.text);
    setenv("XDG_DATA_HOME", home.text, 1);
    assert_string_equal(folders_settings(NULL).text, path_join(home.text, "versus/").text);
    rename(path_join(home.text, ".local").text, path_join(home.text, "not hidden").text);
    sandbox_remove(&home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_file_is_read_and_can_be_written_afresh),
        cmocka_unit_test(the_hook_takes_no_control_that_a_file_uses),
        cmocka_unit_test(files_saved_by_windows_editors_are_read),
        cmocka_unit_test(unknown_keys_are_kept_at_any_depth),
        cmocka_unit_test(a_bad_value_is_named_and_gets_the_default),
        cmocka_unit_test(a_bad_value_is_never_lost),
        cmocka_unit_test(a_value_out_of_range_is_not_written),
        cmocka_unit_test(a_long_name_is_cut_between_characters),
        cmocka_unit_test(a_file_that_is_not_understood_is_never_overwritten),
        cmocka_unit_test(two_copies_keep_each_others_changes),
        cmocka_unit_test(copies_that_save_at_the_same_moment_take_turns),
        cmocka_unit_test(a_change_that_could_not_be_saved_goes_with_the_next),
        cmocka_unit_test(only_the_drafts_of_dead_copies_are_cleared_away),
        cmocka_unit_test(an_empty_data_home_counts_as_unset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
