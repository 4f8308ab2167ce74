#!/usr/bin/env bash
# Measures the memory that a film of the stage takes, and at ten times its length. A video's includes ffmpeg's.
set -euo pipefail

declare -r cli=$1 skin=$2
declare -r scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

declare format
declare -i repeats turn
for format in gif webp mp4 webm; do
    for repeats in 1 10; do
        declare -a beats=()
        for ((turn = 0; turn < repeats; ++turn)); do
            beats+=(--clip idle --clip wave --clip work)
        done
        /usr/bin/time --format "$format, $((3 * repeats)) beats: %e s, %M KB" \
            "$cli" stage "$skin" "${beats[@]}" -o "$scratch/film.$format" >/dev/null
    done
done
