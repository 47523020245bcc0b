/* What only a LAN lobby has: where to join it, and a strip between the cards and the buttons. */
#pragma once

#include "app/ui/page.h"

#define LOBBY_STRIP ((Rect){{PAGE_MARGIN, 440}, {952, 492}})

void lobby_draw_strip(App *app);
