#include "frontend/compiler.h"

#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"

using namespace clang;

namespace intrinsify {

llvm::Expected<std::shared_ptr<CompilerInvocation>>
makeInvocation(ArrayRef<std::string> arguments) {
  // The driver finds the host's C++ library from where the compiler is installed.
  std::vector<const char *> line = {INTRINSIFY_CLANG_DRIVER};
  for (const std::string &argument : arguments)
    line.push_back(argument.c_str());
  line.push_back("input");

  DiagnosticOptions diagnosticOptions;
  TextDiagnosticBuffer messages;
  CreateInvocationOptions options;
  options.VFS = llvm::vfs::getRealFileSystem();
  options.Diags =
      CompilerInstance::createDiagnostics(*options.VFS, diagnosticOptions, &messages, false);
  std::shared_ptr<CompilerInvocation> invocation = createInvocation(line, options);
  if (messages.err_begin() != messages.err_end())
    return llvm::createStringError(messages.err_begin()->second);
  if (!invocation)
    return llvm::createStringError("Clang rejected the compiler flags");
  return invocation;
}

IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withVirtualFiles(IntrusiveRefCntPtr<llvm::vfs::FileSystem> base,
                 ArrayRef<std::pair<StringRef, StringRef>> files) {
  auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  auto overlay = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(std::move(base));
  overlay->pushOverlay(memory);
  for (auto [path, text] : files)
    memory->addFile(path, 0, llvm::MemoryBuffer::getMemBuffer(text, path));
  return overlay;
}

void runCompiler(std::shared_ptr<CompilerInvocation> invocation, StringRef input,
                 IntrusiveRefCntPtr<llvm::vfs::FileSystem> files, FrontendAction &action,
                 DiagnosticConsumer &diagnostics) {
  FrontendOptions &frontend = invocation->getFrontendOpts();
  frontend.Inputs = {FrontendInputFile(input, frontend.Inputs.front().getKind())};
  frontend.SkipFunctionBodies = true;
  frontend.DisableFree = false;
  // Otherwise Clang prints a count of the errors.
  invocation->getDiagnosticOpts().ShowCarets = false;

  CompilerInstance compiler(std::move(invocation));
  compiler.setVirtualFileSystem(std::move(files));
  compiler.createDiagnostics(&diagnostics, false);
  compiler.ExecuteAction(action);
}

} // namespace intrinsify
