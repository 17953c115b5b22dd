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

ParseJob withStandIns(ParseJob job) {
  job.toolchain = {.includeDir = job.toolchain.includeDir, .useSdk = false};
  return job;
}

/// The job that reads HIP source as the CUDA from which hipify made it.
ParseJob asConverted(const ParseJob &given, const IncludeScan &scan) {
  // Only the stand-ins have HIP's runtime beside CUDA's kernel language.
  ParseJob job = withStandIns(given);
  job.flags.dialect = Dialect::Cuda;
  std::vector<std::string> macros = {"-D__HIPCC__", "-D__HIP_DEVICE_COMPILE__"};
  if (job.target->family != Family::Spirv)
    macros.emplace_back("-D__HIP_PLATFORM_AMD__");
  if (!is_contained(scan.systemHeaders, "hip/hip_bfloat16.h"))
    macros.emplace_back("-Dhip_bfloat16=__nv_bfloat16");
  job.flags.macros.insert(job.flags.macros.begin(), macros.begin(), macros.end());
  return job;
}

bool isForHipCompiler(const ParseJob &job) {
  return is_contained({Family::Amdgcn, Family::Spirv}, job.target->family);
}

/// With the files that the parse looks at, and the program itself, this is all that a unit rests
/// on.
std::string resultKey(const ParseInput &input) {
  const auto &[job, scan, language, dialect] = input;
  const CompileFlags &flags = job.flags;
  std::string key = std::format("unit {:x} {} {}\n{}", job.rules->fingerprint(),
                                familyName(job.target->family), job.path, language.key);
  for (bool fact :
       {flags.fastMath, flags.widensWaves, flags.insistsOnCuda, flags.isForClang, scan.includesHip,
        scan.mayHaveHipArms, scan.hasPortedWarps, scan.hasPortedMacros, scan.testsAmd,
        scan.hasDeviceCode, job.target->wholeFamily})
    key += fact ? '1' : '0';
  key += toStringRef(
      ArrayRef(reinterpret_cast<const uint8_t *>(&flags.floatFlags), sizeof(FloatFlags)));
  // The file may turn out to be in the other dialect.
  key += join(parseArguments(Dialect::Cuda, asConverted(job, scan)), "\n");
  key += join(parseArguments(Dialect::Hip, job), "\n");
  key += flags.architecture + " " + job.architecture + " " + join(scan.compilerWords, " ");
  for (const std::vector<std::string> *list :
       {&flags.quoteDirs, &scan.includeDirs, &flags.forcedIncludes, &flags.macros,
        &flags.impliedMacros, &flags.architectures, &job.target->architectures})
    key += "\n\n" + join(*list, StringRef("\0", 1));
  return key;
}

/// Adds what the flags and the scan say.
void complete(Unit &unit, const ParseJob &job, const IncludeScan &scan) {
  unit.fastMath = job.flags.fastMath;
  Configuration &configuration = unit.configuration;
  configuration.floatFlags = job.flags.floatFlags;
  configuration.widensWaves = job.flags.widensWaves;
  configuration.hasPortedWarps = scan.hasPortedWarps;
  if (!scan.hasDeviceCode)
    configuration.start.reset();
  if (!job.architecture.empty() && !job.flags.widensWaves &&
      !job.rules->definitions().guards.at("wave64").holds(job.architecture))
    configuration.narrowedMasks.clear();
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

  Unit parseAs(Dialect dialect, const ParseJob &job, const IncludeScan &scan,
               Dependencies &dependencies) {
    Expected<const Language &> language = languageFor(job, dialect);
    if (!language)
      return failedUnit("cannot parse '" + job.name + "': " + toString(language.takeError()));
    Unit unit = parseInStages({job, scan, *language, dialect}, prefixes, dependencies);
    unit.dialect = dialect;
    return unit;
  }

  /// The first of these readings as CUDA that has no errors, or else the first.
  Unit parseAsEither(const ParseJob &first, const ParseJob &second, const IncludeScan &scan,
                     Dependencies &dependencies) {
    Unit unit = parseAs(Dialect::Cuda, first, scan, dependencies);
    if (!hasErrors(unit))
      return unit;
    Unit other = parseAs(Dialect::Cuda, second, scan, dependencies);
    return std::move(hasErrors(other) ? unit : other);
  }

  Unit parseHip(const ParseJob &job, const IncludeScan &scan, Dependencies &dependencies) {
    Unit unit = parseAs(Dialect::Hip, job, scan, dependencies);
    if (!unit.signOfCuda)
      return unit;
    Unit converted = parseAs(Dialect::Cuda, asConverted(job, scan), scan, dependencies);
    adoptSign(converted, unit);
    return converted;
  }

  /// A CUDA file with arms of its own for AMD is HIP there, if it works as that.
  Unit parseWithAmdArms(const ParseJob &job, const IncludeScan &scan, Dependencies &dependencies) {
    Unit asHip = scan.mayHaveHipArms ? parseAs(Dialect::Hip, job, scan, dependencies) : Unit();
    const Configuration &hip = asHip.configuration;
    bool works = !asHip.signOfCuda && !hasErrors(asHip) && hip.narrowedMasks.empty() &&
                 !job.flags.insistsOnCuda && !scan.hasPortedWarps && !scan.hasPortedMacros;
    if (works && hip.meansWaves)
      return asHip;
    // Those arms may call HIP's functions, which only the stand-ins have beside CUDA's.
    ParseJob besideHip = withStandIns(job);
    besideHip.flags.forcedIncludes.insert(besideHip.flags.forcedIncludes.begin(),
                                          "hip/hip_runtime.h");
    Unit unit = hip.includesHip ? parseAsEither(besideHip, job, scan, dependencies)
                                : parseAsEither(job, besideHip, scan, dependencies);
    if (works && hip.includesHip && hasErrors(unit))
      return asHip;
    // A ballot that is cut to 32 bits stands for CUDA's.
    if (!hip.narrowedMasks.empty())
      erase_if(unit.configuration.waveArms, [&](Span evidence) {
        return any_of(unit.intrinsics, [&](const IntrinsicCall &intrinsic) {
          return intrinsic.call.anchor->span == evidence;
        });
      });
    return unit;
  }

  Unit parse(const ParseInput &input, Dependencies &dependencies) {
    const auto &[job, scan, language, dialect] = input;
    if (dialect == Dialect::Hip)
      return parseHip(job, scan, dependencies);
    if (isForHipCompiler(job) && !scan.includesHip && (scan.mayHaveHipArms || scan.testsAmd))
      return parseWithAmdArms(job, scan, dependencies);
    // The arm for nvcc may hold what only nvcc can read.
    if (job.target->family == Family::Portable && !job.flags.isForClang &&
        (scan.compilerWords.contains("__CUDA__") || scan.compilerWords.contains("__NVPTX__"))) {
      ParseJob forClang = job;
      forClang.flags.isForClang = true;
      return parseAsEither(job, forClang, scan, dependencies);
    }
    return parseAs(dialect, job, scan, dependencies);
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
  bool isConverted = dialect == Dialect::Cuda && scan->includesHip && isForHipCompiler(given);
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
  complete(unit, job, *scan);
  std::string bytes = encodeUnit(unit);
  // A unit with no files is a failure to parse at all, and its message names the file as given.
  if (!unit.files.empty())
    state_->cache.store(key, dependencies, {bytes});
  return bytes;
}

} // namespace intrinsify
