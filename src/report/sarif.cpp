#include "report/report.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using json::Array;
using json::Object;

// Clang's own SARIF writer needs a SourceManager, and writes no fixes.
namespace intrinsify {
namespace {

std::string uriOf(StringRef path) {
  std::string uri = path.starts_with("/") ? "file://" : "";
  for (char each : path)
    uri += isAlnum(each) || StringRef("/-._~").contains(each) ? std::string{each}
                                                              : "%" + toHex(StringRef(&each, 1));
  return uri;
}

/// Braces mark placeholders, and square brackets links.
Object messageOf(StringRef text) {
  std::string escaped;
  for (char each : validUtf8(text)) {
    if (each == '{' || each == '}')
      escaped += each;
    else if (each == '[' || each == ']' || each == '\\')
      escaped += '\\';
    escaped += each;
  }
  return Object{{"text", escaped}};
}

class SarifBuilder {
public:
  explicit SarifBuilder(const Report &report) : report_(report), sources_(report.sources) {}

  Object result(const Finding &finding) const {
    std::string text = finding.describe();
    if (!finding.unfixed.empty())
      text += "; " + describeUnfixed(finding, report_.isRewrite);
    Object result{{"ruleId", checkName(finding.check)},
                  {"ruleIndex", int(finding.check)},
                  {"level", report_.isResolved(finding) ? "note" : "warning"},
                  {"message", messageOf(text)},
                  {"locations", Array{location(finding.span)}}};
    if (finding.inMacro) {
      Object macro = location(*finding.inMacro);
      macro["message"] = messageOf("expanded from this macro");
      result["relatedLocations"] = Array{std::move(macro)};
    }
    if (finding.fixClass)
      result["properties"] = Object{{"class", className(*finding.fixClass)}};
    if (finding.isFixed() && !finding.replacements.empty())
      result["fixes"] = Array{fix(finding.replacements)};
    return result;
  }

  Object invocation() const {
    Array notifications;
    std::vector<Message> leftovers = describeLeftovers(report_);
    for (const Message &message : concat<const Message>(report_.messages, leftovers)) {
      Object notification{{"level", severityName(message.severity)},
                          {"message", messageOf(message.text)}};
      if (message.span)
        notification["locations"] = Array{location(*message.span)};
      notifications.push_back(std::move(notification));
    }
    return Object{{"executionSuccessful", report_.isComplete()},
                  {"toolExecutionNotifications", std::move(notifications)}};
  }

private:
  Object artifact(uint32_t file) const {
    const std::string &name = sources_[file].name;
    Object artifact{{"uri", uriOf(name)}};
    if (!name.starts_with('/'))
      artifact["uriBaseId"] = "SRCROOT";
    return artifact;
  }

  Object region(Span span) const {
    LineAndColumn begin = sources_.characterPosition(span.file, span.begin);
    LineAndColumn end = sources_.characterPosition(span.file, span.end);
    return Object{{"startLine", begin.line},
                  {"startColumn", begin.column},
                  {"endLine", end.line},
                  {"endColumn", end.column}};
  }

  Object location(Span span) const {
    return Object{{"physicalLocation",
                   Object{{"artifactLocation", artifact(span.file)}, {"region", region(span)}}}};
  }

  Object fix(ArrayRef<Replacement> edits) const {
    Array changes;
    while (!edits.empty()) {
      uint32_t file = edits.front().span.file;
      Array replacements;
      for (const Replacement &edit : replacementsIn(edits, file))
        replacements.push_back(Object{{"deletedRegion", region(edit.span)},
                                      {"insertedContent", Object{{"text", validUtf8(edit.text)}}}});
      edits = edits.drop_front(replacements.size());
      changes.push_back(
          Object{{"artifactLocation", artifact(file)}, {"replacements", std::move(replacements)}});
    }
    return Object{{"artifactChanges", std::move(changes)}};
  }

  const Report &report_;
  const Sources &sources_;
};

Object tool() {
  Array rules;
  for (Check check : allChecks)
    rules.push_back(
        Object{{"id", checkName(check)}, {"shortDescription", messageOf(checkSummary(check))}});
  return Object{{"driver", Object{{"name", "intrinsify"},
                                  {"version", INTRINSIFY_VERSION},
                                  {"rules", std::move(rules)}}}};
}

} // namespace

void printSarif(const Report &report, raw_ostream &stream) {
  SarifBuilder builder(report);
  json::OStream out(stream, 2);
  auto writeRun = [&] {
    out.attribute("tool", tool());
    out.attribute("columnKind", "unicodeCodePoints");
    out.attribute(
        "originalUriBaseIds",
        Object{
            {"SRCROOT", Object{{"uri", uriOf(StringRef(realPath(".")).rtrim('/').str() + "/")}}}});
    out.attribute("invocations", Array{builder.invocation()});
    out.attributeArray("results", [&] {
      for (const Finding &finding : report.plan.findings)
        out.value(builder.result(finding));
    });
  };
  out.object([&] {
    out.attribute("$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
                             "sarif-schema-2.1.0.json");
    out.attribute("version", "2.1.0");
    out.attributeArray("runs", [&] { out.object(writeRun); });
  });
  stream << '\n';
}

} // namespace intrinsify
