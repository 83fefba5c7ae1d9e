#pragma once  // Internal: may change in any release.

#include <gadgetry/support/errors.hpp>

#include <cstdint>
#include <string>

namespace gadgetry {

/// A 64-bit integer that throws TooLarge where a plain one would wrap, so that formulas can be written as
/// they are printed: `(Checked{m} * m * 72 + 1).value()`.
class Checked {
 public:
  constexpr Checked(std::int64_t value = 0) : value_(value) {}
  constexpr std::int64_t value() const { return value_; }

  friend Checked operator+(Checked a, Checked b) {
    std::int64_t sum = 0;
    if (__builtin_add_overflow(a.value_, b.value_, &sum)) overflow(a, " + ", b);
    return sum;
  }
  friend Checked operator-(Checked a, Checked b) {
    std::int64_t difference = 0;
    if (__builtin_sub_overflow(a.value_, b.value_, &difference)) overflow(a, " - ", b);
    return difference;
  }
  friend Checked operator*(Checked a, Checked b) {
    std::int64_t product = 0;
    if (__builtin_mul_overflow(a.value_, b.value_, &product)) overflow(a, " * ", b);
    return product;
  }
  Checked& operator+=(Checked other) { return *this = *this + other; }
  Checked& operator*=(Checked other) { return *this = *this * other; }

 private:
  [[noreturn]] static void overflow(Checked a, const char* operation, Checked b) {
    throw TooLarge("the numbers are too large: " + std::to_string(a.value_) + operation +
                   std::to_string(b.value_) + " does not fit in 64 bits");
  }

  std::int64_t value_;
};

}  // namespace gadgetry
