#pragma once

#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"

#include <optional>
#include <vector>

namespace intrinsify {

/// One step of an arithmetic expression, in a table, in the source or in the error analysis. An
/// expression is a list of them, in which operands come first and the result is last.
struct Operation {
  enum class Kind : uint8_t {
    Input, ///< A variable, or anything else that we do not look into.
    Constant,
    Arithmetic, ///< `+`, `-`, `*` or `/`, and their compound assignments.
    Sign,       ///< A unary `+` or `-`.
    Choice,     ///< `?:`. Its condition is no operand.
    Comparison,
    Call
  };
  Kind kind = Kind::Input;
  llvm::SmallVector<uint32_t, 2> operands; ///< Indices of earlier operations.
  std::string name;                        ///< Of a variable, a function or an operator.
  std::optional<double> value;             ///< Where it is known.

  /// One of `+-*/`, or 0 if it is no arithmetic.
  char symbol() const { return kind == Kind::Arithmetic ? name[0] : '\0'; }
  /// Whether the magnitude of one operand passes through unchanged.
  bool selects() const { return kind == Kind::Sign || kind == Kind::Choice; }

  /// The result of arithmetic or of a sign, given its first and last operand.
  template <std::floating_point T> T apply(T first, T last) const {
    switch (symbol()) {
    case '+':
      return first + last;
    case '-':
      return first - last;
    case '*':
      return first * last;
    case '/':
      return first / last;
    default:
      return name == "-" ? -first : first;
    }
  }
};

using Expression = std::vector<Operation>;

size_t countOf(Operation::Kind kind, const Expression &expression);

/// Reads arithmetic as a table writes it: numbers, `pi`, variables, `+ - * /` and calls. Folds
/// arithmetic on numbers.
llvm::Expected<Expression> parseExpression(llvm::StringRef text);

} // namespace intrinsify
