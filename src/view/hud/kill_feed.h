/* The last few kills and deeds, in the screen's corner. */
#pragma once

#include "view/hud/hud.h"
#include "view/hud/news.h"

void draw_kill_feed(const Hud *hud, const KillFeed *feed);
