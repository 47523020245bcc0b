# shellcheck shell=bash
# Sourcing this runs the script again in a new network namespace with only loopback, so that nothing
# it listens on, connects to or broadcasts is the machine's. It skips where none can be made.
if [ -z "${VERSUS_PRIVATE_NETWORK:-}" ]; then
    if ! command -v ip >/dev/null || ! command -v unshare >/dev/null; then
        echo "skipped: this needs ip and unshare"
        exit 77
    fi
    if ! unshare -rn ip link set lo up; then
        echo "skipped: network namespaces cannot be made here"
        exit 77
    fi
    VERSUS_PRIVATE_NETWORK=1 exec unshare -rn "$0" "$@"
fi
ip link set lo up

# Adds the interfaces "near", at 192.0.2.1/24, and "far", which has no address, joined by a cable.
lay_cable() {
    if ! ip link add name near type veth peer name far; then
        echo "skipped: virtual network interfaces cannot be made here"
        exit 77
    fi
    ip address add 192.0.2.1/24 dev near
    ip link set near up
    ip link set far up
    # The kernel takes up to a second to notice the cable.
    until ip link show near | grep -q 'state UP'; do sleep 0.05; done
}

TSAN_OPTIONS="suppressions=$(realpath "$(dirname "$0")/races.supp")"
export TSAN_OPTIONS
