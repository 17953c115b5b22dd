#include "driver/settings.h"

#include "rules/document.h"
#include "support/input_files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace intrinsify {
namespace {

Expected<std::string> readText(StringRef path) {
  Expected<std::string> text = readInput(path);
  if (!text)
    return createStringError("cannot read '" + path + "': " + toString(text.takeError()));
  return text;
}

std::vector<Check> checksMatching(StringRef glob) {
  std::vector<Check> matching;
  if (std::optional<GlobPattern> pattern = expectedToOptional(GlobPattern::create(glob)))
    copy_if(allChecks, std::back_inserter(matching),
            [&](Check check) { return pattern->match(checkName(check)); });
  return matching;
}

void apply(const Choices &choices, Policy &policy) {
  policy.target = choices.target.value_or(policy.target);
  policy.precision = choices.precision.value_or(policy.precision);
  policy.maxUlp = choices.maxUlp.value_or(policy.maxUlp);
  for (StringRef glob : choices.checks) {
    bool disables = glob.consume_front("-");
    for (Check check : checksMatching(glob))
      if (disables)
        policy.disabled.insert(check);
      else
        policy.disabled.erase(check);
  }
}

} // namespace

Expected<FixClass> parsePrecision(StringRef text) {
  for (FixClass each : {FixClass::Exact, FixClass::Bounded, FixClass::Relaxed})
    if (text == className(each))
      return each;
  return createStringError("unknown precision '" + text + "'; choose exact, bounded or relaxed");
}

Expected<double> parseMaxUlp(StringRef text) {
  double value = 0;
  if (text.getAsDouble(value) || !(value >= 0))
    return createStringError("max-ulp must be a number that is not negative, not '" + text + "'");
  return value;
}

Error parseChecks(StringRef text, std::vector<std::string> &checks) {
  SmallVector<StringRef> globs;
  SplitString(text, globs, ", \t\r\n");
  for (StringRef glob : globs) {
    if (checksMatching(glob.substr(glob.starts_with("-"))).empty())
      return createStringError("'" + glob + "' matches no check; there are " +
                               join(map_range(allChecks, checkName), ", "));
    checks.push_back(glob.str());
  }
  return Error::success();
}

bool Settings::excludes(StringRef path) const {
  if (excluded.empty() || !path.consume_front(StringRef(directory).rtrim('/')) ||
      !path.consume_front("/"))
    return false;
  for (; !path.empty(); path = sys::path::parent_path(path))
    if (any_of(excluded, [&](const GlobPattern &glob) {
          return glob.match(path) || glob.match(("./" + path).str());
        }))
      return true;
  return false;
}

Expected<const Settings &> SettingsStore::forFile(StringRef path) {
  StringRef file = configFile_.empty() ? configFileFor(sys::path::parent_path(path)) : configFile_;
  if (auto known = settings_.find(file); known != settings_.end())
    return known->second;
  Expected<Settings> settings = load(file);
  if (!settings)
    return settings.takeError();
  return settings_.try_emplace(file, std::move(*settings)).first->second;
}

Expected<const Settings &> SettingsStore::configure(SourceFile &file) {
  Expected<const Settings &> settings = forFile(file.path);
  if (settings && !settings->directory.empty()) {
    file.isIgnored = settings->excludes(file.path);
    file.policy = &settings->policy;
  }
  return settings;
}

StringRef SettingsStore::configFileFor(StringRef directory) {
  if (directory.empty())
    return "";
  auto [entry, isNew] = configFiles_.try_emplace(directory);
  std::string &file = entry->second;
  if (isNew) {
    std::string own = absolutePath(configFileName, directory);
    // A link that leads nowhere must not pass for no configuration.
    bool isThere =
        sys::fs::get_file_type(own, /*Follow=*/false) != sys::fs::file_type::status_error;
    file = isThere ? own : configFileFor(sys::path::parent_path(directory));
  }
  return file;
}

Expected<Settings> SettingsStore::load(StringRef configFile) {
  Settings settings;
  Choices configured;
  if (!configFile.empty())
    if (Error error = readConfigFile(configFile, settings, configured))
      return error;
  apply(configured, settings.policy);
  apply(overrides_, settings.policy);
  append_range(configured.ruleFiles, overrides_.ruleFiles);
  append_range(settings.filesRead, configured.ruleFiles);
  Expected<const RuleSet &> rules =
      rulesFor(configured.ruleFiles,
               overrides_.needsEveryRule || settings.policy.target.family != Family::Portable);
  if (!rules)
    return rules.takeError();
  settings.policy.rules = &*rules;
  return settings;
}

Error SettingsStore::readConfigFile(StringRef path, Settings &settings, Choices &choices) {
  using tables::Node;
  Expected<std::string> text = readText(path);
  if (!text)
    return text.takeError();
  settings.directory = realPath(sys::path::parent_path(absolutePath(path)));
  settings.filesRead.push_back(path.str());
  tables::Document document(path, *text);
  if (document.root().kind == Node::Kind::Null)
    return document.error();

  // Reads the value of a key, or each item of a list.
  auto read = [&](StringRef key, bool mayBeList, function_ref<Error(StringRef)> take) {
    if (const Node *node = document.root().find(key); node && node->kind != Node::Kind::Null)
      for (const Node &item :
           mayBeList && node->kind == Node::Kind::List ? document.list(*node) : ArrayRef(*node))
        if (Error error = take(document.text(item)))
          document.fail(item, toString(std::move(error)));
  };
  read("version", false, [](StringRef value) {
    return value == "1" ? Error::success()
                        : createStringError("this release reads version 1, not '" + value + "'");
  });
  document.allowKeys(document.root(), {"version", "target", "precision", "max-ulp", "checks",
                                       "rules", "exclude", "flags", "baseline"});
  read("target", false,
       [&](StringRef value) { return parseTarget(value).moveInto(choices.target); });
  read("precision", false,
       [&](StringRef value) { return parsePrecision(value).moveInto(choices.precision); });
  read("max-ulp", false,
       [&](StringRef value) { return parseMaxUlp(value).moveInto(choices.maxUlp); });
  read("checks", true, [&](StringRef value) { return parseChecks(value, choices.checks); });
  read("rules", true, [&](StringRef value) {
    choices.ruleFiles.push_back(absolutePath(value, settings.directory));
    return Error::success();
  });
  read("exclude", true, [&](StringRef value) {
    return GlobPattern::create(globTexts_.emplace_back(value.trim('/')), /*MaxSubPatterns=*/256)
        .moveInto(settings.excluded.emplace_back());
  });
  read("flags", true, [&](StringRef value) {
    settings.flags.push_back(value.str());
    return Error::success();
  });
  read("baseline", false, [&](StringRef value) {
    settings.baseline = absolutePath(value, settings.directory);
    return Error::success();
  });
  return document.error();
}

Expected<const RuleSet &> SettingsStore::rulesFor(const std::vector<std::string> &files,
                                                  bool needsIntrinsics) {
  // A user's table may build on any of ours.
  std::pair key = {files, needsIntrinsics || !files.empty()};
  if (auto known = ruleSets_.find(key); known != ruleSets_.end())
    return known->second;
  std::vector<std::string> tables;
  for (const std::string &path : files)
    if (Error error = readText(path).moveInto(tables.emplace_back()))
      return error;
  RuleSet rules = RuleSet::builtIn(key.second);
  for (auto [path, table] : zip(files, tables))
    if (Error error = rules.add(path, table))
      return error;
  return ruleSets_.emplace(key, std::move(rules)).first->second;
}

} // namespace intrinsify
