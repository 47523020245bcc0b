/* What goes off, and what being fired or stopped does to each kind. */
#include <stdio.h>

#include "base/bytes.h"
#include "formats/packed_level.h"
#include "game/links/leads.h"
#include "game/physics/forces.h"
#include "game/step.h"
#include "support/check.h"
#include "support/mission.h"

enum {
    HOPS = 4 /* ticks that are enough for a link or two */
};

#define DOOR "DOOR 20t 1t name=door\n"
#define SWITCH "SWITCH 5t 6t "

static const char HALL[] = "########################################\n"
                           "#......................................#\n"
                           "#......................................#\n"
                           "#......................................#\n"
                           "#......................................#\n"
                           "#......................................#\n"
                           "#.@....................................#\n"
                           "########################################\n";

static Stage *hall_with(const char *entities)
{
    return stage_mission(HALL, entities, 1);
}

static void visit(Stage *stage, int column)
{
    stage_stand(stage, 0, column, 6);
    stage_play(stage, 0, HOPS);
}

static bool is_open(Stage *stage)
{
    return stage_placed(stage, ENTITY_DOOR, 0)->absent;
}

static void destroy(Stage *stage, EntityKind kind, int skipped)
{
    stage_hurt(stage, stage_placed(stage, kind, skipped), 100000, 0);
    stage_play(stage, 0, HOPS);
}

TEST(a_switch_is_shot_or_touched_as_its_variant_allows)
{
    static const char *const LISTS[] = {DOOR SWITCH "ANY target=Door",
                                        DOOR SWITCH "TOUCH target=door",
                                        DOOR SWITCH "SHOOT target=door"};
    for (int use = 0; use < COUNT_OF(LISTS); use++) {
        Stage *stage = hall_with(LISTS[use]);
        assert_false(is_open(stage));
        stage_play(stage, BUTTON_FIRE, SECONDS(1));
        assert_int_equal(is_open(stage), use != 1);
        stage = hall_with(LISTS[use]);
        visit(stage, 5);
        assert_int_equal(is_open(stage), use != 2);
    }
}

TEST(a_timed_switch_springs_back_and_can_be_used_again)
{
    Stage *stage = hall_with(DOOR SWITCH "target=door delay=1");
    for (int use = 0; use < 2; use++) {
        visit(stage, 5);
        visit(stage, 2);
        assert_true(is_open(stage));
        stage_play(stage, 0, SECONDS(1));
        assert_false(is_open(stage));
    }
}

TEST(a_count_needs_that_many_switches)
{
    Stage *stage =
        hall_with("DOOR 20t 1t name=door count=2\n" SWITCH "target=door\nSWITCH 9t 6t target=door");
    visit(stage, 5);
    assert_false(is_open(stage));
    visit(stage, 9);
    assert_true(is_open(stage));
}

TEST(a_guess_at_the_future_sets_nothing_off)
{
    Stage *stage = hall_with(DOOR SWITCH "target=door\nTRIGGER 4t 5t 3t 2t target=door");
    stage->frame.tentative = true;
    visit(stage, 5);
    assert_false(is_open(stage));
    assert_false(stage_placed(stage, ENTITY_SWITCH, 0)->link.spent);
}

TEST(a_trigger_heeds_only_what_it_is_for)
{
    Stage *stage = hall_with(DOOR "TRIGGER 4t 3t 3t 4t SHIP target=door");
    visit(stage, 5);
    assert_false(is_open(stage));
    stage_fly(stage, 0, SHIP_DART, vec2(5 * TILE_SIZE, 4 * TILE_SIZE));
    stage_play(stage, 0, HOPS);
    assert_true(is_open(stage));

    stage = hall_with(DOOR "TRIGGER 4t 5t 3t 2t REACTOR target=door\nREACTOR 12t 6t");
    visit(stage, 5);
    assert_false(is_open(stage));
    stage_placed(stage, ENTITY_REACTOR, 0)->body.position.x = 5 * TILE_SIZE;
    stage_play(stage, 0, HOPS);
    assert_true(is_open(stage));
}

TEST(a_pad_counts_only_the_time_that_it_is_held)
{
    Stage *stage = hall_with("TRIGGER 4t 5t 3t 2t delay=5 target=hold\nOBJECTIVE 0 0 name=hold");
    visit(stage, 5);
    stage_play(stage, 0, SECONDS(3));
    visit(stage, 10);
    stage_play(stage, 0, SECONDS(4));
    assert_in_range(stage_scene(stage)->guide.clock_ticks, SECONDS(1.5), SECONDS(2));
    visit(stage, 5);
    stage_play(stage, 0, SECONDS(2));
    assert_true(stage->zone.mission_won);
}

TEST(a_landing_pad_sends_the_class_that_it_names)
{
    Stage *stage = hall_with("SHIP 10t 5t name=pad\n" SWITCH "target=pad");
    for (int i = 0; i < stage->level.placement_count; i++) {
        if (stage->level.placements[i].kind == ENTITY_PAD) {
            stage->level.placements[i].variant = (uint8_t)kind_variant_named(ENTITY_PAD, "mole");
        }
    }
    visit(stage, 5);
    assert_non_null(stage_await(stage, EVENT_SHIP_ARRIVED, SECONDS(10)));
    assert_int_equal(stage_find(stage, ENTITY_SHIP)->ship.ship_class, SHIP_MOLE);
}

TEST(a_trigger_that_repeats_goes_off_for_each_visit)
{
    Stage *stage =
        hall_with("DOOR 20t 1t name=door count=2\nTRIGGER 4t 5t 3t 2t repeat=yes target=door");
    visit(stage, 5);
    visit(stage, 5);
    assert_false(is_open(stage));
    visit(stage, 10);
    visit(stage, 5);
    assert_true(is_open(stage));
}

TEST(a_timer_waits_shows_its_countdown_and_can_be_stopped)
{
    static const char LIST[] = DOOR SWITCH "target=fuse\nSWITCH 9t 6t stop=fuse\n"
                                           "TIMER 0 0 name=fuse delay=2 target=door text=Fuse";
    Stage *stage = hall_with(LIST);
    stage_play(stage, 0, SECONDS(3));
    assert_int_equal(stage_scene(stage)->guide.clock, 0);
    visit(stage, 5);
    assert_string_equal(
        scene_placement(&stage->level, stage_scene(stage)->guide.clock)->attributes.text, "Fuse");
    stage_play(stage, 0, SECONDS(1.5));
    assert_false(is_open(stage));
    stage_play(stage, 0, SECONDS(0.5));
    assert_true(is_open(stage));

    stage = hall_with(LIST);
    visit(stage, 5);
    visit(stage, 9);
    stage_play(stage, 0, SECONDS(3));
    assert_false(is_open(stage));
}

TEST(a_trigger_locks_players_in_with_a_wave_whose_last_death_frees_them)
{
    Stage *stage =
        hall_with("DOOR 20t 1t name=door start=on\nTRIGGER 4t 5t 3t 2t stop=door target=wave\n"
                  "SOLDIER 30t 6t name=wave target=door\nTURRET 35t 1t name=wave target=door");
    assert_true(is_open(stage));
    assert_true(stage_placed(stage, ENTITY_SOLDIER, 0)->absent);
    visit(stage, 5);
    assert_false(is_open(stage));
    destroy(stage, ENTITY_SOLDIER, 0);
    assert_false(is_open(stage));
    destroy(stage, ENTITY_TURRET, 0);
    assert_true(is_open(stage));
}

TEST(what_is_taken_or_reached_goes_off)
{
    static const char *const LISTS[] = {
        DOOR "KEYCARD 5t 6t GOLD target=door", DOOR "SHIELD 5t 6t target=door",
        DOOR "CHECKPOINT 5t 6t target=door", DOOR "RELIC 5t 6t target=door"};
    for (int i = 0; i < COUNT_OF(LISTS); i++) {
        Stage *stage = hall_with(LISTS[i]);
        assert_false(is_open(stage));
        visit(stage, 5);
        assert_true(is_open(stage));
        assert_int_equal(stage_scene(stage)->relic_found, i == 3);
    }
}

TEST(a_linked_door_ignores_keycards)
{
    Stage *stage = hall_with("DOOR 7t 6t name=door\nKEYCARD 5t 6t\nSWITCH 30t 1t target=door");
    visit(stage, 5);
    assert_false(is_open(stage));
}

TEST(a_spawner_keeps_to_its_limit_and_goes_off_when_all_are_gone)
{
    Stage *stage = hall_with(DOOR "SPAWNER 35t 2t TURRET count=3 limit=2 delay=0.5 target=door");
    int destroyed = 0;
    for (int round = 0; round < 2; round++) {
        stage_play(stage, 0, SECONDS(4));
        assert_false(is_open(stage));
        for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
            if (stage->zone.entities.slots[slot].kind == ENTITY_TURRET) {
                stage_hurt(stage, &stage->zone.entities.slots[slot], 1000, 0);
                destroyed++;
            }
        }
        assert_int_equal(destroyed, 2 + round);
    }
    stage_play(stage, 0, HOPS);
    assert_true(is_open(stage));
}

TEST(a_guard_that_spots_someone_raises_its_alarm)
{
    Stage *stage = hall_with(DOOR "SOLDIER 30t 6t LEFT alarm=door");
    assert_false(is_open(stage));
    stage_put(stage, 0, stage_placed(stage, ENTITY_SOLDIER, 0)->body.position.x - 200, 419);
    assert_non_null(stage_await(stage, EVENT_ALARM, SECONDS(1)));
    assert_true(is_open(stage));
}

TEST(what_waits_to_be_fired_is_not_in_the_scene)
{
    Stage *stage =
        hall_with(SWITCH "target=a\nSIGN 9t 6t name=a\nTELEPORT 12t 6t 20t 6t name=a\n"
                         "WIND 25t 1t 2t 6t name=a\nPIZZA 30t 6t name=a\nEXIT 33t 5t name=a");
    const Vec2 windy = {26 * TILE_SIZE, 3 * TILE_SIZE};
    const Solids solids = stage_solids(stage);
    const int before = stage_scene(stage)->thing_count;
    assert_near(forces_at(&solids, windy).wind.y, 0, 0);
    visit(stage, 12);
    assert_int_equal(tile_index(stage->zone.players[0].last_position.x), 12);
    visit(stage, 5);
    assert_int_equal(stage_scene(stage)->thing_count, before + 5);
    assert_near(forces_at(&solids, windy).wind.y, -1, 0);
    visit(stage, 12);
    assert_int_equal(tile_index(stage->zone.players[0].last_position.x), 20);
}

TEST(a_fired_stalactite_falls_and_a_fired_barrel_explodes)
{
    Stage *stage =
        hall_with(SWITCH "target=cave\nSTALACTITE 10t 1t name=cave\nBARREL 20t 6t name=cave");
    visit(stage, 10);
    assert_int_equal(stage_placed(stage, ENTITY_STALACTITE, 0)->stalactite.loose_ticks, 0);
    visit(stage, 5);
    stage_play(stage, 0, SECONDS(2));
    assert_true(stage_placed(stage, ENTITY_STALACTITE, 0)->absent);
    assert_true(stage_placed(stage, ENTITY_BARREL, 0)->absent);
}

static float surface_of(Stage *stage, EntityKind liquid)
{
    return body_box(&stage_placed(stage, liquid, 0)->body).min.y / TILE_SIZE;
}

TEST(a_flood_rises_at_its_speed_stays_and_drains)
{
    Stage *stage = hall_with(
        SWITCH "target=sea\nSWITCH 9t 6t stop=sea\nWATER 20t 6t 9t 1t 4t name=sea speed=2");
    stage_play(stage, 0, TIDE_TICKS * 3 / 4);
    assert_near(surface_of(stage, ENTITY_WATER), 6, 0);
    visit(stage, 5);
    stage_play(stage, 0, SECONDS(1));
    assert_near(surface_of(stage, ENTITY_WATER), 4, 0.4f);
    stage_play(stage, 0, SECONDS(5));
    assert_near(surface_of(stage, ENTITY_WATER), 2, 0);
    const Solids solids = stage_solids(stage);
    assert_true(forces_at(&solids, vec2(22 * TILE_SIZE, 3 * TILE_SIZE)).in_water);
    visit(stage, 9);
    stage_play(stage, 0, SECONDS(2));
    assert_near(surface_of(stage, ENTITY_WATER), 6, 0);
}

TEST(risen_lava_falls_back_for_someone_who_returns)
{
    Stage *stage = hall_with(SWITCH "target=heat\nLAVA 1t 7.5t 38t 0.5t 6t name=heat speed=3");
    visit(stage, 5);
    assert_non_null(stage_await(stage, EVENT_KILL, SECONDS(2)));
    assert_non_null(stage_await(stage, EVENT_SPAWN, SECONDS(10)));
    assert_near(surface_of(stage, ENTITY_LAVA), 7.5f, 0.1f);
}

TEST(a_platform_follows_every_point_of_a_closed_path_at_its_speed)
{
    Stage *stage =
        hall_with(SWITCH "target=lift\n"
                         "PLATFORM 10t 1t 14t 1t path=\"14t 4t 10t 1t\" speed=2 name=lift");
    const Entity *platform = stage_placed(stage, ENTITY_PLATFORM, 0);
    assert_near(body_box(&platform->body).min.x, 10 * TILE_SIZE, 0);
    visit(stage, 5);
    static const struct {
        int phase;
        Vec2 corner;
    } STOPS[] = {{SECONDS(2), {14, 1}}, {SECONDS(3.5), {14, 4}}, {0, {10, 1}}};
    for (int i = 0; i < COUNT_OF(STOPS); i++) {
        for (int tick = 0; tick < SECONDS(3) && platform->platform.phase != STOPS[i].phase;
             tick++) {
            stage_play(stage, 0, 1);
        }
        assert_near(body_box(&platform->body).min.x, STOPS[i].corner.x * TILE_SIZE, 1);
        assert_near(body_box(&platform->body).min.y, STOPS[i].corner.y * TILE_SIZE, 1);
    }
}

TEST(a_lift_waits_for_a_rider_goes_off_on_arriving_and_returns_for_a_straggler)
{
    Stage *stage = hall_with(DOOR "PLATFORM 10t 6t 30t 6t once=true speed=10 target=door");
    const Entity *lift = stage_placed(stage, ENTITY_PLATFORM, 0);
    assert_int_equal(lift->platform.phase, 0);
    stage_stand(stage, 0, 10, 5);
    stage_play(stage, 0, SECONDS(6));
    assert_true(is_open(stage));
    assert_int_equal(tile_index(stage->zone.players[0].last_position.x), 30);
    visit(stage, 8);
    stage_play(stage, 0, SECONDS(6));
    assert_int_equal(lift->platform.phase, 0);
}

TEST(no_gun_fires_in_a_jammer_until_it_is_stopped)
{
    Stage *stage = hall_with(SWITCH "TOUCH stop=field\nJAMMER 1t 1t 20t 6t name=field");
    stage_play(stage, BUTTON_FIRE, SECONDS(0.5));
    assert_int_equal(stage->zone.players[0].tally.shots, 0);
    assert_true(stage_scene(stage)->seats[0].jammed);
    visit(stage, 5);
    stage_play(stage, BUTTON_FIRE, SECONDS(0.5));
    assert_true(stage->zone.players[0].tally.shots > 0);
}

TEST(a_boss_sleeps_until_it_is_fired_and_fires_on_its_death)
{
    Stage *stage = hall_with(DOOR SWITCH "target=boss\nBOSS 8t 2t name=boss target=door");
    stage_play(stage, 0, SECONDS(1));
    assert_int_equal(stage_scene(stage)->boss.thing_id, 0);
    visit(stage, 5);
    assert_int_not_equal(stage_scene(stage)->boss.thing_id, 0);
    const Step step = step_for(&stage->zone, &stage->level);
    entity_remove(&step, stage_placed(stage, ENTITY_BOSS, 0));
    stage_play(stage, 0, HOPS);
    assert_true(is_open(stage));
}

static const char *objective_of(Stage *stage)
{
    const Placement *objective =
        scene_placement(&stage->level, stage_scene(stage)->guide.objective);
    return objective ? objective->attributes.text : "";
}

TEST(objectives_come_in_order_count_their_groups_and_open_the_exit)
{
    Stage *stage = hall_with("OBJECTIVE 15t 6t order=2 text=\"Get there\"\n"
                             "OBJECTIVE 0 0 order=1 name=power text=\"Cut the power\"\n"
                             "OBJECTIVE 0 0 order=3 name=press text=Press\n" SWITCH "target=press\n"
                             "GENERATOR 20t 6t target=power\nGENERATOR 22t 6t target=power\n"
                             "GENERATOR 24t 6t\nEXIT 30t 5t");
    visit(stage, 15);
    visit(stage, 5);
    destroy(stage, ENTITY_GENERATOR, 0);
    const Guide *guide = &stage_scene(stage)->guide;
    assert_string_equal(objective_of(stage), "Cut the power");
    assert_int_equal(guide->done, 1);
    assert_int_equal(guide->total, 2);
    assert_int_equal(guide->marker_count, 1);
    destroy(stage, ENTITY_GENERATOR, 1);
    assert_string_equal(objective_of(stage), "Get there");
    visit(stage, 31);
    assert_false(stage->zone.mission_won);
    visit(stage, 15);
    assert_int_equal(stage_scene(stage)->guide.objectives[0], OBJECTIVE_REACH_EXIT);
    visit(stage, 31);
    assert_true(stage->zone.mission_won);
}

TEST(leads_run_back_through_timers_and_what_is_not_there_yet)
{
    Stage *stage =
        hall_with("OBJECTIVE 0 0 name=goal\nSOLDIER 30t 6t name=wave target=goal\n"
                  "TIMER 0 0 name=wait target=wave\n" SWITCH "target=wait\n" DOOR
                  "SWITCH 9t 6t target=door\nSWITCH 12t 6t target=pie\nPIZZA 1t 1t name=pie");
    assert_int_equal(stage_placed(stage, ENTITY_SWITCH, 0)->link.lead, LEAD_OBJECTIVE);
    assert_int_equal(stage_placed(stage, ENTITY_SWITCH, 1)->link.lead, LEAD_WAY);
    assert_int_equal(stage_placed(stage, ENTITY_SWITCH, 2)->link.lead, LEAD_NONE);
    visit(stage, 5);
    assert_int_equal(stage_placed(stage, ENTITY_SWITCH, 0)->link.lead, LEAD_NONE);
    assert_int_equal(stage_placed(stage, ENTITY_SOLDIER, 0)->link.lead, LEAD_OBJECTIVE);
}

TEST(a_ring_of_a_thousand_links_moves_on_one_hop_a_tick)
{
    enum {
        RING = MAX_PLACED - 1
    };
    Bytes list = {0};
    for (int i = 0; i < RING; i++) {
        char line[80];
        bytes_append(&list, line,
                     snprintf(line, sizeof line, "TIMER %d 0 name=n%d target=n%d %s\n", i, i,
                              (i + 1) % RING, i == 0 ? "start=on" : ""));
    }
    bytes_append(&list, "", 1);
    Stage *stage = hall_with((const char *)list.data);
    bytes_free(&list);
    int at = 0;
    while (stage_placed(stage, ENTITY_TIMER, at)->link.off) {
        at++;
    }
    for (int tick = 0; tick < RING + HOPS; tick++) {
        stage_play(stage, 0, 1);
        assert_true(stage_placed(stage, ENTITY_TIMER, at)->link.off);
        at = (at + 1) % RING;
        assert_false(stage_placed(stage, ENTITY_TIMER, at)->link.off);
    }
}

static void add_random_link(Bytes *list, Rng *rng)
{
    enum {
        SOURCES = 8
    };
    static const char *const THINGS[][2] = {{"SWITCH", "delay=1"},
                                            {"TRIGGER", "2t 2t repeat=on"},
                                            {"TIMER", "delay=0.3"},
                                            {"SOLDIER", "alarm=a"},
                                            {"SPAWNER", "DRONE count=2"},
                                            {"PLATFORM", "9t 2t once=on"},
                                            {"BARREL", ""},
                                            {"OBJECTIVE", ""},
                                            {"DOOR", ""},
                                            {"LAVA", "1t 1t 2t"},
                                            {"STALACTITE", ""},
                                            {"REACTOR", ""}};
    const int thing = rng_below(rng, COUNT_OF(THINGS));
    const int column = 5 + rng_below(rng, 30);
    const int row = 1 + rng_below(rng, 6);
    const int names = rng_below(rng, 64);
    char links[32] = "";
    char line[160];
    if (thing < SOURCES) {
        snprintf(links, sizeof links, "target=%c stop=%c", 'a' + names / 4 % 4, 'a' + names / 16);
    }
    bytes_append(list, line,
                 snprintf(line, sizeof line, "%s %dt %dt %s name=%c %s\n", THINGS[thing][0], column,
                          row, THINGS[thing][1], 'a' + names % 4, links));
}

/* As a guest's does, who is sent the level and then only the inputs. */
TEST(any_tangle_of_links_plays_the_same_from_its_packed_level)
{
    static Zone copy;
    static Diagnostics diagnostics;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Rng rng = rng_seeded(seed);
        Bytes list = {0};
        Bytes packed = {0};
        for (int i = 0; i < 32; i++) {
            add_random_link(&list, &rng);
        }
        static const char START[] = "TIMER 0 0 delay=2 repeat=on target=a,b";
        bytes_append(&list, START, sizeof START);
        Stage *stage = stage_mission(HALL, (const char *)list.data, 2);
        Level sent;
        level_pack(&stage->level, &packed);
        assert_true(level_unpack(&sent, packed.data, packed.size, "sent", &diagnostics));
        copy = stage->zone;
        for (int tick = 0; tick < SECONDS(15); tick++) {
            stage_mash(stage, &rng);
            zone_step(&copy, &sent, &stage->frame);
        }
        assert_int_equal(zone_hash(&copy), zone_hash(&stage->zone));
        level_free(&sent);
        bytes_free(&packed);
        bytes_free(&list);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_switch_is_shot_or_touched_as_its_variant_allows),
        cmocka_unit_test(a_timed_switch_springs_back_and_can_be_used_again),
        cmocka_unit_test(a_count_needs_that_many_switches),
        cmocka_unit_test(a_guess_at_the_future_sets_nothing_off),
        cmocka_unit_test(a_trigger_heeds_only_what_it_is_for),
        cmocka_unit_test(a_pad_counts_only_the_time_that_it_is_held),
        cmocka_unit_test(a_landing_pad_sends_the_class_that_it_names),
        cmocka_unit_test(a_trigger_that_repeats_goes_off_for_each_visit),
        cmocka_unit_test(a_timer_waits_shows_its_countdown_and_can_be_stopped),
        cmocka_unit_test(a_trigger_locks_players_in_with_a_wave_whose_last_death_frees_them),
        cmocka_unit_test(what_is_taken_or_reached_goes_off),
        cmocka_unit_test(a_linked_door_ignores_keycards),
        cmocka_unit_test(a_spawner_keeps_to_its_limit_and_goes_off_when_all_are_gone),
        cmocka_unit_test(a_guard_that_spots_someone_raises_its_alarm),
        cmocka_unit_test(what_waits_to_be_fired_is_not_in_the_scene),
        cmocka_unit_test(a_fired_stalactite_falls_and_a_fired_barrel_explodes),
        cmocka_unit_test(a_flood_rises_at_its_speed_stays_and_drains),
        cmocka_unit_test(risen_lava_falls_back_for_someone_who_returns),
        cmocka_unit_test(a_platform_follows_every_point_of_a_closed_path_at_its_speed),
        cmocka_unit_test(a_lift_waits_for_a_rider_goes_off_on_arriving_and_returns_for_a_straggler),
        cmocka_unit_test(no_gun_fires_in_a_jammer_until_it_is_stopped),
        cmocka_unit_test(a_boss_sleeps_until_it_is_fired_and_fires_on_its_death),
        cmocka_unit_test(objectives_come_in_order_count_their_groups_and_open_the_exit),
        cmocka_unit_test(leads_run_back_through_timers_and_what_is_not_there_yet),
        cmocka_unit_test(a_ring_of_a_thousand_links_moves_on_one_hop_a_tick),
        cmocka_unit_test(any_tangle_of_links_plays_the_same_from_its_packed_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
