#include "extract/other_builds/variations.h"

#include "extract/other_builds/statements.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

using Kind = Definition::Kind;

/// Whether types and constant expressions can be made of it.
bool isMeaning(const Definition &definition) {
  return definition.kind <= Kind::Type || !definition.value.empty();
}

/// Whether a call of a math function on the device could reach it. Headers give the host plain
/// stand-ins for CUDA's functions, and old devices an `atomicAdd`.
bool mayTakeMathCall(const Definition &function) {
  return function.kind == Kind::Function && !is_contained(function.type, "*") &&
         !all_of(function.type, [](StringRef word) {
           return is_contained({"inline", "static", "const", "float", "double", "int", ","}, word);
         });
}

} // namespace

ArrayRef<Definition> Variations::definitionsOf(StringRef name) const {
  auto found = table_.byName.find(name);
  return found == table_.byName.end() ? ArrayRef<Definition>() : ArrayRef(found->second);
}

bool Variations::isRival(const Definition &definition) const {
  return definition.isSkipped ||
         table_.skippedSpaces.contains(table_.scopes[definition.scope].space);
}

/// A specifier, or a macro that is never anything else.
bool Variations::isDecoration(StringRef word) {
  ArrayRef<Definition> definitions = definitionsOf(word);
  if (isSpecifier(word) || definitions.empty())
    return isSpecifier(word);
  if (auto [known, isNew] = decorations_.try_emplace(word, false); !isNew)
    return known->second;
  bool isOne = all_of(definitions, [&](const Definition &each) {
    return each.kind == Kind::Macro && essenceOf(each.type).empty();
  });
  return decorations_[word] = isOne;
}

Words Variations::essenceOf(ArrayRef<StringRef> words) {
  Words essence;
  for (size_t index = 0; index < words.size();) {
    StringRef word = words[index++];
    if (!isDecoration(word))
      essence.push_back(word);
    else if (index < words.size() && words[index] == "(")
      index = afterGroup(words, index);
  }
  return essence;
}

/// The same for float and double, for their vectors of one length, and for their other names.
std::string Variations::shapeOf(StringRef word) {
  if (StringRef length = word; (length.consume_front("float") || length.consume_front("double")) &&
                               is_contained({"", "1", "2", "3", "4"}, length))
    return "#" + length.str();
  if (auto [known, isNew] = shapes_.try_emplace(word, word); !isNew)
    return known->second;
  std::optional<std::string> shape;
  for (const Definition &definition : definitionsOf(word)) {
    if (definition.kind > Kind::Type)
      continue;
    Words essence = essenceOf(definition.type);
    std::string own = essence.size() == 1 && !definition.isDefault ? shapeOf(essence.front()) : "";
    if (!own.starts_with('#') || own != shape.value_or(own))
      return word.str();
    shape = own;
  }
  return shapes_[word] = shape.value_or(word.str());
}

Variation::Kind Variations::compare(const Definition &left, const Definition &right) {
  Words first = essenceOf(left.type);
  Words second = essenceOf(right.type);
  bool hasMacro = left.kind == Kind::Macro || right.kind == Kind::Macro;
  if (first == second)
    return !hasMacro || left.value == right.value ? Variation::None : Variation::Other;
  // Only a macro that is all one type passes for a typedef.
  if (hasMacro && (left.type.size() > 1 + size_t(left.kind == Kind::Type) || !left.value.empty() ||
                   !right.value.empty()))
    return Variation::Other;
  auto shape = [&](StringRef word) { return shapeOf(word); };
  return std::ranges::equal(first, second, {}, shape, shape) ? Variation::Precision
                                                             : Variation::Other;
}

void Variations::addRival(const Definition &rival, ArrayRef<const Definition *> taken,
                          uint32_t scope, Rivalries &result) {
  Variation variation = {std::max(compare(*taken.front(), rival), compare(*taken.back(), rival)),
                         rival.name};
  // Another body for one of the overloads changes no type.
  if (rival.kind == Kind::Function && any_of(taken, [&](const Definition *each) {
        return compare(*each, rival) == Variation::None;
      }))
    return;
  result.byScope[scope] |= variation;
  if (rival.kind == Kind::Macro || taken.back()->kind == Kind::Macro)
    result.ofMacro |= variation;
  if (rival.value != taken.back()->value)
    variation.kind = Variation::Other;
  if (isMeaning(rival) || isMeaning(*taken.back()))
    result.ofMeaning |= variation;
}

const Variations::Rivalries &Variations::rivalriesOf(StringRef name) {
  auto [known, isNew] = rivalries_.try_emplace(name);
  Rivalries &result = known->second;
  if (!isNew || isDecoration(name))
    return result;
  DenseMap<uint32_t, SmallVector<const Definition *, 1>> taken;
  for (const Definition &definition : definitionsOf(name)) {
    if (definition.isSkipped)
      continue;
    uint32_t scope = result.scopeAt[definition.name.data()] = table_.ownerOf(definition.scope);
    taken[scope].push_back(&definition);
    if (definition.isDefault)
      result.ofMacro |= {Variation::Open, definition.name};
  }
  for (const Definition &rival : definitionsOf(name)) {
    if (!isRival(rival))
      continue;
    // In a scope that this build has too, it would hide the names of those around it.
    const Scope &home = table_.scopes[rival.scope];
    bool hides = home.isTaken && name != DefinitionTable::result;
    uint32_t scope = table_.ownerOf(rival.scope);
    while (hides && scope != 0 && !taken.contains(scope))
      scope = table_.ownerOf(table_.scopes[scope].parent);
    if (auto own = taken.find(scope); own != taken.end()) {
      addRival(rival, own->second, scope, result);
    } else if (rival.kind == Kind::Macro && !(rival.isDefault && isLibraryMacro_(name))) {
      result.ofMacro |= {rival.isDefault ? Variation::Open : Variation::Other, rival.name};
      result.isOnlyElsewhere = true;
    } else if (scope == 0 && mayTakeMathCall(rival) &&
               (home.isTaken || table_.skippedSpaces.contains(home.space))) {
      result.isOnlyElsewhere |=
          any_of(rival.type, [&](StringRef word) { return shapeOf(word) == "#"; });
    }
  }
  // The other builds get such a type from a header that was not found, or from a flag.
  if (ArrayRef<Definition> all = definitionsOf(name);
      all.size() == 1 && all.front().isConditional && !all.front().isSkipped)
    result.ofMeaning |= {Variation::Open, all.front().name};
  result.ofMeaning |= result.ofMacro;
  return result;
}

Variation Variations::ofWords(ArrayRef<StringRef> words) {
  // Whatever its condition, a choice between float and double is one of them.
  const auto *choice =
      find_if(words, [](StringRef word) { return word.starts_with("conditional"); });
  if (size_t open = choice - words.begin() + 1; open + 1 < words.size() && words[open] == "<")
    if (auto parts =
            splitAtCommas(words.take_front(afterGroup(words, open) - 1).drop_front(open + 1));
        parts.size() == 3 && all_of(drop_begin(parts), [&](ArrayRef<StringRef> part) {
          return part.size() == 1 && shapeOf(part.front()) == "#";
        }))
      return {};
  Variation variation;
  for (StringRef word : make_filter_range(words, isIdentifier))
    variation |= ofName(word);
  return variation;
}

Variation Variations::ofName(StringRef name) {
  auto [known, isNew] = names_.try_emplace(name);
  Variation &result = known->second;
  if (!isNew)
    return result;
  result = rivalriesOf(name).ofMeaning;
  for (const Definition &definition : make_filter_range(definitionsOf(name), isMeaning)) {
    // What a class that only another build has calls its own types is no concern of this one's.
    if (!table_.scopes[table_.ownerOf(definition.scope)].isTaken)
      continue;
    result |= ofWords(definition.type);
    if (definition.kind != Kind::Macro)
      result |= ofWords(definition.value);
  }
  return result;
}

bool Variations::isNumber(StringRef name) const {
  return all_of(definitionsOf(name), [](const Definition &each) {
    return each.kind == Kind::Macro
               ? any_of(each.type,
                        [](StringRef word) {
                          return word.find_if(isDigit) == 0 || word == "true" || word == "false";
                        }) &&
                     !is_contained(each.type, "<")
               : each.kind != Kind::Type;
  });
}

Variation Variations::ofDeclaration(StringRef name, const char *place) {
  const Rivalries &rivalries = rivalriesOf(name);
  auto scope = rivalries.scopeAt.find(place);
  return scope == rivalries.scopeAt.end() ? Variation() : rivalries.byScope.lookup(scope->second);
}

Variation Variations::ofResult(const char *place) {
  auto body = table_.bodies.find(place);
  return body == table_.bodies.end()
             ? Variation()
             : rivalriesOf(DefinitionTable::result).byScope.lookup(table_.ownerOf(body->second));
}

} // namespace intrinsify
