#pragma once

#include "frontend/cache.h"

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

/// A text that differs between settings that can give different parses.
std::string describeInvocation(const clang::CompilerInvocation &invocation);

/// The real file system, with each lookup noted. Failed ones count too, since a header that appears
/// later can hide one that was read.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> recordingFiles(Dependencies &dependencies,
                                                               Dependencies::Compare how);

/// Adds `-D` and `-U` flags.
void addMacros(clang::CompilerInvocation &invocation, llvm::ArrayRef<std::string> macros);

/// Paths and texts of files that exist only in memory. Each text must be followed by a zero.
using VirtualFiles = std::vector<std::pair<std::string, llvm::StringRef>>;

llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withVirtualFiles(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> base, const VirtualFiles &files);

/// Runs `action` on `input`.
void runCompiler(std::shared_ptr<clang::CompilerInvocation> invocation, llvm::StringRef input,
                 llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files,
                 clang::FrontendAction &action, clang::DiagnosticConsumer &diagnostics);

} // namespace intrinsify
