#include "report/report.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace intrinsify {
namespace {

class TextPrinter {
public:
  TextPrinter(const Report &report, raw_ostream &stream)
      : report_(report), sources_(report.sources), stream_(stream) {}

  void run(bool isQuiet) {
    auto printMessages = [&](ArrayRef<Message> messages) {
      constexpr SourceMgr::DiagKind kinds[] = {SourceMgr::DK_Note, SourceMgr::DK_Warning,
                                               SourceMgr::DK_Error};
      for (const Message &message : messages)
        if (!isQuiet || message.severity != Message::Severity::Note)
          print(kinds[size_t(message.severity)], message.span, message.text);
    };
    printMessages(report_.messages);
    for (const Finding &finding : report_.plan.findings)
      if (!isQuiet || !report_.isRewrite || finding.breaksTarget())
        print(finding);
    printMessages(describeLeftovers(report_));
  }

private:
  void print(const Finding &finding) {
    bool isFixed = report_.isResolved(finding);
    print(isFixed ? SourceMgr::DK_Remark : SourceMgr::DK_Warning, finding.span,
          (isFixed ? "fixed: " : "") + finding.describe() + " [" + checkName(finding.check) + "]",
          // A whole definition does not fit under a line.
          finding.check == Check::LlvmExtern ? ArrayRef<Replacement>()
                                             : ArrayRef(finding.replacements));
    if (finding.inMacro)
      print(SourceMgr::DK_Note, finding.inMacro, "expanded from this macro", finding.replacements);
    if (!finding.unfixed.empty())
      print(SourceMgr::DK_Note, finding.span, describeUnfixed(finding, report_.isRewrite), {},
            false);
  }

  /// The edits within `line`. Those that touch read well only as a whole.
  std::vector<Replacement> hintsFor(ArrayRef<Replacement> edits, Span line) const {
    std::vector<Replacement> hints;
    copy_if(replacementsIn(edits, line.file), std::back_inserter(hints),
            [&](const Replacement &edit) {
              return edit.span.begin >= line.begin && edit.span.end <= line.end;
            });
    auto touch = [](const Replacement &left, const Replacement &right) {
      return left.span.end == right.span.begin;
    };
    if (std::ranges::adjacent_find(hints, touch) == hints.end())
      return hints;
    Span whole = {line.file, hints.front().span.begin, hints.back().span.end};
    return {{whole, applyReplacements(sources_.text(whole), hints, whole.begin)}};
  }

  void print(SourceMgr::DiagKind kind, std::optional<Span> span, const Twine &text,
             ArrayRef<Replacement> edits = {}, bool showLine = true) {
    if (!span)
      return SMDiagnostic("", kind, text.str()).print("intrinsify", stream_);

    StringRef file = sources_.text(span->file);
    LineAndColumn position = sources_.position(span->file, span->begin);
    uint32_t start = span->begin - (position.column - 1);
    // Printing a huge line once for each finding in it would take quadratic time.
    constexpr size_t longestLine = 4096;
    StringRef line = file.substr(start, longestLine).split('\n').first;
    showLine &= line.size() < longestLine;
    line = line.rtrim('\r');
    auto at = [&](uint32_t offset) { return SMLoc::getFromPointer(file.data() + offset); };

    SmallVector<SMFixIt> fixes;
    for (const Replacement &hint :
         hintsFor(edits, {span->file, start, uint32_t(start + line.size())}))
      fixes.emplace_back(SMRange(at(hint.span.begin), at(hint.span.end)), hint.text);
    std::pair<unsigned, unsigned> range = {position.column - 1,
                                           std::min<size_t>(span->end - start, line.size())};
    const std::string &name = sources_[span->file].name;
    if (showLine)
      SMDiagnostic(manager_, at(span->begin), name, int(position.line), int(position.column) - 1,
                   kind, text.str(), line, range, fixes)
          .print(nullptr, stream_);
    else
      SMDiagnostic(name + ":" + std::to_string(position.line) + ":" +
                       std::to_string(position.column),
                   kind, text.str())
          .print(nullptr, stream_);
  }

  const Report &report_;
  const Sources &sources_;
  raw_ostream &stream_;
  SourceMgr manager_;
};

} // namespace

void printText(const Report &report, raw_ostream &stream, bool isQuiet) {
  TextPrinter(report, stream).run(isQuiet);
}

void printStats(const Report &report, raw_ostream &stream) {
  const Plan &plan = report.plan;
  stream << "files parsed: " << report.parses << "\n";
  for (Check check : allChecks) {
    auto findings =
        make_filter_range(plan.findings, [&](const Finding &each) { return each.check == check; });
    stream << checkName(check) << ": " << range_size(findings) << " found, "
           << count_if(findings, std::mem_fn(&Finding::isFixed))
           << (report.isRewrite ? " fixed\n" : " fixable\n");
  }
  if (report.baselined != 0)
    stream << "accepted by the baseline: " << report.baselined << "\n";
  if (report.isRewrite)
    stream << "calls lowered: " << plan.loweredCalls << ", kept: " << plan.kept.size() << "\n";
  for (const Message &message : report.skipped) {
    if (std::optional<Span> span = message.span)
      stream << report.sources[span->file].name << ":"
             << report.sources.position(span->file, span->begin).line << ": ";
    stream << message.text << "\n";
  }
}

} // namespace intrinsify
