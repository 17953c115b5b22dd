#pragma once

#include "rules/expression.h"
#include "rules/hazard.h"
#include "rules/label_rule.h"
#include "rules/role.h"
#include "rules/target.h"
#include "support/format.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/GlobPattern.h"

#include <cmath>
#include <deque>
#include <map>
#include <optional>

namespace intrinsify {

/// The part of the support library that serves the math library. All others serve intrinsics.
inline constexpr llvm::StringLiteral mathHeader = "math";
/// How rewritten code names a part of the support library in an `#include`.
inline std::string supportPath(llvm::StringRef header) {
  return "intrinsify/device/" + header.str() + ".h";
}

/// In a signature, stands for whatever type the first argument gives it.
inline constexpr llvm::StringLiteral anyType = "T";

/// A named set of architectures that a lowering can be limited to.
struct Guard {
  std::string name;
  std::vector<std::string> architectures; ///< Globs.
  std::string condition;                  ///< The same set, as the operand of an `#if`.

  /// The macro that `device/detail/guards.h` defines for a guard whose table gives no condition.
  std::string macro() const { return "INTRINSIFY_GUARD_" + llvm::StringRef(name).upper(); }
  bool usesMacro() const { return condition == "defined(" + macro() + ")"; }

  bool holds(llvm::StringRef architecture) const;
  bool holdsForAll(const Target &target) const;
  bool holdsForAny(const Target &target) const;
};

struct Lowering {
  enum class Kind {
    Builtin,    ///< `text` names a function that takes the call's arguments.
    Expression, ///< `text` is C++ over the signature's parameter names.
    Unsupported ///< `text` is the reason.
  };
  Kind kind = Kind::Unsupported;
  std::string text;
  std::optional<Guard> guard;
  /// The compiler does not declare this builtin. The support header does, as an overload set, so
  /// a bare call is right only where every argument already has the parameter's type.
  bool declaredBySupport = false;

  bool operator==(const Lowering &other) const { return kind == other.kind && text == other.text; }
};

/// How the float and the double form of a function relate when both get the same floats.
enum class FloatVersusDouble {
  Approximates, ///< Within the rule's error bound.
  Rounds,       ///< The double result rounded to float, where the float function has 0 ulp.
  Equals,       ///< The same value.
  Selects,      ///< The same value, and rounding an argument only rounds the result.
  Differs       ///< Another function: neither can stand in for the other.
};

/// What an operation costs where it computes in double, from the least to the most.
enum class Cost : uint8_t { Conversion, Arithmetic, Division, Transcendental };

/// `float` for `const float *`, and for `float`.
inline llvm::StringRef pointeeOf(llvm::StringRef type) {
  type.consume_front("const ");
  type.consume_back(" *");
  return type;
}

struct Parameter {
  std::string type; ///< Spelled as Clang prints it: `float`, `long long`, `const float *`.
  std::string name;
  std::string defaultValue;
};

struct Rule {
  std::string id;
  std::string name;
  std::string result;
  std::vector<Parameter> parameters;

  /// The unsuffixed name that also reaches this function: `exp` for `expf`. Otherwise `name`.
  std::string overload;
  bool overloadedInCuda = true;
  bool overloadedInHip = true;
  /// `std::` declares `overload` with the same meaning.
  bool inStd = false;
  /// Integer arguments pick an integer function, where others promote to double.
  bool hasIntegerOverloads = false;
  FloatVersusDouble versusDouble = FloatVersusDouble::Approximates;
  Cost cost = Cost::Transcendental;

  /// The largest error over all inputs. `Family::Nvptx` holds CUDA's documented bound.
  std::map<Family, double> maxUlp;
  /// What a number cannot say about the error, such as the range where it holds.
  std::string accuracyNote;

  /// The first alternative whose guard holds wins.
  std::map<Family, std::vector<Lowering>> lowerings;
  /// The builtin for the host side of a `__host__ __device__` function, if there is one.
  std::string host;
  /// The vendors' headers have no host function of this name.
  bool deviceOnly = false;

  /// The part of the support library that has its helper.
  std::string header = mathHeader.str();
  /// Of an intrinsic: the lowering for the host, and for the families that have none of their own.
  std::optional<Lowering> software;
  /// Where the vendor's own function is right, so that a call stays as written.
  std::vector<Family> native;
  /// In HIP source the name has a meaning of its own.
  bool cudaOnly = false;
  /// The name is a variable's, which the lowering's text replaces.
  bool isVariable = false;
  /// The opcodes of inline PTX that it serves (`rules/instruction.h`), or a special register.
  std::string ptx;
  /// The modifiers that such an opcode may have as well, since they change only its speed.
  std::vector<std::string> ptxHints;
  /// Of a matrix operation: the architectures that have a unit for it.
  std::optional<Guard> accelerated;

  uint32_t index = 0; ///< In `RuleSet::rules()`.
  std::string file;
  unsigned line = 0;
  /// False for a rule from `--rules`, which has no helper in the support library.
  bool builtIn = true;

  /// An intrinsic's overload follows from its declaration, and no precision fix changes it.
  bool isIntrinsic() const { return header != mathHeader; }
  bool isNativeOn(Family family) const { return llvm::is_contained(native, family); }
  /// The vendors have no function of this name.
  bool isOnlyPtx() const { return name.starts_with("ptx_"); }
  bool takesAnyType() const;
  bool overloadedIn(Dialect dialect) const {
    return dialect == Dialect::Cuda ? overloadedInCuda : overloadedInHip;
  }
  /// The support library's function with exactly this signature.
  std::string helper() const { return "intrinsify_" + id; }
  /// The support library's overload set that resolves as nvcc resolves `overload`.
  std::string overloadedHelper() const { return "intrinsify_generic_" + overload; }

  /// The declaration: `float ldexpf(float x, int n)`.
  std::string signature() const;
  bool hasParameterTypesOf(const Rule &other) const;
  /// What stands in for the helper of a rule from `--rules`. It too evaluates each argument once.
  std::string lambda(const Lowering &lowering) const;
  /// A device function of this signature. As a template, it yields to any other declaration.
  std::string weakDeclaration(llvm::StringRef function) const;
  /// The same for each builtin that a call may become, unless the compiler has it.
  std::string builtinDeclarations() const;

  /// The one lowering that suits every architecture of `target`. Null where they need different
  /// ones, or where the rule says nothing about the family.
  const Lowering *uniformLowering(const Target &target) const;
  /// Why some architecture of `target` cannot have this function, or empty.
  llvm::StringRef unsupportedReason(const Target &target) const;
};

/// A way in which some targets differ from CUDA: a row of a table's `gaps` or `hazards`.
struct Difference {
  /// What the engine does about it.
  enum class Remedy : uint8_t {
    None,           ///< It lowers the function if that has a rule, and otherwise reports it.
    ReplaceInclude, ///< `header` takes the place of the vendor's header.
    WrapOperand,    ///< The operand of an operator or a conversion goes through `replacement`.
    Rename          ///< A macro or a type becomes `replacement`.
  };

  std::vector<std::string> names; ///< Globs. Of a hazard, what messages call it.
  std::optional<Hazard> hazard;
  /// A hazard counts only if its size, in threads or in bytes, is in `(above, within]`.
  int64_t above = -1;
  int64_t within = INT64_MAX;
  std::vector<std::string> types; ///< Limits it to the overloads that take one of these first.
  std::vector<Family> families;
  std::optional<Guard> when; ///< Limits it to some architectures.
  std::string reason;

  Remedy remedy = Remedy::None;
  std::string header; ///< The part of the support library that the remedy needs.
  std::string replacement;
  /// Of the class that a conversion gives, if the only fault is that it goes through float.
  unsigned significandBits = 0;
  /// Of a matrix operation: the architectures that have a unit for it.
  std::optional<Guard> accelerated;

  std::string file;
  unsigned line = 0;

  bool affects(Family family, llvm::StringRef firstType) const {
    return llvm::is_contained(families, family) &&
           (types.empty() || llvm::is_contained(types, firstType));
  }
  bool holdsOn(const Target &target) const { return !when || when->holdsForAny(target); }
};

/// What the error analysis knows of a mathematical function, in either precision.
struct Behaviour {
  double lowest = -HUGE_VAL;
  double highest = HUGE_VAL;
  /// It never falls as an argument grows, on either side of zero.
  bool isMonotone = false;
  /// It returns its other argument for a NaN.
  bool ignoresNan = false;
  /// Fast math computes its float form as exp2(y * log2(x)).
  bool takesFastLogarithm = false;
  /// Bounds of |x f'/f|, of |f'| and of |f'/f|: how much it can amplify an argument's error.
  std::optional<double> condition;
  std::optional<double> slope;
  std::optional<double> growth;
  /// In terms of `x`, `y` and the C library, for a function that the latter lacks.
  std::optional<Expression> definition;
};

/// A way to write an expression in `x` that suits float better than suffixes do.
struct Form {
  Expression from; ///< Has one call, by its unsuffixed name.
  Expression to;   ///< A call of `x`, maybe negated, or arithmetic on `x`.
  std::string toText;
  /// It is the same function as `from`, and never less accurate.
  bool improves = false;

  bool isNegated() const { return to.back().kind == Operation::Kind::Sign; }
};

/// Values for the `$` variables of a row.
using Bindings = std::map<std::string, std::string, std::less<>>;

/// What a table defines for its own rows and for those of later tables.
struct Definitions {
  llvm::StringMap<std::vector<Bindings>> sets;
  llvm::StringMap<Guard> guards;
  std::vector<std::string> supportPrefixes;
  /// From each name that Clang may give a vendor's type, to the one that signatures use.
  llvm::StringMap<std::string> types;
  /// From a header of CUDA's to the part of the support library that replaces it.
  llvm::StringMap<std::string> headers;
};

class RuleSet {
public:
  RuleSet() = default;
  RuleSet(RuleSet &&) noexcept = default;
  RuleSet &operator=(RuleSet &&) noexcept = default;

  /// The tables of `rules/`, embedded in the binary. Those outside `rules/math/` take most of the
  /// time, and the portable target has no use for them.
  static RuleSet builtIn(bool withIntrinsics = true);

  /// Adds a table. A rule replaces the rule of an earlier table that has the same name and
  /// parameter types. An error reads `file:line:column: error: cause`, and leaves the set as it
  /// was.
  llvm::Error add(llvm::StringRef file, llvm::StringRef yaml);

  const std::deque<Rule> &rules() const { return rules_; }
  /// The rules whose `name` or `overload` is `name`.
  llvm::ArrayRef<const Rule *> lookup(llvm::StringRef name) const;
  bool isIntrinsicName(llvm::StringRef name) const {
    return llvm::any_of(lookup(name), std::mem_fn(&Rule::isIntrinsic));
  }
  /// The last rule for this opcode or special register. `operands` counts the result too.
  const Rule *findInstruction(llvm::StringRef opcode, size_t operands) const;
  const Definitions &definitions() const { return definitions_; }
  /// Whether `name` belongs to the vendors' API, rather than to a table from `--rules` alone.
  bool isVendorName(llvm::StringRef name) const;

  /// Differs between sets that were given different tables.
  uint64_t fingerprint() const { return fingerprint_; }

  /// Whether some rule lowers to a function of this name.
  bool isLoweredName(llvm::StringRef name) const { return loweredFrom_.contains(name); }
  /// The name of a float function that lowers to `name`, or empty.
  llvm::StringRef loweredFrom(llvm::StringRef name) const;

  const Behaviour &behaviourOf(const Rule &rule) const;
  /// Those of later tables come first.
  llvm::ArrayRef<Form> forms() const { return forms_; }

  /// Those of the tables that were added, the latest first. They go before the built-in ones.
  llvm::ArrayRef<LabelRule> addedLabels() const { return labels_; }
  static llvm::ArrayRef<LabelRule> builtInLabels();

  llvm::ArrayRef<Difference> differences() const { return differences_; }
  const Difference *
  findDifference(llvm::StringRef name,
                 llvm::function_ref<bool(const Difference &)> applies = nullptr) const;
  /// Null where no table says that the target cannot run such code.
  const Difference *findDifference(Hazard hazard, int64_t size, const Target &target) const;
  /// The difference that gives a macro or a type another name on the family, or null.
  const Difference *findRenaming(llvm::StringRef name, Family family) const;
  bool plays(llvm::StringRef name, Role role) const;
  /// How the family's own headers fail the rule's function, or null if they have it right.
  const Difference *divergenceOf(const Rule &rule, Family family) const;
  /// C++ that we write, with the types that the family has in place of CUDA's.
  std::string withTypesOf(Family family, llvm::StringRef code) const;

private:
  struct NamePattern {
    llvm::GlobPattern glob;
    size_t difference;
    bool builtIn;
  };

  llvm::Error load(llvm::StringRef file, llvm::StringRef yaml, bool builtIn);
  llvm::GlobPattern compile(const std::string &glob);
  void insert(Rule rule);
  void insert(Difference difference, bool builtIn);

  std::deque<Rule> rules_;
  llvm::StringMap<llvm::SmallVector<const Rule *, 3>> byName_;
  llvm::StringSet<> vendorNames_;
  llvm::StringMap<std::string> loweredFrom_;
  llvm::StringMap<Behaviour> behaviours_;
  std::vector<Form> forms_;
  std::vector<LabelRule> labels_;
  std::vector<Difference> differences_;
  std::vector<NamePattern> namePatterns_;
  std::map<Role, std::vector<llvm::GlobPattern>> roles_;
  std::deque<std::string> globTexts_; ///< A GlobPattern points into its text.
  Definitions definitions_;
  uint64_t fingerprint_ = 0;
};

} // namespace intrinsify
