#pragma once

namespace clang {
class Decl;
} // namespace clang

namespace intrinsify {

/// Whether it was declared `__shared__`.
bool isShared(const clang::Decl &variable);

} // namespace intrinsify
