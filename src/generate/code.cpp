#include "generate/code.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace intrinsify::generate {

std::string Function::head() const {
  auto declare = [](const Parameter &p) {
    return tables::declare({p.type, "__" + p.name, p.defaultValue});
  };
  return result + " " + name + "(" + llvm::join(llvm::map_range(parameters, declare), ", ") + ")";
}

std::string Function::call(StringRef callee) const {
  auto argument = [](const Parameter &p) { return "__" + p.name; };
  return callee.str() + "(" + llvm::join(llvm::map_range(parameters, argument), ", ") + ")";
}

std::vector<OverloadSet> overloadSets(const RuleSet &set) {
  llvm::MapVector<StringRef, OverloadSet> sets;
  for (const Rule &rule : libraryRules(set)) {
    OverloadSet &overloads = sets[rule.overload];
    overloads.name = rule.overload;
    overloads.rules.push_back(&rule);
    bool takesDouble =
        llvm::any_of(rule.parameters, [](const Parameter &p) { return p.type == "double"; });
    if (rule.name == rule.overload && (!overloads.widest || takesDouble))
      overloads.widest = &rule;
  }
  std::vector<OverloadSet> result;
  llvm::append_range(result, llvm::make_second_range(sets));
  return result;
}

std::string statementFor(const Rule &rule, const Lowering &lowering) {
  switch (lowering.kind) {
  case Lowering::Kind::Builtin:
    return "return " + Function(rule, rule.name).call(lowering.text) + ";";
  case Lowering::Kind::Expression:
    return "return " +
           mapIdentifiers(lowering.text,
                          [&](StringRef name) {
                            bool isParameter =
                                llvm::any_of(rule.parameters,
                                             [&](const Parameter &p) { return p.name == name; });
                            return (isParameter ? "__" : "") + name.str();
                          }) +
           ";";
  case Lowering::Kind::Unsupported:
    return "return intrinsify::detail::unsupportedOnThisTarget<" + rule.result + ">();";
  }
  llvm_unreachable("not a kind of lowering");
}

std::string promotionTraits(StringRef namespaceName) {
  return "namespace " + namespaceName.str() + R"( {
// Of the types that convert to double, a class is left to its own conversions, and a long double
// would lose digits.
template <class _Type> struct _Promotes {
  static const bool __value = !__is_class(_Type) && !__is_union(_Type);
};
template <> struct _Promotes<long double> { static const bool __value = false; };
template <bool, class _Result> struct _EnableIf {};
template <class _Result> struct _EnableIf<true, _Result> { typedef _Result __type; };
}
)";
}

std::optional<PromotingTemplate> promotingTemplate(Function function, StringRef specifiers,
                                                   StringRef traitsNamespace, StringRef callee) {
  std::vector<std::string> typeParameters;
  std::vector<std::string> conditions;
  std::vector<std::string> arguments;
  for (Parameter &parameter : function.parameters) {
    if (parameter.type != "double") {
      arguments.push_back("__" + parameter.name);
      continue;
    }
    parameter.type = "_" + StringRef(parameter.name).upper() + "Type";
    typeParameters.push_back("class " + parameter.type);
    conditions.push_back(
        std::format("{0}::_Promotes<{1}>::__value", traitsNamespace, parameter.type));
    arguments.push_back("static_cast<double>(__" + parameter.name + ")");
  }
  if (typeParameters.empty())
    return std::nullopt;
  function.result = std::format("typename {0}::_EnableIf<{1}, {2}>::__type", traitsNamespace,
                                llvm::join(conditions, " && "), function.result);
  return PromotingTemplate{std::format("template <{0}>\n{1} {2}", llvm::join(typeParameters, ", "),
                                       specifiers, function.head()),
                           callee.str() + "(" + llvm::join(arguments, ", ") + ")"};
}

} // namespace intrinsify::generate
