#pragma once

#include <cstdlib>

/// Compiles a function with a hot loop twice, and has the loader choose the wider one where the processor can
/// run it. Neither fuses multiplications, so both give the same numbers.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define SKINSMITH_VECTORISED [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define SKINSMITH_VECTORISED
#endif
