# shellcheck shell=bash
# For scripts that run the executable. Sourcing it moves into a new folder with an awkward name,
# which is removed on exit.
set -euo pipefail

sandbox=$(mktemp -d "$PWD/sandbox v1.é XXXXXX")
trap 'rm -rf "$sandbox"' EXIT
cd "$sandbox"
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy

fail() {
    echo "line ${BASH_LINENO[-2]}: $*"
    tail -v out err
    exit 1
}

# exits STATUS [OPTION]...: runs the game, and leaves what it printed in "out" and "err".
exits() {
    local status=0
    "$VERSUS" --config-dir settings "${@:2}" >out 2>err || status=$?
    ((status == $1)) || fail "versus ${*:2} gave status $status, not $1"
    ! grep -qE 'Sanitizer|runtime error' err || fail "versus ${*:2} crashed or leaked"
}

# refuses STATUS MESSAGE [OPTION]...
refuses() {
    exits "$1" "${@:3}"
    grep -qF -- "$2" err || fail "versus ${*:3} did not say: $2"
    [[ ! -s out ]] || fail "versus ${*:3} wrote to stdout"
}

# reports CONDITION: "out" is one JSON value and nothing else, and jq finds the condition true of it.
reports() {
    jq --slurp --exit-status "length == 1 and (.[0] | $1)" out >/dev/null || fail "not so: $1"
}

# write_corridor FOLDER ENTITY...: a closed corridor, whose floor is at y 256.
write_corridor() {
    local wall="1 1 1 1 1 1 1 1 1 1 1 1" gap="1 0 0 0 0 0 0 0 0 0 0 1"
    mkdir -p "$1"
    printf '%s\n' "$wall" "$gap" "$gap" "$gap" "$wall" >"$1/tiles.dat"
    printf '%s\n' "${@:2}" >"$1/entities.dat"
}
