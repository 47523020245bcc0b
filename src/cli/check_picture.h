/* --check with --screenshot: the whole zone, with its problems marked. */
#pragma once

#include "app/options.h"
#include "bots/survey.h"

bool check_picture_save(const Level *level, const Problem *problems, int count,
                        const Options *options, Error *error);
