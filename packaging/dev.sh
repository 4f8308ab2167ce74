#!/usr/bin/env bash
# Sets up, builds, runs and checks Skinsmith on Debian or Ubuntu.
set -euo pipefail

declare -r root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
declare -r preset=${SKINSMITH_PRESET:-release}
declare -r bin=$root/build/$preset/bin

declare -ra build_packages=(
    g++ cmake ninja-build pkg-config
    qt6-base-dev qt6-multimedia-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-qpa-plugins libgl-dev
    qt6-translations-l10n
    libboost-dev libeigen3-dev libexpected-dev libgif-dev libpng-dev libwebp-dev libyaml-cpp-dev libzip-dev nlohmann-json3-dev zlib1g-dev
    fonts-inter fonts-wqy-microhei
)
# Independent judges of what Skinsmith writes, and ffmpeg, which it runs to read video.
declare -ra test_packages=(ffmpeg git node-typescript python3-jsonschema strace)
declare -ra lint_packages=(clang-format-19 clang-tidy-19)
declare -ra fuzz_packages=(clang-19 libclang-rt-19-dev llvm-19)
declare -ra benchmark_packages=(ffmpeg python3 webp time xvfb xauth)

usage() {
    cat <<'TEXT'
Usage: packaging/dev.sh COMMAND

  run [PATH...]       build and open the studio, on the sample if no path is given
  build               build the studio and the command line
  package             build a .deb in build/release
  test [OPTION...]    build and run every test, with no display; options go to ctest
  lint                check formatting, includes and translations, and run clang-tidy
  format              format the sources
  fuzz [TARGET...]    run each libFuzzer target, or these, for SKINSMITH_FUZZ_SECONDS (600)
  bench [ATLAS...]    run the benchmarks, on the sample if no lossless WebP atlas is given

Each first installs the packages that it lacks. SKINSMITH_PRESET is release, debug or sanitizers.
TEXT
}

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. These packages, or their like, are assumed: $*" >&2
        return
    fi
    local -a missing=() as_root=()
    local package
    for package in "$@"; do
        # Some are only a name that another package provides, which apt can tell and dpkg cannot.
        if [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]] &&
            ! is_provided "$package"; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq || echo "Some package lists were not updated; trying with what there is." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes -qq --no-install-recommends "${missing[@]}" >/dev/null
}

is_provided() {
    local plan
    plan=$(apt-get install --simulate --no-install-recommends "$1" 2>/dev/null) && [[ $plan != *$'\nInst '* ]]
}

configure() {
    local -r name=$1
    install_missing "${build_packages[@]}"
    [[ -f $root/build/$name/build.ninja ]] || cmake -S "$root" --preset "$name"
}

build() {
    configure "$preset"
    cmake --build "$root/build/$preset" --target "$@"
}

sources() {
    find "$root"/{app,core,tests,widgets} -name '*.cpp' -o -name '*.h'
}

lint() {
    install_missing "${lint_packages[@]}"
    sources | xargs -d '\n' clang-format-19 --dry-run --Werror
    configure lint
    cmake --build "$root/build/lint" --target autogen check-translations
    run-clang-tidy-19 -quiet -p "$root/build/lint" -config-file "$root/.clang-tidy" \
        -extra-arg=-w '/Unity/' # Warnings are the build's to report.

    # Only the compiler's own errors are wanted here, but clang-tidy has to be given one check.
    configure includes
    cmake --build "$root/build/includes" --target autogen
    run-clang-tidy-19 -quiet -p "$root/build/includes" -config '{Checks: "-*,misc-unused-alias-decls"}' \
        -extra-arg=-w -source-filter "$root/(app|core|widgets)/.*"
}

fuzz() {
    install_missing "${fuzz_packages[@]}"
    configure fuzz
    cmake --build "$root/build/fuzz" --target fuzzer
    (($# > 0)) || set -- image json yaml pet package catalog aseprite zip project ora psd shimeji own
    printf '%s\n' "$@" | xargs --max-procs "$(nproc)" --max-args 1 "$root/tests/fuzz/run.sh" "$root/build/fuzz"
}

bench() {
    install_missing "${benchmark_packages[@]}"
    build skinsmith skinsmith-cli {startup,window,build,catalog,drawing,gallery,rules,import,project,repair,carry}-benchmark
    (($# > 0)) || set -- "$root/resources/samples/thunder-smith/spritesheet.webp"
    "$root/tests/benchmarks/validate_benchmark.py" "$bin/skinsmith-cli" "$@"
    "$root/tests/benchmarks/limits_benchmark.py" "$bin/skinsmith-cli"
    "$root/tests/benchmarks/film_benchmark.sh" "$bin/skinsmith-cli" "$root/resources/samples/thunder-smith"
    taskset -c 0,1 "$bin/build-benchmark" "$root/resources/samples/thunder-smith-package"
    taskset -c 0,1 "$bin/import-benchmark" ${SKINSMITH_CORPUS:+"$SKINSMITH_CORPUS/raw-strips/frankie"}
    if [[ -n ${SKINSMITH_CORPUS:-} ]]; then
        "$bin/skinsmith-cli" import "$SKINSMITH_CORPUS/raw-strips/frankie" -o "$bin/frankie.skinsmith" --force >/dev/null || true
        taskset -c 0,1 "$bin/project-benchmark" "$bin/frankie.skinsmith"
        "$root/tests/benchmarks/animate_benchmark.sh" "$bin/skinsmith-cli" "$SKINSMITH_CORPUS"
        taskset -c 0,1 "$bin/repair-benchmark" "$SKINSMITH_CORPUS"/{raw-strips/frankie,pets,more-pets}
        "$root/tests/benchmarks/reviewer_benchmark.py" "$bin/skinsmith-cli" "$root/tests/benchmarks/reviewer_labels.tsv" "$SKINSMITH_CORPUS/new-pets"
        taskset -c 0,1 "$bin/carry-benchmark" "$SKINSMITH_CORPUS/new-pets"
    fi
    local -ra on_screen=(xvfb-run --auto-servernum --server-args '-screen 0 1920x1080x24' taskset -c 0,1)
    "${on_screen[@]}" "$bin/startup-benchmark" "$root/resources/samples/thunder-smith/spritesheet.webp"
    "${on_screen[@]}" "$bin/window-benchmark" "$1"
    "${on_screen[@]}" "$bin/catalog-benchmark"
    "${on_screen[@]}" "$bin/drawing-benchmark"
    "${on_screen[@]}" "$bin/gallery-benchmark" "$@"
    "$bin/rules-benchmark" "$root/resources/samples/thunder-smith" ${SKINSMITH_CORPUS:+"$SKINSMITH_CORPUS/pets"}
}

declare -r command=${1:-}
shift || true
case $command in
run)
    build skinsmith skinsmith-cli
    (($# > 0)) || set -- "$root/resources/samples/thunder-smith"
    exec "$bin/skinsmith" "$@"
    ;;
build) build skinsmith skinsmith-cli manuals ;;
test)
    install_missing "${build_packages[@]}" "${test_packages[@]}"
    build all
    if [[ -n ${SKINSMITH_CORPUS:-} ]]; then
        SKINSMITH_CORPUS=$(realpath "$SKINSMITH_CORPUS")
    else
        echo "SKINSMITH_CORPUS is not set, so the tests on real skins are skipped." >&2
    fi
    cd "$root"
    exec ctest --preset "$preset" --parallel "$(nproc)" "$@"
    ;;
package)
    install_missing dpkg-dev file
    build skinsmith manuals
    cd "$root/build/$preset"
    umask 022
    exec cpack
    ;;
lint) lint ;;
format)
    install_missing "${lint_packages[@]}"
    sources | xargs -d '\n' clang-format-19 -i
    ;;
fuzz) fuzz "$@" ;;
bench) bench "$@" ;;
-h | --help | help) usage ;;
*)
    usage >&2
    exit 2
    ;;
esac
