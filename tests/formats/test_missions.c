/* The shipped Raid missions load cleanly, have what a mission needs, and can be finished. */
#include <stdio.h>

#include "bots/survey.h"
#include "game/entities/hints.h"
#include "game/modes/modes.h"
#include "nav/clearance.h"
#include "session/campaign.h"
#include "support/bout.h"
#include "support/zone_files.h"

enum {
    RAIDERS = 2,
    LONGEST_SECONDS = 600
};

static Path file_of(int place)
{
    Path file;
    snprintf(file.text, sizeof file.text, "data/zones/%s.tmx", CAMPAIGN[place].stem);
    return file;
}

static const Level *load_mission(int place)
{
    const Loaded *loaded = accepted(load_zone(file_of(place).text));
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

TEST(each_has_a_briefing_checkpoints_and_a_relic_and_each_act_ends_with_a_boss)
{
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) {
        const Level *level = load_mission(i);
        int bosses = 0;
        for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
            bosses += kind_is(kind, KIND_BOSS) ? level_count(level, kind) : 0;
        }
        assert_int_not_equal(level->info.theme, THEME_NONE);
        assert_true(level->info.description[0] && level->info.briefing[0]);
        assert_true(level_count(level, ENTITY_CHECKPOINT) > 0);
        assert_true(level_count(level, ENTITY_OBJECTIVE) > 0);
        assert_int_equal(level_count(level, ENTITY_RELIC), 1);
        assert_int_equal(bosses, (i + 1) % MISSIONS_PER_ACT == 0);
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
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) {
        const Level *level = load_mission(i);
        Problem problems[MAX_PLACED + MAX_AUTOMATIC];
        assert_int_equal(survey_level(level, problems), 0);
        if (!bout_play(level, &bout).mission_won) {
            fail_msg("the bots did not finish %s", CAMPAIGN[i].stem);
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

/* How many generators, bosses and exits someone a pilot's width across who could fly, which is more
 * than any hook allows, gets to without the cards of these colours. */
static int count_goals_in_reach(const Level *level, unsigned withheld)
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
    int reached = 0;
    for (const Placement *goal = level->placements; goal < end; goal++) {
        if (goal->kind == ENTITY_GENERATOR || goal->kind == ENTITY_BOSS ||
            goal->kind == ENTITY_EXIT) {
            reached += is_reached(&space, level, goal);
        }
    }
    clearance_free(&space);
    return reached;
}

TEST(no_hook_or_wall_jump_gets_past_a_colour_of_door)
{
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) {
        const Level *level = load_mission(i);
        const unsigned locks = variants_of(level, ENTITY_KEYCARD) & variants_of(level, ENTITY_DOOR);
        for (KeyColour colour = 0; colour < KEY_COLOUR_COUNT; colour++) {
            if (locks >> colour & 1 &&
                count_goals_in_reach(level, 1u << colour) == count_goals_in_reach(level, 0)) {
                fail_msg("%s can be finished without its %s card", CAMPAIGN[i].stem,
                         key_colour_name((int)colour));
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_a_briefing_checkpoints_and_a_relic_and_each_act_ends_with_a_boss),
        cmocka_unit_test(the_first_and_the_training_course_show_every_hint),
        cmocka_unit_test(everything_can_be_reached_and_two_hard_bots_finish),
        cmocka_unit_test(no_hook_or_wall_jump_gets_past_a_colour_of_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
