// Chooses vector instructions at run time. Code for them is marked CLEARBOARD_AVX2, and has a portable twin
// that gives the same answers.
#pragma once

#include <cstdint>

#ifdef __x86_64__
#define CLEARBOARD_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#endif

namespace clearboard {

enum class Instructions : std::uint8_t { portable, avx2 };

/// The best that this machine has.
inline Instructions best_instructions() {
#ifdef CLEARBOARD_AVX2
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return Instructions::avx2;
#endif
  return Instructions::portable;
}

}  // namespace clearboard
