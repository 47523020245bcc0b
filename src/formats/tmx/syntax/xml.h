/* An XML file as a small tree. No entity is expanded, and no other file or address is opened. */
#pragma once

#include "base/source.h"

enum {
    MAX_ELEMENTS = 1200000, /* four full layers that have an element for each tile */
    MAX_ATTRIBUTES = 128,   /* libxml2 takes quadratic time over those of one tag */
    MAX_DEPTH = 200         /* below libxml2's own limit, whose message is advice to a programmer */
};

typedef struct Element Element;
struct Element {
    Origin origin;
    Element *parent, *first_child, *next;
    char *text; /* what comes before its first child, or NULL */
    int text_length, text_capacity;
    /* The tag, then each attribute's name and value, each terminated; then an empty string. */
    char strings[];
};

#define FOR_CHILDREN(child, parent, tag)                                                           \
    for (const Element *(child) = xml_child(parent, tag); (child); (child) = xml_next(child))

/* Reads a decoded source into a tree that borrows its path; NULL on failure. *element_count is a
 * running total over the files of one map, which is held to MAX_ELEMENTS. */
Element *xml_parse(const Source *source, int *element_count, Error *error);

void xml_free(Element *root);

bool xml_is(const Element *element, const char *tag);

/* The first child with that tag, or NULL. The parent may be NULL. */
const Element *xml_child(const Element *parent, const char *tag);

/* The next sibling with the same tag, or NULL. */
const Element *xml_next(const Element *element);

/* An attribute's value, or "" if there is none. */
const char *xml_string(const Element *element, const char *name);

/* An attribute that XML gives as 1 or 0, and JSON as true or false. */
bool xml_flag(const Element *element, const char *name, bool otherwise);

/* Each leaves *value as it is if there is no such attribute, and fails unless it is a number that
 * 32 bits and a sign could hold. */
bool xml_number(const Element *element, const char *name, double *value, Error *error);
bool xml_integer(const Element *element, const char *name, long long *value, Error *error);
