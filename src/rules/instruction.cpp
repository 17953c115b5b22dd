#include "rules/instruction.h"

#include "rules/pattern.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

using llvm::StringRef;

namespace intrinsify {
namespace {

bool startsModifier(char each) { return each == '.' || each == '|'; }

/// Modifiers of one sequence keep their order.
enum class Sequence : uint8_t { None, Types, Layouts, Spaces };

Sequence sequenceOf(StringRef modifier) {
  StringRef word = modifier.drop_front().split("::").first;
  if (word == "row" || word == "col")
    return Sequence::Layouts;
  if (llvm::is_contained({"global", "shared", "local", "const", "param"}, word))
    return Sequence::Spaces;
  StringRef letters = word.take_until(llvm::isDigit);
  // `b4e` and `f4e` are modes of prmt.
  bool isType = letters != word && !word.ends_with("4e") &&
                llvm::is_contained({"b", "s", "u", "f", "bf", "tf", "e", "ue"}, letters);
  return isType || word == "pred" ? Sequence::Types : Sequence::None;
}

/// Splits a pattern that starts with a brace into the choices there, and what follows them.
std::pair<llvm::SmallVector<StringRef, 8>, StringRef> firstAlternation(StringRef pattern) {
  auto [choices, rest] = pattern.drop_front().split('}');
  return {llvm::to_vector<8>(llvm::split(choices, ',')), rest};
}

/// How far a pattern's words have accounted for an instruction's.
class Progress {
public:
  explicit Progress(const Instruction &instruction)
      : name_(instruction.name()), left_(instruction.modifiers()) {}

  /// Whether some reading of `pattern` accounts for all that is left, but for hints.
  bool completes(StringRef pattern, llvm::ArrayRef<std::string> hints) {
    StringRef plain = pattern.take_until([](char each) { return each == '{'; });
    if (!read(plain))
      return false;
    if (plain.size() == pattern.size())
      return endWord() &&
             llvm::all_of(left_, [&](StringRef each) { return llvm::is_contained(hints, each); });
    auto [choices, rest] = firstAlternation(pattern.drop_front(plain.size()));
    return llvm::any_of(choices, [&](StringRef choice) {
      Progress chosen = *this;
      return chosen.read(choice) && chosen.completes(rest, hints);
    });
  }

private:
  bool read(StringRef text) {
    for (char each : text) {
      if (startsModifier(each) && !endWord())
        return false;
      word_ += each;
    }
    return word_.empty() || name_.starts_with(word_) ||
           llvm::any_of(left_, [&](StringRef each) { return each.starts_with(word_); });
  }

  bool endWord() {
    llvm::SmallString<24> word = std::exchange(word_, {});
    if (!std::exchange(isNamed_, true))
      return word == name_;
    Sequence sequence = sequenceOf(word);
    auto *next = llvm::find_if(left_, [&](StringRef each) {
      return sequence == Sequence::None ? each == word : sequenceOf(each) == sequence;
    });
    if (next == left_.end() || *next != word)
      return false;
    left_.erase(next);
    return true;
  }

  StringRef name_;
  bool isNamed_ = false;
  llvm::SmallVector<StringRef, 10> left_;
  llvm::SmallString<24> word_; ///< An alternation may split a word.
};

/// Whether an opcode with this name can match, by the text before the first special character.
bool mayHaveName(StringRef pattern, StringRef name) {
  return name.starts_with(pattern.take_until(
      [](char each) { return startsModifier(each) || StringRef("*?[{\\").contains(each); }));
}

} // namespace

bool hasWildcard(StringRef pattern) { return pattern.find_first_of("*?[\\") != StringRef::npos; }

Instruction::Instruction(StringRef opcode)
    : text_(opcode), name_(opcode.take_until(startsModifier)) {
  for (StringRef rest = opcode.drop_front(name_.size()); !rest.empty();
       rest = rest.drop_front(modifiers_.back().size()))
    modifiers_.push_back(rest.take_front(1 + rest.drop_front().take_until(startsModifier).size()));
}

bool Instruction::has(StringRef modifier) const { return llvm::is_contained(modifiers_, modifier); }

bool Instruction::matches(StringRef pattern, llvm::ArrayRef<std::string> hints) const {
  if (pattern.empty() || !mayHaveName(pattern, name_))
    return false;
  return hasWildcard(pattern) ? llvm::cantFail(tables::compileGlob(pattern)).match(text_)
                              : Progress(*this).completes(pattern, hints);
}

std::vector<std::string> Instruction::modifiersIn(StringRef pattern) const {
  std::vector<std::string> found;
  if (pattern.empty() || !mayHaveName(pattern, name_))
    return found;
  // The readings so far, each cut down to its name and its last word.
  std::set<std::string> readings = {""};
  auto append = [&](llvm::ArrayRef<StringRef> choices) {
    for (const std::string &reading : std::exchange(readings, {}))
      for (StringRef choice : choices) {
        std::string longer = reading + choice.str();
        Instruction words(longer);
        if (words.modifiers_.empty()) {
          readings.insert(longer);
        } else if (words.name_ == name_) {
          llvm::append_range(found, llvm::map_range(llvm::drop_end(words.modifiers_),
                                                    std::mem_fn(&StringRef::str)));
          readings.insert((name_ + words.modifiers_.back()).str());
        }
      }
  };
  while (!pattern.empty()) {
    if (pattern.starts_with('{')) {
      auto [choices, rest] = firstAlternation(pattern);
      append(choices);
      pattern = rest;
    } else {
      StringRef plain = pattern.take_until([](char each) { return each == '{'; });
      append(plain);
      pattern = pattern.drop_front(plain.size());
    }
  }
  append(StringRef("."));
  return found;
}

} // namespace intrinsify
