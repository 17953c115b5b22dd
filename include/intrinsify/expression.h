#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

#include <vector>

namespace intrinsify {

/// Arithmetic as a table writes it: numbers, `pi`, variables, `+ - * /` and calls.
struct Expression {
  enum class Kind : uint8_t { Number, Variable, Operator, Call };
  Kind kind = Kind::Number;
  std::string name; ///< Of a variable or a function, or an operator's symbol.
  double value = 0;
  std::vector<Expression> operands;

  size_t count(Kind wanted) const;
};

/// Folds arithmetic on numbers.
llvm::Expected<Expression> parseExpression(llvm::StringRef text);

/// `symbol` is one of `+-*/`.
template <class T> T applyOperator(char symbol, T left, T right) {
  return symbol == '+'   ? left + right
         : symbol == '-' ? left - right
         : symbol == '*' ? left * right
                         : left / right;
}

} // namespace intrinsify
