#include "support/arms.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace intrinsify {
namespace {

using Value = std::optional<int64_t>;

/// Evaluates a condition in which some macros are unknown. So is any arithmetic but the plainest.
class Evaluator {
public:
  Evaluator(ArrayRef<RawToken> tokens, MacroOracle oracle) : tokens_(tokens), oracle_(oracle) {}

  Value run() {
    constexpr size_t mostTokens = 1000; // Bounds the recursion.
    Value value = tokens_.size() > mostTokens ? std::nullopt : binary(0);
    return tokens_.empty() ? value : std::nullopt;
  }

private:
  StringRef peek() const { return tokens_.empty() ? "" : tokens_.front().text; }
  StringRef take() { return tokens_.empty() ? "" : tokens_.consume_front().text; }
  bool takeIf(StringRef text) { return peek() == text && !take().empty(); }

  static int precedenceOf(StringRef operation) {
    return StringSwitch<int>(operation)
        .Case("||", 1)
        .Case("&&", 2)
        .Cases({"==", "!="}, 3)
        .Cases({"<", "<=", ">", ">="}, 4)
        .Cases({"+", "-"}, 5)
        .Cases({"*", "/", "%"}, 6)
        .Default(0);
  }

  static Value apply(StringRef operation, Value left, Value right) {
    if (operation == "||" && (left.value_or(0) != 0 || right.value_or(0) != 0))
      return 1;
    if (operation == "&&" && (left == 0 || right == 0))
      return 0;
    if (!left || !right || !isInt<32>(*left) || !isInt<32>(*right))
      return std::nullopt;
    int64_t x = *left;
    int64_t y = *right;
    return StringSwitch<Value>(operation)
        .Case("||", 0)
        .Case("&&", 1)
        .Case("==", x == y)
        .Case("!=", x != y)
        .Case("<", x < y)
        .Case("<=", x <= y)
        .Case(">", x > y)
        .Case(">=", x >= y)
        .Case("+", x + y)
        .Case("-", x >= y ? Value(x - y) : std::nullopt) // It may be unsigned.
        .Case("*", x * y)
        .Case("/", y != 0 ? Value(x / y) : std::nullopt)
        .Default(y != 0 ? Value(x % y) : std::nullopt);
  }

  Value binary(int above) {
    Value left = operand();
    while (precedenceOf(peek()) > above) {
      StringRef operation = take();
      left = apply(operation, left, binary(precedenceOf(operation)));
    }
    return left;
  }

  Value operand() {
    if (takeIf("!"))
      return operand().transform([](int64_t value) { return int64_t(value == 0); });
    if (takeIf("(")) {
      Value value = binary(0);
      return takeIf(")") ? value : std::nullopt;
    }
    if (takeIf("defined")) {
      bool hasParentheses = takeIf("(");
      std::optional<bool> isDefined = oracle_(take()).isDefined;
      return !hasParentheses || takeIf(")") ? Value(isDefined) : std::nullopt;
    }
    StringRef word = take();
    if (takeIf("(")) {
      for (int depth = 1; depth > 0 && !tokens_.empty(); take())
        depth += int(peek() == "(") - int(peek() == ")");
      return std::nullopt;
    }
    if (word == "true" || word == "false")
      return word == "true";
    if (word.empty() || isDigit(word.front()))
      return integerIn(word);
    KnownMacro macro = oracle_(word);
    return macro.isDefined == false ? 0 : macro.value;
  }

  ArrayRef<RawToken> tokens_;
  MacroOracle oracle_;
};

std::optional<bool> conditionHolds(const Arm &arm, MacroOracle oracle) {
  StringRef directive = directiveOf(arm.directive);
  ArrayRef<RawToken> condition = ArrayRef(arm.directive).drop_front(2);
  if (directive == "else")
    return true;
  if (directive.ends_with("def") && !condition.empty())
    return oracle(condition.front().text).isDefined.transform([&](bool isDefined) {
      return isDefined != directive.ends_with("ndef");
    });
  return Evaluator(condition, oracle).run().transform([](int64_t value) { return value != 0; });
}

} // namespace

std::vector<Arm> armsOf(StringRef text) {
  auto size = uint32_t(text.size());
  std::vector<Arm> arms = {{.end = size}};
  size_t current = 0;
  TokenLine line;
  auto endLine = [&](uint32_t next) {
    StringRef directive = directiveOf(line);
    bool continues =
        current != 0 && is_contained({"elif", "elifdef", "elifndef", "else"}, directive);
    if (is_contained({"if", "ifdef", "ifndef"}, directive)) {
      arms.push_back({std::move(line), next, size, current, arms.size()});
      current = arms.size() - 1;
    } else if (continues) {
      arms[current].end = line.front().offset;
      arms[current].next = arms.size();
      arms.push_back({std::move(line), next, size, arms[current].parent, arms[current].first});
      current = arms.size() - 1;
    } else if (current != 0 && directive == "endif") {
      arms[current].end = line.front().offset;
      current = arms[current].parent;
    } else if (!line.empty()) {
      arms[current].lines.push_back(std::move(line));
    }
    line = {};
  };
  forEachToken(text, 0, [&](const RawToken &token) {
    if (token.kind == RawToken::Kind::LineEnd)
      endLine(token.offset + token.text.size());
    else if (token.kind == RawToken::Kind::Code)
      line.push_back(token);
    return true;
  });
  endLine(size);
  return arms;
}

std::optional<int64_t> integerIn(StringRef token) {
  int64_t value = 0;
  return token.rtrim("uUlL").getAsInteger(0, value) ? std::nullopt : std::optional(value);
}

std::vector<bool> findPossibleArms(const std::vector<Arm> &arms, MacroOracle oracle) {
  std::vector<bool> isPossible(arms.size());
  isPossible.front() = true;
  std::vector<bool> isDecided(arms.size()); // By the first arm of each conditional.
  for (size_t index = 1; index < arms.size(); ++index) {
    const Arm &arm = arms[index];
    if (isDecided[arm.first])
      continue;
    std::optional<bool> holds = conditionHolds(arm, oracle);
    isPossible[index] = holds.value_or(true);
    isDecided[arm.first] = holds.value_or(false);
  }
  return isPossible;
}

} // namespace intrinsify
