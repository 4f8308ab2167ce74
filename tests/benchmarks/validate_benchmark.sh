#!/usr/bin/env bash
# Times skinsmith-cli against dwebp, as whole processes on two cores. See docs/performance.md.
# Usage: validate_benchmark.sh CLI LOSSLESS_ATLAS.webp...
set -euo pipefail

declare -r cli=$1
shift
declare -ra atlases=("$@")
declare -r scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Prints the first command's median time over the second's.
compare() {
    local -r label=$1 ours=$3 theirs=$4
    local -ri runs=$2
    taskset -c 0,1 hyperfine --shell=none --ignore-failure --warmup 2 --runs "$runs" --style none \
        --export-csv "$scratch/times.csv" "$ours" "$theirs" 2>/dev/null
    awk -F, -v label="$label" 'NR == 2 { ours = $4 } NR == 3 {
        printf "%s: %.0f ms against %.0f ms, %.2f times\n", label, ours * 1000, $4 * 1000, ours / $4 }' \
        "$scratch/times.csv"
}

fill_folder() {
    local -r folder=$1
    local -ri count=$2
    local -i index
    mkdir "$folder"
    for ((index = 0; index < count; index++)); do
        ln -s "$(realpath "${atlases[index % ${#atlases[@]}]}")" "$folder/$index.webp"
    done
}

for atlas in "${atlases[@]}"; do
    compare "$(basename "$(dirname "$atlas")")" 30 "'$cli' validate '$atlas'" "dwebp -quiet '$atlas'"
done

fill_folder "$scratch/100" 100
compare "100 atlases" 3 "'$cli' validate $scratch/100" "find $scratch/100 -name *.webp -exec dwebp -quiet {} ;"

fill_folder "$scratch/1000" 1000
for count in 100 1000; do
    taskset -c 0,1 time --quiet --format "$count atlases as JSON: %e s, peak memory %M kB" \
        "$cli" validate --json --contract smolforge "$scratch/$count" >/dev/null || [[ $? == 1 ]]
done
