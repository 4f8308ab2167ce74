#!/usr/bin/env bash
# Writes the manual pages and the shells' completions. Usage: generate.sh CLI FOLDER
set -euo pipefail

declare -r cli=$1 folder=$2
declare shell
export SKINSMITH_LANGUAGE=en

mkdir -p "$folder"
for shell in bash zsh fish; do
    "$cli" completion "$shell" >"$folder/$shell"
done
gzip -9n <"$(dirname "$0")/skinsmith.1" >"$folder/skinsmith.1.gz"
"$cli" manual | gzip -9n >"$folder/skinsmith-cli.1.gz"
