#include "game/modes/modes.h"
#include "session/game.h"
#include "support/check.h"
#include "support/sandbox.h"

static const char HALL[] = "0 0 0 0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0 0 0 0\n"
                           "1 1 1 1 1 1 1 1 1 1 1 1\n";
static const Party ALONE = {.members = {{.present = true}}, .ready = true};

static Path folder;
static LevelLibrary library;
static Game host;

static void play(unsigned buttons, int ticks)
{
    const Input inputs[MAX_LOCAL_PLAYERS] = {{.buttons = (uint16_t)buttons}};
    for (int tick = 0; tick < ticks; tick++) {
        game_tick(&host, inputs);
    }
}

static void save(const char *entities)
{
    sandbox_write(&folder, "entities.txt", entities);
    play(0, SECONDS(1));
}

/* A raid, with the player some way from the spawn. */
static int set_up(void **state)
{
    static Diagnostics said;
    (void)state;
    folder = sandbox_make();
    sandbox_write(&folder, "tiles.txt", HALL);
    sandbox_write(&folder, "entities.txt", "SPAWN 0 64\nEXIT 640 0\n");
    level_library_open(&library, folder.text, &said);
    game_host(&host, &library, &ALONE);
    host.watches_files = true;
    assert_true(game_load_level(&host, level_library_find(&library, folder.text, &said.error),
                                &said.error));
    game_set_mode(&host, MODE_RAID);
    game_start(&host);
    play(0, COUNTDOWN_TICKS);
    play(BUTTON_RIGHT, 40);
    play(0, SECONDS(1));
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    game_close(&host);
    level_library_close(&library);
    sandbox_remove(&folder);
    return 0;
}

static float player_x(void)
{
    return game_status(&host)->scene->seats[0].position.x;
}

static void a_save_keeps_a_player_in_place_unless_that_is_filled(void **state)
{
    (void)state;
    const float x = player_x();
    assert_true(x > 2 * TILE_SIZE && x < 6 * TILE_SIZE);
    save("SPAWN 0 64\nEXIT 640 0\nNAME Second\n");
    assert_int_equal(host.reloads, 1);
    assert_near(player_x(), x, 0);
    assert_true(rules_resume(&game_status(&host)->scene->rules));
    save("SPAWN 0 64\nEXIT 640 0\nBLOCK 128 64\nBLOCK 192 64\nBLOCK 256 64\nBLOCK 320 64\n");
    assert_true(player_x() < TILE_SIZE);
}

static void a_save_with_no_objective_wins_nothing(void **state)
{
    (void)state;
    save("SPAWN 0 64\n");
    assert_contains(host.news.warnings[host.news.warning_count - 1].text, "Raid needs");
    play(0, COUNTDOWN_TICKS);
    assert_int_equal(game_status(&host)->scene->rules.mode, MODE_DEATHMATCH);
    assert_int_equal(game_status(&host)->scene->phase, PHASE_PLAY);
}

static void only_a_shipped_mission_is_kept_out_of_other_modes(void **state)
{
    (void)state;
    assert_true(game_level_offers(&host, MODE_DEATHMATCH) && game_level_offers(&host, MODE_CUP));
    Error error;
    assert_true(game_load_level(&host, level_library_find(&library, "Iron Crown", &error), &error));
    assert_true(game_level_offers(&host, MODE_RAID));
    assert_false(game_level_offers(&host, MODE_DEATHMATCH) || game_level_offers(&host, MODE_CUP));
}

#define RELOAD_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        RELOAD_TEST(a_save_keeps_a_player_in_place_unless_that_is_filled),
        RELOAD_TEST(a_save_with_no_objective_wins_nothing),
        RELOAD_TEST(only_a_shipped_mission_is_kept_out_of_other_modes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
