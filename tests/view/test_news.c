#include "support/check.h"
#include "view/hud/news.h"

static Scene scene;
static KillFeed feed;

/* Every seat has a pilot in the air. */
static void start(void)
{
    memset(&scene, 0, sizeof scene);
    memset(&feed, 0, sizeof feed);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        scene.seats[seat].thing_id = (uint32_t)seat + 1;
        scene.things[scene.thing_count++] =
            (Thing){(uint32_t)seat + 1, ENTITY_PILOT, .seat = (int8_t)seat};
    }
}

static void add(EventKind kind, int seat, int other, int subject)
{
    events_add(&scene.events,
               (Event){kind, (int8_t)seat, (int8_t)other, .subject = (uint8_t)subject});
}

static void pass(int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        kill_feed_step(&feed, &scene);
        scene.events.count = 0;
    }
}

static void assert_only_line(int doer, const char *deed, int victim)
{
    pass(1);
    assert_int_equal(feed.count, 1);
    assert_int_equal(feed.lines[0].doer, doer);
    assert_string_equal(feed.lines[0].deed, deed);
    assert_int_equal(feed.lines[0].victim, victim);
    assert_non_null(feed.lines[0].icon);
    start();
}

TEST(each_move_is_told_once_by_who_did_it_to_whom)
{
    start();
    add(EVENT_HIJACKED, 1, 2, ENTITY_SHIP);
    add(EVENT_BOARD, 1, 2, ENTITY_SHIP);
    assert_only_line(1, "hijacked", 2);
    add(EVENT_SHAKEN_OFF, 1, 2, ENTITY_PILOT);
    assert_only_line(2, "shook off", 1);
    events_add(&scene.events, (Event){EVENT_SHAKEN_OFF, 1, 2, .amount = 1});
    assert_only_line(2, "scraped off", 1);
    add(EVENT_KILL, 2, 1, WEAPON_DITCH);
    assert_only_line(1, "ditched into", 2);
    add(EVENT_YANK, 1, 2, ENTITY_PILOT);
    assert_only_line(1, "yanked", 2);
    add(EVENT_RAM, 1, 2, ENTITY_SHIP);
    assert_only_line(1, "rammed", 2);
    add(EVENT_STOMP, 1, 2, ENTITY_PILOT);
    assert_only_line(1, "stomped on", 2);
    add(EVENT_STOMP, 1, 2, ENTITY_PILOT);
    add(EVENT_KILL, 2, 1, WEAPON_STOMP);
    assert_only_line(1, "flattened", 2);
}

TEST(an_empty_ship_is_not_taken_for_its_last_pilot)
{
    start();
    scene.seats[1].hook = (SceneHook){HOOK_TOWING, .thing_id = scene.seats[2].thing_id};
    add(EVENT_TOW, 1, 2, ENTITY_PILOT);
    assert_only_line(1, "is towing", 2);
    scene.seats[1].hook = (SceneHook){HOOK_TOWING, .thing_id = 99};
    add(EVENT_TOW, 1, 2, ENTITY_SHIP);
    assert_only_line(1, "is towing a ship", NO_SEAT);
    add(EVENT_TOW, 1, NO_SEAT, ENTITY_BOULDER);
    assert_only_line(1, "is towing a boulder", NO_SEAT);
    scene.seats[2].position.x = 900;
    add(EVENT_RAM, 1, 2, ENTITY_SHIP);
    pass(1);
    assert_int_equal(feed.count, 0);
}

TEST(a_lost_core_names_who_took_it_and_from_whom)
{
    start();
    add(EVENT_HIT, 2, 1, ENTITY_CORE);
    add(EVENT_CORE_DROPPED, 2, NO_SEAT, ENTITY_CORE);
    assert_only_line(1, "shot the core off", 2);
    scene.seats[2].has_core = true;
    pass(1);
    scene.seats[2].has_core = false;
    add(EVENT_HOOK_CAUGHT, 1, NO_SEAT, ENTITY_CORE);
    add(EVENT_CORE_TAKEN, 1, NO_SEAT, ENTITY_CORE);
    assert_only_line(1, "hooked the core off", 2);
}

static void swing_and_kick(int moves)
{
    for (int move = 0; move < moves; move++) {
        add(move % 2 ? EVENT_WALL_JUMP : EVENT_HOOK_CAUGHT, 0, NO_SEAT, ENTITY_NONE);
        pass(10);
    }
}

TEST(only_a_long_chain_off_the_ground_gets_a_line_and_only_one)
{
    start();
    swing_and_kick(REMARKABLE_CHAIN - 1);
    scene.things[0].flags = THING_GROUNDED;
    pass(1);
    scene.things[0].flags = 0;
    swing_and_kick(REMARKABLE_CHAIN - 1);
    assert_int_equal(feed.count, 0);
    swing_and_kick(3);
    assert_int_equal(feed.lines[0].times, REMARKABLE_CHAIN + 2);
    assert_only_line(0, "air chain", NO_SEAT);
}

TEST(small_news_is_counted_and_never_pushes_out_a_kill)
{
    start();
    add(EVENT_YANK, 5, 6, ENTITY_PILOT);
    add(EVENT_YANK, 5, 6, ENTITY_PILOT);
    pass(1);
    assert_int_equal(feed.lines[0].times, 2);
    assert_only_line(5, "yanked", 6);
    for (int victim = 0; victim < FEED_LINES; victim++) {
        add(EVENT_KILL, victim, 7, WEAPON_PULSE);
        add(EVENT_YANK, victim, 6, ENTITY_PILOT);
    }
    pass(1);
    assert_int_equal(feed.count, FEED_LINES);
    for (int line = 0; line < FEED_LINES; line++) {
        assert_int_equal(feed.lines[line].victim, FEED_LINES - 1 - line);
    }
    pass(SECONDS(4.5));
    assert_int_equal(feed.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_move_is_told_once_by_who_did_it_to_whom),
        cmocka_unit_test(an_empty_ship_is_not_taken_for_its_last_pilot),
        cmocka_unit_test(a_lost_core_names_who_took_it_and_from_whom),
        cmocka_unit_test(only_a_long_chain_off_the_ground_gets_a_line_and_only_one),
        cmocka_unit_test(small_news_is_counted_and_never_pushes_out_a_kill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
