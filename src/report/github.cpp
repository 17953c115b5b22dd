#include "report/report.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

std::string escape(StringRef text, StringRef special = "%\r\n") {
  std::string escaped;
  for (char each : validUtf8(text))
    escaped += special.contains(each) ? "%" + toHex(StringRef(&each, 1)) : std::string{each};
  return escaped;
}

void annotate(raw_ostream &stream, const Sources &sources, StringRef title,
              const Message &message) {
  stream << "::"
         << (message.severity == Message::Severity::Note ? "notice"
                                                         : severityName(message.severity))
         << ' ';
  if (message.span) {
    LineAndColumn begin = sources.characterPosition(message.span->file, message.span->begin);
    stream << "file=" << escape(sources[message.span->file].name, "%\r\n:,")
           << ",line=" << begin.line << ",col=" << begin.column << ',';
  }
  stream << "title=" << title << "::" << escape(message.text) << '\n';
}

} // namespace

void printGithub(const Report &report, raw_ostream &stream) {
  for (const Message &message : report.messages)
    annotate(stream, report.sources, "intrinsify", message);
  for (const Finding &finding : report.plan.findings)
    annotate(
        stream, report.sources, checkName(finding.check),
        {report.isResolved(finding) ? Message::Severity::Note : Message::Severity::Warning,
         finding.span,
         finding.describe() +
             (finding.unfixed.empty() ? "" : "\n" + describeUnfixed(finding, report.isRewrite))});
  for (const Message &message : describeLeftovers(report))
    annotate(stream, report.sources, "intrinsify", message);
}

} // namespace intrinsify
