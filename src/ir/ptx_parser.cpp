#include "ir/ptx.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"

using namespace llvm;

namespace intrinsify::ptx {
namespace {

constexpr unsigned maxNesting = 64;
constexpr unsigned maxRegistersInRange = 1024;
constexpr unsigned maxRegistersInAllRanges = 16384;

bool isNamePart(char each) { return isAlnum(each) || each == '_' || each == '$'; }

class Parser {
public:
  Parser(StringRef text, ArrayRef<std::string> arguments) : rest_(text), arguments_(arguments) {}

  Expected<std::vector<Statement>> run() {
    std::vector<Statement> statements;
    unsigned depth = 0;
    for (skipSpace(); !rest_.empty(); skipSpace()) {
      if (take("{")) {
        statements.push_back({Statement::Kind::Open});
        if (++depth > maxNesting)
          fail("its braces nest more than " + Twine(maxNesting) + " deep");
      } else if (take("}")) {
        statements.push_back({Statement::Kind::Close});
        if (depth-- == 0)
          fail("it closes a brace that another asm statement opens");
      } else if (!take(";")) {
        statements.push_back(take(".reg") ? declaration() : instruction());
        expect(";");
      }
    }
    if (depth != 0)
      fail("it opens a brace that another asm statement closes");
    if (!error_.empty())
      return createStringError(error_);
    return statements;
  }

private:
  /// Keeps the first cause, and ends the text so that every loop stops.
  void fail(const Twine &cause) {
    if (error_.empty())
      error_ = cause.str();
    rest_ = "";
  }

  void failExpecting(StringRef what) {
    StringRef found = rest_.take_until(isSpace).take_front(24);
    fail("expected " + what + (found.empty() ? " at its end" : " before '" + found.str() + "'"));
  }

  void skipSpace() { rest_ = ptx::skipSpace(rest_); }

  bool take(StringRef token) {
    skipSpace();
    return rest_.consume_front(token);
  }

  void expect(StringRef token) {
    if (!take(token))
      failExpecting(("'" + token + "'").str());
  }

  StringRef takeWhile(function_ref<bool(char)> predicate) {
    StringRef taken = rest_.take_while(predicate);
    rest_ = rest_.drop_front(taken.size());
    return taken;
  }

  Statement declaration() {
    Statement statement{Statement::Kind::Declaration};
    expect(".");
    statement.opcode = takeWhile(isNamePart);
    do {
      Operand name = simpleOperand();
      if (name.kind != Operand::Kind::Name)
        failExpecting("the name of a register");
      if (!take("<")) {
        statement.operands.push_back(name);
        continue;
      }
      Operand count = simpleOperand();
      expect(">");
      if (count.kind != Operand::Kind::Integer || count.number > maxRegistersInRange)
        fail("it declares more than " + Twine(maxRegistersInRange) + " registers of one name");
      registersInRanges_ += count.number;
      if (registersInRanges_ > maxRegistersInAllRanges)
        fail("its ranges declare more than " + Twine(maxRegistersInAllRanges) + " registers");
      for (uint64_t index = 0; index < count.number && error_.empty(); ++index)
        statement.operands.push_back({.name = name.name + utostr(index)});
    } while (take(","));
    return statement;
  }

  Statement instruction() {
    Statement statement;
    if (take("@"))
      statement.guard = simpleOperand();
    skipSpace();
    // White space may stand before a modifier.
    do {
      statement.opcode +=
          takeWhile([](char each) { return isNamePart(each) || each == '.' || each == ':'; });
      skipSpace();
    } while (rest_.size() > 1 && rest_[0] == '.' && isAlpha(rest_[1]) &&
             !statement.opcode.starts_with('.') && !statement.opcode.ends_with(':'));
    if (statement.opcode.empty())
      failExpecting("an instruction");
    else if (statement.opcode.ends_with(':') || statement.opcode.starts_with('.'))
      fail("it has the " + Twine(statement.opcode[0] == '.' ? "directive '" : "label '") +
           statement.opcode + "'");
    if (!rest_.starts_with(";"))
      do
        statement.operands.push_back(operand());
      while (take(","));
    // An instruction that we do not know may have a syntax of its own, and its name says more.
    if (!error_.empty() && !StringRef(error_).starts_with("it "))
      error_ += ", in '" + statement.opcode + "'";
    return statement;
  }

  Operand operand() {
    if (take("{")) {
      Operand vector{Operand::Kind::Vector};
      do
        vector.parts.push_back(simpleOperand());
      while (take(","));
      expect("}");
      return vector;
    }
    if (take("[")) {
      Operand address{.kind = Operand::Kind::Address, .parts = {simpleOperand()}};
      if (take("+") || rest_.starts_with("-"))
        address.parts.push_back(simpleOperand());
      expect("]");
      return address;
    }
    Operand first = simpleOperand();
    if (!take("|"))
      return first;
    return {.kind = Operand::Kind::Pair, .parts = {first, simpleOperand()}};
  }

  Operand simpleOperand() {
    Operand result;
    result.isNegated = take("!");
    bool isNegative = take("-");
    skipSpace();
    if (!rest_.empty() && isDigit(rest_.front())) {
      if (result.isNegated)
        failExpecting("a register after '!'");
      else
        return number(isNegative);
    }
    // In asm with operands, a register's own percent sign is doubled.
    bool hasPercent = rest_.consume_front("%%") || rest_.consume_front("%");
    if (hasPercent && rest_.consume_front("[")) {
      result.kind = Operand::Kind::Argument;
      result.number = find(arguments_, takeWhile(isNamePart)) - arguments_.begin();
      expect("]");
    } else if (hasPercent && !rest_.consumeInteger(10, result.number)) {
      result.kind = Operand::Kind::Argument;
    } else {
      StringRef name = takeWhile([](char each) { return isNamePart(each) || each == '.'; });
      if (name.empty())
        failExpecting("an operand");
      result.name = (hasPercent ? "%" : "") + name.str();
    }
    if (isNegative)
      failExpecting("a number after '-'");
    if (result.kind == Operand::Kind::Argument && result.number >= arguments_.size())
      fail("it names an operand that the asm statement lacks");
    return result;
  }

  Operand number(bool isNegative) {
    bool isDecimal = rest_.size() < 2 || rest_[0] != '0' || !isAlpha(rest_[1]);
    char previous = 0;
    StringRef written = takeWhile([&](char each) {
      bool signsExponent = isDecimal && toLower(previous) == 'e' && (each == '-' || each == '+');
      previous = each;
      return isAlnum(each) || each == '.' || signsExponent;
    });
    StringRef text = written;
    uint64_t bits = 0;
    double real = 0;
    if (text.consume_front_insensitive("0f") && text.size() == 8 && !text.getAsInteger(16, bits))
      return {.kind = Operand::Kind::Float, .number = bits ^ uint64_t(isNegative) << 31};
    if (text.consume_front_insensitive("0d") && text.size() == 16 && !text.getAsInteger(16, bits))
      real = bit_cast<double>(bits);
    else if (!written.rtrim('U').getAsInteger(0, bits))
      return {.kind = Operand::Kind::Integer, .number = isNegative ? -bits : bits};
    else if (!isDecimal || !to_float(written, real))
      fail("it has the bad number '" + written.take_front(24) + "'");
    return {.kind = Operand::Kind::Double, .number = bit_cast<uint64_t>(isNegative ? -real : real)};
  }

  StringRef rest_;
  ArrayRef<std::string> arguments_;
  uint64_t registersInRanges_ = 0;
  std::string error_;
};

} // namespace

Expected<std::vector<Statement>> parse(StringRef text, ArrayRef<std::string> arguments) {
  return Parser(text, arguments).run();
}

} // namespace intrinsify::ptx
