#include "ir/integer_operators.h"

#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace intrinsify {

IntegerOperator integerOperator(StringRef symbol) {
  using I = int64_t;
  return StringSwitch<IntegerOperator>(symbol)
      .Case("+", [](I a, I b) { return I(uint64_t(a) + b); })
      .Case("-", [](I a, I b) { return I(uint64_t(a) - b); })
      .Case("*", [](I a, I b) { return I(uint64_t(a) * b); })
      .Case("/", [](I a, I b) { return b > 0 ? a / b : 0; })
      .Case("%", [](I a, I b) { return b > 0 ? a % b : 0; })
      .Case("<<", [](I a, I b) { return I(uint64_t(a) << (b & 63)); })
      .Case(">>", [](I a, I b) { return a >> (b & 63); })
      .Case("&", [](I a, I b) { return a & b; })
      .Case("|", [](I a, I b) { return a | b; })
      .Case("^", [](I a, I b) { return a ^ b; })
      .Case("<", [](I a, I b) { return I(a < b); })
      .Case(">", [](I a, I b) { return I(a > b); })
      .Case("<=", [](I a, I b) { return I(a <= b); })
      .Case(">=", [](I a, I b) { return I(a >= b); })
      .Case("==", [](I a, I b) { return I(a == b); })
      .Case("!=", [](I a, I b) { return I(a != b); })
      .Case("&&", [](I a, I b) { return I(a != 0 && b != 0); })
      .Case("||", [](I a, I b) { return I(a != 0 || b != 0); })
      .Default(nullptr);
}

} // namespace intrinsify
