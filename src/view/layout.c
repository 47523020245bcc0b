#include "view/layout.h"

Rect layout_view(Vec2 screen, int count, int index)
{
    const int columns = count > 1 ? 2 : 1;
    const int rows = count > 2 ? 2 : 1;
    const Vec2 size = {maxf(floorf(screen.x / (float)columns), 1),
                       maxf(floorf(screen.y / (float)rows), 1)};
    const int column = index % 2;
    const int row = index / 2;
    return rect_at(vec2((float)column * size.x, (float)row * size.y), size);
}
