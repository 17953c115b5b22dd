#pragma once

#include "clang/Basic/Diagnostic.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace clang {
class CompilerInvocation;
class FrontendAction;
} // namespace clang

namespace intrinsify {

/// Turns driver flags into the settings for one parse. The input is set later.
llvm::Expected<std::shared_ptr<clang::CompilerInvocation>>
makeInvocation(llvm::ArrayRef<std::string> arguments);

/// Files that exist only in memory, laid over `base`. Each text must be followed by a zero.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withVirtualFiles(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> base,
                 llvm::ArrayRef<std::pair<llvm::StringRef, llvm::StringRef>> files);

/// Runs `action` on `input`. It may skip function bodies, and a missing header does not stop it.
void runCompiler(std::shared_ptr<clang::CompilerInvocation> invocation, llvm::StringRef input,
                 llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files,
                 clang::FrontendAction &action, clang::DiagnosticConsumer &diagnostics);

} // namespace intrinsify
