#include "formats/text_zone.h"

#include <string.h>

static bool starts_like_a_number(Field field)
{
    return field.length == 0 || strchr("0123456789+-.#", field.text[0]);
}

bool text_zone_read(Draft *draft, Source *source, Diagnostics *diagnostics)
{
    Lines lines;
    if (!lines_open(&lines, source, diagnostics)) {
        return false;
    }
    if (!starts_like_a_number(lines.fields[0])) {
        return entity_list_read(draft, &lines);
    }
    return lines.count == 1 ? triangle_list_read(draft, &lines) : tile_rows_read(draft, &lines);
}
