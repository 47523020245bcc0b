#include "base/scalar.h"
#include "platform/sockets/address.h"
#include "support/check.h"

TEST(a_host_is_four_numbers_or_a_name_with_an_optional_port)
{
    Address address;
    Error error;
    assert_true(address_parse(&address, "192.168.1.20", 7, &error));
    assert_string_equal(address.host, "192.168.1.20");
    assert_int_equal(address.port, 7);
    assert_true(address_parse(&address, " den-pc2.local:65535 ", 7, &error));
    assert_string_equal(address.host, "den-pc2.local");
    assert_int_equal(address.port, 65535);
}

TEST(anything_that_a_resolver_would_guess_at_is_refused)
{
    static const char *const BAD[] = {
        "",
        ":80",
        "192.168.1",
        "192.168.1.010",
        "192.168.1.256",
        "1.2.3.4.5",
        "1.2.3.4.",
        "0x7f000001",
        "2130706433",
        "1.2.3.09",
        "0.0.0.0",
        "255.255.255.255",
        "224.0.0.1",
        "a b",
        "a..b",
        "-a",
        "pc:",
        "pc:0",
        "pc:65536",
        "pc:-1",
        "pc:8x",
        "pc:1:2",
        "http://pc",
        "pc:99999999999",
    };
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        Address address;
        Error error;
        assert_false(address_parse(&address, BAD[i], 7, &error));
        assert_contains(error.text, "is not an address");
    }
}

TEST(an_ipv6_address_is_told_that_only_ipv4_works)
{
    static const char *const IPV6[] = {"::1",          "2001:db8::7",     " [2001:db8::7]:4000 ",
                                       "fe80::1%eth0", "fd00::1:27460",   "FD00:0:0:0:0:0:0:1",
                                       "fd00::5/64",   "::ffff:192.0.2.1"};
    for (int i = 0; i < COUNT_OF(IPV6); i++) {
        Address address;
        Error error;
        assert_false(address_parse(&address, IPV6[i], 7, &error));
        assert_contains(error.text, "only IPv4 works");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_is_four_numbers_or_a_name_with_an_optional_port),
        cmocka_unit_test(anything_that_a_resolver_would_guess_at_is_refused),
        cmocka_unit_test(an_ipv6_address_is_told_that_only_ipv4_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
