/* Keeping what the people at this machine have earned on the level of their game. */
#pragma once

#include "app/app.h"

/* Saves the value if it betters the record, and says whether it did. A failure to save warns. */
bool app_keep_record(App *app, Record record, int value);
