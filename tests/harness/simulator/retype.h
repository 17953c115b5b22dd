#pragma once

namespace llvm {
class Module;
} // namespace llvm

namespace intrinsify::simulate {

/// Turns half and bfloat into i16, once nothing computes with them. The host may move a bfloat by
/// way of float, and flush it on the way back. Functions are replaced by new ones.
void retypeNarrowFloats(llvm::Module &module);

} // namespace intrinsify::simulate
