#include <math.h>

#include "base/wire.h"
#include "support/check.h"

typedef struct {
    uint16_t small;
    uint64_t large;
    int ranged;
    bool flag;
    float number;
    char text[8];
} Sample;

static const uint8_t SAMPLE_BYTES[] = {1, 2, 1,    2,    3,    4, 5, 6, 7,   8,
                                       1, 4, 0x01, 0xbf, 0x80, 0, 0, 2, 'h', 'i'};

static void wire_sample(Wire *wire, Sample *sample)
{
    wire_u16(wire, &sample->small);
    wire_u64(wire, &sample->large);
    wire_int(wire, &sample->ranged, -10, 300);
    wire_bool(wire, &sample->flag);
    wire_float(wire, &sample->number);
    wire_text(wire, sample->text, sizeof sample->text);
}

TEST(values_are_written_most_significant_byte_first)
{
    Bytes bytes = {0};
    Wire wire = wire_writer(&bytes);
    wire_sample(&wire, &(Sample){0x0102, 0x0102030405060708, 250, true, -1, "hi"});
    assert_int_equal(bytes.size, sizeof SAMPLE_BYTES);
    assert_memory_equal(bytes.data, SAMPLE_BYTES, sizeof SAMPLE_BYTES);
    bytes_free(&bytes);
}

TEST(only_the_whole_of_a_structure_reads)
{
    Sample sample;
    for (int size = 0; size <= COUNT_OF(SAMPLE_BYTES); size++) {
        Wire wire = wire_reader(SAMPLE_BYTES, size);
        wire_sample(&wire, &sample);
        assert_int_equal(wire_finished(&wire), size == COUNT_OF(SAMPLE_BYTES));
    }
    assert_true(sample.small == 0x0102 && sample.large == 0x0102030405060708);
    assert_true(sample.ranged == 250 && sample.flag && sample.number == -1);
    assert_string_equal(sample.text, "hi");
}

TEST(a_value_out_of_range_fails_and_reads_as_one_in_range)
{
    int value = 0;
    Wire wire = wire_reader((const uint8_t[]){5}, 1);
    wire_int(&wire, &value, 1, 5);
    assert_true(wire.failed && value == 1);

    float number = 0;
    wire = wire_reader((const uint8_t[]){0x7f, 0xc0, 0, 0}, 4);
    wire_float(&wire, &number);
    assert_true(wire.failed && isfinite(number));
}

TEST(text_is_bounded_and_made_printable)
{
    char text[4];
    Wire wire = wire_reader((const uint8_t *)"\3a\033b", 4);
    wire_text(&wire, text, sizeof text);
    assert_string_equal(text, "a?b");
    wire = wire_reader((const uint8_t *)"\4wxyz", 5);
    wire_text(&wire, text, sizeof text);
    assert_true(wire.failed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_written_most_significant_byte_first),
        cmocka_unit_test(only_the_whole_of_a_structure_reads),
        cmocka_unit_test(a_value_out_of_range_fails_and_reads_as_one_in_range),
        cmocka_unit_test(text_is_bounded_and_made_printable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
