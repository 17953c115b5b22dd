#include "rules/row.h"

#include "rules/pattern.h"
#include "rules/signature.h"

#include "llvm/ADT/StringExtras.h"

#include <cmath>

using llvm::StringRef;

namespace intrinsify::tables {
namespace {

/// Whether a value of `ulp` or `note` is a map from function names.
bool isKeyedByName(const Node &node) {
  return node.kind == Node::Kind::Map && !node.children.empty() &&
         !deviceFamilyNamed(node.children.front().key);
}

/// A row's keys, with those of its table's defaults that it does not give.
struct Row {
  llvm::SmallVector<const Node *> values;

  const Node *find(StringRef key) const {
    const auto *found = llvm::find_if(values, [&](const Node *each) { return each->key == key; });
    return found == values.end() ? nullptr : *found;
  }
};

/// Reads the keys of a row under one choice of its variables.
class RuleReader {
public:
  RuleReader(Document &document, const Definitions &definitions, const Bindings &bindings)
      : document_(document), definitions_(definitions), bindings_(bindings) {}

  Rule read(const Row &row, const Node &signature, StringRef pattern, const RuleSet &earlier) {
    llvm::Expected<Rule> parsed = parseSignature(expand(signature, pattern), definitions_);
    if (!parsed) {
      document_.fail(signature, llvm::toString(parsed.takeError()));
      return {};
    }
    rule_ = std::move(*parsed);
    rule_.id = StringRef(rule_.name).ltrim('_');
    rule_.overload = rule_.name;
    if (const Rule *overridden = findOverridden(earlier, rule_))
      inherit(*overridden, row, signature);
    for (const Node *value : row.values)
      readKey(*value);
    if (rule_.isIntrinsic())
      completeIntrinsic(row, signature);
    if (rule_.overload == rule_.name)
      rule_.overloadedInCuda = rule_.overloadedInHip = true;
    rule_.file = document_.file();
    rule_.line = document_.line(signature);
    return std::move(rule_);
  }

private:
  std::string expand(const Node &node, StringRef text) {
    llvm::Expected<std::string> result = substitute(text, bindings_);
    if (result)
      return std::move(*result);
    document_.fail(node, llvm::toString(result.takeError()));
    return {};
  }

  std::string text(const Node &node) {
    std::string result = expand(node, document_.text(node));
    if (result.empty())
      document_.fail(node, "the text is empty for '" + rule_.name + "'");
    return result;
  }

  std::string identifier(const Node &node) {
    std::string result = text(node);
    if (!isIdentifier(result))
      document_.fail(node, "expected an identifier for '" + node.key + "', found '" + result + "'");
    return result;
  }

  void completeIntrinsic(const Row &row, const Node &signature) {
    if (!rule_.software)
      return document_.fail(signature, "a rule with a 'header' needs 'software'");
    for (Family family : deviceFamilies)
      if (row.find(familyName(family)))
        llvm::erase(rule_.native, family);
      else if (row.find("software"))
        rule_.lowerings[family] = {*rule_.software};
  }

  void inherit(const Rule &overridden, const Row &row, const Node &signature) {
    if (rule_.result != overridden.result)
      document_.fail(signature, "the result type differs from that of the overridden '" +
                                    overridden.signature() + "'");
    bool renamesParameters = rule_.signature() != overridden.signature();
    std::vector<Parameter> parameters = std::move(rule_.parameters);
    rule_ = overridden;
    rule_.parameters = std::move(parameters);

    for (auto &[family, alternatives] : rule_.lowerings)
      for (Lowering &lowering : alternatives) {
        if (lowering.kind != Lowering::Kind::Expression || row.find(familyName(family)))
          continue;
        // A built-in expression may need the support library's internals. Its helper has them.
        if (overridden.builtIn)
          lowering = {Lowering::Kind::Builtin, overridden.helper(), lowering.guard, true};
        else if (renamesParameters)
          document_.fail(signature, "the inherited " + familyName(family) +
                                        " expression needs the parameter names of '" +
                                        overridden.signature() + "'");
      }
  }

  void readKey(const Node &value) {
    StringRef key = value.key;
    if (std::optional<Family> family = deviceFamilyNamed(key))
      rule_.lowerings[*family] = readAlternatives(value, *family);
    else if (key == "id")
      rule_.id = identifier(value);
    else if (key == "overload")
      rule_.overload = identifier(value);
    else if (key == "overloaded-in")
      readDialects(value);
    else if (key == "std")
      rule_.inStd = document_.boolean(value);
    else if (key == "integer-overloads")
      rule_.hasIntegerOverloads = document_.boolean(value);
    else if (key == "device-only")
      rule_.deviceOnly = document_.boolean(value);
    else if (key == "host")
      rule_.host = identifier(value);
    else if (key == "header")
      rule_.header = identifier(value);
    else if (key == "software")
      rule_.software = readLowering(value);
    else if (key == "native")
      rule_.native = readFamilies(document_, value);
    else if (key == "ptx")
      rule_.ptx = text(value);
    else if (key == "ptx-hints")
      readHints(value);
    else if (key == "accelerated")
      rule_.accelerated = findGuard(document_, value, text(value), definitions_);
    else if (key == "variable")
      rule_.isVariable = document_.boolean(value);
    else if (key == "cuda-only")
      rule_.cudaOnly = document_.boolean(value);
    else if (key == "twin")
      rule_.versusDouble = FloatVersusDouble(
          document_.choose(value, {"approximates", "rounds", "equals", "selects", "differs"}));
    else if (key == "cost")
      rule_.cost =
          Cost(document_.choose(value, {"conversion", "arithmetic", "division", "transcendental"}));
    else if (const Node *own = key == "ulp" ? entryForRule(value) : nullptr)
      readUlp(*own);
    else if (const Node *note = key == "note" ? entryForRule(value) : nullptr)
      rule_.accuracyNote = text(*note);
  }

  const Node *entryForRule(const Node &node) const {
    return isKeyedByName(node) ? node.find(rule_.name) : &node;
  }

  void readDialects(const Node &node) {
    rule_.overloadedInCuda = rule_.overloadedInHip = false;
    for (const Node &item : document_.list(node)) {
      StringRef dialect = document_.text(item);
      if (dialect == "cuda")
        rule_.overloadedInCuda = true;
      else if (dialect == "hip")
        rule_.overloadedInHip = true;
      else
        document_.fail(item, "unknown dialect '" + dialect + "'; expected cuda or hip");
    }
  }

  void readHints(const Node &node) {
    rule_.ptxHints.clear();
    for (const Node &item : document_.list(node)) {
      StringRef hint = document_.text(item);
      if (hint.rfind('.') != 0)
        document_.fail(item, "expected one modifier with its dot, found '" + hint + "'");
      rule_.ptxHints.emplace_back(hint);
    }
  }

  double bound(const Node &node) {
    StringRef written = document_.text(node);
    // Nearly every bound is whole, and parsing a real number is slow.
    if (unsigned whole = 0; !written.getAsInteger(10, whole))
      return whole;
    double value = 0;
    if (!llvm::to_float(written, value) || !std::isfinite(value) || value < 0)
      document_.fail(node, "expected a number of ulp, found '" + written + "'");
    return value;
  }

  void readUlp(const Node &node) {
    if (node.kind != Node::Kind::Map) {
      for (Family family : deviceFamilies)
        rule_.maxUlp[family] = bound(node);
      return;
    }
    for (const Node &value : node.children) {
      if (std::optional<Family> family = deviceFamilyNamed(value.key))
        rule_.maxUlp[*family] = bound(value);
      else
        document_.fail(value.keyLocation,
                       "unknown family '" + value.key + "'; expected amdgcn, nvptx or spirv");
    }
  }

  Lowering readLowering(const Node &node) {
    if (node.kind == Node::Kind::Map) {
      document_.allowKeys(node, {"unsupported"});
      return {Lowering::Kind::Unsupported, text(document_.require(node, "unsupported"))};
    }
    Lowering lowering{Lowering::Kind::Expression, text(node)};
    auto isParameter = [&](const Parameter &parameter) { return parameter.name == lowering.text; };
    if (isIdentifier(lowering.text) && llvm::none_of(rule_.parameters, isParameter)) {
      lowering.kind = Lowering::Kind::Builtin;
      lowering.declaredBySupport =
          llvm::any_of(definitions_.supportPrefixes, [&](const std::string &prefix) {
            return lowering.text.starts_with(prefix);
          });
    }
    return lowering;
  }

  std::vector<Lowering> readAlternatives(const Node &node, Family family) {
    std::vector<Lowering> alternatives;
    if (node.kind != Node::Kind::List) {
      alternatives.push_back(readLowering(node));
      return alternatives;
    }

    std::vector<StringRef> unclaimed = knownArchitectures(family);
    for (const Node &item : node.children) {
      document_.allowKeys(item, {"when", "use"});
      if (!alternatives.empty() && (!alternatives.back().guard || unclaimed.empty()))
        document_.fail(item, "this alternative is shadowed by those before it");
      Lowering &lowering = alternatives.emplace_back(readLowering(document_.require(item, "use")));
      if (const Node *when = item.find("when"))
        lowering.guard = claim(*when, family, unclaimed);
    }
    if (alternatives.empty() || alternatives.back().guard)
      document_.fail(node, "the list must end with an alternative that has no 'when'");
    return alternatives;
  }

  /// Reads a guard's name, and takes its architectures out of `unclaimed`.
  std::optional<Guard> claim(const Node &when, Family family, std::vector<StringRef> &unclaimed) {
    std::string name = text(when);
    std::optional<Guard> guard = findGuard(document_, when, name, definitions_);
    if (!guard)
      return std::nullopt;
    auto holds = [&](StringRef architecture) { return guard->holds(architecture); };
    if (std::erase_if(unclaimed, holds) == 0)
      document_.fail(when, llvm::any_of(knownArchitectures(family), holds)
                               ? "this alternative is shadowed by those before it"
                               : "guard '" + name + "' holds for no " + familyName(family).str() +
                                     " architecture");
    return guard;
  }

  Document &document_;
  const Definitions &definitions_;
  const Bindings &bindings_;
  Rule rule_;
};

/// Every choice of one member from each set that `each` names. Stops growing past a row's limit.
std::vector<Bindings> bindingsOfRow(Document &document, const Node *each,
                                    const Definitions &definitions) {
  std::vector<Bindings> choices(1);
  if (!each)
    return choices;
  for (const Node &name : each->kind == Node::Kind::List ? document.list(*each) : *each) {
    auto set = definitions.sets.find(document.text(name));
    if (set == definitions.sets.end()) {
      document.fail(name, "unknown set '" + name.text + "'");
      return {};
    }
    std::vector<Bindings> longer;
    for (const Bindings &choice : choices)
      for (const Bindings &member : set->second)
        if (longer.size() <= maxRulesPerRow)
          longer.emplace_back(choice).insert(member.begin(), member.end());
    choices = std::move(longer);
  }
  return choices;
}

/// A misspelt name would otherwise lose its bound silently.
void checkNameKeys(Document &document, const Node *node, llvm::ArrayRef<Rule> rules) {
  if (!node || !isKeyedByName(*node))
    return;
  for (const Node &value : node->children)
    if (llvm::none_of(rules, [&](const Rule &rule) { return rule.name == value.key; }))
      document.fail(value.keyLocation, "'" + value.key + "' is not a function of this row");
}

} // namespace

std::optional<Family> deviceFamilyNamed(StringRef name) {
  for (Family family : deviceFamilies)
    if (name == familyName(family))
      return family;
  return std::nullopt;
}

const Rule *findOverridden(const RuleSet &set, const Rule &rule) {
  for (const Rule *candidate : set.lookup(rule.name))
    if (candidate->name == rule.name && candidate->hasParameterTypesOf(rule))
      return candidate;
  return nullptr;
}

std::optional<Guard> findGuard(Document &document, const Node &place, StringRef name,
                               const Definitions &definitions) {
  auto found = definitions.guards.find(name);
  if (found != definitions.guards.end())
    return found->second;
  document.fail(place, "unknown guard '" + name + "'");
  return std::nullopt;
}

std::vector<Family> readFamilies(Document &document, const Node &list) {
  std::vector<Family> families;
  for (const Node &item : document.list(list)) {
    if (std::optional<Family> family = deviceFamilyNamed(document.text(item)))
      families.push_back(*family);
    else
      document.fail(item, "unknown family '" + item.text + "'; expected amdgcn, nvptx or spirv");
  }
  return families;
}

std::vector<Rule> readRow(Document &document, const Node &own, const Node *defaults,
                          const Definitions &definitions, const RuleSet &earlier) {
  Row row;
  for (const Node *keys : {&own, defaults}) {
    if (!keys)
      continue;
    document.allowKeys(*keys, {"signature",
                               "each",
                               "id",
                               "overload",
                               "overloaded-in",
                               "std",
                               "integer-overloads",
                               "device-only",
                               "twin",
                               "cost",
                               "ulp",
                               "note",
                               "amdgcn",
                               "nvptx",
                               "spirv",
                               "host",
                               "header",
                               "software",
                               "native",
                               "cuda-only",
                               "variable",
                               "ptx",
                               "ptx-hints",
                               "accelerated"});
    for (const Node &value : keys->children)
      if (!row.find(value.key))
        row.values.push_back(&value);
  }
  const Node &signature = document.require(own, "signature");
  std::vector<Bindings> set = bindingsOfRow(document, row.find("each"), definitions);
  llvm::Expected<std::vector<Variant>> variants = expandAlternations(document.text(signature));
  if (!variants) {
    document.fail(signature, llvm::toString(variants.takeError()));
    return {};
  }
  if (variants->size() * set.size() > maxRulesPerRow) {
    document.fail(signature,
                  "the row expands to more than " + llvm::Twine(maxRulesPerRow) + " rules");
    return {};
  }

  std::vector<Rule> rules;
  rules.reserve(variants->size() * set.size());
  for (const Variant &variant : *variants)
    for (Bindings &bindings : set) {
      if (document.failed())
        return {};
      bindChoices(variant, bindings);
      rules.push_back(
          RuleReader(document, definitions, bindings).read(row, signature, variant.text, earlier));
    }
  checkNameKeys(document, row.find("ulp"), rules);
  checkNameKeys(document, row.find("note"), rules);
  return rules;
}

} // namespace intrinsify::tables
