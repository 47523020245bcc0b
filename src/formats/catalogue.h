/* The zones that the game offers: what is in some folders, each read only when it is wanted. */
#pragma once

#include "base/path.h"
#include "formats/zone_file.h"

/* Start it zeroed. */
typedef struct {
    Path *paths;
    int count, capacity;
} Catalogue;

/* Adds each file and subfolder, and for a pack its members. A folder that does not exist adds
 * nothing. */
bool catalogue_add_folder(Catalogue *catalogue, const char *folder, Error *error);

/* Returns its index, which is the old one if it was already listed. */
int catalogue_add(Catalogue *catalogue, const char *path);

/* If the path is a pack, which is a folder of several maps or of nothing but zones' folders, adds
 * its members and returns the first. Otherwise it is catalogue_add(). */
int catalogue_add_zones(Catalogue *catalogue, const char *path);

/* The zone with that file name, or failing that with that title, or first in a pack of that name,
 * in any letter case; or -1. */
int catalogue_find(const Catalogue *catalogue, const char *name);

void catalogue_free(Catalogue *catalogue);
