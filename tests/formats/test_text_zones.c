/* Triangle lists, tile maps and entity lists, as people and their editors save them. */
#include <stdlib.h>
#include <string.h>

#include "support/zone_files.h"

static const char TRIANGLES[] = "2\n0 0 50 0 0 900\n700 400 900 400 800 550\n";

static Hash hash_of(const void *bytes, size_t size)
{
    const Path path = scratch_write_bytes("zone.dat", bytes, size);
    return accepted(load_zone(path.text))->level.hash;
}

static const char *refusal_of(const char *text)
{
    const Path path = scratch_write("zone.dat", text);
    const Loaded *loaded = load_zone(path.text);
    assert_false(loaded->succeeded);
    return loaded->error;
}

TEST(every_saved_form_of_a_triangle_list_is_the_same_level)
{
    static const char *const FORMS[] = {
        "2\r\n0 0 50 0 0 900\r\n700 400 900 400 800 550\r\n",
        "2\r0 0 50 0 0 900\r700 400 900 400 800 550",
        "\357\273\2772\n0\t0\t50\t0\t0\t900\n700\t400\t900\t400\t800\t550\n",
        "2,,,,,\n0,0,50,0,0,900\n,,,,,\n700, 400, 900, 400, 800, 550,\n",
        "\"2\"\n\"0\";\"0\";\"50\";\"0\";\"0\";\"900\"\n700;400;900;400;800;550\n",
        "# a cave\n\n  2 # of them\n\n0 0 50 0 0 900  \n# more\n700 400 900 400 800 550\n\n",
        "2.0\n-0 0 50.0 0 0 9e2\n+700 400 900 400 800 550\n",
        "2\n800 550 900 400 700 400\n0 0 0 900 50 0\n",
    };
    const Hash wanted = hash_of(TRIANGLES, strlen(TRIANGLES));
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        assert_int_equal(hash_of(FORMS[i], strlen(FORMS[i])), wanted);
    }
    char utf16[2 * sizeof TRIANGLES] = "\xff\xfe";
    for (size_t i = 0; TRIANGLES[i]; i++) {
        utf16[2 + 2 * i] = TRIANGLES[i];
    }
    assert_int_equal(hash_of(utf16, sizeof utf16), wanted);
    assert_int_not_equal(hash_of("1\n0 0 50 0 0 900", 16), wanted);
}

TEST(a_bad_file_is_refused_with_its_line_and_cause)
{
    static const char *const CASES[][2] = {
        {"", "zone.dat:1: the file is empty"},
        {"# nothing\n\n", "zone.dat:1: the file is empty"},
        {"1\n\x01\x02", "zone.dat:2: the file is binary"},
        {"2\n0 0 9 0 0 9\n", ":1: the count says 2 triangles, but the file ends after 1"},
        {"1\n0 0 9 0 0 9\n\n0 0 9 0 0 9\n",
         ":4: the count on line 1 says 1 triangles, but there are more"},
        {"1\n0 0 9 0 0\n", ":2: a triangle needs 6 numbers"},
        {"1\n0 0 9 0 0 nan\n", ":2: \"nan\" is not a number"},
        {"1\n0 0 9 0 0 0x10\n", ":2: \"0x10\" is not a number"},
        {"1\n0,0,9,,0,9\n", ":2: field 4 is empty"},
        {"1\n0 0 9 0 0 1e30\n", ":2: the coordinate 1e+30 is outside the limits"},
        {"1\n0 0 9 0 0 32769\n", ":2: the coordinate 32769 is outside the limits"},
        {"2000000000\n", ":1: a count of 2000000000 is outside the limits"},
        {"-1\n", ":1: a count of -1"},
        {"1 1 1\n\n1 0\n", ":3: this row has 2 tiles, but the first, on line 1, has 3"},
        {"1 1\n1 0.5\n", ":2: \"0.5\" is not a whole number"},
        {"#N/A,1\n1,1\n", ":1: \"#N/A\" is not a number"},
        {"1 1\n1 1\n", "no open space"},
        {"BLOCK 0 0\nDRAGON 1 2\n",
         ":2: unknown entity \"DRAGON\"; the known names are SPAWN, PIZZA"},
        {"BLOCK,0,0\n,1,2\n", ":2: field 1 is empty"},
        {"BLOCK 0\n", ":1: BLOCK takes x y, but is followed by 1 value"},
        {"PLATFORM 0 0 1\n", "PLATFORM takes x1 y1 x2 y2"},
        {"SOLDIER 0 0 UP\n", "\"UP\" should be LEFT or RIGHT"},
        {"LEDGE 0 0 -5\n", "the width must be"},
        {"THEME city\nLANDMARK volcano\n", "this theme has tower, bridge and wheel"},
        {"LIGHT noon\nTHEME dunes\n", "LIGHT must come after a THEME"},
        {"THEME dunes\nLIGHT 1\nLIGHT 2\n", "LIGHT is given twice"},
        {"THEME plaid\n", "unknown theme \"plaid\"; the known ones are"},
        {"NAME a\nname b\n", ":2: NAME is given twice"},
        {"BLOCK 0 0\n", "no triangles and no tile map"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(refusal_of(CASES[i][0]), CASES[i][1]);
    }
}

TEST(a_triangle_with_no_area_is_dropped_with_a_warning)
{
    const Loaded *loaded = accepted(parse_zone("zone.dat", "2\n0 0 9 0 0 9\n0 0 5 5 9 9\n"));
    assert_int_equal(loaded->draft.triangle_count, 1);
    assert_int_equal(loaded->reading.diagnostics.warning_count, 1);
    assert_contains(loaded->reading.diagnostics.warnings[0].text,
                    ":3: this triangle has zero area");
}

TEST(a_tile_map_keeps_the_sign_of_every_number)
{
    const Draft *draft =
        &accepted(parse_zone("map.csv", "0,-1,128,\r\n# floor\r\n7.0,256,-300"))->draft;
    assert_string_equal(tiles_as_text(&draft->tiles), "/.-#/##-");
    assert_int_equal(tilemap_at(&draft->tiles, 0, 1), 7);
}

TEST(an_entity_list_is_read_in_any_letter_case)
{
    const Draft *draft =
        &accepted(parse_zone("ents.txt",
                             "name Salt, and\tPepper # note\r\nAuthor \"A B\"\nTHEME Moss\nlight "
                             "Night\nLANDMARK 2\n"
                             "block 1.5 -2\nPlatform,1,2,3,4\nledge 0 0\nLEDGE 0 0 200\n"
                             "soldier\t5\t6\tleft"))
             ->draft;
    assert_string_equal(draft->info.name, "Salt, and Pepper");
    assert_string_equal(draft->info.author, "A B");
    assert_int_equal(draft->info.theme, THEME_MOSS);
    assert_int_equal(draft->info.landmark, 2);
    assert_int_equal(draft->info.light, 3);
    assert_int_equal(draft->placement_count, 5);
    assert_placed(draft->placements[0], ENTITY_BLOCK, 1.5f, -2);
    assert_near(vec2_distance(draft->placements[1].end, vec2(3, 4)), 0, 0);
    assert_near(draft->placements[2].width, 64, 0);
    assert_near(draft->placements[3].width, 200, 0);
    assert_true(draft->placements[4].faces_left);
}

TEST(each_limit_is_exact)
{
    static const struct {
        const char *piece;
        int most;
        const char *cause;
    } CASES[] = {
        {"1 ", MAX_TILES_ACROSS, ":1: a row of 513 tiles is past the limit"},
        {"1 0\n", MAX_TILES_ACROSS, ":513: the map is past the limit of 512 rows"},
        {"PIZZA 0 0\n", MAX_PLACED, ":1001: the zone is past the limit of 1000 entities"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *text = repeated("", CASES[i].piece, CASES[i].most + 1, "");
        accepted(parse_zone("zone.dat", text + strlen(CASES[i].piece)));
        assert_contains(refusal_of(text), CASES[i].cause);
        free(text);
    }
    char *text = repeated("100000\n", "0 0 9 0 0 9\n", MAX_TRIANGLES, "");
    assert_int_equal(accepted(parse_zone("zone.dat", text))->draft.triangle_count, MAX_TRIANGLES);
    free(text);
    assert_contains(refusal_of("100001\n"), "outside the limits");
    text = repeated("\n", "# padding here.\n", MAX_FILE_SIZE / 16, "");
    assert_contains(refusal_of(text), "past the limit of 16 MB");
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_saved_form_of_a_triangle_list_is_the_same_level),
        cmocka_unit_test(a_bad_file_is_refused_with_its_line_and_cause),
        cmocka_unit_test(a_triangle_with_no_area_is_dropped_with_a_warning),
        cmocka_unit_test(a_tile_map_keeps_the_sign_of_every_number),
        cmocka_unit_test(an_entity_list_is_read_in_any_letter_case),
        cmocka_unit_test(each_limit_is_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
