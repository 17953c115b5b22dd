#pragma once

namespace clang {
class Preprocessor;
} // namespace clang

namespace intrinsify {

/// Defines `__NVCC__` in the user's CUDA files, whose meaning is what nvcc gives them. Libraries
/// do not see it, since they would ask for builtins that Clang lacks.
void poseAsNvcc(clang::Preprocessor &preprocessor);

} // namespace intrinsify
