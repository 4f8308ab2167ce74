#!/usr/bin/env bash
# Runs one fuzz target. Its corpus, its log and any input that fails stay in the build folder.
set -euo pipefail

declare -r build=$1 target=$2
declare -r log=$build/$target.log
declare -i status=0

mkdir -p "$build/corpus/$target"
SKINSMITH_FUZZ_TARGET=$target LSAN_OPTIONS="suppressions='$(dirname "$0")/../leaks.supp'" "$build/bin/fuzzer" \
    -max_total_time="${SKINSMITH_FUZZ_SECONDS:-600}" -timeout=20 -max_len=8192 -rss_limit_mb=3072 \
    -artifact_prefix="$build/$target-" "$build/corpus/$target" >"$log" 2>&1 || status=1
echo "$target: $(grep -E '^(Done|SUMMARY|artifact_prefix)' "$log")"
exit "$status"
