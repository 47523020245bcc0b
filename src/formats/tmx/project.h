/* The Tiled project beside a map, which holds what classes and enums leave unsaid in the map. */
#pragma once

#include "formats/reading.h"
#include "formats/tmx/properties.h"

/* A map needs no project, so one that cannot be read is a warning, and gives no types. */
Project project_beside(const char *map_path, Reading *reading);

void project_free(Project *project);
