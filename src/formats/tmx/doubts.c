#include "formats/tmx/doubts.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    CHOICES_SIZE = 200
};

void doubt(Doubts *doubts, Origin origin, const char *format, ...)
{
    if (doubts->count == MAX_WARNINGS) {
        return;
    }
    Doubt *latest = &doubts->items[doubts->count];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(latest->text, sizeof latest->text, format, arguments);
    va_end(arguments);
    Doubt *same = doubts->items;
    while (strcmp(same->text, latest->text) != 0) {
        same++;
    }
    if (same->count++ == 0) {
        same->first = origin;
        doubts->count++;
    }
}

void doubt_property_name(Doubts *doubts, Origin origin, const char *name)
{
    if (name) {
        doubt(doubts, origin, "the unknown property \"%.32s\" is ignored: did you mean \"%s\"?",
              name, property_meant(name));
    }
}

static void list_choices(char choices[CHOICES_SIZE], const char *(*name_of)(int))
{
    for (int i = 0; name_of(i); i++) {
        const size_t used = strlen(choices);
        snprintf(choices + used, CHOICES_SIZE - used, "%s%s", i > 0 ? ", " : "one of ", name_of(i));
    }
}

void doubt_value(Doubts *doubts, Origin origin, EntityKind kind, Property property,
                 const char *value)
{
    char choices[CHOICES_SIZE] = "";
    const char *wanted = choices;
    switch (property) {
    case PROPERTY_VARIANT:
        list_choices(choices, ENTITY_KINDS[kind].variant_name);
        break;
    case PROPERTY_MATERIAL:
        list_choices(choices, material_name);
        break;
    case PROPERTY_DIRECTION:
        list_choices(choices, direction_name);
        break;
    case PROPERTY_STRENGTH:
        snprintf(choices, sizeof choices, "above 0 and at most %g", (double)MOST_STRENGTH);
        break;
    case PROPERTY_RISE:
        snprintf(choices, sizeof choices, "from 0 to %d tiles", MAX_TILES_ACROSS);
        break;
    case PROPERTY_WIDTH:
        snprintf(choices, sizeof choices, "from %g to %g tiles", NARROWEST_PLATFORM,
                 WIDEST_PLATFORM);
        break;
    case PROPERTY_GRAVITY:
        snprintf(choices, sizeof choices, "from %g to %g", (double)LEAST_GRAVITY,
                 (double)MOST_GRAVITY);
        break;
    case PROPERTY_FACING:
        wanted = "left or right";
        break;
    case PROPERTY_COLLIDES:
        wanted = "true or false";
        break;
    default:
        wanted = "a number of tiles";
    }
    doubt(doubts, origin, "the value \"%.32s\" of the property %s is ignored: it must be %s", value,
          property_name(property), wanted);
}

bool traits_are_doubtful(const Traits *traits)
{
    return traits->class_meant || traits->misspelt || traits->bad_value;
}

void doubt_traits(Doubts *doubts, Origin origin, const Traits *traits, bool is_entity)
{
    if (traits->class_meant) {
        doubt(doubts, origin, "the unknown class \"%.32s\" is ignored: did you mean %s?",
              traits->class_name, traits->class_meant);
    }
    doubt_property_name(doubts, origin, traits->misspelt);
    if (traits->bad_value) {
        doubt_value(doubts, origin, traits->kind, traits->bad_property, traits->bad_value);
    }
    if (!is_entity || !traits->class_name) {
        return;
    }
    const char *kind = ENTITY_KINDS[traits->kind].name;
    if (traits->unknown && traits->unknown != traits->misspelt) {
        doubt(doubts, origin, "the property \"%.32s\" is ignored, since %s does not have it",
              traits->unknown, kind);
    }
}

void doubt_turn(Doubts *doubts, Origin origin, EntityKind kind, double degrees)
{
    static const double QUARTER = 90;
    const bool is_block = kind_is(kind, KIND_SOLID) && ENTITY_KINDS[kind].form != FORM_PATH;
    if (ENTITY_KINDS[kind].form == FORM_POINTING || kind_fills_a_box(kind)) {
        if (fmod(degrees, QUARTER) != 0) {
            doubt(doubts, origin, "%s is drawn at a slant, but is played square to the map",
                  ENTITY_KINDS[kind].name);
        }
    } else if (!kind_is(kind, KIND_PICKUP) &&
               fmod(degrees, is_block ? QUARTER : 4 * QUARTER) != 0) {
        doubt(doubts, origin, "%s is drawn turned or flipped, but is played upright",
              ENTITY_KINDS[kind].name);
    }
}

void doubts_report(const Doubts *doubts, Diagnostics *diagnostics)
{
    for (int i = 0; i < doubts->count; i++) {
        const Doubt *item = &doubts->items[i];
        if (item->count > 1) {
            diagnostics_warn(diagnostics, item->first, "%s (and %d more like it)", item->text,
                             item->count - 1);
        } else {
            diagnostics_warn(diagnostics, item->first, "%s", item->text);
        }
    }
}
