#!/bin/sh
# A map that Tiled has saved again, as XML or as JSON, is the same level. Tiled fetches news when it
# starts, so it runs only where it can be cut off from the network.
set -eu
if ! command -v tiled >/dev/null; then
    echo "skipped: this needs Tiled"
    exit 77
fi
if ! unshare -rn true; then
    echo "skipped: network namespaces cannot be made here"
    exit 77
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R "$VERSUS_SOURCE/data/template/." "$scratch"
cd "$scratch"

level_hash() {
    "$VERSUS" --check "$1" --report | grep -o '"hash":[^,]*'
}

cut_off_tiled() {
    HOME=$scratch XDG_CONFIG_HOME=$scratch XDG_RUNTIME_DIR=$scratch QT_QPA_PLATFORM=offscreen \
        unshare -rn tiled "$@"
}

# Saves $1 again in both forms, with any further options, and compares them with it.
resave() {
    map=$1
    shift
    before=$(level_hash "$map")
    for form in tmx json; do
        cut_off_tiled "$@" --export-map $form "$map" saved.$form
        after=$(level_hash saved.$form)
        echo "$map $*: $before, then as $form $after"
        [ "$before" = "$after" ]
    done
}

# The template with one object from each of its templates.
id=100
for template in objects/*.tx; do
    id=$((id + 1))
    echo "<object id='$id' template='$template' x='$((id % 20 * 64))' y='$((id * 3))'/>"
done >objects.xml
sed '/<objectgroup.*name="entities"/r objects.xml' zone.tmx >every.tmx
grep -q "template=" every.tmx
sed 's/infinite="0"/infinite="1"/' zone.tmx >infinite.tmx

resave zone.tmx
resave every.tmx
resave every.tmx --detach-templates --resolve-types-and-properties
resave infinite.tmx
grep -q "<chunk" saved.tmx
"$VERSUS" --check random-mixed --seed 1 --save-zone random.tmx
resave random.tmx
for zone in "$VERSUS_SOURCE"/data/zones/*.tmx; do
    resave "$zone"
done
