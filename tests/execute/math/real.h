#pragma once

#include "signature.h"

#define MPFR_USE_NO_MACRO // The macros do not convert their arguments.
#include <mpfr.h>

namespace intrinsify::execute {

/// A real number at MPFR's default precision.
class Real {
public:
  Real(Value value = 0) {
    mpfr_init(value_);
    mpfr_set_ld(value_, value, MPFR_RNDN);
  }
  Real(const Real &other) : Real() { mpfr_set(value_, other.value_, MPFR_RNDN); }
  Real &operator=(Real other) {
    mpfr_swap(value_, other.value_);
    return *this;
  }
  ~Real() { mpfr_clear(value_); }

  operator mpfr_srcptr() const { return value_; }
  Value value() const { return mpfr_get_ld(value_, MPFR_RNDN); }
  /// Rounded once, to a floating type's precision and range.
  Value roundedTo(Type type) const {
    return type == Type::Float ? mpfr_get_flt(value_, MPFR_RNDN) : mpfr_get_d(value_, MPFR_RNDN);
  }

  /// The result of an MPFR function: `Real::of(mpfr_pow, x, y)`.
  template <class Function, class... Arguments>
  static Real of(Function function, const Arguments &...arguments) {
    Real result;
    function(result.value_, arguments..., MPFR_RNDN);
    return result;
  }

  friend Real operator-(const Real &a) { return of(mpfr_neg, a); }
  friend Real operator+(const Real &a, const Real &b) { return of(mpfr_add, a, b); }
  friend Real operator-(const Real &a, const Real &b) { return of(mpfr_sub, a, b); }
  friend Real operator*(const Real &a, const Real &b) { return of(mpfr_mul, a, b); }
  friend Real operator/(const Real &a, const Real &b) { return of(mpfr_div, a, b); }

private:
  mpfr_t value_;
};

} // namespace intrinsify::execute
