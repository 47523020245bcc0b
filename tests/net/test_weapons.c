#include "support/check.h"
#include "support/lan.h"
#include "support/stage.h"

static const char HALL[] = "............\n"
                           "............\n"
                           "............\n"
                           "..@......@..\n"
                           "############\n";

static void set_hall(Lan *lan, Weapon weapon)
{
    Draft draft = {0};
    draft_from_picture(&draft, HALL);
    for (int spawn = 0; spawn < 2; spawn++) {
        const Vec2 position = draft.placements[spawn].position;
        draft_put(&draft, (Placement){ENTITY_WEAPON, position, .variant = (uint8_t)weapon});
    }
    lan_set_level(lan, &draft);
}

/* Both come in on top of the weapon, facing each other, and hold fire. */
TEST(a_distant_client_fights_with_every_weapon_and_ends_as_the_host_does)
{
    for (Weapon weapon = WEAPON_PULSE + 1; (int)weapon < PLAYER_WEAPON_COUNT; weapon++) {
        Lan *lan = lan_open(weapon);
        const Party party = party_of("", 1);
        set_hall(lan, weapon);
        match_set_party(lan->host->match, &party);
        Station *client = lan_join(lan, (Line){.delay_ms = 50}, party, "", 1);
        lan_run(lan, SECONDS(1));
        match_start(lan->host->match, &(Rules){.tick_limit = COUNTDOWN_TICKS + SECONDS(4)});
        lan->host->inputs[0].buttons = BUTTON_FIRE;
        client->inputs[0].buttons = BUTTON_FIRE;
        lan_run(lan, COUNTDOWN_TICKS + SECONDS(6));

        const int seat = station_seat(client);
        assert_int_equal(client->ending.count, 1);
        assert_int_equal(client->ending.hash, lan->host->ending.hash);
        assert_true(client->heard[seat][EVENT_PICKUP] > 0 && client->heard[seat][EVENT_SHOT] > 0);
        /* What only the host may decide is shown neither twice nor wrongly. */
        assert_int_equal(client->heard[seat][EVENT_TOOK_EFFECT],
                         lan->host->heard[seat][EVENT_TOOK_EFFECT]);
        assert_int_equal(client->heard[seat][EVENT_TELEPORT],
                         lan->host->heard[seat][EVENT_TELEPORT]);
        lan_close(lan);
    }
}
int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_distant_client_fights_with_every_weapon_and_ends_as_the_host_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
