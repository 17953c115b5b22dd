#include "frontend/compiler.h"

#include "frontend/parse_limits.h"

#include "clang/Basic/Version.h"
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace intrinsify {

llvm::Expected<std::shared_ptr<CompilerInvocation>>
makeInvocation(ArrayRef<std::string> arguments) {
  if (!llvm::sys::fs::exists(INTRINSIFY_CLANG_RESOURCE_DIR "/include/stddef.h"))
    return llvm::createStringError(
        "Clang's own headers are missing from " INTRINSIFY_CLANG_RESOURCE_DIR);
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
  // For shared variables that have a constructor. Clang takes the flag only for HIP.
  invocation->getLangOpts().GPUAllowDeviceInit = true;
  return invocation;
}

std::string describeInvocation(const CompilerInvocation &invocation) {
  // These only name the working directory, and would keep directories from sharing an entry.
  CompilerInvocation neutral(invocation);
  neutral.getCodeGenOpts().DebugCompilationDir.clear();
  neutral.getCodeGenOpts().CoverageCompilationDir.clear();
  return INTRINSIFY_VERSION " " + getClangFullVersion() + "\n" +
         llvm::join(neutral.getCC1CommandLine(), "\n");
}

IntrusiveRefCntPtr<llvm::vfs::FileSystem> recordingFiles(Dependencies &dependencies,
                                                         Dependencies::Compare how) {
  class Recorder : public llvm::vfs::ProxyFileSystem {
  public:
    Recorder(Dependencies &dependencies, Dependencies::Compare how)
        : ProxyFileSystem(llvm::vfs::getRealFileSystem()), dependencies_(dependencies), how_(how) {}

    llvm::ErrorOr<llvm::vfs::Status> status(const Twine &path) override {
      dependencies_.add(path.str(), how_);
      return ProxyFileSystem::status(path);
    }
    llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(const Twine &path) override {
      checkReadable(path);
      dependencies_.add(path.str(), how_);
      return ProxyFileSystem::openFileForRead(path);
    }

  private:
    Dependencies &dependencies_;
    Dependencies::Compare how_;
  };
  return llvm::makeIntrusiveRefCnt<Recorder>(dependencies, how);
}

void addMacros(CompilerInvocation &invocation, ArrayRef<std::string> macros) {
  for (StringRef flag : macros)
    invocation.getPreprocessorOpts().Macros.emplace_back(flag.drop_front(2),
                                                         flag.starts_with("-U"));
}

IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withVirtualFiles(IntrusiveRefCntPtr<llvm::vfs::FileSystem> base, const VirtualFiles &files) {
  auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  auto overlay = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(std::move(base));
  overlay->pushOverlay(memory);
  for (const auto &[path, text] : files)
    memory->addFile(path, 0, llvm::MemoryBuffer::getMemBuffer(text, path));
  return overlay;
}

void runCompiler(std::shared_ptr<CompilerInvocation> invocation, StringRef input,
                 IntrusiveRefCntPtr<llvm::vfs::FileSystem> files, FrontendAction &action,
                 DiagnosticConsumer &diagnostics) {
  FrontendOptions &frontend = invocation->getFrontendOpts();
  frontend.Inputs = {FrontendInputFile(input, frontend.Inputs.front().getKind())};

  frontend.DisableFree = false;
  // Otherwise Clang prints a count of the errors.
  invocation->getDiagnosticOpts().ShowCarets = false;

  CompilerInstance compiler(std::move(invocation));
  compiler.setVirtualFileSystem(std::move(files));
  compiler.createDiagnostics(&diagnostics, false);
  compiler.ExecuteAction(action);
}

} // namespace intrinsify
