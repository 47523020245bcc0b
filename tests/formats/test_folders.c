/* Zones that are folders, and the catalogue of folders of zones. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "formats/catalogue.h"
#include "support/zone_files.h"

static const char ROOM[] = "0 0 0 0 0 0\n0 0 0 0 0 0\n1 1 1 1 1 1\n";
static const char ROCK[] = "1\n700 400 900 400 800 550\n";

TEST(a_folders_files_are_combined_and_its_clutter_is_ignored)
{
    static const char *const CLUTTER[] = {"fort/README.txt", "fort/.DS_Store", "fort/map.dat~",
                                          "fort/shot.PNG",   "fort/tiles.tsx", "fort/Thumbs.db"};
    scratch_write("fort/map.dat", ROOM);
    scratch_write("fort/rock", ROCK);
    scratch_write("fort/ents.txt", "BLOCK 64 64\n");
    for (int i = 0; i < COUNT_OF(CLUTTER); i++) {
        scratch_write(CLUTTER[i], "not a zone");
    }
    const Path path = scratch_path("fort/");
    const Level *level = &accepted(load_zone(path.text))->level;
    assert_string_equal(level->info.name, "fort");
    assert_int_equal(level->kind, LEVEL_MIXED);
    assert_int_equal(level->world.triangle_count, 1);
    assert_int_equal(tilemap_count_solid(&level->tiles), 6);
    assert_placed(level->placements[0], ENTITY_BLOCK, 64, 64);
}

TEST(a_second_tile_map_is_refused_by_name)
{
    scratch_write("twice/a.dat", ROOM);
    scratch_write("twice/b.dat", ROOM);
    const Path path = scratch_path("twice");
    assert_contains(load_zone(path.text)->error, "twice/b.dat:1: this is a second tile map");
}

TEST(what_is_missing_or_no_regular_file_is_refused)
{
    Path path = scratch_path("absent.dat");
    assert_contains(load_zone(path.text)->error, "absent.dat: No such file");
    path = scratch_path("pipe");
    assert_int_equal(mkfifo(path.text, S_IRUSR | S_IWUSR), 0);
    assert_contains(load_zone(path.text)->error, "not a regular file");
}

TEST(the_stamp_changes_when_a_file_is_saved_or_removed)
{
    const Path file = scratch_write("live/map.dat", ROOM);
    const Path folder = scratch_path("live");
    const Reading *reading = &accepted(load_zone(folder.text))->reading;
    const Hash first = reading_stamp(reading);
    assert_int_equal(reading_stamp(reading), first);
    scratch_write("live/map.dat", ROCK);
    const Hash second = reading_stamp(reading);
    assert_int_not_equal(second, first);
    assert_int_equal(remove(file.text), 0);
    assert_int_not_equal(reading_stamp(reading), second);
}

TEST(the_catalogue_finds_a_zone_by_file_or_title_past_a_bad_one)
{
    scratch_write("zones/a-broken.tmx", "<map");
    scratch_write("zones/c.tmx",
                  "<map width='4' height='3' tilewidth='8' tileheight='8'>"
                  "<properties><property name='name' value='Deep End'/></properties>"
                  "<layer><data encoding='csv'>0,0,0,0,0,0,0,0,1,1,1,1</data></layer></map>");
    const Path cave = scratch_write("zones/b.dat", ROCK);
    const Path folder = scratch_path("zones");
    const Path absent = scratch_path("absent");
    Catalogue catalogue = {0};
    Error error;
    assert_true(catalogue_add_folder(&catalogue, absent.text, &error));
    assert_true(catalogue_add_folder(&catalogue, folder.text, &error));
    assert_int_equal(catalogue_add(&catalogue, cave.text), 1);
    assert_int_equal(catalogue.count, 3);
    assert_int_equal(catalogue_find(&catalogue, "B"), 1);
    assert_int_equal(catalogue_find(&catalogue, "b.dat"), 1);
    assert_int_equal(catalogue_find(&catalogue, "deep end"), 2);
    assert_int_equal(catalogue_find(&catalogue, "shallow"), -1);
    catalogue_free(&catalogue);
}

static const char MAP[] =
    "<map width='6' height='3' tilewidth='8' tileheight='8'><layer><data encoding='csv'>"
    "0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1</data></layer></map>";

TEST(beside_a_map_what_is_not_zone_data_is_passed_over)
{
    scratch_write("noted/zone.tmx", MAP);
    scratch_write("noted/notes.txt", "Spawn points need moving\n1. add 2 lifts\n");
    scratch_write("noted/rules.txt", "# automapping\nrules/walls.tmx\n");
    scratch_write("noted/empty.txt", "");
    scratch_write("noted/package.json", "{\"name\": \"mine\"}");
    scratch_write_bytes("noted/music.ogg", "OggS\0\2", 6);
    scratch_write("noted/title.txt", "name Small Fort\n");
    const Path path = scratch_path("noted");
    const Loaded *loaded = accepted(load_zone(path.text));
    assert_string_equal(loaded->level.info.name, "Small Fort");
    assert_int_equal(loaded->reading.diagnostics.warning_count, 0);

    const char *const mistyped[] = {"SPWAN 0 64\n", "SPAWN 1O 64\n", "2\n0 0 9 9 0 9\n",
                                    "THEME embr"};
    for (int i = 0; i < COUNT_OF(mistyped); i++) {
        scratch_write("noted/things.txt", mistyped[i]);
        assert_false(load_zone(path.text)->succeeded);
        assert_contains(load_zone(path.text)->error, "things.txt:");
    }
    scratch_write("noted/things.txt", "My things\nto be placed\nSPAWN 0 64\n");
    assert_contains(accepted(load_zone(path.text))->reading.diagnostics.warnings[0].text,
                    "passed over");
}

TEST(a_folder_of_maps_is_a_pack_and_an_archive_says_to_unpack_it)
{
    scratch_write("shelf/more.zip", "PK");
    const Path shelf = scratch_path("shelf");
    const Path pack = scratch_path("shelf/pack");
    assert_int_equal(mkdir(pack.text, S_IRWXU), 0);
    scratch_write("shelf/pack.zip", "PK");
    scratch_write("shelf/pack/one.tmx", MAP);
    scratch_write("shelf/pack/two.tmx", MAP);
    scratch_write("shelf/pack/notes.txt", "Have fun\n");
    Catalogue catalogue = {0};
    Error error;
    assert_true(catalogue_add_folder(&catalogue, shelf.text, &error));
    assert_int_equal(catalogue.count, 3);
    assert_contains(load_zone(catalogue.paths[0].text)->error, "unpack it");
    assert_string_equal(accepted(load_zone(catalogue.paths[2].text))->level.info.name, "two");
    assert_int_equal(catalogue_find(&catalogue, "pack"), 1);
    assert_int_equal(catalogue_add_zones(&catalogue, pack.text), 1);

    char *too_long = repeated("", "0", PATH_SIZE + 1, "");
    assert_int_equal(catalogue_find(&catalogue, too_long), -1);
    free(too_long);
    catalogue_free(&catalogue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folders_files_are_combined_and_its_clutter_is_ignored),
        cmocka_unit_test(a_second_tile_map_is_refused_by_name),
        cmocka_unit_test(what_is_missing_or_no_regular_file_is_refused),
        cmocka_unit_test(the_stamp_changes_when_a_file_is_saved_or_removed),
        cmocka_unit_test(the_catalogue_finds_a_zone_by_file_or_title_past_a_bad_one),
        cmocka_unit_test(beside_a_map_what_is_not_zone_data_is_passed_over),
        cmocka_unit_test(a_folder_of_maps_is_a_pack_and_an_archive_says_to_unpack_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
