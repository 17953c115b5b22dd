// MPFR does the arithmetic, and APFloat the conversions.
#include "operations.h"

#include <llvm/ADT/APSInt.h>
#include <mpfr.h>

#include <cmath>
#include <map>

using llvm::APFloat;
using llvm::RoundingMode;

namespace intrinsify::intrinsics {
namespace {

using X = const Operands &;
using Reals = const std::array<mpfr_srcptr, 3> &;
using Function = int (*)(mpfr_ptr, Reals, mpfr_rnd_t);

template <auto function> int unary(mpfr_ptr result, Reals x, mpfr_rnd_t mode) {
  return function(result, x[0], mode);
}
template <auto function> int binary(mpfr_ptr result, Reals x, mpfr_rnd_t mode) {
  return function(result, x[0], x[1], mode);
}
int fusedMultiplyAdd(mpfr_ptr result, Reals x, mpfr_rnd_t mode) {
  return mpfr_fma(result, x[0], x[1], x[2], mode);
}
/// MPFR departs from IEEE 754 at -0.
int reciprocalSquareRoot(mpfr_ptr result, Reals x, mpfr_rnd_t mode) {
  return mpfr_zero_p(x[0]) ? mpfr_ui_div(result, 1, x[0], mode) : mpfr_rec_sqrt(result, x[0], mode);
}

const std::map<std::string, Function> functions = {
    {"add", binary<mpfr_add>},       {"sub", binary<mpfr_sub>},      {"mul", binary<mpfr_mul>},
    {"div", binary<mpfr_div>},       {"min", binary<mpfr_min>},      {"max", binary<mpfr_max>},
    {"fma", fusedMultiplyAdd},       {"sqrt", unary<mpfr_sqrt>},     {"exp", unary<mpfr_exp>},
    {"rsqrt", reciprocalSquareRoot}, {"integral", unary<mpfr_rint>}, {"exp2", unary<mpfr_exp2>},
    {"exp10", unary<mpfr_exp10>},    {"log", unary<mpfr_log>},       {"log2", unary<mpfr_log2>},
    {"log10", unary<mpfr_log10>},    {"sin", unary<mpfr_sin>},       {"cos", unary<mpfr_cos>},
    {"tanh", unary<mpfr_tanh>},
};

mpfr_rnd_t mpfrMode(RoundingMode mode) {
  switch (mode) {
  case RoundingMode::TowardZero:
    return MPFR_RNDZ;
  case RoundingMode::TowardPositive:
    return MPFR_RNDU;
  case RoundingMode::TowardNegative:
    return MPFR_RNDD;
  default:
    return MPFR_RNDN;
  }
}

/// Rounds once, with the format's subnormals and overflow.
Value correctlyRounded(Function function, const Node &node, const std::vector<Format> &from, X x) {
  MPFR_DECL_INIT(first, 53);
  MPFR_DECL_INIT(second, 53);
  MPFR_DECL_INIT(third, 53);
  const std::array<mpfr_ptr, 3> operands = {first, second, third};
  for (size_t n = 0; n < from.size(); ++n)
    mpfr_set_d(operands[n], from[n].decode(x[n]), MPFR_RNDN);

  const Format &format = node.format;
  const mpfr_rnd_t mode = mpfrMode(node.mode);
  std::array<mp_limb_t, 2> digits{};
  mpfr_t result;
  mpfr_custom_init_set(result, MPFR_NAN_KIND, 0, format.precision(), digits.data());
  const int error = function(result, {first, second, third}, mode);
  mpfr_set_emin(format.minExponent() - format.precision() + 2);
  mpfr_set_emax(format.maxExponent() + 1);
  mpfr_subnormalize(result, mpfr_check_range(result, error, mode), mode);
  mpfr_set_emin(MPFR_EMIN_DEFAULT);
  mpfr_set_emax(MPFR_EMAX_DEFAULT);
  return format.encode(mpfr_get_d(result, MPFR_RNDN));
}

/// Each lane of each overload asks for the same 65,536 results.
Operation tabulated(const Node &node, const Operation &operation) {
  using Key = std::tuple<std::string, const llvm::fltSemantics *, RoundingMode>;
  static std::map<Key, std::vector<uint16_t>> tables;
  std::vector<uint16_t> &table = tables[{node.operation, node.format.semantics, node.mode}];
  while (table.size() <= UINT16_MAX)
    table.push_back(static_cast<uint16_t>(operation({table.size()})));
  return [&table](X x) { return table[static_cast<size_t>(x[0])]; };
}

Operation conversion(const Format &from, const Format &to, RoundingMode mode) {
  if (from.semantics && to.semantics)
    return [=](X x) { return to.encode(from.decode(x[0]), mode); };
  if (to.semantics)
    return [=](X x) {
      APFloat result(*to.semantics);
      const bool isNegative = x[0] < 0;
      result.convertFromAPInt(llvm::APInt(64, static_cast<uint64_t>(x[0])), isNegative, mode);
      return to.encode(result);
    };
  return [=](X x) {
    llvm::APSInt result(to.width, !to.isSigned);
    bool isExact = false;
    APFloat(from.decode(x[0])).convertToInteger(result, mode, &isExact);
    return to.wrap(result.getZExtValue());
  };
}

/// Meaningless but for a positive, finite number.
Value roundedLog2(double value, bool roundsUp) {
  int exponent = 0;
  const double fraction = std::frexp(value, &exponent);
  return exponent - (!roundsUp || fraction == 0.5);
}

} // namespace

Operation floatOperation(const Node &node, const std::vector<Format> &operands) {
  const std::string &name = node.operation;
  const Format first = operands.front(), last = operands.back();
  if (name == "convert" && (first.semantics || node.format.semantics))
    return conversion(first, node.format, node.mode);
  if (!first.semantics)
    return nullptr;
  if (name == "less")
    return [=](X x) { return first.decode(x[0]) < last.decode(x[1]); };
  if (name == "equal")
    return [=](X x) { return first.decode(x[0]) == last.decode(x[1]); };
  if (name == "floorLog2" || name == "ceilLog2")
    return [first, up = name == "ceilLog2"](X x) { return roundedLog2(first.decode(x[0]), up); };
  const auto found = functions.find(name);
  if (found == functions.end())
    return nullptr;
  Operation operation = [=, function = found->second](X x) {
    return correctlyRounded(function, node, operands, x);
  };
  return operands.size() == 1 && first.width == 16 ? tabulated(node, operation) : operation;
}

} // namespace intrinsify::intrinsics
