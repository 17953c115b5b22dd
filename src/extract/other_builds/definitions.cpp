#include "extract/other_builds/definitions.h"

#include "extract/other_builds/statements.h"
#include "support/raw_tokens.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

using Kind = Definition::Kind;

/// An unfinished statement, as one way through the conditionals inside it spells it.
struct Spelling {
  Words words;
  bool isSkipped = false;
};

/// Where the reader stands. Each arm of a conditional starts from the same one.
struct Position {
  uint32_t scope = 0;
  std::vector<Spelling> spellings = {{}};
};

struct Conditional {
  Position start;
  bool isSkipped = false; ///< As a whole.
  StringRef undefined;    ///< The macro that the current arm is for want of.
  StringRef defined;      ///< The macro that the first arm asks for.
  bool hasElse = false;
  bool isGuard = false;
  bool hasScopes = false;
  Words types; ///< Those that it defines.
  std::optional<Position> taken;
  std::vector<Position> skipped;
};

class Reader {
public:
  Reader(function_ref<bool(uint32_t)> isSkipped, function_ref<void(StringRef)> include,
         DefinitionTable &table)
      : isSkippedAt_(isSkipped), include_(include), table_(table), isSkipped_(isSkipped(0)) {}

  void read(StringRef text) {
    Words directive;
    bool startsLine = true;
    forEachToken(text, 0, [&](const RawToken &token) {
      if (token.kind == RawToken::Kind::LineEnd) {
        if (directive.size() > 1)
          readDirective(directive[1], ArrayRef(directive).drop_front(2),
                        token.offset + token.text.size());
        directive.clear();
        startsLine = true;
      } else if (token.kind == RawToken::Kind::Code) {
        // A token takes in a backslash and a line end just before it.
        StringRef word = token.text.ltrim("\\\r\n");
        if (std::exchange(startsLine, false) ? word == "#" : !directive.empty())
          directive.push_back(word);
        else
          readCode(word);
      }
      return true;
    });
    if (directive.size() > 2)
      readDirective(directive[1], ArrayRef(directive).drop_front(2), text.size());
  }

private:
  void readDirective(StringRef name, ArrayRef<StringRef> rest, uint32_t nextLine) {
    if (name.starts_with("if")) {
      Conditional &conditional = open_.emplace_back(here_, isSkipped_);
      // The forms of `defined(X)` and its negation.
      bool testsOne =
          name != "if" || (is_contained(rest, "defined") && count_if(rest, isIdentifier) == 2);
      if (auto macro = find_if(reverse(rest), isIdentifier); testsOne && macro != rest.rend())
        (name == "ifndef" || rest.front() == "!" ? conditional.undefined : conditional.defined) =
            *macro;
      isSkipped_ = isSkippedAt_(nextLine);
    } else if (name.starts_with("el") && !open_.empty()) {
      endArm();
      open_.back().hasElse = name == "else";
      open_.back().undefined = open_.back().defined;
      isSkipped_ = isSkippedAt_(nextLine);
    } else if (name == "endif" && !open_.empty()) {
      endConditional();
    } else if (name == "define" && !rest.empty()) {
      readMacro(rest.front(), rest.drop_front());
    } else if (name == "include" && !rest.empty() && (isSkipped_ || isIdentifier(rest.front()))) {
      include_({rest.front().begin(), size_t(rest.back().end() - rest.front().begin())});
    }
  }

  void readMacro(StringRef name, ArrayRef<StringRef> rest) {
    size_t body = *name.end() == '(' ? afterGroup(rest, 0) : 0;
    bool isDefault =
        body == 0 && any_of(ArrayRef(open_).take_back(2),
                            [&](const Conditional &each) { return each.undefined == name; });
    if (isDefault)
      open_.back().isGuard = true;
    table_.byName[name].push_back({Kind::Macro, name, rest.drop_front(body).vec(),
                                   rest.take_front(body).vec(), 0, isSkipped_, isDefault});
    if (isSkipped_)
      table_.skippedUses.insert_range(make_filter_range(rest, isIdentifier));
  }

  void endArm() {
    Conditional &conditional = open_.back();
    Position end = std::exchange(here_, conditional.start);
    if (isSkipped_)
      conditional.skipped.push_back(std::move(end));
    else
      conditional.taken = std::move(end);
  }

  void endConditional() {
    endArm();
    Conditional conditional = std::move(open_.back());
    open_.pop_back();
    isSkipped_ = conditional.isSkipped;
    if (!open_.empty())
      open_.back().hasScopes |= conditional.hasScopes;
    if (!conditional.isGuard && !conditional.hasScopes)
      for (StringRef type : conditional.types)
        table_.byName[type].back().isConditional = true;
    if (!conditional.hasElse)
      conditional.skipped.push_back(conditional.start);
    here_ = conditional.taken ? *conditional.taken : conditional.skipped.back();

    constexpr size_t mostSpellings = 8;
    uint32_t owner = table_.ownerOf(here_.scope);
    for (const Position &other : conditional.skipped) {
      if (other.scope > conditional.start.scope && here_.scope > conditional.start.scope &&
          table_.ownerOf(other.scope) == other.scope)
        table_.scopes[other.scope].sharesWith = owner;
      for (const Spelling &spelling : other.spellings)
        if (here_.spellings.size() < mostSpellings &&
            !is_contained(map_range(here_.spellings, std::mem_fn(&Spelling::words)),
                          spelling.words))
          here_.spellings.push_back({spelling.words, true});
    }
  }

  void readCode(StringRef word) {
    constexpr size_t longestStatement = 512;
    if (isSkipped_ && isIdentifier(word))
      table_.skippedUses.insert(word);
    if (here_.spellings.size() > 1 && (word == "{" || word == ";" || word == "}") &&
        !here_.spellings.front().words.empty())
      table_.splitStatements[word.data()] = here_.spellings.front().words.front().data();
    if (word == "{")
      return openScope();
    if (word != ";" && word != "}") {
      for (Spelling &spelling : here_.spellings)
        if (spelling.words.size() < longestStatement)
          spelling.words.push_back(word);
      return;
    }
    for (const Spelling &spelling : here_.spellings)
      endStatement(spelling);
    here_.spellings.resize(1);
    here_.spellings.front().words.clear();
    if (word == "}") {
      here_.spellings.front().words = table_.scopes[here_.scope].head;
      here_.scope = table_.scopes[here_.scope].parent;
    }
  }

  void add(Definition definition, uint32_t scope, const Spelling &spelling) {
    definition.scope = scope;
    definition.isSkipped = isSkipped_ || spelling.isSkipped;
    if (definition.kind == Kind::Type && !open_.empty())
      open_.back().types.push_back(definition.name);
    table_.byName[definition.name].push_back(std::move(definition));
  }

  void endStatement(const Spelling &spelling) {
    ArrayRef<StringRef> words = spelling.words;
    if (is_contained(words.take_front(2), "namespace")) {
      if (isSkipped_ || spelling.isSkipped)
        table_.skippedSpaces.insert(words.back());
    } else if (table_.scopes[here_.scope].isEnumeration) {
      for (ArrayRef<StringRef> each : splitAtCommas(words))
        if (!each.empty())
          add({Kind::Variable, each.front(), {}, each.drop_front().vec()},
              table_.scopes[here_.scope].parent, spelling);
    } else if (words.size() > 2 || (words.size() == 2 && !isClassKey(words.front()))) {
      for (Definition &definition : readStatement(words))
        add(std::move(definition), here_.scope, spelling);
    }
  }

  static bool isClassKey(StringRef word) {
    return is_contained({"struct", "class", "union", "enum"}, word);
  }

  uint32_t addScope() {
    if (!open_.empty())
      open_.back().hasScopes = true;
    auto scope = uint32_t(table_.scopes.size());
    table_.scopes.push_back({here_.scope, scope, !isSkipped_, table_.scopes[here_.scope].space});
    return scope;
  }

  void openScope() {
    ArrayRef<StringRef> head = withoutPreamble(here_.spellings.front().words);
    ArrayRef<StringRef> type = head.drop_while(isSpecifier);
    uint32_t scope = 0;
    if (!type.empty() && (type.front() == "namespace" || type.front().starts_with("\""))) {
      scope = addScope();
      table_.scopes[scope].sharesWith = table_.ownerOf(here_.scope);
      table_.scopes[scope].space = type.back();
    } else if (!type.empty() && isClassKey(type.front()) && type.back() != ")" &&
               !is_contained(type, "=")) {
      scope = openClass(type, head.front() == "typedef");
    } else {
      scope = openBlock();
    }
    here_ = {scope};
  }

  /// The arms' definitions of one class are one scope, so that their members meet.
  uint32_t openClass(ArrayRef<StringRef> head, bool isTypedef) {
    ArrayRef<StringRef> title = head.take_until([](StringRef word) { return word == ":"; });
    StringRef name = title.size() > 1 && isIdentifier(title.back()) ? title.back() : "";
    uint32_t scope = addScope();
    Scope &own = table_.scopes[scope];
    own.sharesWith = table_.classes
                         .try_emplace({table_.ownerOf(here_.scope),
                                       name.empty() ? join(title.drop_front(), " ") : name.str()},
                                      scope)
                         .first->second;
    own.isEnumeration = head.front() == "enum";
    own.head = isTypedef ? Words{"typedef", "struct"} : Words{"struct"};
    if (!name.empty()) {
      own.head.push_back(name);
      Definition definition{Kind::Type, name, {"struct", name}};
      definition.type.append_range(head.drop_front(title.size()));
      add(std::move(definition), here_.scope, here_.spellings.front());
    }
    return scope;
  }

  uint32_t openBlock() {
    uint32_t scope = addScope();
    for (const Spelling &spelling : here_.spellings) {
      for (Definition &definition : readStatement(spelling.words)) {
        if (definition.kind == Kind::Function) {
          table_.bodies[definition.name.data()] = scope;
          add({Kind::Variable,
               DefinitionTable::result,
               {definition.type.begin(), find(definition.type, ",")}},
              scope, spelling);
        }
        add(std::move(definition), here_.scope, spelling);
      }
      for (Definition &parameter : readParameters(spelling.words))
        add(std::move(parameter), scope, spelling);
    }
    return scope;
  }

  function_ref<bool(uint32_t)> isSkippedAt_;
  function_ref<void(StringRef)> include_;
  DefinitionTable &table_;
  bool isSkipped_;
  Position here_;
  std::vector<Conditional> open_;
};

} // namespace

void readDefinitions(StringRef text, function_ref<bool(uint32_t)> isSkipped,
                     function_ref<void(StringRef)> include, DefinitionTable &table) {
  Reader(isSkipped, include, table).read(text);
}

} // namespace intrinsify
