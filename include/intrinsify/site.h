#pragma once

#include "intrinsify/target.h"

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
  Float,        ///< Rounded to float at once.
  FloatOperand, ///< Into arithmetic that ends in a float.
  Double,       ///< Into a double, which says that double is meant.
  Exact,        ///< Into a comparison or an integer conversion.
  Other,        ///< Somewhere that may depend on its type, such as `auto` or an overload.
  Unknown       ///< Into a type that depends on a template that is never instantiated.
};

/// Whether a type is fixed, or follows a template argument, a typedef or a macro.
struct Origin {
  bool generic = false;
  std::string name; ///< How to spell a generic type at the site, where that is known.
};

struct Callee {
  std::string name;
  Span span; ///< Where the name is spelled, with its qualifier. May lie in a macro's body.
  Span seen; ///< Where the user sees the call: the macro's use, if `span` is in its body.
  bool isStd = false;
  bool spelledStd = false;
  std::string obstacle; ///< Why this call must not be edited, or empty.
};

struct Node {
  enum class Kind : uint8_t {
    Value,      ///< Anything that we do not look into.
    Constant,   ///< Literals and arithmetic on them.
    Arithmetic, ///< `+`, `-`, `*` or `/`.
    Selection,  ///< `?:` or a sign: the magnitude of one operand passes unchanged.
    Call        ///< Of a library function whose name is in the tables.
  };
  Kind kind = Kind::Value;
  std::vector<uint32_t> operands; ///< Indices of earlier nodes.

  /// Clang's view. Above a call it may differ from nvcc's, so the engine works it out again.
  ValueType type = ValueType::Other;
  std::string typeName; ///< Canonical and unqualified.
  Origin origin;

  bool isKnown = false;   ///< The compiler can fold it.
  bool fitsFloat = false; ///< Converting it to float changes nothing.
  double value = 0;       ///< Of a constant.

  /// Of an argument, where it is spelled between its call's own parentheses.
  std::optional<Span> text;
  bool isLiteral = false; ///< `text` is one numeric token, with at most a sign.

  Callee callee;
};

/// A whole arithmetic expression that holds a call, in one instantiation of a device function.
struct Site {
  std::vector<Node> nodes; ///< Operands come first, and the root is last.
  Use use = Use::Other;
  bool useIsGeneric = false;
  bool runsOnHost = false; ///< In a `__host__ __device__` function.
  bool inTemplate = false;
  /// Code that was skipped, or did not parse, may instantiate its template with other types.
  bool mayLackInstantiations = false;
  bool uninstantiated = false; ///< In a template that the unit never instantiates.
};

/// Device code that no rule describes: a function that the tables list as a gap, or inline PTX.
struct GapSite {
  std::string name; ///< Empty for inline PTX.
  Span span;
  Span seen;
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
  std::vector<GapSite> gaps;
  /// Names from the tables that are also expanded as something other than a site's callee.
  std::vector<Span> otherUses;
  /// Names from the tables that the user gives to a function of numbers, or to a template.
  std::vector<std::string> userOverloads;
  /// Names from the tables that the user gives to a macro, a variable, a member or a type.
  std::vector<std::string> userNames;
  /// The first name from the tables in each `#if` region that was skipped.
  std::vector<Span> skippedCandidates;
  /// An error means that some device code was not analysed.
  std::vector<Message> messages;
};

inline Unit failedUnit(std::string cause) { return {.messages = {{.text = std::move(cause)}}}; }

} // namespace intrinsify
