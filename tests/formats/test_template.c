/* The Tiled template and the page on zones keep up with the kinds of entity. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bots/survey.h"
#include "tmx_text.h"

static Source read_whole(const char *path)
{
    Source source;
    Error error;
    if (!source_read(&source, path, &error)) {
        fail_msg("%s (scripts/make_template.py writes the template)", error.text);
    }
    return source;
}

TEST(every_kind_has_an_object_template_that_places_it)
{
    for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        if (ENTITY_KINDS[kind].name) {
            char *path = repeated("data/template/objects/", ENTITY_KINDS[kind].name, 1, ".tx");
            Source source = read_whole(path);
            scratch_write("kind.tx", source.text);
            const Draft *draft =
                &read_map("<map width='3' height='2' tilewidth='64' tileheight='64'>" FLOOR OBJECTS(
                              "<object template='kind.tx' x='64' y='128'/>") "</map>")
                     ->draft;
            assert_true(draft->placement_count > 0);
            assert_placed(draft->placements[0], kind, 64, 128);
            source_free(&source);
            free(path);
        }
    }
}

static void assert_names_every_kind(const char *path, const char *before, const char *after)
{
    Source source = read_whole(path);
    for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        if (ENTITY_KINDS[kind].name) {
            char *wanted = repeated(before, ENTITY_KINDS[kind].name, 1, after);
            if (!strstr(source.text, wanted)) {
                fail_msg("%s does not have %s", path, wanted);
            }
            free(wanted);
        }
    }
    source_free(&source);
}

TEST(every_kind_has_a_tile_and_a_row_in_the_docs)
{
    assert_names_every_kind("data/template/zone.tmx", "type=\"", "\"");
    assert_non_null(getenv("VERSUS_SOURCE"));
    const Path page = path_join(getenv("VERSUS_SOURCE"), "docs/zones.md");
    assert_names_every_kind(page.text, "\n| `", " x");
}

TEST(every_weapon_has_an_object_template)
{
    for (int variant = 1; variant < kind_variant_count(ENTITY_WEAPON); variant++) {
        const char *name = ENTITY_KINDS[ENTITY_WEAPON].variant_name(variant);
        char *path = repeated("data/template/objects/", name, 1, ".tx");
        Source source = read_whole(path);
        assert_non_null(strstr(source.text, name));
        source_free(&source);
        free(path);
    }
}

TEST(the_template_plays_as_a_folder_and_as_a_lone_copy_of_its_map)
{
    const Hash whole = accepted(load_zone("data/template"))->level.hash;
    Source source = read_whole("data/template/zone.tmx");
    const Path copy = scratch_write("mine.tmx", source.text);
    source_free(&source);
    const Loaded *loaded = accepted(load_zone(copy.text));
    assert_int_equal(loaded->level.hash, whole);
    assert_int_equal(loaded->level.kind, LEVEL_MIXED);
    assert_int_equal(loaded->reading.diagnostics.warning_count, 0);
    Problem problems[MAX_PLACED + MAX_AUTOMATIC];
    assert_int_equal(survey_level(&loaded->level, problems), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_has_an_object_template_that_places_it),
        cmocka_unit_test(every_kind_has_a_tile_and_a_row_in_the_docs),
        cmocka_unit_test(every_weapon_has_an_object_template),
        cmocka_unit_test(the_template_plays_as_a_folder_and_as_a_lone_copy_of_its_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
