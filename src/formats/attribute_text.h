/* An entity's attributes as the text that Tiled maps and entity lists both give. */
#pragma once

#include "game/level/attributes.h"

/* Returns NULL, or else what the value must be, to end a sentence with. Names are added to those
 * that the list has. What fits of a list or a text that is too long is kept. */
const char *attribute_read(Attributes *attributes, Attribute attribute, const char *value);

typedef struct {
    char text[ENTITY_TEXT_SIZE];
} AttributeText;

/* Empty if it is not set. */
AttributeText attribute_written(const Attributes *attributes, Attribute attribute);
