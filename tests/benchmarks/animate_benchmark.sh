#!/usr/bin/env bash
# Times `animate` on each drawing of the corpus against importing nine strips, and checks that it repeats itself.
set -euo pipefail

declare -r cli=$1 corpus=$2
declare -r scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

measure() {
    local -r label=$1
    shift
    rm -f "$scratch/out.png"
    /usr/bin/time --quiet --format "$label: %e s, %M KB" taskset -c 0,1 "$cli" "$@" -o "$scratch/out.png" >/dev/null || true
}

for _ in 1 2 3; do
    measure "import frankie" import "$corpus/raw-strips/frankie"
done
declare drawing
for drawing in "$corpus"/drawings/*.png; do
    measure "animate $(basename "$drawing")" animate "$drawing"
    "$cli" animate "$drawing" -o "$scratch/again.png" --force >/dev/null
    cmp "$scratch/out.png" "$scratch/again.png"
done
