#include "formats/tmx/traits.h"

#include <math.h>
#include <string.h>

#include "base/letter_case.h"
#include "base/number.h"
#include "game/units.h"

const char *property_named(const Element *element, const char *name)
{
    FOR_CHILDREN (property, xml_child(element, "properties"), "property") {
        if (equal_ignoring_case(xml_string(property, "name"), name)) {
            const char *value = xml_string(property, "value");
            return !value[0] && property->text ? property->text : value;
        }
    }
    return NULL;
}

/* Before Tiled 0.16 every property was a string. */
static bool is_true(const char *value)
{
    return value && (equal_ignoring_case(value, "true") || equal_ignoring_case(value, "yes") ||
                     strcmp(value, "1") == 0);
}

static void read_distance(const Element *element, const char *name, double *distance)
{
    const char *text = property_named(element, name);
    double value = 0;
    if (text && number_parse(text, strlen(text), &value) && fabs(value) <= MAX_COORDINATE) {
        *distance = value;
    }
}

void traits_read(Traits *traits, const Element *element)
{
    const char *class_name = xml_string(element, "class");
    class_name = class_name[0] ? class_name : xml_string(element, "type");
    if (class_name[0]) {
        traits->class_name = class_name;
        const Placement named = placement_named(class_name);
        traits->variant =
            named.kind == traits->kind && named.variant == 0 ? traits->variant : named.variant;
        traits->kind = named.kind;
    }
    const char *variant = property_named(element, "variant");
    if (variant && kind_variant_named(traits->kind, variant) >= 0) {
        traits->variant = (uint8_t)kind_variant_named(traits->kind, variant);
    }
    const char *collides = property_named(element, "collides");
    const char *solid = property_named(element, "solid");
    if (collides || solid) {
        traits->collides = is_true(collides) || is_true(solid);
    }
    const char *facing = property_named(element, "facing");
    if (facing) {
        traits->faces_left = equal_ignoring_case(facing, "left");
    }
    read_distance(element, "dx", &traits->travel.x);
    read_distance(element, "dy", &traits->travel.y);
}

bool traits_name_a_wall(const Traits *traits)
{
    const KindInfo *kind = &ENTITY_KINDS[traits->kind];
    const bool plain = kind_is(traits->kind, KIND_SOLID) && kind->health == 0;
    return (plain || kind->modes != 0) && strcmp(traits->class_name, kind->name) != 0;
}
