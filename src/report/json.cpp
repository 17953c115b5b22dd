#include "report/report.h"

#include "llvm/Support/JSON.h"

using namespace llvm;

namespace intrinsify {
namespace {

void writePlace(json::OStream &out, const Sources &sources, Span span) {
  LineAndColumn begin = sources.characterPosition(span.file, span.begin);
  out.attribute("file", validUtf8(sources[span.file].name));
  out.attribute("line", begin.line);
  out.attribute("column", begin.column);
  out.attribute("offset", span.begin);
  out.attribute("length", span.end - span.begin);
}

void writeFinding(json::OStream &out, const Report &report, const Finding &finding) {
  out.attribute("check", checkName(finding.check));
  writePlace(out, report.sources, finding.span);
  out.attribute("message", validUtf8(finding.message));
  if (finding.inMacro)
    out.attributeObject("macro", [&] { writePlace(out, report.sources, *finding.inMacro); });
  if (finding.fixClass)
    out.attribute("class", className(*finding.fixClass));
  out.attribute(report.isRewrite ? "fixed" : "fixable", finding.isFixed());
  if (!finding.unfixed.empty())
    out.attribute("reason", validUtf8(finding.unfixed));
  out.attributeArray("edits", [&] {
    for (const Replacement &edit : finding.replacements)
      out.object([&] {
        writePlace(out, report.sources, edit.span);
        out.attribute("text", validUtf8(edit.text));
      });
  });
}

void writeMessages(json::OStream &out, const Sources &sources, ArrayRef<Message> messages) {
  for (const Message &message : messages)
    out.object([&] {
      out.attribute("severity", severityName(message.severity));
      if (message.span)
        writePlace(out, sources, *message.span);
      out.attribute("message", validUtf8(message.text));
    });
}

} // namespace

void printJson(const Report &report, raw_ostream &stream) {
  json::OStream out(stream, 2);
  out.object([&] {
    out.attribute("version", 1);
    out.attribute("complete", report.isComplete());
    out.attributeArray("findings", [&] {
      for (const Finding &finding : report.plan.findings)
        out.object([&] { writeFinding(out, report, finding); });
    });
    out.attributeArray("messages", [&] {
      writeMessages(out, report.sources, report.messages);
      writeMessages(out, report.sources, describeLeftovers(report));
    });
    out.attributeArray("skipped", [&] { writeMessages(out, report.sources, report.skipped); });
  });
  stream << '\n';
}

} // namespace intrinsify
