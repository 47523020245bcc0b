#include "formats/catalogue.h"

#include <string.h>

#include "base/letter_case.h"
#include "base/memory.h"
#include "formats/folder.h"

enum {
    NOT_LISTED = -1,
    MOST_FOLDERS_SEARCHED = MAX_FOLDER_ENTRIES /* in one pack; it also ends a loop of links */
};

static bool is_one_zone(const FolderListing *listing)
{
    return !folder_has_several_maps(listing) && listing->maps + listing->text_zones > 0;
}

static void note_member(Catalogue *catalogue, const char *path, int *first)
{
    const int index = catalogue_add(catalogue, path);
    *first = *first == NOT_LISTED ? index : *first;
}

int catalogue_add_zones(Catalogue *catalogue, const char *path)
{
    Catalogue folders = {0};
    int first = NOT_LISTED;
    if (is_folder(path)) {
        catalogue_add(&folders, path);
    }
    for (int next = 0; next < folders.count; next++) {
        FolderListing listing;
        Error said_on_loading;
        if (!folder_list(&listing, folders.paths[next].text, &said_on_loading) ||
            is_one_zone(&listing)) {
            note_member(catalogue, folders.paths[next].text, &first);
            listing.count = 0;
        }
        for (int i = 0; i < listing.count; i++) {
            const char *member = listing.paths[i].text;
            if (role_is_map(listing.roles[i]) || listing.roles[i] == ROLE_TEXT_ZONE) {
                note_member(catalogue, member, &first);
            } else if (is_folder(member) && folders.count < MOST_FOLDERS_SEARCHED) {
                catalogue_add(&folders, member);
            }
        }
        folder_listing_free(&listing);
    }
    catalogue_free(&folders);
    return first != NOT_LISTED ? first : catalogue_add(catalogue, path);
}

/* One that lies beside a folder of its name has served its turn. */
static bool is_unpacked_archive(const char *path)
{
    const Path stem = path_stem(path);
    const Path unpacked = path_beside(path, stem.text);
    return is_archive(path) && is_folder(unpacked.text);
}

bool catalogue_add_folder(Catalogue *catalogue, const char *folder, Error *error)
{
    FolderListing listing = {0};
    const bool listed = !is_folder(folder) || folder_list(&listing, folder, error);
    for (int i = 0; i < listing.count; i++) {
        if (!is_unpacked_archive(listing.paths[i].text)) {
            catalogue_add_zones(catalogue, listing.paths[i].text);
        }
    }
    folder_listing_free(&listing);
    return listed;
}

int catalogue_add(Catalogue *catalogue, const char *path)
{
    for (int i = 0; i < catalogue->count; i++) {
        if (strcmp(catalogue->paths[i].text, path) == 0) {
            return i;
        }
    }
    RESERVE(catalogue->paths, catalogue->capacity, catalogue->count + 1);
    catalogue->paths[catalogue->count] = path_from(path);
    return catalogue->count++;
}

static bool has_file_name(const char *path, const char *name)
{
    const Path stem = path_stem(path);
    const Path last_part = path_join("/", name);
    return equal_ignoring_case(stem.text, name) ||
           (name[0] && last_part.text[0] && path_ends_with(path, last_part.text));
}

/* The folders that hold every zone are no packs. */
static bool is_in_pack(const char *path, const char *name)
{
    const Path folder = path_beside(path, "");
    return name[0] && has_file_name(folder.text, name) && !equal_ignoring_case(name, "zones");
}

int catalogue_find(const Catalogue *catalogue, const char *name)
{
    bool (*const tests[])(const char *, const char *) = {has_file_name, zone_file_has_title,
                                                         is_in_pack};
    for (int test = 0; test < COUNT_OF(tests); test++) {
        for (int i = 0; i < catalogue->count; i++) {
            if (tests[test](catalogue->paths[i].text, name)) {
                return i;
            }
        }
    }
    return -1;
}

void catalogue_free(Catalogue *catalogue)
{
    free(catalogue->paths);
    *catalogue = (Catalogue){0};
}
