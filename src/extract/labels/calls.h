#pragma once

#include "extract/labels/use_index.h"

#include "llvm/ADT/SmallBitVector.h"

namespace intrinsify {

/// The edits that take the `dropped` items out of a list, with their commas.
std::vector<LabelEdit> dropItems(llvm::ArrayRef<Span> items, const llvm::SmallBitVector &dropped);

/// The edits that make each call of `function` pass its `constants` as template arguments. The
/// error says why some use of it cannot be edited.
llvm::Expected<std::vector<LabelEdit>> moveConstants(const clang::FunctionDecl &function,
                                                     const llvm::SmallBitVector &constants,
                                                     const LabelContext &context, UseIndex &uses);

} // namespace intrinsify
