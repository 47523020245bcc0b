/* Which tables and fields a file holds. Tables and their fields are only ever appended, so an older
 * file holds the first few of each, and what it lacks reads as zero. */
#pragma once

#include "formats/packed/rows.h"

enum {
    MAX_SCHEMA_TABLES = 32
};

typedef struct {
    RowFormat tables[MAX_SCHEMA_TABLES]; /* one that the file lacks has no fields */
    int table_count;
} Schema;

/* Keeps the first field_counts[i] fields of table i, and none of the tables from `count` on. */
void schema_trim(Schema *schema, const int *field_counts, int count);

void schema_write(Coder *coder, const Schema *schema);

/* Trims this release's schema to the one that was written. False if that one is newer: it has more
 * tables, fields or rows, or a field with more names. Damage fails the Coder instead. */
bool schema_read(Coder *coder, Schema *schema);
