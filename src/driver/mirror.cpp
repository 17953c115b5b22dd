#include "driver/mirror.h"

#include "driver/absent_paths.h"
#include "frontend/include_scan.h"
#include "ir/tripwire.h"
#include "support/output_files.h"
#include "support/source_lines.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace intrinsify {
namespace {

std::string lineDirective(unsigned line, StringRef path, StringRef lineEnd) {
  std::string text = "#line " + std::to_string(line) + " \"";
  raw_string_ostream(text).write_escaped(path) << '"' << lineEnd;
  return text;
}

} // namespace

Mirror::Mirror(StringRef directory, ArrayRef<Task> tasks, Sources &sources)
    : directory_(directory), sources_(sources) {
  std::set<uint32_t> forced;
  for (const Task &task : tasks) {
    spellings_[task.job.path] = task.file;
    searched_.insert(sys::path::parent_path(task.job.path).str());
    searched_.insert(task.job.flags.quoteDirs.begin(), task.job.flags.quoteDirs.end());
    searched_.insert(task.job.flags.includeDirs.begin(), task.job.flags.includeDirs.end());
    if (std::optional<IncludeScan> scan = expectedToOptional(scanIncludes(task.job)))
      for (auto [index, path] : enumerate(scan->userHeaders)) {
        uint32_t file = spellings_[path] = sources.add(realPath(path));
        if (index < scan->forcedHeaders)
          forced.insert(file);
      }
  }
  // The scan does not follow a computed `#include`, which the parse may have done through a link.
  for (const std::string &spelled : searched_)
    if (std::string real = realPath(spelled); !real.empty() && real != spelled)
      for (uint32_t file = 0; file < sources.size(); ++file)
        if (StringRef rest = sources[file].path; rest.consume_front(real + "/"))
          spellings_[spelled + "/" + rest.str()] = file;
  // The compiler's own flags lead it to the original of a header that they force in.
  for (uint32_t file = 0; file < sources.size(); ++file) {
    sources[file].isGiven = !forced.contains(file);
    spellings_[sources[file].path] = file;
  }
}

Error Mirror::writeCopy(uint32_t file, ArrayRef<Replacement> edits) {
  if (Error error = sources_.load(file))
    return error;
  StringRef text = sources_.text(file);
  const std::string &path = sources_[file].path;
  uint32_t start = text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
  std::vector<Replacement> all = {{{file, start, start}, lineDirective(1, path, lineEndOf(text))}};
  // A `#line` in an arm that is skipped has no effect, so each later arm needs its own.
  std::vector<Line> lines;
  if (any_of(edits,
             [](const Replacement &edit) { return StringRef(edit.text).contains(tripwireMark); }))
    lines = linesOf(text);
  for (size_t index = 1; index < lines.size(); ++index)
    if (uint32_t at = lines[index].begin; lines[index - 1].endsBranch() && at < text.size())
      all.push_back(
          {{file, at, at}, lineDirective(sources_.position(file, at).line, path, lineEndOf(text))});
  for (Replacement edit : edits) {
    // Only an insertion adds lines.
    if (edit.span.begin == edit.span.end && edit.text.ends_with('\n'))
      edit.text +=
          lineDirective(sources_.position(file, edit.span.end).line, path, lineEndOf(text));
    all.push_back(edit);
  }
  std::ranges::stable_sort(all, {}, &Replacement::span);
  // An earlier run may have left a link to the original here.
  std::ignore = sys::fs::remove(directory_ + path);
  return writeAtomically(directory_ + path, applyReplacements(text, all));
}

Error Mirror::write(const Plan &plan, const OutputGuard &guard) {
  if (sys::fs::equivalent(directory_, "/"))
    return createStringError("a mirror in '/' would replace the originals");
  for (const auto &[spelling, file] : spellings_)
    if (Error error = guard.checkMirrored(directory_ + spelling))
      return error;
  for (uint32_t file = 0; file < sources_.size(); ++file)
    if (sources_[file].isGiven)
      if (Error error = writeCopy(file, replacementsIn(plan.replacements, file)))
        return error;
  // With `#pragma once`, all the paths to a header must lead to one file.
  for (const auto &[spelling, file] : spellings_) {
    std::string link = directory_ + spelling;
    std::string target = sources_[file].isGiven ? absolutePath(directory_ + sources_[file].path)
                                                : sources_[file].path;
    std::error_code error = sys::fs::create_directories(sys::path::parent_path(link));
    if (!error && !sys::fs::equivalent(link, target)) {
      std::ignore = sys::fs::remove(link);
      error = sys::fs::create_link(target, link);
    }
    if (error)
      return createStringError("cannot write '" + link + "': " + error.message());
  }
  // A depfile cannot name what does not exist yet, so the CMake package watches these itself.
  std::string absent;
  for (const std::string &path : findAbsentPaths(sources_, searched_))
    absent += path + "\n";
  return writeAtomically(directory_ + "/.intrinsify-absent", absent);
}

Error writeDepfile(StringRef path, ArrayRef<std::string> files) {
  auto escape = [](StringRef name) {
    std::string escaped;
    for (char each : name)
      escaped += each == '$'                  ? "$$"
                 : each == ' ' || each == '#' ? std::string{'\\', each}
                                              : std::string{each};
    return escaped;
  };
  std::string text = escape(path.drop_back(sys::path::extension(path).size())) + ":";
  for (const std::string &file : files)
    text += " \\\n  " + escape(absolutePath(file));
  return writeAtomically(path, text + "\n");
}

} // namespace intrinsify
