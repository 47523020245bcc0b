#include "screens/weapons/rehearsal.h"
#include "screens/weapons/skits.h"
#include "support/couch.h"

/* What each skit must lead up to, if not a kill with its weapon. */
static const EventKind CLIMAXES[PLAYER_WEAPON_COUNT] = {
    [WEAPON_FOAM] = EVENT_SHATTERED,
    [WEAPON_EMP] = EVENT_HIJACKED,
    [WEAPON_FLAME] = EVENT_BLAST,
};

static bool is_climax(const Event *event, Weapon weapon)
{
    if (CLIMAXES[weapon]) {
        return event->kind == CLIMAXES[weapon];
    }
    /* A pilot is thrown clear of a wreck. */
    return (event->kind == EVENT_KILL && event->subject == weapon) ||
           (event->kind == EVENT_DESTROYED && event->subject == ENTITY_SHIP && event->seat > 0);
}

TEST(every_weapons_skit_fires_it_and_comes_off)
{
    static Rehearsal rehearsal;
    for (Weapon weapon = 0; (int)weapon < PLAYER_WEAPON_COUNT; weapon++) {
        Error error;
        assert_non_null(SKITS[weapon].sentence);
        assert_true(rehearsal_start(&rehearsal, weapon, &error));
        assert_int_equal(rehearsal.scene.seats[0].weapon, weapon);
        bool came_off = false;
        while (rehearsal_step(&rehearsal)) {
            for (int i = 0; i < rehearsal.scene.events.count; i++) {
                came_off |= is_climax(&rehearsal.scene.events.items[i], weapon);
            }
        }
        if (!came_off) {
            fail_msg("nothing comes of the skit for %s", WEAPONS[weapon].name);
        }
    }
    rehearsal_free(&rehearsal);
}

static void the_pause_screen_opens_the_guide_and_the_match_waits(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--zone", "00", "--players", "1", "--bots", "1", "--size", "640x480");
    couch_wait_for(couch, ZONE_SCREEN);
    couch_key(couch, SDL_SCANCODE_ESCAPE);
    couch_wait_for(couch, PAUSE_SCREEN);
    couch_choose(couch, NULL, 2);
    assert_screen(couch, WEAPON_GUIDE_SCREEN);
    assert_int_equal(couch_sees(couch, "PULSE"), 2);
    couch_key(couch, SDL_SCANCODE_LEFT);
    couch_wait(couch, SKITS[PLAYER_WEAPON_COUNT - 1].ticks + 1);
    assert_true(couch_sees(couch, WEAPONS[PLAYER_WEAPON_COUNT - 1].name) >= 2);
    assert_int_equal(couch_sees(couch, "PULSE"), 1);
    couch_key(couch, SDL_SCANCODE_ESCAPE);
    assert_screen(couch, PAUSE_SCREEN);
    assert_true(couch_status(couch)->lobby.paused);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_weapons_skit_fires_it_and_comes_off),
        COUCH_TEST(the_pause_screen_opens_the_guide_and_the_match_waits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
