/* --bench: measures what docs/performance.md reports. They are figures to read, not tests. */
#pragma once

#include "platform/clock.h"
#include "screens/app.h"

/* One turn of the main loop. */
typedef void Turn(App *app, Pacer *pacer);

/* With --headless it leaves out what needs a window. Returns the exit status. */
int run_bench(const Options *options, ZoneLibrary *library, const char *settings_folder,
              Turn *turn);
