#include "driver/compile_database.h"

#include "driver/inputs.h"
#include "support/input_files.h"

#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace clang::tooling;

namespace intrinsify {

Expected<CompileDatabase> CompileDatabase::load(StringRef path) {
  CompileDatabase result;
  result.path_ = path;
  if (sys::fs::is_directory(path)) {
    result.path_ = absolutePath("compile_commands.json", path);
    if (!sys::fs::exists(result.path_))
      result.path_ = absolutePath("compile_flags.txt", path);
    if (!sys::fs::exists(result.path_))
      return createStringError("'" + path +
                               "' holds no compile_commands.json or compile_flags.txt; "
                               "CMake writes the first with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
  }
  auto cannotRead = [&](const Twine &cause) {
    return createStringError("cannot read '" + result.path_ + "': " + cause);
  };
  std::string text;
  if (Error error = readInput(result.path_).moveInto(text))
    return cannotRead(toString(std::move(error)));
  std::string directory = sys::path::parent_path(absolutePath(result.path_)).str();

  std::string problem;
  if (!StringRef(result.path_).ends_with(".json")) {
    auto flags = FixedCompilationDatabase::loadFromBuffer(directory, text, problem);
    result.common_ = {flags->getCompileCommands("").front().CommandLine, directory};
    return result;
  }
  // Clang reads it as YAML, and takes a file that is cut short for a shorter one.
  if (Error error = parseJson(json::isUTF8(text) ? text : json::fixUTF8(text)).takeError())
    return cannotRead(toString(std::move(error)));
  auto database =
      JSONCompilationDatabase::loadFromBuffer(text, problem, JSONCommandLineSyntax::Gnu);
  if (!database)
    return cannotRead(problem);
  for (CompileCommand &command : database->getAllCompileCommands()) {
    std::string base = absolutePath(command.Directory, directory);
    if (std::string file = realPath(absolutePath(command.Filename, base)); !file.empty())
      result.commands_[file].push_back({std::move(command.CommandLine), base});
  }
  return result;
}

std::vector<std::string> CompileDatabase::kernelFiles() const {
  std::vector<std::string> files;
  copy_if(make_first_range(commands_), std::back_inserter(files),
          [&](StringRef file) { return compilesKernels(file); });
  return files;
}

ArrayRef<CompileDatabase::Command> CompileDatabase::commandsFor(StringRef path) const {
  if (common_)
    return *common_;
  auto found = commands_.find(path);
  return found == commands_.end() ? ArrayRef<Command>() : ArrayRef(found->second);
}

ArrayRef<CompileDatabase::Command> CompileDatabase::commandsNear(StringRef path) const {
  for (; !path.empty(); path = sys::path::parent_path(path)) {
    std::string directory = path.rtrim('/').str() + "/";
    for (auto each = commands_.lower_bound(directory);
         each != commands_.end() && each->first.starts_with(directory); ++each)
      if (compilesKernels(each->first))
        return ArrayRef(each->second).take_front();
  }
  return {};
}

bool CompileDatabase::compilesKernels(StringRef path) const {
  return any_of(commandsFor(path), [&](const Command &command) {
    if (isKernelName(path))
      return true;
    std::optional<CompileFlags> flags =
        expectedToOptional(readCompileCommand(command.words, command.directory));
    return !path.ends_with(".c") && flags && flags->dialect;
  });
}

} // namespace intrinsify
