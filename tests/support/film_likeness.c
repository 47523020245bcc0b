#include "support/check.h"
#include "support/film.h"

static const float PLACE = 0.15f;
static const float SPEED = 0.02f;
static const float FINE = 0.001f; /* angles and shares */

/* Each compares a member of `a` and `b`. */
#define SAME(member) assert_int_equal(a->member, b->member)
#define SAME_BYTES(member) assert_memory_equal(&a->member, &b->member, sizeof a->member)
#define NEAR(member, tolerance) assert_near(a->member, b->member, tolerance)
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the name of a member cannot be put in them. */
#define NEAR_XY(member, tolerance) (NEAR(member.x, tolerance), NEAR(member.y, tolerance))

static void compare_rules(const Rules *a, const Rules *b)
{
    SAME(mode);
    SAME(teams);
    SAME(score);
    SAME(lives);
    SAME(seconds);
    SAME(tick_limit);
    SAME(seed);
    SAME_BYTES(carried);
}

static void compare_seats(const SceneSeat *a, const SceneSeat *b)
{
    SAME(hook.state);
    SAME(hook.thing_id);
    NEAR_XY(hook.tip, 0.2f);
    SAME(chances);
    SAME(hijacked);
    SAME(ghost);
    SAME(status);
    SAME_BYTES(tally);
    SAME(rank);
    SAME(thing_id);
    NEAR_XY(position, PLACE);
    NEAR_XY(velocity, SPEED);
    SAME(health);
    SAME(full_health);
    SAME(respawn_ticks);
    SAME(killer);
    NEAR(dash_charge, FINE);
    SAME(can_board);
    SAME(weapon);
    SAME(ammo);
    NEAR(charge, FINE);
    NEAR(recharge, FINE);
    SAME(shield);
    SAME(shield_ticks);
    SAME(speed_ticks);
    SAME(rocket_incoming);
    SAME(has_core);
    SAME(jammed);
    SAME(fallen);
    NEAR(revival, FINE);
}

static void compare_things(const Thing *a, const Thing *b)
{
    SAME(placement);
    SAME(ship_class);
    SAME(painted);
    SAME(paint);
    SAME(id);
    SAME(kind);
    SAME(seat);
    SAME(variant);
    SAME(flags);
    NEAR_XY(position, PLACE);
    NEAR_XY(size, PLACE);
    NEAR_XY(velocity, SPEED);
    NEAR(angle, FINE);
    NEAR(health, FINE);
    NEAR(progress, FINE);
}

static void compare_shots(const Shot *a, const Shot *b)
{
    SAME(id);
    SAME(weapon);
    SAME(seat);
    SAME(lingers);
    SAME(solid);
    NEAR(angle, FINE);
    NEAR_XY(position, PLACE);
    NEAR_XY(velocity, SPEED);
    NEAR(progress, FINE);
}

static void compare_cones(const Cone *a, const Cone *b)
{
    SAME(thing_id);
    NEAR_XY(eye, PLACE);
    NEAR(angle, FINE);
    NEAR(spread, FINE);
    for (int ray = 0; ray < CONE_RAYS; ray++) {
        NEAR(reach[ray], 1.01f);
    }
}

static void compare_events(const Event *a, const Event *b)
{
    SAME(kind);
    SAME(seat);
    SAME(other);
    SAME(subject);
    NEAR_XY(position, PLACE);
    NEAR_XY(direction, FINE);
    NEAR(amount, 0.04f);
}

static void compare_guides(const Guide *a, const Guide *b)
{
    SAME_BYTES(objectives);
    SAME(done);
    SAME(total);
    SAME(marker_count);
    for (int i = 0; i < a->marker_count; i++) {
        SAME(markers[i].kind);
        SAME(markers[i].seats);
        SAME(markers[i].detail);
        NEAR_XY(markers[i].position, PLACE);
    }
}

static void compare_standings(const Scene *a, const Scene *b)
{
    SAME(tick);
    SAME(phase);
    SAME(phase_tick);
    SAME(clock);
    SAME(winner);
    SAME(more_rounds);
    SAME(mission_won);
    SAME(match_point);
    SAME(keycards);
    SAME(relic_found);
    SAME(guide.objective);
    SAME(guide.clock);
    SAME(guide.clock_ticks);
    SAME_BYTES(team_scores);
    SAME(boss.thing_id);
    NEAR(boss.health, FINE);
    SAME(boss.stage);
    SAME(boss.attack);
    NEAR(boss.warning, FINE);
    NEAR_XY(boss.aim_end, PLACE);
}

static void compare_lists(const Scene *a, const Scene *b)
{
    SAME(thing_count);
    SAME(shot_count);
    SAME(cone_count);
    SAME(events.count);
    for (int i = 0; i < a->thing_count; i++) {
        compare_things(&a->things[i], &b->things[i]);
    }
    for (int i = 0; i < a->shot_count; i++) {
        compare_shots(&a->shots[i], &b->shots[i]);
    }
    for (int i = 0; i < a->cone_count; i++) {
        compare_cones(&a->cones[i], &b->cones[i]);
    }
    for (int i = 0; i < a->events.count; i++) {
        compare_events(&a->events.items[i], &b->events.items[i]);
    }
}

void assert_frames_alike(const ReplayFrame *played, const ReplayFrame *recorded)
{
    const Scene *a = &played->scene;
    const Scene *b = &recorded->scene;
    compare_standings(a, b);
    compare_rules(&a->rules, &b->rules);
    compare_guides(&a->guide, &b->guide);
    compare_lists(a, b);
    SAME(rules.surprises);
    assert_memory_equal(a->rules.granted, b->rules.granted, sizeof a->rules.granted);
    SAME(waves.wave);
    SAME(waves.left);
    SAME(waves.breather_ticks);
    SAME(variants.crowned);
    SAME(variants.bombed);
    SAME(variants.bomb_ticks);
    SAME(shards_broken);
    SAME(broken.all_soft);
    SAME(broken.broken_count);
    assert_memory_equal(a->broken.words, b->broken.words, sizeof a->broken.words);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        compare_seats(&a->seats[seat], &b->seats[seat]);
        assert_string_equal(played->roster.seats[seat].name, recorded->roster.seats[seat].name);
        assert_int_equal(played->roster.seats[seat].is_bot, recorded->roster.seats[seat].is_bot);
    }
    assert_int_equal(played->level->hash, recorded->level->hash);
}

static void compare_placements(const Placement *a, const Placement *b)
{
    SAME(kind);
    NEAR_XY(position, 0);
    NEAR_XY(end, 0);
    NEAR(width, 0);
    SAME(faces_left);
    SAME(variant);
    SAME(automatic);
    SAME(direction);
    NEAR(height, 0);
    NEAR(amount, 0);
}

void assert_levels_alike(const Level *played, const Level *recorded)
{
    const Level *a = played;
    const Level *b = recorded;
    assert_string_equal(a->info.name, b->info.name);
    assert_string_equal(a->info.author, b->info.author);
    SAME(info.theme);
    SAME(info.landmark);
    SAME(info.light);
    SAME(kind);
    SAME(hash);
    SAME_BYTES(bounds);
    SAME(world.triangle_count);
    SAME(tiles.columns);
    SAME(tiles.rows);
    SAME(placement_count);
    for (int i = 0; i < a->world.triangle_count; i++) {
        SAME_BYTES(world.triangles[i]);
    }
    for (int i = 0; i < a->tiles.columns * a->tiles.rows; i++) {
        SAME(tiles.cells[i]);
    }
    for (int i = 0; i < a->placement_count; i++) {
        compare_placements(&a->placements[i], &b->placements[i]);
    }
}
