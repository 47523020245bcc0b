/* Tiled's JSON. The texts here are written with ' for ". */
#include <stdlib.h>
#include <string.h>

#include "tmx_text.h"

#define JSON_START "{'type':'map', 'width':3, 'height':2, 'tilewidth':32, 'tileheight':32,\n"
#define JSON_MAP(members) JSON_START members "}"
#define LAYERS(layers) JSON_MAP("'layers':[" layers "]")
#define TILES(members) "{'type':'tilelayer', 'name':'solid', " members "}"
#define JSON_FLOOR TILES("'data':[0, 0, 0,\r\n 1, 1, 1]")
#define THINGS(objects) "{'type':'objectgroup', 'objects':[" objects "]}"

/* Valid until the next call. */
static const char *json(const char *text)
{
    static char *copy;
    free(copy);
    copy = repeated(text, "", 0, "");
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return copy;
}

static Hash hash_of(const char *name, const char *text)
{
    const Path path = scratch_write(name, text);
    return accepted(load_zone(path.text))->level.hash;
}

TEST(every_form_of_layer_gives_the_same_tiles)
{
    static const char *const MAPS[] = {
        LAYERS(TILES("'data':[1.0, 0.00, 3758096386, 2147483648, 3, 0]")),
        "\xef\xbb\xbf" LAYERS("{'type':'group', 'layers':[" TILES("'data':[1,0,2,0,3,0]") "]}"),
        LAYERS(TILES("'data':'AQAAAAAAAAACAADgAAAAgAMAAAAAAAAA', 'encoding':'base64'")),
        LAYERS(TILES("'compression':'zstd', 'encoding':'base64',"
                     "'data':'KLUv\\/SAYrQAAgkEECfA5\\/0T\\/HUmZUqpqpE6hqh4A'")),
        LAYERS(TILES("'chunks':[{'width':3, 'height':1, 'data':[1,0,2]},"
                     "{'y':1, 'width':3, 'height':1, 'data':[0,3,0]}]")),
    };
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        assert_string_equal(tiles_of(json(MAPS[i])), "/#.#/.#.");
    }
}

TEST(maps_tilesets_and_templates_mix_freely)
{
    scratch_write(
        "set.tsx",
        "<tileset tilewidth='32' tileheight='32'><tileoffset x='4'/>"
        "<tile id='1' type='WEAPON'>" PROPERTY(
            "variant", "RAIL") "</tile>"
                               "<tile id='2'><objectgroup><object width='32' height='16'><ellipse/>"
                               "</object></objectgroup></tile></tileset>");
    scratch_write(
        "set.json",
        json("{'tilewidth':32, 'tileheight':32, 'tileoffset':{'x':4}, 'tiles':["
             "{'id':1, 'type':'WEAPON', 'properties':[{'name':'variant', 'value':'RAIL'}]},"
             "{'id':2, 'objectgroup':{'type':'objectgroup', 'objects':["
             "{'width':32, 'height':16, 'ellipse':true}]}}]}"));
    scratch_write("gun.tx", "<template><tileset source='set.json'/><object gid='2'/></template>");
    scratch_write("gun.tj", json("{'type':'template', 'tileset':{'firstgid':1, 'source':'set.tsx'},"
                                 "'object':{'gid':2}}"));
#define XML_MIX(set, template)                                                                     \
    MAP("<tileset source='" set "'/>" LAYER("name='solid'", "0,0,0,1,1,3") OBJECTS(                \
        "<object template='" template "' x='8.5' y='32'/><object type='SPAWN' x='48' y='32'>"      \
                                      "<point/></object><object type='PLATFORM'><polyline "        \
                                      "points='0,0 -1.5,9'/></object>"))
#define JSON_MIX(set, template)                                                                    \
    JSON_MAP("'layers':[" TILES("'data':[0,0,0,1,1,3]") "," THINGS(                                \
        "{'template':'" template "', 'x':8.5, 'y':32}, {'class':'SPAWN', 'x':48, 'y':32,"          \
                                 "'point':true}, {'type':'PLATFORM', 'polyline':[{'x':0,'y':0}, "  \
                                 "{'x':-1.5,'y':9}]}") "], 'tilesets':[{'firstgid':1, "            \
                                                       "'source':'" set "'}]")
    const Hash wanted = hash_of("a.tmx", XML_MIX("set.tsx", "gun.tx"));
    assert_true(hash_of("b.tmx", XML_MIX("set.json", "gun.tj")) == wanted);
    assert_true(hash_of("c.tmj", json(JSON_MIX("set.json", "gun.tj"))) == wanted);
    assert_true(hash_of("d.json", json(JSON_MIX("set.tsx", "gun.tx"))) == wanted);
    const Draft *draft = &read_map(json(JSON_MIX("set.json", "gun.tj")))->draft;
    assert_string_equal(placement_name(&draft->placements[0]), "RAIL");
    assert_placed(draft->placements[0], ENTITY_WEAPON, 25, 0);
}

TEST(old_keyed_properties_and_members_of_a_class_are_read)
{
    const Draft *draft =
        &read_map(json(JSON_MAP("'properties':{'name':'Caf\\u00e9 [1]'}, 'tilesets':[{'firstgid':1,"
                                "'tileproperties':{'0':{'collides':true}, '1':{'solid':false}},"
                                "'tiles':{'0':{'type':'Rock'}, '2':{'properties':[{'name':'body',"
                                "'type':'class', 'value':{'inner':{'collides':true}}}]}}}],"
                                "'layers':[{'type':'tilelayer', 'data':[1,2,3,4,0,0]}]")))
             ->draft;
    assert_string_equal(tiles_as_text(&draft->tiles), "/#.#/...");
    assert_string_equal(draft->info.name, "Caf\xc3\xa9 [1]");
}

TEST(each_fault_is_named_with_its_line)
{
    static const char *const CASES[][2] = {
        {"\n{'orientation':'isometric'}", ":2: the map is isometric"},
        {"{'type':'world', 'maps':[]}", ":1: this is a Tiled world"},
        {"{'patterns':[]}", ":1: this is a Tiled world"},
        {"{'type':'tileset'}", ":1: this is not a Tiled map: it is a tileset"},
        {"{'volume':3}", ":1: this is JSON, but not a Tiled map"},
        {LAYERS(JSON_FLOOR ",\n,"), ":4: the JSON is damaged or cut short"},
        {LAYERS(JSON_FLOOR) "\n{}", ":4: the JSON is damaged"},
        {JSON_MAP("'layers':7"), ":1: \"layers\" is not a list"},
        {LAYERS("\n{'type':'tiles'}"), ":3: the layer type \"tiles\" is not"},
        {LAYERS(TILES("'data':[1,1]")), ":2: the layer's data has the wrong length: 2 tiles"},
        {LAYERS(TILES("'data':[1,1,-1,1,1,1]")), ":2: tile 3 of the layer's data"},
        {LAYERS(TILES("'data':[1,1.05,1,1,1]")), ":2: tile 2 of the layer's data, \"1.05\""},
        {LAYERS(TILES("'data':[1,null]")), ":2: \"data\" is not a list of tile numbers"},
        {LAYERS(TILES("'width':513, 'data':[]")), ":2: a layer of 513x2 tiles is outside"},
        {LAYERS(JSON_FLOOR "," THINGS("{},\n{'x':1e30}")), ":4: x=\"1e30\" is far outside"},
        {LAYERS(JSON_FLOOR "," THINGS("{'x':[1]}")), ":3: x=\"...\" is not a number"},
        {LAYERS(JSON_FLOOR "," THINGS("3")), ":3: a JSON object is needed for each object"},
        {LAYERS(JSON_FLOOR "," THINGS("{'type':'LEDGE', 'polyline':[{'x':1}]}")),
         "not two numbers"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(refusal_of(json(CASES[i][0])), CASES[i][1]);
    }
    char text[] = LAYERS(JSON_FLOOR "," THINGS("{'name':'a\\'b', 'x':-1.5, 'point':true}"));
    for (size_t length = sizeof text - 2; length > 0; length--) {
        text[length] = '\0';
        assert_contains(refusal_of(json(text)), "the JSON is damaged or cut short");
    }
}

TEST(too_much_of_anything_is_refused)
{
    static const struct {
        const char *head, *piece;
        int count;
        const char *tail, *cause;
    } CASES[] = {
        {JSON_START, "'layers':[{", 5000, "", "nested too deeply"},
        {JSON_START "'layers':[", "{'type':'group'},", 1001, JSON_FLOOR "]}", "1000 layers"},
        {JSON_START "'tilesets':[", "{},", 1000, "{}]}", "1000 tilesets"},
        {JSON_START "'tilesets':[{'tiles':[", "{},", 512 * 512, "{}]}]}", "262144 described"},
        {JSON_START "'a':[", "0,", 2400000, "0]}", "2400000 JSON values"},
        {JSON_START "'properties':{", "'a':0,", 500000, "'a':0}}", "500000 properties"},
        {JSON_START, "'a':0,", 128, "'b':0}", "128 members"},
        {JSON_START "'layers':[{'type':'objectgroup', 'objects':[", "{},", 101000, "{}]}]}",
         "101000 objects"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *text = repeated(CASES[i].head, CASES[i].piece, CASES[i].count, CASES[i].tail);
        assert_contains(refusal_of(json(text)), CASES[i].cause);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_of_layer_gives_the_same_tiles),
        cmocka_unit_test(maps_tilesets_and_templates_mix_freely),
        cmocka_unit_test(old_keyed_properties_and_members_of_a_class_are_read),
        cmocka_unit_test(each_fault_is_named_with_its_line),
        cmocka_unit_test(too_much_of_anything_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
