#pragma once

#include "analysis/site_context.h"
#include "edit/edit.h"

namespace intrinsify {

/// The edits that one use of a call or a constant needs, or why it cannot have them.
struct NodeEdit {
  const Node *node = nullptr; ///< It has an anchor.
  FixedCall becomes;
  std::vector<Edit> edits;
  std::string obstacle;
  /// The float literals that get another value by losing their suffix.
  std::vector<const Node *> widened;
};

inline constexpr llvm::StringLiteral constantStandsElsewhere =
    "its constant also stands elsewhere as a float, and the two must stay equal";

/// The fewest digits that give the float back.
std::string shortestDigits(float value);
/// What a float literal would be without its suffix.
double valueOfDigits(const Node &literal, const Sources &sources);

/// Spells calls and constants so that they compute in another type. `typed` must describe each
/// operand as it will be once the parts in it are fixed.
class PrecisionEditor {
public:
  PrecisionEditor(const SiteContext &context, llvm::ArrayRef<Typed> typed)
      : context_(context), nodes_(context.site.nodes), typed_(typed) {}

  NodeEdit toFloat(const Node &call, const Rule &narrow) const;
  NodeEdit toDouble(const Node &call, const Rule &wide) const;
  /// Makes the call follow the generic type `origin`, whose float form is `narrow`. In this build
  /// it then reaches `bound`. Float literals lose their suffix if `restoresDigits`.
  NodeEdit toGeneric(const Node &call, const Origin &origin, const Rule &narrow, const Rule &bound,
                     bool restoresDigits) const;
  void rename(NodeEdit &edit, llvm::StringRef name, bool keepsStd) const;

  /// Makes a double constant, or arithmetic on constants, the nearest float, or of type `origin`.
  void narrowConstant(const Node &constant, const Origin &origin,
                      std::vector<NodeEdit> &parts) const;
  /// The same for one that a float is compared with, so that the outcome stays as it is.
  void narrowComparand(const Node &comparison, bool isLeft, const Origin &origin,
                       std::vector<NodeEdit> &parts) const;
  /// Gives a float literal all its digits.
  NodeEdit widenLiteral(const Node &literal, const Origin &origin) const;

private:
  void convert(NodeEdit &edit, const Node &argument, llvm::StringRef type,
               bool restoresDigits = true) const;
  const Node *literalOf(const Node &argument) const;
  std::optional<std::string> respell(const Node &literal, ValueType type) const;
  bool mayRestoreDigits(NodeEdit &edit, const Node &literal) const;
  std::string castName(llvm::StringRef type, uint32_t file) const;
  std::string castOf(const Node &literal, llvm::StringRef type, llvm::StringRef digits) const;
  Edit cast(const Node &constant, llvm::StringRef type) const;
  void checkCast(NodeEdit &edit, const Origin &origin, bool fitsAnyInteger) const;
  float valueInFloat(const Node &constant, std::vector<const Node *> &doubles) const;

  const SiteContext &context_;
  llvm::ArrayRef<Node> nodes_;
  llvm::ArrayRef<Typed> typed_;
};

} // namespace intrinsify
