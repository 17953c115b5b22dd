#include "intrinsify/expression.h"

#include "llvm/ADT/StringExtras.h"

#include <numbers>

using namespace llvm;

namespace intrinsify {
namespace {

using Kind = Expression::Kind;

class Parser {
public:
  explicit Parser(StringRef text) : rest_(text) {}

  Expected<Expression> parse() {
    Expression result = chain("+-");
    if (!rest_.trim().empty())
      fail("an operator");
    if (!error_.empty())
      return createStringError(error_);
    return result;
  }

private:
  void fail(StringRef expected) {
    if (error_.empty())
      error_ = ("expected " + expected + " at '" + rest_ + "'").str();
    rest_ = "";
  }

  /// Takes the next character if it is one of `choices`.
  char take(StringRef choices) {
    rest_ = rest_.ltrim();
    if (rest_.empty() || !choices.contains(rest_.front()))
      return 0;
    char taken = rest_.front();
    rest_ = rest_.drop_front();
    return taken;
  }

  Expression chain(StringRef symbols) {
    auto operand = [&] { return symbols == "+-" ? chain("*/") : primary(); };
    Expression left = operand();
    while (char symbol = take(symbols)) {
      Expression right = operand();
      if (left.kind == Kind::Number && right.kind == Kind::Number)
        left.value = applyOperator(symbol, left.value, right.value);
      else
        left = {Kind::Operator, {symbol}, 0, {left, right}};
    }
    return left;
  }

  Expression primary() {
    if (take("-")) {
      Expression inner = primary();
      return inner.kind == Kind::Number ? Expression{.value = -inner.value}
                                        : Expression{Kind::Operator, "-", 0, {inner}};
    }
    Expression result;
    if (take("(")) {
      result = chain("+-");
    } else {
      StringRef word =
          rest_.take_while([](char each) { return isAlnum(each) || each == '_' || each == '.'; });
      bool isName = !word.empty() && !isDigit(word.front()) && !word.contains('.');
      if (!isName && (word.empty() || !to_float(word.rtrim('f'), result.value)))
        fail("a number or a name");
      rest_ = rest_.substr(word.size());
      if (!isName)
        return result;
      if (!take("("))
        return word == "pi" ? Expression{.value = std::numbers::pi}
                            : Expression{Kind::Variable, word.str()};
      result = {Kind::Call, word.str(), 0, {chain("+-")}};
      while (take(","))
        result.operands.push_back(chain("+-"));
    }
    if (!take(")"))
      fail("')'");
    return result;
  }

  StringRef rest_;
  std::string error_;
};

} // namespace

size_t Expression::count(Kind wanted) const {
  size_t total = kind == wanted;
  for (const Expression &operand : operands)
    total += operand.count(wanted);
  return total;
}

Expected<Expression> parseExpression(StringRef text) {
  constexpr size_t maxLength = 256;
  if (text.size() > maxLength)
    return createStringError("an expression may have at most " + Twine(maxLength) + " characters");
  return Parser(text).parse();
}

} // namespace intrinsify
