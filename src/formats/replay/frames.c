#include "formats/replay/frames.h"

#include "base/memory.h"
#include "formats/replay/numbers.h"

enum {
    NO_PAST = -1
};

void frames_init(Frames *frames, const Schema *schema)
{
    frames->schema = *schema;
    for (int i = 0; i < FRAME_TABLE_COUNT; i++) {
        const int cells = FRAME_TABLES[i].format.capacity * row_width(&FRAME_TABLES[i].format);
        frames->latest.tables[i] = (Rows){NEW_ARRAY(RowCell, cells), 0};
        frames->previous.tables[i] = (Rows){NEW_ARRAY(RowCell, cells), 0};
    }
}

void frames_free(Frames *frames)
{
    for (int i = 0; i < FRAME_TABLE_COUNT; i++) {
        free(frames->latest.tables[i].cells);
        free(frames->previous.tables[i].cells);
    }
}

void frames_restart(Frames *frames)
{
    for (int i = 0; i < FRAME_TABLE_COUNT; i++) {
        frames->latest.tables[i].count = 0;
    }
}

static void *record_of(const FrameTable *table, ReplayFrame *frame, int index)
{
    return (char *)frame + table->offset + (size_t)index * table->stride;
}

static int *count_of(const FrameTable *table, ReplayFrame *frame)
{
    return (int *)((char *)frame + table->count_offset);
}

/* How many of the old rows from `next` on come before the one with this id, or NO_PAST. */
static int rows_to_skip(const Rows *old, int width, int next, uint32_t id)
{
    int row = next;
    while (row < old->count && (uint32_t)old->cells[row * width].value < id) {
        row++;
    }
    return row < old->count && (uint32_t)old->cells[row * width].value == id ? row - next : NO_PAST;
}

/* The row of the last frame that predicts `row`, or NULL. Those before `*next` are used up. */
static const RowCell *carry_past(Coder *coder, RowMatching matching, const Rows *old, int width,
                                 const RowCell *row, int *next)
{
    int skipped = matching != ROWS_FRESH && *next < old->count ? 0 : NO_PAST;
    if (matching == ROWS_KEYED) {
        skipped = coder->output ? rows_to_skip(old, width, *next, (uint32_t)row->value) : 0;
        skipped = coder_carry_within(coder, skipped, NO_PAST, old->count - *next - 1);
    }
    if (skipped == NO_PAST) {
        return NULL;
    }
    *next += skipped + 1;
    return &old->cells[(*next - 1) * width];
}

static void carry_table(Coder *coder, const FrameTable *table, const RowFormat *stored, Rows *rows,
                        const Rows *old, ReplayFrame *frame)
{
    const int width = row_width(&table->format);
    rows->count = table->matching == ROWS_FIXED ? table->format.capacity : 0;
    if (stored->field_count == 0) {
        return;
    }
    if (table->matching != ROWS_FIXED) {
        const int usual = table->matching == ROWS_FRESH ? 0 : old->count;
        const int count = coder->output ? *count_of(table, frame) : 0;
        rows->count = usual + coder_carry_within(coder, count - usual, -usual,
                                                 table->format.capacity - usual);
    }
    int next = 0;
    for (int i = 0; i < rows->count; i++) {
        RowCell *row = &rows->cells[i * width];
        if (coder->output) {
            row_from_record(stored, row, record_of(table, frame, i));
        }
        const RowCell *before = carry_past(coder, table->matching, old, width, row, &next);
        if (before) {
            row_carry_next(coder, stored, row, before);
        } else {
            row_carry_new(coder, stored, row, i > 0 ? row - width : NULL);
        }
    }
}

/* A living seat has its thing's position and velocity. Storing them once rounds the camera and the
 * ship that it follows alike. */
static void share_motion(Scene *scene, bool restoring)
{
    for (int i = 0; i < MAX_SEATS; i++) {
        SceneSeat *seat = &scene->seats[i];
        const Thing *body = scene_find_thing(scene, seat->thing_id);
        if (body) {
            seat->position = restoring ? body->position : vec2(0, 0);
            seat->velocity = restoring ? body->velocity : vec2(0, 0);
        }
    }
}

void frames_carry(Frames *frames, Coder *coder, ReplayFrame *frame)
{
    const Sample spare = frames->previous;
    frames->previous = frames->latest;
    frames->latest = spare;
    if (coder->output) {
        share_motion(&frame->scene, false);
        scene_renumber_weapons(&frame->scene);
    }
    for (int i = 0; i < FRAME_TABLE_COUNT; i++) {
        carry_table(coder, &FRAME_TABLES[i], &frames->schema.tables[i], &frames->latest.tables[i],
                    &frames->previous.tables[i], frame);
    }
}

void sample_restore(const Sample *sample, ReplayFrame *frame)
{
    for (int i = 0; i < FRAME_TABLE_COUNT; i++) {
        const FrameTable *table = &FRAME_TABLES[i];
        const Rows *rows = &sample->tables[i];
        const int width = row_width(&table->format);
        for (int row = 0; row < rows->count; row++) {
            row_to_record(&table->format, &rows->cells[row * width], record_of(table, frame, row));
        }
        if (table->matching != ROWS_FIXED) {
            *count_of(table, frame) = rows->count;
        }
    }
    scene_renumber_weapons(&frame->scene);
    scene_clamp(&frame->scene);
    share_motion(&frame->scene, true);
}
