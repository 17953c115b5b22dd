#include "rules/pattern.h"
#include "rules/row.h"
#include "rules/signature.h"
#include "rules/table.h"

#include "llvm/Support/xxhash.h"

using llvm::StringRef;

namespace intrinsify {

llvm::Error RuleSet::add(StringRef file, StringRef yaml) {
  return load(file, yaml, /*builtIn=*/false);
}

llvm::Error RuleSet::load(StringRef file, StringRef yaml, bool builtIn) {
  llvm::Expected<tables::Table> table = tables::readTable(file, yaml, definitions_, *this);
  if (!table)
    return table.takeError();
  for (const Rule &rule : table->rules)
    if (llvm::Error error =
            builtIn ? llvm::Error::success() : tables::compileGlob(rule.ptx).takeError())
      return llvm::createStringError(file + ":" + llvm::Twine(rule.line) + ":1: error: bad glob '" +
                                     rule.ptx + "': " + llvm::toString(std::move(error)));
  definitions_ = std::move(table->definitions);
  fingerprint_ = fingerprint_ * 31 + llvm::xxh3_64bits(yaml);
  for (Rule &rule : table->rules) {
    rule.builtIn = builtIn;
    insert(std::move(rule));
  }
  for (auto &[name, behaviour] : table->behaviours)
    behaviours_[name] = std::move(behaviour);
  forms_.insert(forms_.begin(), table->forms.begin(), table->forms.end());
  labels_.insert(labels_.begin(), std::move_iterator(table->labels.begin()),
                 std::move_iterator(table->labels.end()));
  for (Gap &gap : table->gaps)
    insert(std::move(gap), builtIn);
  return llvm::Error::success();
}

void RuleSet::insert(Rule rule) {
  // An override takes the old rule's place, so that pointers and the order of rules last.
  auto *slot = const_cast<Rule *>(tables::findOverridden(*this, rule));
  rule.index = slot ? slot->index : rules_.size();
  if (slot) {
    if (slot->overload != rule.overload && slot->overload != slot->name)
      llvm::erase(byName_[slot->overload], slot);
    *slot = std::move(rule);
  } else {
    slot = &rules_.emplace_back(std::move(rule));
  }

  for (StringRef name : {StringRef(slot->name), StringRef(slot->overload)}) {
    if (auto &rules = byName_[name]; !llvm::is_contained(rules, slot))
      rules.push_back(slot);
    if (slot->builtIn)
      vendorNames_.insert(name);
  }
  if (slot->isIntrinsic())
    return;

  // Only a name that takes no doubles can stand for a builtin. Of two, the fast one promises less.
  bool isFloatOnly = slot->result == "float" && (slot->name != slot->overload || slot->deviceOnly);
  auto addLowered = [&](StringRef lowered) {
    if (std::string &source = loweredFrom_[lowered];
        isFloatOnly && (source.empty() || slot->deviceOnly))
      source = slot->name;
  };
  addLowered(slot->helper());
  loweredFrom_[slot->overloadedHelper()] = slot->overload;
  for (const auto &[family, alternatives] : slot->lowerings)
    for (const Lowering &lowering : alternatives)
      if (lowering.kind == Lowering::Kind::Builtin)
        addLowered(lowering.text);
}

void RuleSet::insert(Gap gap, bool builtIn) {
  for (const std::string &name : gap.names)
    gapPatterns_.push_back({llvm::cantFail(tables::compileGlob(globTexts_.emplace_back(name))),
                            gaps_.size(), builtIn});
  gaps_.push_back(std::move(gap));
}

llvm::ArrayRef<const Rule *> RuleSet::lookup(StringRef name) const {
  auto found = byName_.find(name);
  if (found == byName_.end())
    return {};
  return found->second;
}

const Rule *RuleSet::findInstruction(StringRef opcode, size_t operands) const {
  for (const Rule &rule : llvm::reverse(rules_)) {
    // There are too many globs to compile them all at each start.
    if (rule.ptx.empty() || rule.parameters.size() + (rule.result != "void") != operands ||
        !opcode.starts_with(StringRef(rule.ptx).take_until(
            [](char each) { return StringRef("*?[{\\").contains(each); })))
      continue;
    if (llvm::cantFail(tables::compileGlob(rule.ptx)).match(opcode))
      return &rule;
  }
  return nullptr;
}

bool RuleSet::isVendorName(StringRef name) const {
  return vendorNames_.contains(name) || llvm::any_of(gapPatterns_, [&](const GapPattern &pattern) {
           return pattern.builtIn && pattern.glob.match(name);
         });
}

StringRef RuleSet::loweredFrom(StringRef name) const {
  auto found = loweredFrom_.find(name);
  return found == loweredFrom_.end() ? StringRef() : found->second;
}

const Behaviour &RuleSet::behaviourOf(const Rule &rule) const {
  static const Behaviour unknown;
  auto found = behaviours_.find(rule.overload);
  return found == behaviours_.end() ? unknown : found->second;
}

const Gap *RuleSet::divergenceOf(const Rule &rule, Family family) const {
  StringRef firstType = rule.parameters.empty() ? "" : pointeeOf(rule.parameters[0].type);
  return findGap(rule.name, [&](const Gap &gap) { return gap.affects(family, firstType); });
}

std::string RuleSet::withTypesOf(Family family, StringRef code) const {
  auto renames = [&](const Gap &gap) { return !gap.rename.empty() && gap.affects(family, ""); };
  return tables::mapIdentifiers(code, [&](StringRef word) {
    const Gap *gap = definitions_.types.contains(word) ? findGap(word, renames) : nullptr;
    return gap ? gap->rename : word.str();
  });
}

const Gap *RuleSet::findGap(StringRef name, llvm::function_ref<bool(const Gap &)> applies) const {
  // A later table has the last word, as with rules.
  for (const GapPattern &pattern : llvm::reverse(gapPatterns_))
    if (pattern.glob.match(name) && (!applies || applies(gaps_[pattern.gap])))
      return &gaps_[pattern.gap];
  return nullptr;
}

} // namespace intrinsify
