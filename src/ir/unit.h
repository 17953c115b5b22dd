#pragma once

#include "ir/configuration.h"
#include "ir/graph.h"
#include "ir/site.h"
#include "rules/hazard.h"
#include "rules/target.h"

// What the matchers learn from one translation unit, as plain data that outlives its AST.
namespace intrinsify {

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
  std::vector<std::string> constraints; ///< One for each operand.
  bool ordersMemory = false;            ///< It is volatile, or clobbers memory.
};

/// A call of a vendor's function that has no rule, and that some target lacks.
struct LibraryCall {
  std::string name;
  std::string elementType; ///< Of a matrix operation's first factor.
  Anchor anchor;
};

struct HazardSite {
  Hazard hazard = Hazard::SpinLoop;
  Anchor anchor;
};

/// An operand of an operator or a conversion that some target computes otherwise.
struct OperandSite {
  std::string operation; ///< As the tables name it: `operator<=`, `operator char`, or a class.
  std::string type;      ///< The operand's.
  Anchor anchor;
  bool isConstructed = false; ///< It is converted to the class that `operation` names.
};

/// A macro or a type of CUDA's that has another name on some target.
struct NameSite {
  std::string name;
  std::string value; ///< Of a macro that is defined.
  Span span;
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
  std::string builtin;              ///< That its definition calls, if there is one to name.
  std::vector<LabelEdit> definition;
  std::vector<LabelEdit> calls; ///< These move constant arguments into template arguments.
  bool becomesTemplate = false;
  bool becomesPtx = false; ///< Its definition is an asm statement.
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
  Configuration configuration; ///< Empty for the portable target.
  std::vector<UnitFile> files; ///< Every file of the user's that was read.
  std::vector<Site> sites;
  std::vector<IntrinsicCall> intrinsics;
  std::vector<AssemblySite> assembly;
  std::vector<LibraryCall> libraryCalls;
  std::vector<HazardSite> hazards;
  Program program;
  std::vector<OperandSite> operands;
  std::vector<NameSite> names;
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
