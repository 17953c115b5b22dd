#pragma once

#include "rules/expression.h"
#include "support/span.h"

#include <algorithm>

namespace intrinsify {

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

/// What the source says of an operation.
struct SourceFacts {
  /// Of a call or a floating constant. A call with none is already spelled as its builtin.
  std::optional<Anchor> anchor;

  /// Clang's view. Above a call it may differ from nvcc's, so the engine works it out again.
  ValueType type = ValueType::Other;
  std::string typeName; ///< Canonical and unqualified.
  Origin origin;
  uint8_t integerBits = 0; ///< Without the sign.

  /// Values that are certainly equal share a number other than 0, and have no side effects.
  uint32_t identity = 0;
  /// Of a constant that a narrowing fix may change: how many float literals in the unit's text have
  /// the value that it has as a float.
  uint32_t floatCopies = 0;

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
};

/// An operation in the source. A constant is a literal, a macro for a number, or an integer that
/// the compiler can fold. Arithmetic on constants has a `value` too, as has a cast of a literal. A
/// call is of a function in the tables, and a comparison is only ever the root.
struct Node : Operation, SourceFacts {
  bool isConstant() const { return value && kind != Kind::Input; }
};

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
  /// A kernel that reaches it has no double among its data and results.
  bool servesFloatKernel = false;
  /// Why a precision fix may be wrong in another `#if` configuration, or empty.
  std::string otherBuilds;

  /// Whether a constant is all literals, so that no macro or template argument can change it.
  bool isSpelledOut(const Node &constant) const {
    return constant.operands.empty() ? constant.traits.isLiteral
                                     : std::ranges::all_of(constant.operands, [&](uint32_t each) {
                                         return isSpelledOut(nodes[each]);
                                       });
  }
  /// A site has at least one.
  const Anchor &firstAnchor() const {
    return *std::ranges::find_if(nodes, [](const Node &node) {
              return node.anchor.has_value();
            })->anchor;
  }
  /// Whether other uses of a node's text may have other types.
  bool shares(const Anchor &anchor) const { return inTemplate || anchor.span != anchor.seen; }
};

} // namespace intrinsify
