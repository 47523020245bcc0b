#include "formats/tmx/traits.h"

#include <string.h>

#include "base/letter_case.h"
#include "base/number.h"
#include "formats/tmx/spelling.h"
#include "game/modes/modes.h"
#include "game/units.h"

enum {
    LONGEST_VALUE = 64 /* a template's value is measured once for each of its objects */
};

const char *class_like(const char *name, bool (*like)(const char *given, const char *known))
{
    for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        if (ENTITY_KINDS[kind].name && like(name, ENTITY_KINDS[kind].name)) {
            return ENTITY_KINDS[kind].name;
        }
    }
    const char *(*const weapon_name)(int) = ENTITY_KINDS[ENTITY_WEAPON].variant_name;
    for (int weapon = 1; weapon_name(weapon); weapon++) {
        if (like(name, weapon_name(weapon))) {
            return weapon_name(weapon);
        }
    }
    return like(name, "backdrop") ? "backdrop" : NULL;
}

/* Other games have switches, triggers, spawners and objectives of their own, which mean nothing
 * here. */
static bool is_foreign(EntityKind kind, const Properties *properties)
{
    const char *const *values = properties->values;
    return kind >= ENTITY_SWITCH && kind <= ENTITY_JAMMER &&
           strcmp(properties->class_name, ENTITY_KINDS[kind].name) != 0 &&
           !values[PROPERTY_TARGET] && !values[PROPERTY_STOP] && !values[PROPERTY_ORDER];
}

static void read_class(Traits *traits, const Properties *properties)
{
    const char *name = properties->class_name;
    Placement named = placement_named(name);
    named.kind = is_foreign(named.kind, properties) ? ENTITY_NONE : named.kind;
    const KindInfo *kind = &ENTITY_KINDS[named.kind];
    traits->class_name = name;
    traits->kind = named.kind;
    traits->variant = named.variant;
    traits->is_backdrop = equal_ignoring_case(name, "backdrop");
    if (named.kind != ENTITY_NONE) {
        const bool plain = kind_is(named.kind, KIND_SOLID) && kind->health == 0;
        const bool natural = kind->form == FORM_AREA || kind_is(named.kind, KIND_PROP);
        traits->direction = direction_usual(named.kind);
        traits->names_a_wall = (plain || natural || !kind_appears_in(named.kind, DEFAULT_MODE)) &&
                               strcmp(name, kind->name) != 0;
    } else if (!traits->is_backdrop) {
        traits->class_meant = class_like(name, is_misspelling);
    }
}

bool number_within(const char *text, double least, double most, double *number)
{
    double value = 0;
    const bool read = memchr(text, '\0', LONGEST_VALUE) &&
                      number_parse(text, strlen(text), &value) && value >= least && value <= most;
    *number = read ? value : 0;
    return read;
}

/* Of the properties that say which way a thing acts, and how much. */
static bool read_force(Traits *traits, Property property, const char *value)
{
    const bool pushes = kind_is(traits->kind, KIND_PUSHES);
    const PlacementForm form = ENTITY_KINDS[traits->kind].form;
    double number = 0;
    bool read = true;
    if (property == PROPERTY_DIRECTION && (pushes || form == FORM_POINTING)) {
        read = direction_named(value, &traits->direction);
    } else if (property == PROPERTY_STRENGTH && pushes) {
        read = number_within(value, 0, MOST_STRENGTH, &number) && (float)number > 0;
        traits->amount = (float)number;
    } else if (property == PROPERTY_RISE && form == FORM_AREA && !pushes) {
        read = number_within(value, 0, MAX_TILES_ACROSS, &number);
        traits->amount = (float)number * TILE_SIZE;
    } else if (property == PROPERTY_WIDTH && traits->kind == ENTITY_PLATFORM) {
        read = number_within(value, NARROWEST_PLATFORM, WIDEST_PLATFORM, &number);
        traits->width = (float)number * TILE_SIZE;
    }
    return read;
}

/* False if the value makes no sense. One that the kind has no use for is passed over. */
static bool read_value(Traits *traits, Property property, const char *value)
{
    const PlacementForm form = ENTITY_KINDS[traits->kind].form;
    if (property == PROPERTY_VARIANT && ENTITY_KINDS[traits->kind].variant_name) {
        const int variant = kind_variant_named(traits->kind, value);
        traits->variant = variant >= 0 ? (uint8_t)variant : traits->variant;
        return variant >= 0;
    }
    if (property == PROPERTY_FACING && form == FORM_FACING) {
        traits->faces_left = equal_ignoring_case(value, "left");
        return traits->faces_left || equal_ignoring_case(value, "right");
    }
    if ((property == PROPERTY_DX || property == PROPERTY_DY) && form == FORM_PATH) {
        return number_within(value, -MAX_COORDINATE, MAX_COORDINATE,
                             property == PROPERTY_DX ? &traits->travel.x : &traits->travel.y);
    }
    if (property == PROPERTY_COLLIDES) {
        traits->collides = property_is_true(value);
        return traits->collides || !value[0] || equal_ignoring_case(value, "false") ||
               equal_ignoring_case(value, "no") || strcmp(value, "0") == 0;
    }
    if (property == PROPERTY_MATERIAL) {
        traits->has_material = material_named(value, &traits->material);
        return traits->has_material;
    }
    return read_force(traits, property, value);
}

Traits traits_of(const Properties *properties)
{
    Traits traits = {.unknown = properties->unknown, .misspelt = properties->misspelt};
    if (properties->class_name) {
        read_class(&traits, properties);
    }
    for (Property property = 0; property < PROPERTY_COUNT; property++) {
        const char *value = properties->values[property];
        if (value && !read_value(&traits, property, value)) {
            traits.bad_property = property;
            traits.bad_value = value;
        }
    }
    return traits;
}
