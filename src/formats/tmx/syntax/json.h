/* Tiled's JSON, turned into the elements that its XML would have, so that one reader takes both. */
#pragma once

#include <cJSON.h>

#include "formats/tmx/syntax/xml.h"

/* As xml_parse(). The root is a "map", "tileset", "template", "world" or "project", by what the
 * file holds, or else an "unknown". */
Element *json_parse(const Source *source, int *element_count, Error *error);

/* For json_parse(). Each number comes as a string, spelt as in the file, and a "data" list as one
 * string of them. An object's `valueint` is its line. NULL on failure. */
cJSON *json_values(const Source *source, int *element_count, Error *error);
