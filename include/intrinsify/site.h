#pragma once

#include "intrinsify/expression.h"
#include "intrinsify/target.h"

#include <algorithm>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What the matchers learn from one translation unit, as plain data that outlives its AST.
namespace intrinsify {

/// Bytes `[begin, end)` of a file. `file` indexes `Unit::files`, or `Sources` once it is added.
struct Span {
  uint32_t file = 0;
  uint32_t begin = 0;
  uint32_t end = 0;

  auto operator<=>(const Span &) const = default;
};

enum class ValueType : uint8_t {
  Float,
  Double,
  Integer,
  Parameter, ///< A type parameter of a template that is never instantiated.
  Other
};

/// Where the value of an expression goes.
enum class Use : uint8_t {
  Float,  ///< Rounded to float at once.
  Half,   ///< Rounded at once to a type of 16 bits, which takes floats and doubles alike.
  Double, ///< Into a double, which says that double is meant.
  Exact,  ///< Into a comparison or an integer conversion.
  Other,  ///< Somewhere that may depend on its type, such as `auto` or an overload.
  Unknown ///< Into a type that depends on a template that is never instantiated.
};

/// Whether a type is fixed, or follows a template argument, a typedef or a macro.
struct Origin {
  bool generic = false;
  std::string name; ///< How to spell a generic type at the site, where that is known.
};

/// Text that an edit may change: a call's name with its qualifier, or a floating constant.
struct Anchor {
  Span span; ///< May lie in a macro's body. For a macro that is a constant, it is the macro's use.
  Span seen; ///< Where the user sees it: the macro's use, if `span` is in its body.
  std::string obstacle; ///< Why it must not be edited, or empty.
};

struct Node {
  enum class Kind : uint8_t {
    Value,      ///< Anything that we do not look into.
    Constant,   ///< A literal, a macro for a number, or an integer that the compiler can fold.
    Arithmetic, ///< `+`, `-`, `*` or `/`, and their compound assignments.
    Selection,  ///< `?:` or a sign: the magnitude of one operand passes unchanged.
    Comparison, ///< Only ever a root.
    Call        ///< Of a function in the tables. With no anchor, it is spelled as its builtin.
  };
  Kind kind = Kind::Value;
  std::vector<uint32_t> operands; ///< Indices of earlier nodes.
  std::string name;               ///< Of a function or an operator.
  std::optional<Anchor> anchor;

  /// Clang's view. Above a call it may differ from nvcc's, so the engine works it out again.
  ValueType type = ValueType::Other;
  std::string typeName; ///< Canonical and unqualified.
  Origin origin;
  uint8_t integerBits = 0; ///< Without the sign.

  /// Of a constant, of arithmetic on constants, and of a cast of a literal.
  std::optional<double> value;
  /// Values that are certainly equal share a number other than 0, and have no side effects.
  uint32_t identity = 0;

  /// Without its own parentheses. Of a comparison, the operator alone. Of a `?:`, the condition.
  std::optional<Span> text;
  /// Of an argument, where it is spelled between its call's own parentheses.
  std::optional<Span> argumentText;

  struct Traits {
    bool isSigned = false;
    bool isStd = false;
    bool spelledStd = false;
    bool isLiteral = false;     ///< `text` is one numeric token. An integer's may have a sign.
    bool isPlain = false;       ///< `text` is in no macro's body or argument.
    bool dropsDigits = false;   ///< A float literal whose digits are not those of its value.
    bool narrowsToHalf = false; ///< A call on a type of 16 bits that is given a double.
  } traits;

  bool isConstant() const { return value && kind != Kind::Value; }
};

/// The value of a sign or of arithmetic, given those of its first and last operand.
inline double foldConstants(const Node &node, double first, double last, bool inFloat) {
  if (node.operands.size() == 1)
    return node.name == "-" ? -first : first;
  return inFloat ? applyOperator<float>(node.name[0], float(first), float(last))
                 : applyOperator(node.name[0], first, last);
}

/// A whole arithmetic expression that holds a call or a floating constant, in one instantiation of
/// a device function.
struct Site {
  std::vector<Node> nodes; ///< Operands come first, and the root is last.
  Use use = Use::Other;
  Origin useOrigin;
  bool runsOnHost = false; ///< In a `__host__ __device__` function.
  bool inTemplate = false;
  /// Code that was skipped, or did not parse, may instantiate its template with other types.
  bool mayLackInstantiations = false;
  bool uninstantiated = false; ///< In a template that the unit never instantiates.

  /// Whether a constant is all literals, so that no macro or template argument can change it.
  bool isSpelledOut(const Node &constant) const {
    return constant.operands.empty() ? constant.traits.isLiteral
                                     : std::ranges::all_of(constant.operands, [&](uint32_t each) {
                                         return isSpelledOut(nodes[each]);
                                       });
  }
  /// Whether other uses of a node's text may have other types.
  bool shares(const Anchor &anchor) const { return inTemplate || anchor.span != anchor.seen; }
};

/// A call of an intrinsic, in a template or in one instantiation of a device function.
struct IntrinsicCall {
  Node call; ///< Has only a name and an anchor.
  /// Indices into `RuleSet::rules()`: the overload that is called, or all that a template may call.
  std::vector<uint32_t> rules;
  bool runsOnHost = false;
};

/// An asm statement that holds PTX, in one expansion of its macro.
struct AssemblySite {
  Anchor keyword;
  std::string text;
  std::vector<std::string> operandNames; ///< One for each operand. Most are empty.
  uint32_t outputs = 0;
};

/// Code that the tables list as a gap.
struct GapSite {
  enum class Kind : uint8_t {
    Call,
    Pattern, ///< A matcher finds it, and its name is a phrase.
    Operand, ///< Of the operator or the conversion that it is named for.
    Name     ///< Of a macro or a type.
  };
  Kind kind = Kind::Call;
  std::string name;
  std::string firstType; ///< Of a macro, its value, if it has one.
  Anchor anchor;
};

/// An `#include` of a header that the support library can replace.
struct VendorInclude {
  Span span;               ///< With its brackets or quotes.
  std::string header;      ///< The part of the support library.
  bool isReplaced = false; ///< By an earlier run.
};

struct LabelEdit {
  Span span;
  std::string text;
  std::string guardedText; ///< Takes the place of `text` where other compilers must accept it.
};

/// A function that is declared with `__asm("llvm.…")`.
struct LabelledFunction {
  Anchor anchor; ///< Of its name.
  std::string label;
  Family family = Family::Portable; ///< Whose back end has the intrinsic, if not all of them.
  std::string fault;                ///< Why no call of it can work, or empty.
  std::string replacement;          ///< A builtin's name, or "inline PTX".
  std::vector<LabelEdit> definition;
  std::vector<LabelEdit> calls; ///< These move constant arguments into template arguments.
  bool becomesTemplate = false;
};

struct UnitFile {
  std::string path; ///< Absolute, with no symbolic links.
  uint64_t hash = 0;
  /// The file that gets an `#include` on this one's behalf. It is another file where this one is
  /// included from inside a declaration.
  uint32_t includeHost = 0;
};

struct Message {
  enum class Severity : uint8_t { Note, Warning, Error };
  Severity severity = Severity::Error;
  std::optional<Span> span;
  std::string text;
};

struct Unit {
  Dialect dialect = Dialect::Cuda;
  bool fastMath = false;
  std::vector<UnitFile> files; ///< Every file of the user's that was read.
  std::vector<Site> sites;
  std::vector<IntrinsicCall> intrinsics;
  std::vector<AssemblySite> assembly;
  std::vector<GapSite> gaps;
  std::vector<VendorInclude> includes;
  /// Names from the tables, and floating constants, that are also expanded outside any site.
  std::vector<Span> otherUses;
  /// Names from the tables that the user gives to a function of numbers, or to a template.
  std::vector<std::string> userOverloads;
  /// Names from the tables that the user gives to a macro, a variable, a member or a type.
  std::vector<std::string> userNames;
  /// The first name from the tables in each `#if` region that was skipped.
  std::vector<Span> skippedCandidates;
  /// An error means that some device code was not analysed.
  std::vector<Message> messages;
  std::vector<LabelledFunction> labelled;
  /// What shows that HIP source is CUDA which hipify has converted.
  std::optional<Message> signOfCuda;
};

inline Unit failedUnit(std::string cause) { return {.messages = {{.text = std::move(cause)}}}; }

} // namespace intrinsify
