/* How the screen is split. */
#pragma once

#include "base/rect.h"

enum {
    MAX_VIEWS = 4
};

/* One view's place, in whole pixels, and never empty. All are the same size, and each keeps its
 * place: two stand side by side, and three or four take the quarters in reading order. */
Rect layout_view(Vec2 screen, int count, int index);

/* Three views leave a quarter spare. */
static inline int layout_places(int count)
{
    return count == 3 ? MAX_VIEWS : count;
}
