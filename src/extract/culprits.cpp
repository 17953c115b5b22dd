#include "extract/culprits.h"

#include "ir/ptx.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

bool isWord(StringRef token) {
  return !token.empty() && (isAlpha(token.front()) || token.front() == '_') && !token.contains('"');
}

/// Whether a name that follows this token is being declared.
bool precedesDeclaration(StringRef token) {
  return isWord(token) &&
         !is_contained({"return", "else", "case", "do", "and", "or", "not"}, token);
}

bool holdsPtx(ArrayRef<const RawToken *> statement) {
  for (const RawToken *token : statement) {
    if (token->text == ";" || token->text == ":")
      break;
    if (!token->text.contains('"'))
      continue;
    std::string text = token->text.split('"').second.ltrim('(').str();
    for (size_t at = text.find('\\'); at != std::string::npos; at = text.find('\\', at))
      text.replace(at, 2, " ");
    if (ptx::Vendor vendor = ptx::vendorOf(text); vendor != ptx::Vendor::Unknown)
      return vendor == ptx::Vendor::Nvidia;
  }
  return false;
}

/// Tokens that the parser would see one after another.
struct Run {
  std::vector<const RawToken *> tokens;
  bool isMacroBody = false;
};

/// The code between the directives, and the body of each macro.
std::vector<Run> runsOf(ArrayRef<TokenLine> lines) {
  std::vector<Run> runs(1);
  for (const TokenLine &line : lines) {
    constexpr size_t body = 3;
    if (line.front().text != "#")
      runs.front().tokens.append_range(make_pointer_range(line));
    else if (directiveOf(line) == "define" && line.size() > body)
      runs.push_back({{std::from_range, make_pointer_range(drop_begin(line, body))}, true});
  }
  return runs;
}

} // namespace

std::string includedBy(const TokenLine &line) {
  std::string operand;
  if (directiveOf(line) == "include")
    for (const RawToken &token : drop_begin(line, 2))
      operand += token.text;
  return operand.size() > 2 && !isWord(operand) ? operand : "";
}

bool CulpritFinder::mayHaveType(StringRef type) const {
  StringRef stem = type.rsplit('_').second.rtrim('2');
  return any_of(texts, [&](StringRef text) { return text.contains(stem); });
}

bool CulpritFinder::hasOtherOperators(StringRef name) const {
  return dialect_ == Dialect::Cuda && !userNames.contains(name) &&
         rules_.findDifference("operator int", [&](const Difference &each) {
           return is_contained(each.families, target_.family) &&
                  any_of(each.types, [&](StringRef type) {
                    return type.ltrim('_') == name.ltrim('_').rtrim('2');
                  });
         });
}

CulpritFinder::Kind CulpritFinder::classify(StringRef name) const {
  // A new name that takes the architecture is that of a query on the host.
  if (const Difference *renaming = rules_.findRenaming(name, target_.family))
    return dialect_ == Dialect::Cuda && !renamesCompilersMacro(*renaming) &&
                   !renaming->replacement.contains('@') && renaming->holdsOn(target_)
               ? Kind::Type
               : Kind::Harmless;
  ArrayRef<const Rule *> overloads = rules_.lookup(name);
  const Rule *rule = overloads.empty() ? nullptr : overloads.front();
  if (rule && rule->cudaOnly && dialect_ == Dialect::Hip)
    return Kind::Harmless;
  // An atomic operation nearly always has an ordinary type, and fails to compile for the others.
  const Difference *difference = rules_.findDifference(name, [&](const Difference &each) {
    return is_contained(each.families, target_.family) && each.holdsOn(target_) &&
           each.remedy == Difference::Remedy::None &&
           (each.types.empty() ||
            (!rules_.plays(name, Role::Atomic) &&
             any_of(each.types, [&](StringRef type) { return mayHaveType(type); })));
  });
  bool isWarps = rule && rule->cudaOnly && target_.family != Family::Nvptx;
  if (!isWarps && (userNames.contains(name) ||
                   (!difference && (!rule || rule->unsupportedReason(target_).empty()))))
    return Kind::Harmless;
  if (rule && rule->isVariable)
    return Kind::Variable;
  return isWarps || name.starts_with("__") ? Kind::DeviceFunction : Kind::SharedFunction;
}

CulpritFinder::Kind CulpritFinder::kindOf(StringRef name) {
  auto [known, isNew] = kinds_.try_emplace(name);
  if (isNew)
    known->second = classify(name);
  return known->second;
}

void CulpritFinder::search(ArrayRef<TokenLine> lines, Place place,
                           function_ref<void(const RawToken &, const std::string &)> visit,
                           function_ref<void(const RawToken &)> visitOther) {
  StringSet<> declared;
  for (const auto &[tokens, isMacroBody] : runsOf(lines))
    for (auto [index, token] : enumerate(tokens)) {
      StringRef name = token->text;
      StringRef before = index > 0 ? tokens[index - 1]->text : "";
      StringRef after = index + 1 < tokens.size() ? tokens[index + 1]->text : "";
      if (!isWord(name) || before == "." || before == "->")
        continue;
      if (is_contained({"asm", "__asm", "__asm__"}, name)) {
        if (target_.family != Family::Nvptx && holdsPtx(ArrayRef(tokens).drop_front(index)))
          visit(*token, "inline PTX");
        continue;
      }
      Kind kind = kindOf(name);
      if (kind > Kind::Type && precedesDeclaration(before) && !isMacroBody &&
          (kind != Kind::Variable || is_contained({"=", ",", ")", ";", "{"}, after)))
        declared.insert(name);
      bool isCalled = after == "(" || after == "<" || (isMacroBody && after.empty());
      // An alias carries the type to code that was read with another.
      bool isAliased = before == "typedef" || (isMacroBody && tokens.size() == 1) ||
                       (before == "=" && index > 2 && tokens[index - 3]->text == "using");
      bool isWrong =
          kind == Kind::Type || (isAliased && hasOtherOperators(name)) ||
          (kind == Kind::DeviceFunction && isCalled) ||
          (kind == Kind::Variable && (isMacroBody || place != Place::HostFunction)) ||
          (kind == Kind::SharedFunction && isCalled && (isMacroBody || place == Place::Device));
      if (isWrong && !declared.contains(name))
        visit(*token, quoted(name));
      else
        visitOther(*token);
    }
}

} // namespace intrinsify
