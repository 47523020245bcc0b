/* Every kind of thing, as rows of one table. */
#pragma once

#include "view/things/props.h"

/* Those in the scene that can be seen, back to front. */
void draw_entities(const Props *props);
