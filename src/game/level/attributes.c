#include "game/level/attributes.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "game/units.h"

#define KIND(name) KIND_BIT(ENTITY_##name)
#define LIQUIDS (KIND(WATER) | KIND(LAVA))
#define ENDING                                                                                     \
    (KIND(GENERATOR) | KIND(BREAKABLE) | KIND(BARREL) | KIND(KEYCARD) | KIND(RELIC) | KIND(SPAWNER))
#define SIGNALLING                                                                                 \
    (KIND(SWITCH) | KIND(TRIGGER) | KIND(TIMER) | KIND(OBJECTIVE) | KIND(CHECKPOINT) |             \
     KIND(PLATFORM))
#define SWITCHABLE                                                                                 \
    ((ENDING & ~KIND(BREAKABLE)) | SIGNALLING | LIQUIDS | KIND(DOOR) | KIND(SIGN) |                \
     KIND(TELEPORT) | KIND(PAD) | KIND(EXIT) | KIND(WIND) | KIND(GRAVITY) | KIND(JAMMER) |         \
     KIND(REACTOR) | KIND(STALACTITE) | KIND(BOULDER))

enum {
    GUARDS_AND_PICKUPS = KIND_HOSTILE | KIND_PICKUP
};

/* An attribute is had by these kinds, and by those with any of these flags. */
static const struct {
    const char *name;
    KindSet kinds;
    unsigned flags;
} ATTRIBUTES[ATTRIBUTE_COUNT] = {
    [ATTRIBUTE_NAME] = {"name", SWITCHABLE, GUARDS_AND_PICKUPS},
    [ATTRIBUTE_TARGET] = {"target", ENDING | SIGNALLING, GUARDS_AND_PICKUPS},
    [ATTRIBUTE_STOP] = {"stop", ENDING | SIGNALLING, GUARDS_AND_PICKUPS},
    [ATTRIBUTE_ALARM] = {"alarm", 0, KIND_WATCHFUL},
    [ATTRIBUTE_START] = {"start", SWITCHABLE, GUARDS_AND_PICKUPS},
    [ATTRIBUTE_TIMES] = {"count", SWITCHABLE, GUARDS_AND_PICKUPS},
    [ATTRIBUTE_DELAY] = {"delay",
                         KIND(MEDAL) | KIND(SWITCH) | KIND(TRIGGER) | KIND(TIMER) | KIND(SPAWNER),
                         0},
    [ATTRIBUTE_REPEAT] = {"repeat", KIND(TRIGGER) | KIND(TIMER), 0},
    [ATTRIBUTE_LIMIT] = {"limit", KIND(SPAWNER), 0},
    [ATTRIBUTE_SPEED] = {"speed", LIQUIDS, KIND_FOLLOWS_PATH},
    [ATTRIBUTE_ONCE] = {"once", 0, KIND_FOLLOWS_PATH},
    [ATTRIBUTE_ORDER] = {"order", KIND(OBJECTIVE) | KIND(GATE), 0},
    [ATTRIBUTE_TEXT] = {"text", KIND(SIGN) | KIND(OBJECTIVE) | KIND(TIMER), 0},
};

const char *attribute_name(int attribute)
{
    return attribute < ATTRIBUTE_COUNT ? ATTRIBUTES[attribute].name : NULL;
}

bool kind_has_attribute(EntityKind kind, Attribute attribute)
{
    return ATTRIBUTES[attribute].kinds & KIND_BIT(kind) ||
           kind_is(kind, ATTRIBUTES[attribute].flags);
}

bool kind_goes_off_by_ending(EntityKind kind)
{
    return ENDING & KIND_BIT(kind) || kind_is(kind, GUARDS_AND_PICKUPS);
}

Attributes attributes_for_kind(const Attributes *given, EntityKind kind)
{
    Attributes kept = {
        .speed = kind_has_attribute(kind, ATTRIBUTE_SPEED) ? given->speed : 0,
        .delay_ticks = kind_has_attribute(kind, ATTRIBUTE_DELAY) ? given->delay_ticks : 0,
        .count = kind_has_attribute(kind, ATTRIBUTE_TIMES) ? given->count : 0,
        .order = kind_has_attribute(kind, ATTRIBUTE_ORDER) ? given->order : 0,
        .limit = kind_has_attribute(kind, ATTRIBUTE_LIMIT) ? given->limit : 0,
        .start = kind_has_attribute(kind, ATTRIBUTE_START) ? given->start : 0,
        .repeat = kind_has_attribute(kind, ATTRIBUTE_REPEAT) && given->repeat,
        .once = kind_has_attribute(kind, ATTRIBUTE_ONCE) && given->once,
    };
    for (int list = 0; list < NAME_LISTS; list++) {
        names_add(kept.lists[list],
                  kind_has_attribute(kind, (Attribute)list) ? given->lists[list] : "");
    }
    if (kind_has_attribute(kind, ATTRIBUTE_TEXT)) {
        utf8_copy_printable(kept.text, sizeof kept.text, given->text);
    }
    return kept;
}

bool attributes_are_in_range(const Attributes *attributes)
{
    return (attributes->speed == 0 ||
            (attributes->speed >= SLOWEST_SPEED && attributes->speed <= FASTEST_SPEED)) &&
           attributes->delay_ticks >= 0 &&
           attributes->delay_ticks <= SECONDS(LONGEST_DELAY_SECONDS) &&
           attributes->count <= MOST_COUNT && attributes->order <= MOST_COUNT &&
           attributes->limit <= MOST_BROOD && attributes->start < BEGINNING_COUNT;
}

bool names_next(const char **list, LinkName *name)
{
    const char *start = *list + strspn(*list, ",; \t\r\n");
    size_t length = strcspn(start, ",;\r\n");
    *list = start + length;
    while (length > 0 && (start[length - 1] == ' ' || start[length - 1] == '\t')) {
        length--;
    }
    char given[NAMES_SIZE];
    snprintf(given, sizeof given, "%.*s", length < NAMES_SIZE ? (int)length : NAMES_SIZE, start);
    utf8_copy_printable(name->text, sizeof name->text, given);
    for (char *letter = name->text; *letter; letter++) {
        *letter = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
    }
    return length > 0;
}

static bool add_name(char list[NAMES_SIZE], const LinkName *name)
{
    int count = 0;
    LinkName held;
    for (const char *rest = list; names_next(&rest, &held); count++) {
        if (strcmp(held.text, name->text) == 0) {
            return true;
        }
    }
    const size_t used = strlen(list);
    const size_t length = strlen(name->text);
    const size_t at = used + (used > 0);
    if (count == MAX_NAMES || at + length >= NAMES_SIZE) {
        return false;
    }
    list[used] = ',';
    memcpy(list + at, name->text, length + 1);
    return true;
}

bool names_add(char list[NAMES_SIZE], const char *names)
{
    LinkName name;
    while (names_next(&names, &name)) {
        if (!add_name(list, &name)) {
            return false;
        }
    }
    return true;
}
