/* Builds the tree from libxml2's events. Its own tree would take several times the memory. */
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/scalar.h"
#include "formats/tmx/syntax/xml.h"

/* libxml2 takes quadratic time over the names in a file. */
enum {
    MAX_NAMES = 4096
};

/* How libxml2 hands over each attribute. */
enum {
    ATTRIBUTE_NAME = 0,
    ATTRIBUTE_VALUE = 3,
    ATTRIBUTE_END = 4,
    ATTRIBUTE_FIELDS = 5
};

typedef struct {
    const Source *source;
    size_t fed;
    xmlParserCtxt *context;
    Element *root, *open, *last_closed;
    int element_count, depth;
    Error *error;
    bool failed;
} Parser;

static Origin here(const Parser *parser)
{
    return (Origin){parser->source->path, xmlSAX2GetLineNumber(parser->context)};
}

/* The first cause is the one worth telling. */
static void give_up(Parser *parser, const char *cause)
{
    if (!parser->failed) {
        parser->failed = true;
        error_set(parser->error, here(parser), "%s", cause);
    }
}

/* libxml2 carries on after an error, so the input ends there. */
static int feed(void *data, char *buffer, int room)
{
    Parser *parser = data;
    if (parser->context && xmlDictSize(parser->context->dict) > MAX_NAMES) {
        give_up(parser, "the XML has far more tag and attribute names than Tiled writes");
    }
    const int size = parser->failed ? 0 : mini(room, (int)(parser->source->size - parser->fed));
    memcpy(buffer, parser->source->text + parser->fed, (size_t)size);
    parser->fed += (size_t)size;
    return size;
}

/* With entities off, libxml2 leaves an ampersand in an attribute as a character reference. */
static char *copy_value(char *to, const xmlChar *from, const xmlChar *end)
{
    static const size_t AMPERSAND_LENGTH = sizeof "&#38;" - 1;
    while (from < end) {
        *to++ = (char)*from;
        from += *from == '&' ? AMPERSAND_LENGTH : 1;
    }
    return to;
}

/* Returns the place after the terminator. */
static char *copy_name(char *to, const char *name)
{
    const size_t size = strlen(name) + 1;
    return (char *)memcpy(to, name, size) + size;
}

static Element *new_element(const char *tag, const xmlChar **attributes, int count)
{
    size_t size = sizeof(Element) + strlen(tag) + 2;
    for (int i = 0; i < count; i++) {
        const xmlChar **fields = &attributes[i * ATTRIBUTE_FIELDS];
        size += strlen((const char *)fields[ATTRIBUTE_NAME]) + 2 +
                (size_t)(fields[ATTRIBUTE_END] - fields[ATTRIBUTE_VALUE]);
    }
    Element *element = memory_zeroed(1, size);
    char *to = copy_name(element->strings, tag);
    for (int i = 0; i < count; i++) {
        const xmlChar **fields = &attributes[i * ATTRIBUTE_FIELDS];
        to = copy_name(to, (const char *)fields[ATTRIBUTE_NAME]);
        to = copy_value(to, fields[ATTRIBUTE_VALUE], fields[ATTRIBUTE_END]) + 1;
    }
    return element;
}

static void on_start(void *data, const xmlChar *tag, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int default_count, const xmlChar **attributes)
{
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces, (void)default_count;
    Parser *parser = data;
    if (++parser->element_count > MAX_ELEMENTS) {
        give_up(parser, "the map has too many XML elements: set its Tile Layer Format to CSV");
    }
    if (++parser->depth > MAX_DEPTH) {
        give_up(parser, "the XML is nested too deeply");
    }
    if (parser->failed) {
        return;
    }
    Element *element = new_element((const char *)tag, attributes, attribute_count);
    element->origin = here(parser);
    element->parent = parser->open;
    if (parser->last_closed) {
        parser->last_closed->next = element;
    } else if (parser->open) {
        parser->open->first_child = element;
    } else {
        parser->root = element;
    }
    parser->open = element;
    parser->last_closed = NULL;
}

static void on_end(void *data, const xmlChar *tag, const xmlChar *prefix, const xmlChar *uri)
{
    (void)tag, (void)prefix, (void)uri;
    Parser *parser = data;
    parser->depth--;
    if (!parser->failed) {
        parser->last_closed = parser->open;
        parser->open = parser->open->parent;
    }
}

static void on_text(void *data, const xmlChar *text, int length)
{
    Element *element = ((Parser *)data)->open;
    if (element && !element->first_child) {
        RESERVE(element->text, element->text_capacity, element->text_length + length + 1);
        memcpy(element->text + element->text_length, text, (size_t)length);
        element->text_length += length;
        element->text[element->text_length] = '\0';
    }
}

/* Old versions of Tiled name a DTD, which is not fetched. Declarations in the file itself are
 * refused before they are read, since entities can expand without end. */
static void on_doctype(void *data, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id)
{
    (void)name, (void)public_id, (void)system_id;
    Parser *parser = data;
    if (*parser->context->input->cur != '>') {
        give_up(parser, "a DOCTYPE that declares entities or anything else is not allowed");
        xmlStopParser(parser->context);
    }
}

__attribute__((format(printf, 2, 3))) static void on_error(void *data, const char *format, ...)
{
    char cause[MESSAGE_SIZE] = "the XML is damaged or cut short: ";
    const size_t used = strlen(cause);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause + used, sizeof cause - used, format, arguments);
    va_end(arguments);
    cause[strcspn(cause, "\n")] = '\0';
    give_up(data, cause);
}

/* No value can hold a '<', so the assignments since the last one include the tag's attributes. */
static bool check_attribute_counts(const Source *source, Error *error)
{
    int count = 0;
    char previous = '\0';
    for (size_t i = 0; i < source->size; i++) {
        const char letter = source->text[i];
        if (letter == '<') {
            count = 0;
        } else if (previous == '=' && (letter == '"' || letter == '\'') &&
                   ++count > MAX_ATTRIBUTES) {
            return FAIL_AT(error, ((Origin){source->path, source_line_at(source, i)}),
                           "a tag is past the limit of %d attributes", MAX_ATTRIBUTES);
        }
        if ((unsigned char)letter > ' ') {
            previous = letter;
        }
    }
    return true;
}

Element *xml_parse(const Source *source, int *element_count, Error *error)
{
    if (!check_attribute_counts(source, error)) {
        return NULL;
    }
    xmlSAXHandler handler = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .internalSubset = on_doctype,
        .error = on_error,
    };
    Parser parser = {.source = source, .element_count = *element_count, .error = error};
    parser.context =
        xmlCreateIOParserCtxt(&handler, &parser, feed, NULL, &parser, XML_CHAR_ENCODING_NONE);
    xmlCtxtUseOptions(parser.context, XML_PARSE_NONET | XML_PARSE_IGNORE_ENC);
    if (xmlParseDocument(parser.context) != 0 || !parser.root) {
        give_up(&parser, "the XML is damaged or cut short");
    }
    xmlFreeParserCtxt(parser.context);
    *element_count = parser.element_count;
    if (parser.failed) {
        xml_free(parser.root);
        return NULL;
    }
    return parser.root;
}
