/* Short matches over bad cables, with machines coming and going. Every DEFAULT_MATCHES of them play
 * each mode in each kind of level, and VERSUS_MATCHES sets how many there are. */
#include <stdlib.h>
#include <string.h>

#include "support/check.h"
#include "support/lan.h"
#include "support/random_rules.h"
#include "support/stage.h"

enum {
    LEVEL_KINDS = LEVEL_MIXED + 1,
    DEFAULT_MATCHES = LEVEL_KINDS * MODE_COUNT,
    MATCH_TICKS = COUNTDOWN_TICKS + SECONDS(3),
    TOKENS = 3, /* few, so that machines often come back */
};

static void join_someone(Lan *lan)
{
    Rng *rng = &lan->rng;
    Line line = {.delay_ms = rng_below(rng, 70)};
    line.jitter_ms = rng_below(rng, 30);
    line.largest_read = rng_chance(rng, 0.5f) ? 1 : rng_below(rng, 40);
    line.stall_period_ms = 1000 + rng_below(rng, 3000);
    line.stall_ms = rng_chance(rng, 0.4f) ? rng_below(rng, 700) : 0;
    line.udp = rng_chance(rng, 0.75f);
    line.loss = rng_between(rng, 0, line.udp ? 0.2f : 0.02f);
    line.doubling = rng_between(rng, 0, 0.3f);
    const Party party = party_of("", rng_below(rng, MAX_LOCAL_PLAYERS + 1));
    Station *client = lan_join(lan, line, party, "", 1 + (uint64_t)rng_below(rng, TOKENS));
    client->clock_rate = rng_between(rng, 0.995f, 1.005f);
}

static void stir(Lan *lan)
{
    Rng *rng = &lan->rng;
    Station *station = &lan->stations[rng_below(rng, lan->station_count)];
    const int member = rng_below(rng, MAX_LOCAL_PLAYERS);
    const uint32_t bits = rng_next(rng);
    station->inputs[member] = (Input){(uint16_t)bits, (uint8_t)(bits >> 16), (uint8_t)(bits >> 24)};
    if (rng_chance(rng, 0.006f) && lan->station_count < MAX_STATIONS - 1) {
        join_someone(lan);
    } else if (rng_chance(rng, 0.006f) && station != lan->host) {
        station_quit(station);
    } else if (rng_chance(rng, 0.002f) && station->match) {
        match_set_paused(station->match, true);
    } else if (rng_chance(rng, 0.1f)) {
        match_set_paused(lan->host->match, false);
    }
}

/* Returns how many clients saw the end. */
static int play_match(int number)
{
    Lan *lan = lan_open((uint64_t)number);
    Draft draft = {0};
    draft_at_random(&draft, (LevelKind)(number % LEVEL_KINDS), (uint64_t)number);
    if (number % 2 == 1) {
        draft_go_wild(&draft, (uint64_t)number);
    }
    lan_set_level(lan, &draft);
    const Party party = party_of("", number % 2);
    match_set_party(lan->host->match, &party);
    match_add_bot(lan->host->match, SKILL_HARD);
    join_someone(lan);
    lan_run(lan, 10);

    Rules rules = rules_default((Mode)(number / LEVEL_KINDS % MODE_COUNT));
    rules.seed = (uint64_t)number;
    rules.teams = number % 5 == 0;
    rules.tick_limit = MATCH_TICKS;
    Rng rng = rng_seeded(rules.seed);
    rules_deal_at_random(&rules, &rng);
    match_start(lan->host->match, &rules);
    while (lan->host->ending.count == 0) {
        stir(lan);
        lan_run(lan, 1);
    }
    join_someone(lan);
    lan_run(lan, SECONDS(2));

    int finishers = 0;
    assert_null(strstr(lan->host->notices, "dropped"));
    for (int i = 1; i < lan->station_count; i++) {
        const Station *client = &lan->stations[i];
        if (client->match && client->status->ended) {
            assert_contains(client->status->end_reason.text,
                            client->status->joined ? "joined the game again" : "full");
        } else if (client->match) {
            assert_int_equal(client->ending.hash, lan->host->ending.hash);
            finishers++;
        }
    }
    lan_close(lan);
    return finishers;
}

TEST(no_machine_goes_out_of_sync)
{
    const char *count = getenv("VERSUS_MATCHES");
    const int matches = count ? (int)strtol(count, NULL, 10) : DEFAULT_MATCHES;
    for (int number = 0; number < matches; number++) {
        assert_true(play_match(number) > 0);
    }
}

TEST(a_guest_on_a_slow_line_sees_each_boss_fight_end_as_the_host_does)
{
    for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        if (!kind_is(kind, KIND_BOSS)) {
            continue;
        }
        Lan *lan = lan_open(kind);
        Draft draft = {0};
        draft_lair(&draft, kind);
        lan_set_level(lan, &draft);
        match_add_bot(lan->host->match, SKILL_HARD);
        match_add_bot(lan->host->match, SKILL_HARD);
        const Station *guest = lan_join(lan, (Line){.delay_ms = 50}, party_of("", 1), "", 1);
        lan_run(lan, 30);
        match_start(lan->host->match, &(Rules){MODE_RAID, .tick_limit = SECONDS(15), .seed = 1});
        while (guest->ending.count == 0 && lan->now_ms < 40 * 1000) {
            lan_run(lan, 1);
        }
        assert_int_equal(guest->ending.count, 1);
        assert_int_equal(guest->ending.hash, lan->host->ending.hash);
        const Entities *entities = &guest->status->zone->entities;
        int fighting = 0;
        for (const Entity *boss = entities->slots; boss < entities->slots + entities->count;
             boss++) {
            fighting += boss->kind == kind && boss->boss.attacks_made + boss->boss.stage > 0;
        }
        assert_int_equal(fighting, 1);
        lan_close(lan);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_machine_goes_out_of_sync),
        cmocka_unit_test(a_guest_on_a_slow_line_sees_each_boss_fight_end_as_the_host_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
