#include <string.h>

#include "support/check.h"
#include "support/lan.h"
#include "support/stage.h"

static const Line FAR = {.delay_ms = 60, .jitter_ms = 4};
static const Line STALLING = {30, 4, .stall_ms = 600, .stall_period_ms = 5000};

/* The client has seat 1, and play has begun. */
static Lan *duel(Line line, Station **client)
{
    Lan *lan = lan_open(2);
    const Party party = party_of("Host", 1);
    match_set_party(lan->host->match, &party);
    lan_set_room(lan);
    *client = lan_join(lan, line, party_of("Ann", 1), "", 1);
    lan_run(lan, 30);
    match_start(lan->host->match, &(Rules){0});
    lan_run(lan, COUNTDOWN_TICKS + 20);
    return lan;
}

TEST(own_input_answers_on_the_next_tick_whatever_the_ping)
{
    for (int delay_ms = 0; delay_ms <= 240; delay_ms += 60) {
        Station *client = NULL;
        Lan *lan = duel((Line){.delay_ms = delay_ms}, &client);
        const float height = client->status->scene->seats[1].position.y;
        const int stalled = client->status->net.stalled_ticks;
        client->inputs[0].buttons = BUTTON_JUMP | BUTTON_FIRE;
        lan_run(lan, 1);
        assert_true(client->status->scene->seats[1].position.y < height);
        assert_true(client->heard[1][EVENT_JUMP] == 1 && client->heard[1][EVENT_SHOT] == 1);
        lan_run(lan, SECONDS(2));
        assert_int_equal(client->heard[1][EVENT_JUMP], 1);
        assert_int_equal(client->status->net.stalled_ticks, stalled);
        lan_close(lan);
    }
}

TEST(a_client_on_a_steady_link_hears_each_event_once)
{
    Station *client = NULL;
    Lan *lan = duel(FAR, &client);
    for (int tick = 0; tick < SECONDS(20); tick++) {
        client->inputs[0].buttons = tick % 50 < 9 ? BUTTON_JUMP | BUTTON_DASH : BUTTON_FIRE;
        lan->host->inputs[0].buttons = tick % 37 < 9 ? BUTTON_JUMP : 0;
        lan_run(lan, 1);
    }
    client->inputs[0].buttons = lan->host->inputs[0].buttons = 0;
    lan_run(lan, SECONDS(3));
    assert_true(client->heard[1][EVENT_SHOT] > 50 && client->heard[0][EVENT_JUMP] > 10);
    /* A shot that was predicted to pass a jumping pilot may have struck them instead. */
    client->heard[1][EVENT_SHOT_STOPPED] = lan->host->heard[1][EVENT_SHOT_STOPPED];
    assert_memory_equal(client->heard, lan->host->heard, sizeof client->heard);
    lan_close(lan);
}

TEST(a_press_that_a_stall_delays_is_heard_once)
{
    for (int wait = 0; wait < 60; wait += 3) {
        Station *client = NULL;
        Lan *lan = duel(STALLING, &client);
        lan_run(lan, 25 + wait);
        client->inputs[0].buttons = BUTTON_DASH;
        lan_run(lan, 4);
        client->inputs[0].buttons = 0;
        lan_run(lan, SECONDS(2));
        assert_true(client->status->net.stalled_ticks > 0);
        assert_int_equal(client->heard[1][EVENT_DASH], lan->host->heard[1][EVENT_DASH]);
        assert_in_range(client->heard[1][EVENT_DASH], 0, 1);
        lan_close(lan);
    }
}

TEST(every_kill_is_shown_once_and_only_when_confirmed)
{
    Station *client = NULL;
    Lan *lan = duel(STALLING, &client);
    match_set_autopilot(client->match, SKILL_HARD);
    match_set_autopilot(lan->host->match, SKILL_HARD);
    lan_run(lan, SECONDS(40));
    for (int seat = 0; seat < 2; seat++) {
        assert_int_equal(client->heard[seat][EVENT_KILL],
                         client->status->zone->players[seat].tally.deaths);
    }
    assert_true(client->heard[0][EVENT_KILL] + client->heard[1][EVENT_KILL] >= 3);
    lan_close(lan);
}

TEST(a_correction_fades_in_and_then_is_gone)
{
    Station *client = NULL;
    Lan *lan = duel(FAR, &client);
    const SceneSeat *truth = &lan->host->status->scene->seats[0];
    const uint16_t inward = truth->position.x < 8 * TILE_SIZE ? BUTTON_RIGHT : BUTTON_LEFT;
    float fastest = 0;
    float largest_step = 0;
    for (int tick = 0; tick < 90; tick++) {
        const float shown = client->status->scene->seats[0].position.x;
        lan->host->inputs[0].buttons = tick < 25 ? inward : 0;
        lan_run(lan, 1);
        truth = &lan->host->status->scene->seats[0];
        fastest = maxf(fastest, absf(truth->velocity.x));
        largest_step = maxf(largest_step, absf(client->status->scene->seats[0].position.x - shown));
    }
    /* Unsmoothed, the news that it is running would move it by a whole round trip at once. */
    assert_true(fastest > 0 && largest_step < 3 * fastest);
    assert_near(client->status->scene->seats[0].position.x, truth->position.x, 0.01f);
    lan_close(lan);
}

/* By how many ticks what it shows is ahead of the host. */
static int lead_of(const Lan *lan, const Station *client)
{
    return client->status->scene->tick - lan->host->status->scene->tick;
}

TEST(a_client_with_a_wrong_clock_keeps_in_step_by_leaning)
{
    for (int percent = -1; percent <= 1; percent += 2) {
        Station *client = NULL;
        Lan *lan = duel(FAR, &client);
        client->clock_rate = 1 + (float)percent / 100;
        for (int second = 0; second < 40; second++) {
            lan_run(lan, SECONDS(1));
            assert_near(client->status->pace, 1, 0.0201f);
            assert_in_range(lead_of(lan, client), 4, 9);
        }
        assert_int_equal(client->status->net.stalled_ticks, 0);
        lan_close(lan);
    }
}

TEST(the_clock_jumps_back_into_step_after_a_freeze)
{
    Station *client = NULL;
    Lan *lan = duel(FAR, &client);
    client->frozen = true;
    lan_run(lan, SECONDS(4));
    client->frozen = false;
    lan_run(lan, 2);
    assert_in_range(lead_of(lan, client), 4, 9);
    lan_close(lan);
}

TEST(only_the_stalling_machine_waits_and_none_receives_over_4_kb_a_second)
{
    const Line lines[] = {{.delay_ms = 1}, FAR, STALLING};
    const Party party = party_of("", 2);
    Lan *lan = lan_open(3);
    lan_set_room(lan);
    match_set_party(lan->host->match, &party);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        lan_join(lan, lines[i], party, "", (uint64_t)i + 1);
    }
    lan_run(lan, 30);
    match_start(lan->host->match, &(Rules){.tick_limit = SECONDS(12)});
    for (int tick = 0; tick < SECONDS(12) + 10; tick++) {
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            const uint32_t bits = rng_next(&lan->rng);
            lan->stations[seat / 2].inputs[seat % 2] =
                (Input){(uint16_t)bits, (uint8_t)(bits >> 16), (uint8_t)(bits >> 24)};
        }
        lan_run(lan, 1);
    }
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const Station *client = &lan->stations[i + 1];
        assert_int_equal(client->ending.hash, lan->host->ending.hash);
        assert_int_equal(client->status->net.stalled_ticks > 0, lines[i].stall_ms > 0);
        assert_in_range(client->status->net.max_rollback, 1, MAX_PREDICTION);
        assert_in_range(client->status->net.bytes_received, 1, 12 * 4000);
    }
    lan_close(lan);
}

TEST(ones_own_hook_answers_on_the_next_tick_and_is_heard_once)
{
    Station *client = NULL;
    Lan *lan = duel((Line){.delay_ms = 120}, &client);
    client->inputs[0] = (Input){BUTTON_HOOK | BUTTON_AIM, .aim = 200};
    lan_run(lan, 1);
    assert_int_not_equal(client->status->scene->seats[1].hook.state, HOOK_STOWED);
    lan_run(lan, SECONDS(2));
    assert_int_equal(client->heard[1][EVENT_HOOK_THROWN], 1);
    assert_near(lan->host->status->scene->seats[1].hook.tip.x,
                client->status->scene->seats[1].hook.tip.x, 0);
    lan_close(lan);
}

/* The host's dash comes so late that the client has already guessed past the end of the ride. */
TEST(a_hijack_is_never_shown_and_then_taken_back)
{
    for (int dashes = 0; dashes < 2; dashes++) {
        Lan *lan = lan_open(2);
        const Party party = party_of("Host", 1);
        match_set_party(lan->host->match, &party);
        Draft draft = {0};
        draft_from_picture(
            &draft, "        \n        \n   @    \n        \n        \n@     +P\n########\n");
        lan_set_level(lan, &draft);
        Station *client = lan_join(lan, (Line){.delay_ms = 100}, party_of("Ann", 1), "", 1);
        lan_run(lan, 60);
        Rules rules = {0};
        do {
            rules.seed++;
            match_start(lan->host->match, &rules);
            lan_run(lan, COUNTDOWN_TICKS + USUAL.protection_ticks + 20);
        } while (lan->host->status->scene->seats[0].status != STATUS_FLYING);
        client->inputs[0].buttons = BUTTON_HOOK;
        bool shown = false;
        for (int tick = 0; tick < SECONDS(3); tick++) {
            const bool last_moment = lan->host->status->scene->seats[0].hijack > 0.95f;
            lan->host->inputs[0].buttons = dashes && last_moment ? BUTTON_DASH : 0;
            lan_run(lan, 1);
            shown |= client->status->scene->seats[1].status == STATUS_FLYING;
        }
        assert_int_equal(shown, !dashes);
        assert_int_equal(client->heard[1][EVENT_HIJACKED], !dashes);
        assert_int_equal(client->heard[1][EVENT_SHAKEN_OFF], dashes);
        lan_close(lan);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(own_input_answers_on_the_next_tick_whatever_the_ping),
        cmocka_unit_test(a_client_on_a_steady_link_hears_each_event_once),
        cmocka_unit_test(a_press_that_a_stall_delays_is_heard_once),
        cmocka_unit_test(every_kill_is_shown_once_and_only_when_confirmed),
        cmocka_unit_test(a_correction_fades_in_and_then_is_gone),
        cmocka_unit_test(a_client_with_a_wrong_clock_keeps_in_step_by_leaning),
        cmocka_unit_test(the_clock_jumps_back_into_step_after_a_freeze),
        cmocka_unit_test(only_the_stalling_machine_waits_and_none_receives_over_4_kb_a_second),
        cmocka_unit_test(ones_own_hook_answers_on_the_next_tick_and_is_heard_once),
        cmocka_unit_test(a_hijack_is_never_shown_and_then_taken_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
