#pragma once

#include "rules/policy.h"
#include "support/sources.h"

namespace intrinsify {

inline constexpr llvm::StringLiteral configFileName = ".intrinsify.yaml";

/// What a command line, clang-tidy's options or a configuration file may say about a policy.
struct Choices {
  std::optional<Target> target;
  std::optional<FixClass> precision;
  std::optional<double> maxUlp;
  std::vector<std::string> checks; ///< Globs, in order. A leading `-` turns checks off.
  std::vector<std::string> ruleFiles;
  bool needsEveryRule = false; ///< Whatever the target.
};

llvm::Expected<FixClass> parsePrecision(llvm::StringRef text);
llvm::Expected<double> parseMaxUlp(llvm::StringRef text);
/// Adds a comma list to `checks`. A glob that matches no check is an error.
llvm::Error parseChecks(llvm::StringRef text, std::vector<std::string> &checks);

/// What holds for the files below one `.intrinsify.yaml`, or below none.
struct Settings {
  Policy policy;
  std::string directory; ///< Of the configuration file.
  std::vector<std::string> flags;
  std::string baseline;
  std::vector<llvm::GlobPattern> excluded;
  std::vector<std::string> filesRead;

  /// `path` has no symbolic links.
  bool excludes(llvm::StringRef path) const;
};

/// Finds the configuration file nearest above each source, and reads it once.
class SettingsStore {
public:
  /// `overrides` win over every file. A `configFile` serves all sources.
  explicit SettingsStore(Choices overrides, std::string configFile = "")
      : overrides_(std::move(overrides)), configFile_(std::move(configFile)) {}

  /// `path` has no symbolic links.
  llvm::Expected<const Settings &> forFile(llvm::StringRef path);

  /// Tells a file what its own configuration says of it.
  llvm::Expected<const Settings &> configure(SourceFile &file);

private:
  llvm::StringRef configFileFor(llvm::StringRef directory);
  llvm::Expected<Settings> load(llvm::StringRef configFile);
  llvm::Error readConfigFile(llvm::StringRef path, Settings &settings, Choices &choices);
  llvm::Expected<const RuleSet &> rulesFor(const std::vector<std::string> &files,
                                           bool needsIntrinsics);

  Choices overrides_;
  std::string configFile_;
  llvm::StringMap<std::string> configFiles_;
  llvm::StringMap<Settings> settings_;
  std::map<std::pair<std::vector<std::string>, bool>, RuleSet> ruleSets_;
  std::deque<std::string> globTexts_; ///< A GlobPattern points into its text.
};

} // namespace intrinsify
