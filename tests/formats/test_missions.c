/* The shipped Raid missions load cleanly, have what a mission needs, and can be finished. */
#include "bots/survey.h"
#include "game/entities/hints.h"
#include "game/modes/modes.h"
#include "nav/clearance.h"
#include "support/bout.h"
#include "support/zone_files.h"

enum {
    RAIDERS = 2,
    LONGEST_SECONDS = 600
};

static const char *const MISSIONS[] = {
    "data/zones/raid-1-first-light.tmx", "data/zones/raid-2-long-lift.tmx",
    "data/zones/raid-3-cinder-run.tmx",  "data/zones/raid-4-quiet-vault.tmx",
    "data/zones/raid-5-iron-crown.tmx",
};

static const Level *load_mission(int index)
{
    const Loaded *loaded = accepted(load_zone(MISSIONS[index]));
    assert_int_equal(loaded->reading.diagnostics.warning_count, 0);
    return &loaded->level;
}

/* A bit for each variant of the kind that the level places. */
static unsigned variants_of(const Level *level, EntityKind kind)
{
    unsigned variants = 0;
    for (int i = 0; i < level->placement_count; i++) {
        variants |= level->placements[i].kind == kind ? 1u << level->placements[i].variant : 0;
    }
    return variants;
}

TEST(each_has_a_card_for_every_door_and_only_the_last_has_a_boss)
{
    for (int i = 0; i < COUNT_OF(MISSIONS); i++) {
        const Level *level = load_mission(i);
        assert_int_not_equal(level->info.theme, THEME_NONE);
        assert_true(level_count(level, ENTITY_CHECKPOINT) > 0);
        assert_true(level_count(level, ENTITY_GENERATOR) > 0);
        assert_true(level_count(level, ENTITY_DOOR) > 0);
        assert_int_equal(variants_of(level, ENTITY_DOOR), variants_of(level, ENTITY_KEYCARD));
        assert_int_equal(level_count(level, ENTITY_BOSS), i == COUNT_OF(MISSIONS) - 1);
    }
}

TEST(the_first_and_the_training_course_show_every_hint)
{
    const unsigned first = variants_of(load_mission(0), ENTITY_SIGN);
    const Level *course = &accepted(load_zone("data/zones/training.tmx"))->level;
    assert_int_equal(first | variants_of(course, ENTITY_SIGN), (1u << HINT_COUNT) - 1);
}

TEST(everything_can_be_reached_and_two_hard_bots_finish)
{
    Bout bout = bout_timed(RAIDERS, SKILL_HARD, LONGEST_SECONDS, 1);
    bout.rules.mode = MODE_RAID;
    bout.rules.lives = MODES[MODE_RAID].lives;
    for (int i = 0; i < COUNT_OF(MISSIONS); i++) {
        const Level *level = load_mission(i);
        Problem problems[MAX_PLACED + MAX_AUTOMATIC];
        assert_int_equal(survey_level(level, problems), 0);
        if (!bout_play(level, &bout).mission_won) {
            fail_msg("the bots did not finish %s", MISSIONS[i]);
        }
    }
}

static bool is_reached(const Clearance *space, const Level *level, const Placement *placed)
{
    /* Placements are sorted by kind, and spawns come first. */
    const int start = clearance_cell_near(
        space, level, rect_centre(placement_box(level->placements)), TILE_SIZE, 0);
    return clearance_cell_near(space, level, rect_centre(placement_box(placed)), TILE_SIZE,
                               space->regions[start]) != NO_CELL;
}

/* Whether someone a pilot's width across who could fly, which is more than any hook allows, gets to
 * every generator, boss and exit without the cards of these colours. */
static bool can_skip_doors(const Level *level, unsigned withheld)
{
    const Placement *end = level->placements + level->placement_count;
    Clearance space;
    clearance_build(&space, level, ENTITY_KINDS[ENTITY_PILOT].size.x / 2);
    Locks shut = EVERY_KEY_COLOUR;
    do {
        clearance_shut_doors(&space, level, shut);
        for (const Placement *card = level->placements; card < end; card++) {
            if (card->kind == ENTITY_KEYCARD && is_reached(&space, level, card)) {
                shut &= ~(1u << card->variant) | withheld;
            }
        }
    } while (shut != space.shut_doors);
    bool reaches_all = true;
    for (const Placement *goal = level->placements; goal < end; goal++) {
        if (goal->kind == ENTITY_GENERATOR || goal->kind == ENTITY_BOSS ||
            goal->kind == ENTITY_EXIT) {
            reaches_all &= is_reached(&space, level, goal);
        }
    }
    clearance_free(&space);
    return reaches_all;
}

TEST(no_hook_or_wall_jump_gets_past_a_colour_of_door)
{
    for (int i = 0; i < COUNT_OF(MISSIONS); i++) {
        const Level *level = load_mission(i);
        assert_true(can_skip_doors(level, 0));
        for (KeyColour colour = 0; colour < KEY_COLOUR_COUNT; colour++) {
            if (variants_of(level, ENTITY_DOOR) >> colour & 1 &&
                can_skip_doors(level, 1u << colour)) {
                fail_msg("%s can be finished without its %s card", MISSIONS[i],
                         key_colour_name((int)colour));
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_a_card_for_every_door_and_only_the_last_has_a_boss),
        cmocka_unit_test(the_first_and_the_training_course_show_every_hint),
        cmocka_unit_test(everything_can_be_reached_and_two_hard_bots_finish),
        cmocka_unit_test(no_hook_or_wall_jump_gets_past_a_colour_of_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
