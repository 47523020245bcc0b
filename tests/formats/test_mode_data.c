/* What weapons and modes add to zone files, packed levels and packed rules. */
#include "formats/packed_level.h"
#include "formats/packed_rules.h"
#include "game/entities/doors.h"
#include "game/weapons/weapons.h"
#include "support/zone_files.h"

static const Loaded *load_entities(const char *list)
{
    scratch_write("armoury/map.dat", "0 0 0 0\n1 1 1 1\n");
    scratch_write("armoury/entities.dat", list);
    const Path path = scratch_path("armoury/");
    return load_zone(path.text);
}

TEST(variants_are_read_by_name_and_survive_packing)
{
    static Diagnostics diagnostics;
    const Level *level =
        &accepted(load_entities("rail 0 0\nWEAPON 64 0 Mines\nDOOR 128 0 blue\n"))->level;
    assert_int_equal(level->placements[0].variant, WEAPON_RAIL);
    assert_int_equal(level->placements[1].variant, WEAPON_MINES);
    assert_int_equal(level->placements[2].variant, KEY_BLUE);
    Bytes packed = {0};
    Level copy;
    level_pack(level, &packed);
    assert_true(level_unpack(&copy, packed.data, packed.size, "peer", &diagnostics));
    assert_int_equal(copy.hash, level->hash);
    level_free(&copy);
    bytes_free(&packed);
}

TEST(an_unknown_variant_is_refused_with_the_known_ones)
{
    assert_contains(load_entities("DOOR 0 0 mauve\n")->error,
                    ":1: \"mauve\" should be one of RED, GOLD, BLUE");
}

TEST(teams_and_what_a_cup_carries_survive_packing)
{
    Rules sent = {MODE_CUP, .teams = true, .carried = {.rounds = 3, .ticks = 5000}};
    sent.carried.tallies[7] = (Tally){.score = 2, .guards = 9, .distance = 4.5f};
    Rules received = {0};
    Bytes packed = {0};
    Wire writer = wire_writer(&packed);
    wire_rules(&writer, &sent);
    Wire reader = wire_reader(packed.data, packed.size);
    wire_rules(&reader, &received);
    assert_true(wire_finished(&reader) && received.teams);
    assert_memory_equal(&received.carried, &sent.carried, sizeof sent.carried);
    bytes_free(&packed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(variants_are_read_by_name_and_survive_packing),
        cmocka_unit_test(an_unknown_variant_is_refused_with_the_known_ones),
        cmocka_unit_test(teams_and_what_a_cup_carries_survive_packing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
