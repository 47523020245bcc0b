#include "game/level/wiring.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"

enum {
    LOCK_COUNT = sizeof(Locks) * CHAR_BIT
};

static int compare_names(const void *first, const void *second)
{
    return strcmp(((const LinkName *)first)->text, ((const LinkName *)second)->text);
}

NameIndex name_index_of(const Placement *placements, int count, Attribute first, Attribute last)
{
    NameIndex index = {NEW_ARRAY(LinkName, 1), 0};
    int capacity = 1;
    int total = 0;
    for (int i = 0; i < count; i++) {
        for (Attribute list = first; list <= last; list++) {
            LinkName name;
            for (const char *rest = placements[i].attributes.lists[list];
                 names_next(&rest, &name);) {
                RESERVE(index.items, capacity, total + 1);
                index.items[total++] = name;
            }
        }
    }
    qsort(index.items, (size_t)total, sizeof(LinkName), compare_names);
    for (int i = 0; i < total; i++) {
        if (index.count == 0 || compare_names(&index.items[index.count - 1], &index.items[i])) {
            index.items[index.count++] = index.items[i];
        }
    }
    return index;
}

int name_index_find(const NameIndex *index, const LinkName *name)
{
    const LinkName *found =
        bsearch(name, index->items, (size_t)index->count, sizeof(LinkName), compare_names);
    return found ? (int)(found - index->items) : -1;
}

static void keep_those_in(char list[NAMES_SIZE], const NameIndex *index)
{
    char kept[NAMES_SIZE] = "";
    LinkName name;
    for (const char *rest = list; names_next(&rest, &name);) {
        names_add(kept, name_index_find(index, &name) >= 0 ? name.text : "");
    }
    memcpy(list, kept, NAMES_SIZE);
}

static bool has_any_in(const char *list, const NameIndex *index)
{
    bool found = false;
    for (LinkName name; names_next(&list, &name);) {
        found |= name_index_find(index, &name) >= 0;
    }
    return found;
}

void wiring_trim(Placement *placements, int count)
{
    const NameIndex names = name_index_of(placements, count, ATTRIBUTE_NAME, ATTRIBUTE_NAME);
    const NameIndex used = name_index_of(placements, count, ATTRIBUTE_TARGET, ATTRIBUTE_ALARM);
    const NameIndex targets = name_index_of(placements, count, ATTRIBUTE_TARGET, ATTRIBUTE_TARGET);
    const NameIndex alarms = name_index_of(placements, count, ATTRIBUTE_ALARM, ATTRIBUTE_ALARM);
    for (Placement *placement = placements; placement < placements + count; placement++) {
        Attributes *attributes = &placement->attributes;
        for (int list = 0; list < NAME_LISTS; list++) {
            keep_those_in(attributes->lists[list], list == ATTRIBUTE_NAME ? &used : &names);
        }
        const char *own = attributes->lists[ATTRIBUTE_NAME];
        placement->wired = own[0] != '\0';
        if (!placement->wired) {
            attributes->start = BEGINS_AS_USUAL;
            attributes->count = placement->kind == ENTITY_SPAWNER ? attributes->count : 0;
        }
        placement->starts_off = attributes->start == BEGINS_AS_USUAL
                                    ? has_any_in(own, &targets) || has_any_in(own, &alarms)
                                    : attributes->start == BEGINS_OFF;
    }
    free(names.items);
    free(used.items);
    free(targets.items);
    free(alarms.items);
}

/* Once the locks run out, doors share them, which can mislead only the bots. */
static void assign_locks(Placement *placements, int count)
{
    int assigned = 0;
    for (Placement *door = placements; door < placements + count; door++) {
        if (door->kind != ENTITY_DOOR) {
            continue;
        }
        const Placement *twin = placements;
        while (twin->kind != ENTITY_DOOR || twin->starts_off != door->starts_off ||
               twin->attributes.count != door->attributes.count ||
               strcmp(twin->attributes.lists[ATTRIBUTE_NAME],
                      door->attributes.lists[ATTRIBUTE_NAME]) != 0) {
            twin++;
        }
        if (!door->wired) {
            door->lock = door->variant;
        } else if (twin < door) {
            door->lock = twin->lock;
        } else {
            door->lock = (uint8_t)(KEYED_LOCKS + assigned++ % (LOCK_COUNT - KEYED_LOCKS));
        }
    }
}

static Channels channels_of(const char *list, const NameIndex *index)
{
    Channels channels = {0};
    for (LinkName name; names_next(&list, &name);) {
        channels.items[channels.count++] = (uint16_t)name_index_find(index, &name);
    }
    return channels;
}

/* It counts each channel's terminals, and then fills them in from the back. */
static void list_terminals(Wiring *wiring, int count)
{
    int *ends = wiring->first_terminals = NEW_ARRAY(int, wiring->channel_count + 1);
    for (int i = 0; i < count * NAME_LISTS; i++) {
        const Channels *channels = &wiring->wires[i / NAME_LISTS].lists[i % NAME_LISTS];
        for (int item = 0; item < channels->count; item++) {
            ends[channels->items[item]]++;
        }
    }
    for (int channel = 0; channel < wiring->channel_count; channel++) {
        ends[channel + 1] += ends[channel];
    }
    wiring->terminals = NEW_ARRAY(Terminal, ends[wiring->channel_count]);
    for (int i = 0; i < count * NAME_LISTS; i++) {
        const Channels *channels = &wiring->wires[i / NAME_LISTS].lists[i % NAME_LISTS];
        for (int item = 0; item < channels->count; item++) {
            wiring->terminals[--ends[channels->items[item]]] =
                (Terminal){(int16_t)(i / NAME_LISTS), (uint8_t)(i % NAME_LISTS)};
        }
    }
}

bool wiring_build(Wiring *wiring, Placement *placements, int count)
{
    const NameIndex names = name_index_of(placements, count, ATTRIBUTE_NAME, ATTRIBUTE_NAME);
    const bool fits = names.count <= MAX_CHANNELS;
    if (fits) {
        *wiring = (Wiring){names.count, .wires = NEW_ARRAY(Wires, count + MAX_AUTOMATIC)};
        for (int i = 0; i < count * NAME_LISTS; i++) {
            wiring->wires[i / NAME_LISTS].lists[i % NAME_LISTS] =
                channels_of(placements[i / NAME_LISTS].attributes.lists[i % NAME_LISTS], &names);
        }
        list_terminals(wiring, count);
        assign_locks(placements, count);
    }
    free(names.items);
    return fits;
}

void wiring_free(Wiring *wiring)
{
    free(wiring->wires);
    free(wiring->terminals);
    free(wiring->first_terminals);
    *wiring = (Wiring){0};
}

static void hash_if_any(Hash *hash, Attribute attribute, float value)
{
    if (value != 0) {
        hash_int(hash, attribute);
        hash_float(hash, value);
    }
}

Hash wiring_hash(const Placement *placement)
{
    const Attributes *attributes = &placement->attributes;
    Hash hash = HASH_START;
    for (int list = 0; list < NAME_LISTS; list++) {
        for (const char *letter = attributes->lists[list]; *letter; letter++) {
            hash_if_any(&hash, (Attribute)list, (unsigned char)*letter);
        }
    }
    hash_if_any(&hash, ATTRIBUTE_START, attributes->start);
    hash_if_any(&hash, ATTRIBUTE_TIMES, attributes->count);
    hash_if_any(&hash, ATTRIBUTE_DELAY, (float)attributes->delay_ticks);
    hash_if_any(&hash, ATTRIBUTE_REPEAT, attributes->repeat);
    hash_if_any(&hash, ATTRIBUTE_LIMIT, attributes->limit);
    hash_if_any(&hash, ATTRIBUTE_SPEED, attributes->speed);
    hash_if_any(&hash, ATTRIBUTE_ONCE, attributes->once);
    hash_if_any(&hash, ATTRIBUTE_ORDER, attributes->order);
    for (int i = 0; i < placement->bends.count; i++) {
        hash_vec2(&hash, placement->bends.offsets[i]);
    }
    return hash == HASH_START ? 0 : hash;
}
