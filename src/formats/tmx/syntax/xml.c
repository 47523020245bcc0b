#include "formats/tmx/syntax/xml.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"

void xml_free(Element *root)
{
    Element *element = root;
    while (element) {
        Element *following = element->first_child;
        element->first_child = NULL;
        if (!following) {
            following = element->next ? element->next : element->parent;
            free(element->text);
            free(element);
        }
        element = following;
    }
}

bool xml_is(const Element *element, const char *tag)
{
    return strcmp(element->strings, tag) == 0;
}

static const Element *first_from(const Element *element, const char *tag)
{
    while (element && !xml_is(element, tag)) {
        element = element->next;
    }
    return element;
}

const Element *xml_child(const Element *parent, const char *tag)
{
    return parent ? first_from(parent->first_child, tag) : NULL;
}

const Element *xml_next(const Element *element)
{
    return first_from(element->next, element->strings);
}

static const char *after(const char *string)
{
    return string + strlen(string) + 1;
}

const char *xml_string(const Element *element, const char *name)
{
    for (const char *key = after(element->strings); *key; key = after(after(key))) {
        if (strcmp(key, name) == 0) {
            return after(key);
        }
    }
    return "";
}

bool xml_flag(const Element *element, const char *name, bool otherwise)
{
    const char *text = xml_string(element, name);
    return text[0] ? strcmp(text, "1") == 0 || strcmp(text, "true") == 0 : otherwise;
}

static bool refuse(const Element *element, const char *name, const char *fault, Error *error)
{
    return FAIL_AT(error, element->origin, "%s=\"%.32s\" %s", name, xml_string(element, name),
                   fault);
}

bool xml_number(const Element *element, const char *name, double *value, Error *error)
{
    const char *text = xml_string(element, name);
    if (!text[0]) {
        return true;
    }
    if (!number_parse(text, strlen(text), value)) {
        return refuse(element, name, "is not a number", error);
    }
    return fabs(*value) <= UINT32_MAX || refuse(element, name, "is far outside the limits", error);
}

bool xml_integer(const Element *element, const char *name, long long *value, Error *error)
{
    double number = (double)*value;
    if (!xml_number(element, name, &number, error)) {
        return false;
    }
    *value = (long long)number;
    return (double)*value == number || refuse(element, name, "is not a whole number", error);
}
