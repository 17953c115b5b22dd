#include "report/report.h"

#include "clang/Tooling/DiagnosticsYaml.h"

using namespace llvm;
using namespace clang::tooling;

namespace intrinsify {

std::string exportFixes(const Report &report) {
  TranslationUnitDiagnostics all;
  for (auto [finding, edits] : zip(report.plan.findings, distinctFixes(report.plan))) {
    DiagnosticMessage message(finding.describe());
    message.FilePath = report.sources[finding.span.file].path;
    message.FileOffset = finding.span.begin;
    for (const auto &[span, text] : edits) {
      const std::string &path = report.sources[span.file].path;
      cantFail(message.Fix[path].add({path, span.begin, span.end - span.begin, text}));
    }
    all.Diagnostics.emplace_back(checkName(finding.check), message,
                                 SmallVector<DiagnosticMessage, 1>(), Diagnostic::Warning, "");
  }
  std::string text;
  raw_string_ostream stream(text);
  yaml::Output out(stream);
  out << all;
  return text;
}

} // namespace intrinsify
