#include "intrinsify/output.h"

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

  void run() {
    for (const Message &message : report_.messages)
      print(message.severity == Message::Severity::Error ? SourceMgr::DK_Error : SourceMgr::DK_Note,
            message.span, message.text);
    for (const Finding &finding : report_.plan.findings)
      print(finding);
    if (!report_.isRewrite)
      return;
    for (const KeptCall &call : report_.plan.kept)
      print(SourceMgr::DK_Note, call.span, "'" + call.name + "' is not lowered: " + call.reason);
    for (uint32_t file : report_.plan.neededFiles)
      print(SourceMgr::DK_Warning, std::nullopt,
            "'" + sources_[file].name + "' needs edits, but is outside the paths given");
  }

private:
  void print(const Finding &finding) {
    bool isFixed = report_.isRewrite && finding.isFixed();
    std::string text = (isFixed ? "fixed: " : "") + finding.message;
    if (finding.fixClass)
      text += " (" + className(*finding.fixClass).str() + ")";
    text += " [" + checkName(finding.check).str() + "]";
    print(isFixed ? SourceMgr::DK_Remark : SourceMgr::DK_Warning, finding.span, text,
          finding.edits);
    if (finding.inMacro)
      print(SourceMgr::DK_Note, finding.inMacro, "expanded from this macro", finding.edits);
    if (!finding.unfixed.empty())
      print(SourceMgr::DK_Note, finding.span,
            (report_.isRewrite ? "not fixed: " : "'rewrite' will not fix this: ") + finding.unfixed,
            {}, false);
  }

  void print(SourceMgr::DiagKind kind, std::optional<Span> span, const Twine &text,
             ArrayRef<Edit> edits = {}, bool showLine = true) {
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
    for (const Edit &edit : edits)
      if (edit.span.file == span->file && edit.span.begin >= start &&
          edit.span.end <= start + line.size())
        fixes.emplace_back(SMRange(at(edit.span.begin), at(edit.span.end)), edit.text);
    std::pair<unsigned, unsigned> range = {position.column - 1,
                                           std::min<size_t>(span->end - start, line.size())};
    const std::string &name = sources_[span->file].name;
    if (showLine)
      SMDiagnostic(manager_, at(span->begin), name, position.line, position.column - 1, kind,
                   text.str(), line, range, fixes)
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

void printText(const Report &report, raw_ostream &stream) { TextPrinter(report, stream).run(); }

} // namespace intrinsify
