/* The training mode, on the shipped course: its partner, its target, and its second chances. */
#include "bots/bots.h"
#include "game/modes/modes.h"
#include "game/modes/training.h"
#include "support/stage.h"
#include "support/zone_files.h"

enum {
    PARTNER = 1
};

/* Its level is borrowed, and lasts until the next is loaded. */
static Stage *start_course(void)
{
    static Stage stage;
    stage.level = accepted(load_zone("data/zones/training.tmx"))->level;
    stage.frame = (Frame){.seated = 1 << TRAINEE | 1 << PARTNER};
    zone_start(&stage.zone, &stage.level, &(Rules){.mode = MODE_TRAINING});
    stage_play(&stage, 0, COUNTDOWN_TICKS + USUAL.protection_ticks);
    return &stage;
}

TEST(the_course_offers_no_other_mode)
{
    const Level *level = &start_course()->level;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        assert_int_equal(level_offers(level, mode), mode == MODE_TRAINING);
    }
}

TEST(the_partner_keeps_to_its_beat_and_never_fights)
{
    Stage *stage = start_course();
    Bots *bots = bots_create(&stage->level, 1);
    const Vec2 home = training_arrival(&stage->level, PARTNER).body.position;
    const Entity *trainee = stage_stand(stage, TRAINEE, 106, 10);
    Rect beat = {home, home};
    for (int tick = 0; tick < SECONDS(60); tick++) {
        const Input input = bots_input(bots, &stage->zone, PARTNER, SKILL_HARD);
        assert_false(input.buttons & (BUTTON_FIRE | BUTTON_DASH | BUTTON_JUMP | BUTTON_HOOK));
        stage->frame.inputs[PARTNER] = input;
        stage_play(stage, 0, 1);
        const Vec2 at = player_body(&stage->zone, PARTNER)->body.position;
        assert_true(vec2_distance(at, trainee->body.position) < 0.8f * USUAL.hook.reach);
        beat = rect_union(beat, (Rect){at, at});
    }
    assert_true(rect_size(beat).x > 4 * TILE_SIZE);
    bots_destroy(bots);
}

TEST(a_partner_who_is_shot_down_comes_back_in_a_ship)
{
    Stage *stage = start_course();
    stage_destroy(stage, PARTNER, TRAINEE);
    stage_play(stage, 0, 1 + USUAL.respawn_ticks);
    assert_int_equal(player_body(&stage->zone, PARTNER)->kind, ENTITY_SHIP);
    assert_int_equal(stage->zone.phase, PHASE_PLAY);
}

TEST(a_gun_does_not_open_the_door)
{
    Stage *stage = start_course();
    stage_stand(stage, TRAINEE, 90, 11);
    stage_play(stage, BUTTON_FIRE, SECONDS(10));
    assert_true(stage->zone.players[TRAINEE].tally.hits > 50);
    assert_int_equal(entities_count(&stage->zone.entities, ENTITY_DOOR), 1);
}

TEST(walking_back_from_either_pit_leads_out_unhurt)
{
    static const struct {
        int column, row, rim_column, rim_row;
    } PITS[] = {{33, 19, 29, 16}, {46, 20, 41, 17}};
    for (int i = 0; i < COUNT_OF(PITS); i++) {
        Stage *stage = start_course();
        const Entity *pilot = stage_stand(stage, TRAINEE, PITS[i].column, PITS[i].row);
        stage_play(stage, BUTTON_LEFT, 80);
        assert_true(pilot->body.position.x < (float)(PITS[i].rim_column * TILE_SIZE));
        assert_true(pilot->body.position.y < (float)(PITS[i].rim_row * TILE_SIZE));
        assert_int_equal(pilot->health, ENTITY_KINDS[ENTITY_PILOT].health);
    }
}

TEST(a_lost_ship_is_replaced)
{
    Stage *stage = start_course();
    Entity *parked = stage->zone.entities.slots;
    while (parked->kind != ENTITY_SHIP || player_of(&stage->zone, parked)) {
        parked++;
    }
    stage_hurt(stage, parked, parked->health, TRAINEE);
    assert_non_null(stage_await(stage, EVENT_SHIP_ARRIVED, USUAL.friendly_pad_ticks));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_course_offers_no_other_mode),
        cmocka_unit_test(the_partner_keeps_to_its_beat_and_never_fights),
        cmocka_unit_test(a_partner_who_is_shot_down_comes_back_in_a_ship),
        cmocka_unit_test(a_gun_does_not_open_the_door),
        cmocka_unit_test(walking_back_from_either_pit_leads_out_unhurt),
        cmocka_unit_test(a_lost_ship_is_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
