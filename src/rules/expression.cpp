#include "rules/expression.h"

#include "llvm/ADT/StringExtras.h"

#include <numbers>

using namespace llvm;

namespace intrinsify {
namespace {

using Kind = Operation::Kind;

class Parser {
public:
  explicit Parser(StringRef text) : rest_(text) {}

  Expected<Expression> parse() {
    chain("+-");
    if (!rest_.trim().empty())
      fail("an operator");
    if (!error_.empty())
      return createStringError(error_);
    return std::move(result_);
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

  /// Returns its index, as do the functions that read an operand.
  uint32_t add(Operation operation) {
    auto isNumber = [&](uint32_t operand) { return result_[operand].kind == Kind::Constant; };
    ArrayRef<uint32_t> operands = operation.operands;
    if (operation.kind != Kind::Call && !operands.empty() && all_of(operands, isNumber)) {
      double value = operation.apply(*result_[operands.front()].value, *result_.back().value);
      result_.resize(operands.front());
      return addNumber(value);
    }
    result_.push_back(std::move(operation));
    return result_.size() - 1;
  }

  uint32_t addNumber(double value) { return add({.kind = Kind::Constant, .value = value}); }

  uint32_t chain(StringRef symbols) {
    auto operand = [&] { return symbols == "+-" ? chain("*/") : primary(); };
    uint32_t left = operand();
    while (char symbol = take(symbols))
      left = add({Kind::Arithmetic, {left, operand()}, {symbol}});
    return left;
  }

  uint32_t closed(uint32_t inner) {
    if (!take(")"))
      fail("')'");
    return inner;
  }

  uint32_t primary() {
    if (take("-"))
      return add({Kind::Sign, {primary()}, "-"});
    if (take("("))
      return closed(chain("+-"));
    StringRef word =
        rest_.take_while([](char each) { return isAlnum(each) || each == '_' || each == '.'; });
    bool isName = !word.empty() && !isDigit(word.front()) && !word.contains('.');
    double value = 0;
    if (!isName && (word.empty() || !to_float(word.rtrim('f'), value)))
      fail("a number or a name");
    rest_ = rest_.substr(word.size());
    if (!isName)
      return addNumber(value);
    if (!take("("))
      return word == "pi" ? addNumber(std::numbers::pi) : add({.name = word.str()});
    Operation call{.kind = Kind::Call, .name = word.str()};
    do
      call.operands.push_back(chain("+-"));
    while (take(","));
    return closed(add(std::move(call)));
  }

  StringRef rest_;
  Expression result_;
  std::string error_;
};

} // namespace

size_t countOf(Kind kind, const Expression &expression) {
  return std::ranges::count(expression, kind, &Operation::kind);
}

Expected<Expression> parseExpression(StringRef text) {
  constexpr size_t maxLength = 256;
  if (text.size() > maxLength)
    return createStringError("an expression may have at most " + Twine(maxLength) + " characters");
  return Parser(text).parse();
}

} // namespace intrinsify
