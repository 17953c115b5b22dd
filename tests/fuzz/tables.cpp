#include "fuzz.h"

#include "report/rule_listing.h"
#include "rules/pattern.h"
#include "rules/signature.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

#include <bit>
#include <cassert>

namespace intrinsify::fuzz {
namespace {

bool isSame(const Expression &first, const Expression &second) {
  return llvm::equal(first, second, [](const Operation &left, const Operation &right) {
    return left.kind == right.kind && left.name == right.name && left.operands == right.operands &&
           std::bit_cast<uint64_t>(left.value.value_or(0)) ==
               std::bit_cast<uint64_t>(right.value.value_or(0));
  });
}

bool isFolded(const Expression &expression) {
  auto isNumber = [&](uint32_t index) { return expression[index].value.has_value(); };
  return llvm::all_of(expression, [&](const Operation &each) {
    return each.kind == Operation::Kind::Call || each.operands.empty() ||
           !llvm::all_of(each.operands, isNumber);
  });
}

std::string listing(const RuleSet &set, llvm::StringRef name, bool json) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  llvm::Error error = listRules(set, name, std::nullopt, json, stream);
  assert(!error);
  return text;
}

/// Asks of a set all that the engine may ask, none of which may fail once it has loaded.
void use(const RuleSet &set) {
  static const Target targets[] = {llvm::cantFail(parseTarget("gfx90a,gfx1100")),
                                   llvm::cantFail(parseTarget("sm_80")),
                                   llvm::cantFail(parseTarget("spirv64"))};
  for (const Rule &rule : set.rules()) {
    assert(llvm::is_contained(set.lookup(rule.name), &rule) &&
           llvm::is_contained(set.lookup(rule.overload), &rule) &&
           &set.rules()[rule.index] == &rule);
    for (const Target &target : targets)
      if (const Lowering *lowering = rule.uniformLowering(target))
        assert(!lowering->text.empty());
  }
  if (!set.rules().empty())
    assert(!listing(set, set.rules().back().name, false).empty());
  for (const LabelRule &label : set.addedLabels()) {
    auto names = tables::expandAlternations(label.name);
    assert(names);
    for (const tables::Variant &name : {names->front(), names->back()}) {
      std::optional<LabelRule> resolved = label.resolve(name.text);
      assert(resolved);
      if (resolved->kind == LabelRule::Kind::Builtin)
        assert(!resolved->builtins().empty());
      else
        assert(expandReferences(resolved->text, [](auto &) { return ""; }));
    }
  }
}

} // namespace

/// Alternations mean what they mean to LLVM's globs, and `$$` protects any text.
void pattern(llvm::StringRef input) {
  if (auto variants = llvm::expectedToOptional(tables::expandAlternations(input))) {
    assert(!variants->empty() && variants->size() <= tables::maxRulesPerRow);
    auto glob = llvm::expectedToOptional(tables::compileGlob(input));
    if (glob && input.find_first_of("$*?[\\ \t\n\v\f\r") == llvm::StringRef::npos)
      assert(glob->match(variants->front().text) && glob->match(variants->back().text));
  }
  const Bindings bindings = {{"1", "$1"}, {"type", "float"}};
  if (auto text = llvm::expectedToOptional(tables::substitute(input, bindings)))
    assert(input.contains('$') || *text == input);
  auto restored = tables::substitute(llvm::join(llvm::split(input, '$'), "$$"), bindings);
  assert(restored && *restored == input);
}

/// A signature that parses prints as one that parses to the same.
void signature(llvm::StringRef input) {
  static const Definitions definitions = {.types = {{"__half", "__half"}, {"T", "T"}}};
  auto rule = llvm::expectedToOptional(tables::parseSignature(input, definitions));
  if (!rule)
    return;
  assert(tables::isIdentifier(rule->name));
  auto again = tables::parseSignature(rule->signature(), definitions);
  assert(again && again->signature() == rule->signature() && again->hasParameterTypesOf(*rule));
}

/// Arithmetic on numbers is folded, and neither parentheses nor spaces change an expression.
void expression(llvm::StringRef input) {
  auto plain = llvm::expectedToOptional(parseExpression(input));
  if (!plain)
    return;
  assert(isFolded(*plain));
  auto wrapped = parseExpression(" ( " + input.str() + " ) ");
  assert(wrapped ? isSame(*plain, *wrapped)
                 : llvm::StringRef(toString(wrapped.takeError())).contains("at most"));
}

/// The input is a series of tables. One that fails says where, and leaves the set as it was.
void table(llvm::StringRef input) {
  RuleSet set;
  std::string before = listing(set, "", true);
  for (llvm::StringRef text : llvm::split(input, "\n---\n")) {
    llvm::Error error = set.add("table", text);
    std::string after = listing(set, "", true);
    if (error) {
      assert(namesPlace(toString(std::move(error)), "table", text) && after == before);
      return;
    }
    assert(llvm::json::parse(after));
    use(set);
    before = after;
  }
}

} // namespace intrinsify::fuzz
