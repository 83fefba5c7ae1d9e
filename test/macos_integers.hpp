#pragma once

// scripts/test-conda puts this before every file, so that int64_t is long long, as on macOS. With glibc it is
// long, like ptrdiff_t, which hides mistakes such as std::min(an_int64, std::ssize(a_vector)).
#ifdef __linux__
#define int64_t glibc_int64_t
#define uint64_t glibc_uint64_t
#include <stdint.h>
#include <sys/types.h>
#undef int64_t
#undef uint64_t
using int64_t = long long;
using uint64_t = unsigned long long;
#undef __INT64_C
#undef __UINT64_C
#define __INT64_C(digits) digits##LL
#define __UINT64_C(digits) digits##ULL
#endif
