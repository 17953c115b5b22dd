#include "rules/pattern.h"

#include "llvm/ADT/StringExtras.h"

using llvm::createStringError;
using llvm::StringRef;

namespace intrinsify::tables {
namespace {

constexpr size_t maxAlternations = 9; // $1 to $9

/// The first brace that does not belong to a `${name}`.
size_t findBrace(StringRef text) {
  for (size_t at = text.find_first_of("{}"); at != StringRef::npos;
       at = text.find_first_of("{}", at + 1)) {
    if (text[at] == '}' || at == 0 || text[at - 1] != '$')
      return at;
    at = text.find('}', at);
    if (at == StringRef::npos)
      break;
  }
  return StringRef::npos;
}

} // namespace

llvm::Expected<std::string> substitute(StringRef text, const Bindings &bindings) {
  std::string result;
  for (size_t dollar = text.find('$'); dollar != StringRef::npos; dollar = text.find('$')) {
    result += text.take_front(dollar);
    text = text.drop_front(dollar + 1);
    if (text.consume_front("$")) {
      result += '$';
      continue;
    }
    bool braced = text.consume_front("{");
    StringRef name = !text.empty() && llvm::isDigit(text[0]) ? text.take_front()
                                                             : text.take_while(llvm::isAlpha);
    text = text.drop_front(name.size());
    if (name.empty() || (braced && !text.consume_front("}")))
      return createStringError("expected $name, ${name} or $1 after '$'");
    auto binding = bindings.find(std::string_view(name));
    if (binding == bindings.end())
      return createStringError("unknown variable '$" + name + "'");
    result += binding->second;
  }
  result += text;
  return result;
}

llvm::Expected<std::vector<Alternation>> readAlternations(StringRef &pattern) {
  std::vector<Alternation> alternations;
  size_t combinations = 1;
  for (size_t open = findBrace(pattern); open != StringRef::npos; open = findBrace(pattern)) {
    StringRef rest = pattern.drop_front(open + 1);
    size_t close = findBrace(rest);
    if (pattern[open] != '{' || close == StringRef::npos || rest[close] != '}')
      return createStringError("unbalanced or nested braces");
    if (alternations.size() == maxAlternations)
      return createStringError("more than " + llvm::Twine(maxAlternations) + " alternations");
    Alternation &alternation = alternations.emplace_back(Alternation{pattern.take_front(open)});
    for (StringRef choice : llvm::split(rest.take_front(close), ','))
      alternation.choices.push_back(choice.trim());
    combinations *= alternation.choices.size();
    if (combinations > maxRulesPerRow)
      return createStringError("the row expands to more than " + llvm::Twine(maxRulesPerRow) +
                               " rules");
    pattern = rest.drop_front(close + 1);
  }
  return alternations;
}

llvm::Expected<std::vector<Variant>> expandAlternations(StringRef pattern) {
  llvm::Expected<std::vector<Alternation>> alternations = readAlternations(pattern);
  if (!alternations)
    return alternations.takeError();
  std::vector<Variant> variants(1);
  for (const auto &[before, choices] : *alternations) {
    std::vector<Variant> longer;
    for (const Variant &variant : variants)
      for (StringRef choice : choices) {
        Variant &next = longer.emplace_back(variant);
        next.text += before;
        next.text += choice;
        next.choices.push_back(choice);
      }
    variants = std::move(longer);
  }
  for (Variant &variant : variants)
    variant.text += pattern;
  return variants;
}

void bindChoices(const Variant &variant, Bindings &bindings) {
  for (auto [index, choice] : llvm::enumerate(variant.choices))
    bindings[std::to_string(index + 1)] = choice;
}

llvm::Expected<llvm::GlobPattern> compileGlob(StringRef text) {
  return llvm::GlobPattern::create(text, maxRulesPerRow);
}

} // namespace intrinsify::tables
