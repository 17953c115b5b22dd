#include "report/rule_listing.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/JSON.h"

using llvm::StringRef;
namespace json = llvm::json;

namespace intrinsify {
namespace {

StringRef kindName(Lowering::Kind kind) {
  switch (kind) {
  case Lowering::Kind::Builtin:
    return "builtin";
  case Lowering::Kind::Expression:
    return "expression";
  case Lowering::Kind::Unsupported:
    return "unsupported";
  }
  llvm_unreachable("not a kind of lowering");
}

struct RelationText {
  StringRef name;
  StringRef meaning;
};

RelationText describe(FloatVersusDouble relation) {
  switch (relation) {
  case FloatVersusDouble::Approximates:
    return {"approximates", "float and double agree within the error bound"};
  case FloatVersusDouble::Rounds:
    return {"rounds", "at 0 ulp, the float result is the double result rounded"};
  case FloatVersusDouble::Equals:
    return {"equals", "float and double give the same value"};
  case FloatVersusDouble::Selects:
    return {"selects", "the same value, and rounding an argument only rounds the result"};
  case FloatVersusDouble::Differs:
    return {"differs", "no function of another precision can stand in"};
  }
  llvm_unreachable("not a twin");
}

std::vector<StringRef> dialectsWithOverload(const Rule &rule) {
  std::vector<StringRef> dialects;
  if (rule.overloadedInCuda)
    dialects.emplace_back("cuda");
  if (rule.overloadedInHip)
    dialects.emplace_back("hip");
  return dialects;
}

class Listing {
public:
  Listing(const std::optional<Target> &target, llvm::raw_ostream &out)
      : target_(target), out_(out) {}

  bool shows(Family family) const { return !target_ || target_->family == family; }

  void printLine(const Rule &rule) {
    constexpr unsigned signatureWidth = 48;
    std::string summary;
    if (!target_)
      summary = familiesOf(rule);
    else if (target_->family != Family::Portable)
      summary = loweringText(rule, target_->family);
    out_ << llvm::left_justify(rule.signature(), summary.empty() ? 0 : signatureWidth)
         << (summary.empty() ? "" : "  ") << summary << '\n';
  }

  void printLine(const Difference &difference) {
    out_ << "gap on " << llvm::join(llvm::map_range(difference.families, familyName), ", ") << ": "
         << llvm::join(difference.names, " ") << '\n';
  }

  void explain(const Rule &rule, const RuleSet &set) {
    out_ << rule.signature() << '\n';
    field("id") << rule.id << '\n';
    field("defined") << rule.file << ':' << rule.line << '\n';
    if (std::vector<StringRef> dialects = dialectsWithOverload(rule); rule.overload != rule.name)
      field("overload") << rule.overload << ", in the headers of "
                        << (dialects.empty() ? "neither cuda nor hip"
                                             : llvm::join(dialects, " and "))
                        << '\n';
    if (!rule.ptx.empty())
      field("ptx") << rule.ptx << '\n';
    if (!rule.ptxHints.empty())
      field("ptx-hints") << llvm::join(rule.ptxHints, " ") << '\n';
    if (rule.inStd)
      field("std") << "std::" << rule.overload << '\n';
    if (!rule.isIntrinsic())
      field("twin") << describe(rule.versusDouble).name << ": "
                    << describe(rule.versusDouble).meaning << '\n';
    for (Family family : deviceFamilies)
      if (shows(family))
        field(familyName(family)) << loweringText(rule, family) << '\n';
    if (!rule.host.empty() || rule.deviceOnly)
      field("host") << (rule.host.empty() ? "none: device code only" : rule.host) << '\n';
    if (!rule.accuracyNote.empty())
      field("accuracy") << rule.accuracyNote << '\n';
    for (Family family : deviceFamilies)
      if (const Difference *difference = set.divergenceOf(rule, family);
          difference && shows(family))
        field("diverges") << "on " << familyName(family) << ", " << difference->reason << '\n';
  }

  void explain(StringRef name, const Difference &difference) {
    out_ << name << " has no rule\n";
    field("affects") << llvm::join(llvm::map_range(difference.families, familyName), ", ") << '\n';
    field("reason") << difference.reason << '\n';
    field("defined") << difference.file << ':' << difference.line << '\n';
  }

  json::Value toJson(const Rule &rule) const {
    json::Array parameters;
    for (const Parameter &parameter : rule.parameters) {
      json::Object object{{"type", parameter.type}, {"name", parameter.name}};
      if (!parameter.defaultValue.empty())
        object["default"] = parameter.defaultValue;
      parameters.push_back(std::move(object));
    }
    json::Object maxUlp;
    for (auto [family, bound] : rule.maxUlp)
      maxUlp[familyName(family)] = bound;
    json::Object lowerings;
    for (Family family : deviceFamilies)
      if (shows(family) && rule.lowerings.contains(family))
        lowerings[familyName(family)] = toJson(alternatives(rule, family));
    return json::Object{{"id", rule.id},
                        {"name", rule.name},
                        {"result", rule.result},
                        {"parameters", std::move(parameters)},
                        {"overload", rule.overload},
                        {"overloadedIn", json::Array(dialectsWithOverload(rule))},
                        {"std", rule.inStd},
                        {"integerOverloads", rule.hasIntegerOverloads},
                        {"deviceOnly", rule.deviceOnly},
                        {"twin", describe(rule.versusDouble).name},
                        {"maxUlp", std::move(maxUlp)},
                        {"note", rule.accuracyNote},
                        {"lowerings", std::move(lowerings)},
                        {"host", rule.host},
                        {"header", rule.header},
                        {"native", json::Array(llvm::map_range(rule.native, familyName))},
                        {"cudaOnly", rule.cudaOnly},
                        {"variable", rule.isVariable},
                        {"ptx", rule.ptx},
                        {"ptxHints", rule.ptxHints},
                        {"builtIn", rule.builtIn},
                        {"file", json::fixUTF8(rule.file)},
                        {"line", rule.line}};
  }

  static json::Value toJson(const Difference &difference) {
    return json::Object{{"names", json::Array(difference.names)},
                        {"types", json::Array(difference.types)},
                        {"families", json::Array(llvm::map_range(difference.families, familyName))},
                        {"reason", difference.reason},
                        {"file", json::fixUTF8(difference.file)},
                        {"line", difference.line}};
  }

private:
  static json::Value toJson(llvm::ArrayRef<Lowering> alternatives) {
    json::Array array;
    for (const Lowering &lowering : alternatives) {
      json::Object object{{"kind", kindName(lowering.kind)}, {"text", lowering.text}};
      if (lowering.guard)
        object["when"] = lowering.guard->name;
      array.push_back(std::move(object));
    }
    return array;
  }

  llvm::raw_ostream &field(StringRef label) {
    constexpr unsigned labelWidth = 10;
    return out_ << "  " << llvm::left_justify(label, labelWidth);
  }

  static std::string familiesOf(const Rule &rule) {
    std::vector<StringRef> families;
    for (const auto &[family, alternatives] : rule.lowerings)
      if (llvm::any_of(alternatives,
                       [](const Lowering &l) { return l.kind != Lowering::Kind::Unsupported; }))
        families.push_back(familyName(family));
    return llvm::join(families, " ");
  }

  /// All of the family's alternatives, unless the target settles on one.
  llvm::ArrayRef<Lowering> alternatives(const Rule &rule, Family family) const {
    if (const Lowering *only = target_ ? rule.uniformLowering(*target_) : nullptr)
      return *only;
    auto found = rule.lowerings.find(family);
    return found == rule.lowerings.end() ? llvm::ArrayRef<Lowering>()
                                         : llvm::ArrayRef(found->second);
  }

  std::string loweringText(const Rule &rule, Family family) const {
    llvm::ArrayRef<Lowering> lowerings = alternatives(rule, family);
    if (lowerings.empty() || rule.isNativeOn(family))
      return "left as written";
    std::string text;
    llvm::raw_string_ostream stream(text);
    for (const Lowering &lowering : lowerings) {
      stream << (lowering.kind == Lowering::Kind::Unsupported ? "unsupported: " : "")
             << lowering.text;
      if (&lowering != &lowerings.back())
        stream << " on " << llvm::join(lowering.guard->architectures, ", ") << "; else ";
    }
    if (auto bound = rule.maxUlp.find(family); bound != rule.maxUlp.end())
      stream << std::format("  ({:g} ulp)", bound->second);
    return text;
  }

  const std::optional<Target> &target_;
  llvm::raw_ostream &out_;
};

} // namespace

llvm::Error listRules(const RuleSet &set, StringRef name, const std::optional<Target> &target,
                      bool json, llvm::raw_ostream &out) {
  Listing listing(target, out);
  std::vector<const Rule *> rules = set.lookup(name);
  std::vector<const Difference *> differences;
  if (name.empty()) {
    llvm::append_range(rules, llvm::make_pointer_range(set.rules()));
    for (const Difference &difference : set.differences())
      if (llvm::any_of(difference.families, [&](Family family) { return listing.shows(family); }))
        differences.push_back(&difference);
  } else if (rules.empty()) {
    const Difference *difference = set.findDifference(name);
    if (!difference)
      return llvm::createStringError("no rule is named '" + name +
                                     "'; 'intrinsify rules' lists them all");
    differences.push_back(difference);
  }

  if (json) {
    auto convert = [&](const auto *item) { return listing.toJson(*item); };
    json::OStream(out, /*IndentSize=*/2)
        .value(json::Object{{"rules", json::Array(llvm::map_range(rules, convert))},
                            {"gaps", json::Array(llvm::map_range(differences, convert))}});
    out << '\n';
  } else if (name.empty()) {
    for (const Rule *rule : rules)
      listing.printLine(*rule);
    for (const Difference *difference : differences)
      listing.printLine(*difference);
  } else {
    llvm::interleave(
        rules, [&](const Rule *rule) { listing.explain(*rule, set); }, [&] { out << '\n'; });
    for (const Difference *difference : differences)
      listing.explain(name, *difference);
  }
  return llvm::Error::success();
}

} // namespace intrinsify
