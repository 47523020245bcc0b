#include "formats/replay/opening.h"

#include "formats/packed_level.h"
#include "formats/replay/frame_tables.h"
#include "formats/replay/numbers.h"

static const int64_t LAST_DATE = 253402214400; /* in the year 9999 */

/* These come before the schemas, so they cannot grow without a new REPLAY_VERSION. */
static const RowField FIELDS[] = {WIDE(Opening, date), TEXT_FIELD(Opening, level_name),
                                  WHOLE(Opening, vocabulary, 0, INT32_MAX)};
static const RowFormat FORMAT = ROW_FORMAT(FIELDS, 1);

/* Version 1 files state no schemas. They have this many fields in each table. */
static const int VERSION_1_FRAME_FIELDS[] = {29, 2, 14, 14, 21, 4, 7, 11, 7, 5};
static const int VERSION_1_LEVEL_FIELDS[] = {11, 1, 1, 7};

Opening opening_default(void)
{
    return (Opening){.vocabulary = REPLAY_VOCABULARY,
                     .frame_schema = frame_schema(),
                     .level_schema = level_schema()};
}

void opening_write(const Opening *opening, Bytes *body)
{
    Coder coder = coder_writer(body);
    Opening copy = *opening;
    records_carry(&coder, &FORMAT, &copy, 1, sizeof copy);
    schema_write(&coder, &opening->frame_schema);
    schema_write(&coder, &opening->level_schema);
    coder_flush(&coder);
}

OpeningCheck opening_read(Opening *opening, const Bytes *body, int version)
{
    Coder coder = coder_reader(body->data, body->size);
    *opening = opening_default();
    records_carry(&coder, &FORMAT, opening, 1, sizeof *opening);
    if (opening->date < 0 || opening->date > LAST_DATE) {
        opening->date = 0;
    }
    bool known = opening->vocabulary <= REPLAY_VOCABULARY;
    if (version == 1) {
        schema_trim(&opening->frame_schema, VERSION_1_FRAME_FIELDS,
                    COUNT_OF(VERSION_1_FRAME_FIELDS));
        schema_trim(&opening->level_schema, VERSION_1_LEVEL_FIELDS,
                    COUNT_OF(VERSION_1_LEVEL_FIELDS));
    } else {
        known = known && schema_read(&coder, &opening->frame_schema) &&
                schema_read(&coder, &opening->level_schema);
    }
    if (coder.failed) {
        return OPENING_DAMAGED;
    }
    return known ? OPENING_VALID : OPENING_NEWER;
}
