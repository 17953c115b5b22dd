#pragma once

#include "driver/settings.h"
#include "edit/plan.h"
#include "extract/unit_reader.h"

#include "clang/Basic/Diagnostic.h"

namespace intrinsify {

/// One translation unit inside clang-tidy. All our checks share it, so the engine runs once.
class Session {
public:
  /// The session of the unit whose checks are being made.
  static std::shared_ptr<Session> current();
  ~Session() { stopListening(); }

  Choices choices;

  /// Each of these works only the first time.
  llvm::Error watch(clang::Preprocessor &preprocessor);
  llvm::Error decide(clang::ASTContext &context);

  const Plan &plan() const { return plan_; }
  llvm::ArrayRef<Replacement> fixOf(size_t finding) const { return fixes_[finding]; }
  clang::CharSourceRange rangeOf(Span span, const clang::SourceManager &manager) const;

private:
  void stopListening();

  bool hasWatched_ = false;
  std::optional<SettingsStore> store_;
  const Settings *settings_ = nullptr;
  std::optional<UnitReader> reader_;

  clang::DiagnosticsEngine *diagnostics_ = nullptr;
  clang::DiagnosticConsumer *client_ = nullptr;
  std::unique_ptr<clang::DiagnosticConsumer> ownedClient_;
  std::unique_ptr<clang::DiagnosticConsumer> listener_;

  Sources sources_;
  mutable llvm::DenseMap<uint32_t, clang::FileID> fileIds_;
  Plan plan_;
  std::vector<std::vector<Replacement>> fixes_;
};

} // namespace intrinsify
