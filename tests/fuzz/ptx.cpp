#include "fuzz.h"

#include "ir/ptx.h"
#include "lower/ptx_translation.h"

#include "llvm/ADT/StringExtras.h"

#include <cassert>

namespace intrinsify::fuzz {
namespace {

constexpr size_t argumentCount = 32;

std::string spell(const ptx::Operand &operand);

std::string spellAll(llvm::ArrayRef<ptx::Operand> operands, llvm::StringRef separator) {
  std::vector<std::string> texts;
  for (const ptx::Operand &operand : operands)
    texts.push_back(spell(operand));
  return llvm::join(texts, separator);
}

std::string spell(const ptx::Operand &operand) {
  using enum ptx::Operand::Kind;
  std::string sign = operand.isNegated ? "!" : "";
  switch (operand.kind) {
  case Argument:
    assert(operand.number < argumentCount);
    return sign + "%" + llvm::utostr(operand.number);
  case Name:
    return sign + operand.name;
  case Integer:
    return sign + llvm::utostr(operand.number);
  case Float:
    return sign + "0f" + llvm::utohexstr(operand.number, false, 8);
  case Double:
    return sign + "0d" + llvm::utohexstr(operand.number, false, 16);
  case Vector:
    return "{" + spellAll(operand.parts, ",") + "}";
  case Pair:
    return spellAll(operand.parts, "|");
  case Address:
    return "[" + spellAll(operand.parts, "+") + "]";
  }
  std::abort();
}

std::string spell(llvm::ArrayRef<ptx::Statement> statements) {
  using enum ptx::Statement::Kind;
  std::string text;
  for (const ptx::Statement &each : statements) {
    if (each.kind == Open || each.kind == Close)
      text += each.kind == Open ? "{" : "}";
    else if (each.kind == Declaration && each.operands.empty())
      text += ".reg ." + each.opcode + " none<0>;";
    else
      text += (each.guard ? "@" + spell(*each.guard) + " " : "") +
              (each.kind == Declaration ? ".reg ." : "") + each.opcode + " " +
              spellAll(each.operands, ",") + ";";
  }
  return text;
}

bool isBalanced(llvm::StringRef code) {
  std::string open;
  for (char each : code) {
    if (size_t kind = llvm::StringRef("([{").find(each); kind != llvm::StringRef::npos) {
      open += ")]}"[kind];
    } else if (llvm::StringRef(")]}").contains(each)) {
      if (!open.ends_with(each))
        return false;
      open.pop_back();
    }
  }
  return open.empty();
}

} // namespace

/// What parses can be printed and parsed again to the same, and translates to one line of C++.
void inlinePtx(llvm::StringRef input) {
  static const RuleSet rules = RuleSet::builtIn();
  static const Target target = llvm::cantFail(parseTarget("gfx942"));
  AssemblySite site = {.text = input.str(), .operandNames = {"out", "in"}, .outputs = 1};
  site.operandNames.resize(argumentCount);

  auto statements = ptx::parse(input, site.operandNames);
  if (!statements) {
    assert(!toString(statements.takeError()).empty());
    return;
  }
  std::string printed = spell(*statements);
  auto again = ptx::parse(printed, site.operandNames);
  assert(again && spell(*again) == printed);

  if (auto translation = llvm::expectedToOptional(translatePtx(site, rules, target))) {
    assert(isBalanced(translation->lambda) && translation->lambda.find('\n') == std::string::npos);
    site.text = printed;
    auto fromPrinted = translatePtx(site, rules, target);
    assert(fromPrinted && fromPrinted->lambda == translation->lambda);
  }
}

} // namespace intrinsify::fuzz
