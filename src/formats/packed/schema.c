#include "formats/packed/schema.h"

void schema_trim(Schema *schema, const int *field_counts, int count)
{
    for (int i = 0; i < schema->table_count; i++) {
        schema->tables[i].field_count = i < count ? field_counts[i] : 0;
    }
    schema->table_count = count;
}

/* The range of a quantity follows the game's balance, up or down, so it is left out. */
static int last_name(const RowField *field)
{
    return field->holds == HOLDS_NAME ? field->high : 0;
}

void schema_write(Coder *coder, const Schema *schema)
{
    coder_carry(coder, schema->table_count);
    for (int i = 0; i < schema->table_count; i++) {
        const RowFormat *table = &schema->tables[i];
        coder_carry(coder, table->capacity);
        coder_carry(coder, table->field_count);
        for (int field = 0; field < table->field_count; field++) {
            coder_carry(coder, last_name(&table->fields[field]));
        }
    }
}

static int read_count(Coder *coder)
{
    return coder_carry_within(coder, 0, 0, INT32_MAX);
}

bool schema_read(Coder *coder, Schema *schema)
{
    int field_counts[MAX_SCHEMA_TABLES] = {0};
    const int table_count = read_count(coder);
    bool known = table_count <= schema->table_count;
    for (int i = 0; known && i < table_count; i++) {
        const RowFormat *table = &schema->tables[i];
        const int capacity = read_count(coder);
        field_counts[i] = read_count(coder);
        known = capacity <= table->capacity && field_counts[i] <= table->field_count;
        for (int field = 0; known && field < field_counts[i]; field++) {
            known = read_count(coder) <= last_name(&table->fields[field]);
        }
    }
    if (known) {
        schema_trim(schema, field_counts, table_count);
    }
    return known;
}
