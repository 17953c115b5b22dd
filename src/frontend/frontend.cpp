#include "frontend/frontend.h"

#include "frontend/clang_arguments.h"
#include "frontend/compiler.h"
#include "frontend/staged_parse.h"
#include "ir/unit_encoding.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace intrinsify {
namespace {

Dialect dialectOf(const ParseJob &job, const IncludeScan &scan) {
  StringRef path = job.path;
  // hipify keeps the names of the files that it converts.
  bool isHip = path.ends_with(".hip") || path.ends_with(".hip.cpp") || scan.includesHip;
  return job.flags.dialect.value_or(isHip ? Dialect::Hip : Dialect::Cuda);
}

/// The job that reads HIP source as the CUDA from which hipify made it.
ParseJob asConverted(ParseJob job, const IncludeScan &scan) {
  job.flags.dialect = Dialect::Cuda;
  // Only the stand-ins have HIP's runtime beside CUDA's kernel language.
  job.toolchain = {.includeDir = job.toolchain.includeDir, .useSdk = false};
  std::vector<std::string> macros = {"-D__HIPCC__", "-D__HIP_DEVICE_COMPILE__",
                                     "-D__HIP_PLATFORM_AMD__"};
  if (!is_contained(scan.systemHeaders, "hip/hip_bfloat16.h"))
    macros.emplace_back("-Dhip_bfloat16=__nv_bfloat16");
  job.flags.macros.insert(job.flags.macros.begin(), macros.begin(), macros.end());
  return job;
}

/// With the files that the parse looks at, and the program itself, this is all that a unit rests
/// on.
std::string resultKey(const ParseInput &input) {
  const CompileFlags &flags = input.job.flags;
  std::string key = "unit " + utohexstr(input.job.rules->fingerprint()) +
                    (flags.fastMath ? " fast " : " ") + input.job.path + "\n" + input.language.key;
  if (input.dialect == Dialect::Hip)
    key += join(parseArguments(Dialect::Cuda, asConverted(input.job, input.scan)), "\n");
  for (const std::vector<std::string> *list :
       {&flags.quoteDirs, &input.scan.includeDirs, &flags.forcedIncludes, &flags.macros})
    key += "\n\n" + join(*list, StringRef("\0", 1));
  return key;
}

/// Gives `unit` the note on why it was read as CUDA, from the same file's parse as HIP.
void adoptSign(Unit &unit, const Unit &asHip) {
  Message &note = unit.messages.emplace_back(*(unit.signOfCuda = asHip.signOfCuda));
  if (!note.span)
    return;
  auto file = find_if(unit.files, [&](const UnitFile &each) {
    return each.path == asHip.files[note.span->file].path;
  });
  if (file == unit.files.end())
    note.span.reset();
  else
    note.span->file = file - unit.files.begin();
}

} // namespace

struct Frontend::State {
  Expected<const Language &> languageFor(const ParseJob &job, Dialect dialect) {
    std::vector<std::string> arguments = parseArguments(dialect, job);
    auto known = languages.find(arguments);
    if (known != languages.end())
      return known->second;
    Language language;
    if (Error error = makeInvocation(arguments).moveInto(language.invocation))
      return error;
    language.key = describeInvocation(*language.invocation);
    return languages.emplace(std::move(arguments), std::move(language)).first->second;
  }

  Unit parse(const ParseInput &input, Dependencies &dependencies) {
    Unit unit = parseInStages(input, prefixes, dependencies);
    unit.dialect = input.dialect;
    unit.fastMath = input.job.flags.fastMath;
    if (!unit.signOfCuda)
      return unit;
    ParseJob job = asConverted(input.job, input.scan);
    Expected<const Language &> language = languageFor(job, Dialect::Cuda);
    if (!language)
      return failedUnit("cannot parse '" + job.name + "': " + toString(language.takeError()));
    Unit converted = parse({job, input.scan, *language, Dialect::Cuda}, dependencies);
    adoptSign(converted, unit);
    return converted;
  }

  Cache cache;
  PrecompiledStore prefixes{cache};
  std::map<std::vector<std::string>, Language> languages;
  std::string program = sys::fs::getMainExecutable(nullptr, nullptr);
};

Frontend::Frontend(Cache cache) : state_(new State{std::move(cache)}) {}
Frontend::~Frontend() = default;

std::string Frontend::parse(const ParseJob &given) {
  Expected<IncludeScan> scan = scanIncludes(given);
  if (!scan)
    return encodeUnit(
        failedUnit("cannot read '" + given.name + "': " + toString(scan.takeError())));
  Dialect dialect = dialectOf(given, *scan);
  bool isConverted = dialect == Dialect::Cuda && scan->includesHip &&
                     is_contained({Family::Amdgcn, Family::Spirv}, given.target->family);
  ParseJob job = isConverted ? asConverted(given, *scan) : given;
  Expected<const Language &> language = state_->languageFor(job, dialect);
  if (!language)
    return encodeUnit(
        failedUnit("cannot parse '" + job.name + "': " + toString(language.takeError())));

  ParseInput input = {job, *scan, *language, dialect};
  // Another installation may encode a unit otherwise, and its entry would name only itself.
  std::string key = state_->program + "\n" + resultKey(input);
  if (std::optional<CacheEntry> entry = state_->cache.load(key))
    return entry->parts.front().str();

  Dependencies dependencies;
  dependencies.add(state_->program, Dependencies::Compare::Status);
  Unit unit = state_->parse(input, dependencies);
  std::string bytes = encodeUnit(unit);
  // A unit with no files is a failure to parse at all, and its message names the file as given.
  if (!unit.files.empty())
    state_->cache.store(key, dependencies, {bytes});
  return bytes;
}

} // namespace intrinsify
