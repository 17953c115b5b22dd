#include "report/report.h"

#include "llvm/Support/JSON.h"

using namespace llvm;

namespace intrinsify {

bool Report::isComplete() const {
  return none_of(messages,
                 [](const Message &each) { return each.severity == Message::Severity::Error; });
}

std::string describeUnfixed(const Finding &finding, bool isRewrite) {
  return (isRewrite ? "not fixed: " : "'rewrite' will not fix this: ") + finding.unfixed;
}

std::vector<Message> describeLeftovers(const Report &report) {
  std::vector<Message> messages = report.plan.notes;
  if (!report.isRewrite)
    return messages;
  for (const KeptCall &call : report.plan.kept)
    messages.push_back(
        {Message::Severity::Note, call.span, "'" + call.name + "' is not lowered: " + call.reason});
  for (uint32_t file : report.plan.neededFiles)
    messages.push_back(
        {Message::Severity::Warning, std::nullopt,
         "'" + report.sources[file].name + "' needs edits, but is outside the paths given"});
  return messages;
}

StringRef severityName(Message::Severity severity) {
  constexpr StringLiteral names[] = {"note", "warning", "error"};
  return names[size_t(severity)];
}

std::string validUtf8(StringRef text) {
  return json::isUTF8(text) ? text.str() : json::fixUTF8(text);
}

} // namespace intrinsify
