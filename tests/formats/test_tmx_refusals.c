/* Maps that are damaged, of a kind that is not played, or built to exhaust the reader. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tmx_text.h"

#define DATA(attributes, text) MAP("<layer><data " attributes ">" text "</data></layer>")
#define PACKED(compression, text) DATA("encoding='base64' compression='" compression "'", text)
#define POLYGON(points)                                                                            \
    MAP(SHAPES("<object id='7' name='bow'><polygon points='" points "'/></object>"))
#define SMALL_START MAP_START("width='3' height='2'")

TEST(each_fault_is_named_with_its_line)
{
    static const char *const CASES[][2] = {
        {"<map orientation='isometric'/>", ":1: the map is isometric, and only orthogonal"},
        {"\n<map orientation='hexagonal'/>", ":2: the map is hexagonal"},
        {"<tileset/>", ":1: this is not a Tiled map"},
        {SMALL_START "<layer><data enc", ":2: the XML is damaged or cut short"},
        {"<map width='3' height='2' tilewidth='0' tileheight='8'/>", "tilewidth"},
        {MAP_START("width='513' height='2'") "</map>", ":1: a map of 513x2 tiles is outside"},
        {MAP_START("width='nan' height='2'") "</map>", "width=\"nan\" is not a number"},
        {MAP_START("width='2.5' height='2'") "</map>", "is not a whole number"},
        {MAP(LAYER("width='2000000000'", "1")), ":2: a layer of 2000000000x2 tiles is outside"},
        {MAP(LAYER("", "1,1,1,1,1")),
         ":2: the layer's data has the wrong length: 5 tiles, where its size needs 6"},
        {MAP(LAYER("", "1,1,1,1,1,1,1")), "wrong length: 7 tiles"},
        {MAP(LAYER("", "1,1,x,1,1,1")), "tile 3 of the layer's data, \"x\", is no tile number"},
        {MAP(LAYER("", "1,1,4294967296,1,1,1")), "is no tile number"},
        {DATA("", "<tile/>"), "wrong length: 1 tiles"},
        {DATA("encoding='base64'", "AAAA"), "wrong length: 3 bytes"},
        {DATA("encoding='base64'", "AA!A"), "is not base64"},
        {DATA("encoding='rot13'", ""), "the encoding \"rot13\""},
        {PACKED("lzma", ""), "the compression \"lzma\""},
        {PACKED("zlib", "eJxjZGA="), "zlib data is damaged or cut short"},
        {PACKED("zstd", "AAAA"), "zstd data is damaged or cut short"},
        {PACKED("zlib", "eNrtwQENAAAAwqD3T20ON6AAAAAAAAAAAADg3wAnEAAB"), "inflates past the limit"},
        {PACKED("zstd", "KLUv/aAAABAATAAACAABAPz/ORACAgAQAAIAEAACABAAAgAQAAIAEAACABAAAwAQAA=="),
         "inflates past the limit"},
        {POLYGON("0,0 10,10 10,0 0,10"), ":2: object 7 \"bow\" is a polygon that crosses itself"},
        {POLYGON("0,0 10,10 10"), "point 3 of object 7 \"bow\" is not two numbers"},
        {POLYGON("0,0 20000,0 0,10"), "reaches past the limit"},
        {MAP(FLOOR OBJECTS("<object type='BLOCK' x='1e30'/>")), ":3: x=\"1e30\" is far outside"},
        {MAP(FLOOR OBJECTS("<object type='SPAWN' x='4e9'><point/></object>")),
         "outside the limits"},
        {MAP(FLOOR OBJECTS("<object type='BLOCK' width='9000' height='9000'/>")), "1000 entities"},
        {INFINITE_MAP(
             "<layer><data encoding='csv'><chunk x='-4000000000' width='1' height='1'>1"
             "</chunk><chunk x='4000000000' width='1' height='1'>1</chunk></data></layer>"),
         "spans 8000000001x1 tiles"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(refusal_of(CASES[i][0]), CASES[i][1]);
    }
}

TEST(a_map_cut_short_anywhere_is_refused)
{
    char text[] = MAP(FLOOR OBJECTS("<object type='SPAWN' name='a &amp; b'><point/></object>"));
    for (size_t length = sizeof text - 2; length > 0; length--) {
        text[length] = '\0';
        assert_contains(refusal_of(text), "the XML is damaged or cut short");
    }
}

TEST(a_map_with_no_room_names_the_layer_that_fills_it)
{
    const Path map = scratch_write("full.tmx", MAP(LAYER("name='Ground'", "1,1,1,1,1,1")));
    assert_contains(load_zone(map.text)->error,
                    "full.tmx: the zone has no open space to play in (solid by the layer name "
                    "platforms, ground, walls or terrain: \"Ground\")");
}

TEST(a_missing_file_is_named_and_watched)
{
    const Loaded *loaded = parse_zone("map.tmx", MAP("<tileset source='late.tsx'/>" FLOOR));
    assert_contains(loaded->error, "map.tmx:2: cannot read the tileset ");
    assert_contains(loaded->error, "/late.tsx: No such file");
    const Hash before = reading_stamp(&loaded->reading);
    scratch_write("late.tsx", "<tileset/>");
    assert_true(reading_stamp(&loaded->reading) != before);
    assert_contains(refusal_of(MAP(OBJECTS("<object template='gone.tx'/>"))), "/gone.tx: No such");
}

TEST(a_fault_in_a_linked_file_names_that_file)
{
    scratch_write("bad.tsx", "<tileset>\n<tile id='x'/></tileset>");
    scratch_write("set.tsj", "{}");
    scratch_write("self.tx", "<template><tileset source='self.tx'/><object/></template>");
    assert_contains(refusal_of(MAP("<tileset source='bad.tsx'/>")), "bad.tsx:2: id=\"x\"");
    assert_contains(refusal_of(MAP("<tileset source='set.tsj'/>")), "set.tsj:1: this is JSON");
    assert_contains(refusal_of(MAP("<tileset source='.'/>")), "not a regular file");
    assert_contains(refusal_of(MAP(OBJECTS("<object template='self.tx'/>"))),
                    "not a Tiled tileset");
}

TEST(entities_are_never_expanded_and_no_dtd_is_read)
{
    assert_contains(refusal_of("<!DOCTYPE map [<!ENTITY a 'ha'><!ENTITY b '&a;&a;'>]>" MAP(
                        PROPERTY("name", "&b;") FLOOR)),
                    "DOCTYPE");
    const Path dtd = scratch_write("names.dtd", "<!ENTITY name 'from the DTD'>");
    char *text =
        repeated("<!DOCTYPE map SYSTEM '", dtd.text, 1, "'>" MAP(PROPERTY("name", "&name;") FLOOR));
    assert_contains(refusal_of(text), "Entity 'name' not defined");
    free(text);
}

TEST(too_much_of_anything_is_refused)
{
    static const struct {
        const char *head, *piece;
        int count;
        const char *tail, *cause;
    } CASES[] = {
        {SMALL_START, "<group>", 5000, "", "nested too deeply"},
        {SMALL_START, "<group/>", 1001, "</map>", "1000 layers"},
        {SMALL_START, "<tileset/>", 1001, "</map>", "1000 tilesets"},
        {SMALL_START, "<a/>", 1200000, "</map>", "too many XML elements"},
        {"<map ", "a='' ", 129, "/>", "128 attributes"},
        {SMALL_START,
         "<layer width='512' height='512'><data encoding='base64' compression='zstd'>"
         "KLUv/aAAABAATAAACAABAPz/ORACAgAQAAIAEAACABAAAgAQAAIAEAACABAAAwAQAA==</data></layer>",
         33, "</map>", "32 layers of 512x512"},
        {SMALL_START "<objectgroup>", "<object/>", 101001, "</objectgroup></map>",
         "101000 objects"},
        {SMALL_START "<objectgroup name='solid'><object><polygon points='", "0,0 ", 404001,
         "'/></object></objectgroup></map>", "404000 points"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *text = repeated(CASES[i].head, CASES[i].piece, CASES[i].count, CASES[i].tail);
        assert_contains(refusal_of(text), CASES[i].cause);
        free(text);
    }
}

TEST(a_large_template_counts_each_time_that_it_is_used)
{
    char *text = repeated("<template><object><polygon points='0,0 9,0", " ", 1 << 20,
                          "0,9'/></object></template>");
    scratch_write("padded.tx", text);
    free(text);
    text = repeated(SMALL_START "<objectgroup name='solid'>", "<object template='padded.tx'/>", 17,
                    "</objectgroup></map>");
    assert_contains(refusal_of(text), "or 16 MB");
    free(text);
}

TEST(a_flood_of_different_tiles_is_refused_but_not_a_flood_of_the_same_few)
{
    for (int different = 0; different <= 1; different++) {
        char *layer = repeated("<layer name='solid'><data encoding='csv'>",
                               different ? "1,65522," : "1,65521,", 512 * 256, "</data></layer>");
        char *text = repeated(MAP_START("width='512' height='512'"), layer, 3, "</map>");
        const Loaded *loaded = parse_zone("map.tmx", text);
        assert_int_equal(loaded->succeeded, !different);
        assert_contains(loaded->error, different ? "past the limit of 524288 tiles" : "");
        free(text);
        free(layer);
    }
}

TEST(a_flood_of_names_is_refused)
{
    enum {
        NAMES = 10000
    };
    char *text = repeated(SMALL_START, "        ", NAMES, "</map>");
    char *at = text + strlen(SMALL_START);
    for (int i = 0; i < NAMES; i++, at += 8) {
        char tag[16];
        snprintf(tag, sizeof tag, "<a%04d/>", i);
        memcpy(at, tag, 8);
    }
    assert_contains(refusal_of(text), "far more tag and attribute names");
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_is_named_with_its_line),
        cmocka_unit_test(a_map_cut_short_anywhere_is_refused),
        cmocka_unit_test(a_map_with_no_room_names_the_layer_that_fills_it),
        cmocka_unit_test(a_missing_file_is_named_and_watched),
        cmocka_unit_test(a_fault_in_a_linked_file_names_that_file),
        cmocka_unit_test(entities_are_never_expanded_and_no_dtd_is_read),
        cmocka_unit_test(too_much_of_anything_is_refused),
        cmocka_unit_test(a_large_template_counts_each_time_that_it_is_used),
        cmocka_unit_test(a_flood_of_different_tiles_is_refused_but_not_a_flood_of_the_same_few),
        cmocka_unit_test(a_flood_of_names_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
