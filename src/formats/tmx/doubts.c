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

static void doubt_value(Doubts *doubts, Origin origin, const Traits *traits)
{
    char choices[CHOICES_SIZE] = "";
    const char *wanted = "a number of tiles";
    if (traits->bad_property == PROPERTY_VARIANT) {
        for (int i = 0; i < kind_variant_count(traits->kind); i++) {
            const size_t used = strlen(choices);
            snprintf(choices + used, sizeof choices - used, "%s%s", i > 0 ? ", " : "one of ",
                     ENTITY_KINDS[traits->kind].variant_name(i));
        }
        wanted = choices;
    } else if (traits->bad_property == PROPERTY_FACING) {
        wanted = "left or right";
    } else if (traits->bad_property == PROPERTY_COLLIDES) {
        wanted = "true or false";
    }
    doubt(doubts, origin, "the value \"%.32s\" of the property %s is ignored: it must be %s",
          traits->bad_value, property_name(traits->bad_property), wanted);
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
        doubt_value(doubts, origin, traits);
    }
    if (!is_entity || !traits->class_name) {
        return;
    }
    const char *kind = ENTITY_KINDS[traits->kind].name;
    if (traits->unknown && traits->unknown != traits->misspelt) {
        doubt(doubts, origin, "the property \"%.32s\" is ignored, since %s does not have it",
              traits->unknown, kind);
    }
    if (traits->has_text) {
        doubt(doubts, origin, "the text of %s is left out%s", kind,
              traits->kind == ENTITY_SIGN ? ": it shows the hint that its variant names" : "");
    }
}

void doubt_turn(Doubts *doubts, Origin origin, EntityKind kind, double degrees)
{
    static const double QUARTER = 90;
    const bool is_block = kind_is(kind, KIND_SOLID) && ENTITY_KINDS[kind].form != FORM_PATH;
    if (!kind_is(kind, KIND_PICKUP) && fmod(degrees, is_block ? QUARTER : 4 * QUARTER) != 0) {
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
