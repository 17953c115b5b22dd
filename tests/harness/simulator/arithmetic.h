#pragma once

namespace llvm {
class Function;
} // namespace llvm

namespace intrinsify::simulate {

/// Fuses the products that the AMD back end would. With `everywhere`, as under
/// -ffp-contract=fast, they need no `contract` flag.
void fuseProducts(llvm::Function &function, bool everywhere);

/// Replaces every instruction or intrinsic that the host lacks, or computes differently.
/// Vector arithmetic must have been split into its elements.
void lowerArithmetic(llvm::Function &function);

} // namespace intrinsify::simulate
