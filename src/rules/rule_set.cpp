#include "rules/instruction.h"
#include "rules/pattern.h"
#include "rules/renaming.h"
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
  for (Difference &difference : table->differences)
    insert(std::move(difference), builtIn);
  for (const auto &[role, glob] : table->roles)
    roles_[role].push_back(compile(glob));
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

llvm::GlobPattern RuleSet::compile(const std::string &glob) {
  return llvm::cantFail(tables::compileGlob(globTexts_.emplace_back(glob)));
}

void RuleSet::insert(Difference difference, bool builtIn) {
  if (!difference.hazard)
    for (const std::string &name : difference.names)
      namePatterns_.push_back({compile(name), differences_.size(), builtIn});
  differences_.push_back(std::move(difference));
}

llvm::ArrayRef<const Rule *> RuleSet::lookup(StringRef name) const {
  auto found = byName_.find(name);
  if (found == byName_.end())
    return {};
  return found->second;
}

const Rule *RuleSet::findInstruction(StringRef opcode, size_t operands) const {
  const Instruction instruction(opcode);
  for (const Rule &rule : llvm::reverse(rules_))
    if (rule.parameters.size() + (rule.result != "void") == operands &&
        instruction.matches(rule.ptx, rule.ptxHints))
      return &rule;
  return nullptr;
}

bool RuleSet::isVendorName(StringRef name) const {
  return vendorNames_.contains(name) ||
         llvm::any_of(namePatterns_, [&](const NamePattern &pattern) {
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

const Difference *RuleSet::divergenceOf(const Rule &rule, Family family) const {
  StringRef firstType = rule.parameters.empty() ? "" : pointeeOf(rule.parameters[0].type);
  return findDifference(rule.name, [&](const Difference &difference) {
    return difference.affects(family, firstType);
  });
}

std::string RuleSet::withTypesOf(Family family, StringRef code) const {
  return tables::mapIdentifiers(code, [&](StringRef word) {
    const Difference *renaming = findRenaming(word, family);
    return renaming && (definitions_.types.contains(word) || renaming->replacement.contains('*'))
               ? newName(*renaming, word)
               : word.str();
  });
}

const Difference *RuleSet::findRenaming(StringRef name, Family family) const {
  return findDifference(name, [&](const Difference &each) {
    return each.remedy == Difference::Remedy::Rename && each.affects(family, "");
  });
}

const Difference *RuleSet::findDifference(Hazard hazard, int64_t size, const Target &target) const {
  for (const Difference &each : llvm::reverse(differences_))
    if (each.hazard == hazard && each.affects(target.family, "") && each.holdsOn(target) &&
        size > each.above && size <= each.within)
      return &each;
  return nullptr;
}

bool RuleSet::plays(StringRef name, Role role) const {
  auto globs = roles_.find(role);
  return globs != roles_.end() && llvm::any_of(globs->second, [&](const llvm::GlobPattern &glob) {
           return glob.match(name);
         });
}

const Difference *
RuleSet::findDifference(StringRef name,
                        llvm::function_ref<bool(const Difference &)> applies) const {
  // A later table has the last word, as with rules.
  for (const NamePattern &pattern : llvm::reverse(namePatterns_))
    if (pattern.glob.match(name) && (!applies || applies(differences_[pattern.difference])))
      return &differences_[pattern.difference];
  return nullptr;
}

} // namespace intrinsify
