#include "catch.h"
#include "edit/nolint.h"
#include "edit/support_include.h"
#include "report/report.h"

#include "llvm/ADT/StringExtras.h"

#include <random>

using namespace intrinsify;
using llvm::StringRef;

namespace {

/// `marked` has an `@` where the include belongs.
bool getsIncludeAtMark(std::string marked) {
  size_t mark = marked.find('@');
  marked.erase(mark, 1);
  std::optional<Edit> edit = includeSupport(marked, 0, {{"math", marked.size()}});
  return edit && edit->span.begin == mark;
}

std::string silencedLines(StringRef text) {
  SilencedLines lines(text, "intrinsify-narrowing");
  std::string result;
  for (unsigned line = 1; line <= text.count('\n') + 1; ++line)
    result += lines.contains(line) ? 'x' : '.';
  return result;
}

/// A patch program of our own, which insists on every count and every line of context.
std::string patch(StringRef old, StringRef diff) {
  std::string result;
  size_t oldLine = 1;
  auto copyLine = [&] {
    StringRef line = old.take_front(old.find('\n') + 1);
    result += line;
    old = old.drop_front(line.size());
    ++oldLine;
  };
  size_t oldCount = 0;
  size_t newCount = 0;
  for (diff = diff.substr(diff.find("@@")); !diff.empty();) {
    auto [line, rest] = diff.split('\n');
    std::string text = line.drop_front().str() +
                       (rest.consume_front("\\ No newline at end of file\n") ? "" : "\n");
    diff = rest;
    if (line.consume_front("@@ -")) {
      REQUIRE(oldCount + newCount == 0);
      size_t oldStart = 0;
      size_t newStart = 0;
      REQUIRE_FALSE((line.consumeInteger(10, oldStart) || !line.consume_front(",") ||
                     line.consumeInteger(10, oldCount) || !line.consume_front(" +") ||
                     line.consumeInteger(10, newStart) || !line.consume_front(",") ||
                     line.consumeInteger(10, newCount)));
      while (oldLine < oldStart)
        copyLine();
      REQUIRE(newStart == StringRef(result).count('\n') + 1);
      continue;
    }
    if (line.front() != '+') {
      REQUIRE(old.consume_front(text));
      ++oldLine;
      --oldCount;
    }
    if (line.front() != '-') {
      result += text;
      --newCount;
    }
  }
  REQUIRE(oldCount + newCount == 0);
  return result + old.str();
}

} // namespace

TEST_CASE("The support header goes where no conditional hides it") {
  CHECK(getsIncludeAtMark("@int x;"));
  CHECK(getsIncludeAtMark("\xEF\xBB\xBF@int x;"));
  CHECK(getsIncludeAtMark("// Licence\n\n@// NOLINTNEXTLINE\nint x;"));
  CHECK(getsIncludeAtMark("/* a\n\n#b */\n@#include <c>\n"));
  CHECK(getsIncludeAtMark("@/* a\n\n*/ int x;"));
  CHECK(getsIncludeAtMark("@// a \\\n\nint x;"));
  CHECK(getsIncludeAtMark("#pragma once\n@int x;"));
  CHECK(
      getsIncludeAtMark("#ifndef G\r\n#define G\r\n@#if A\r\n#else\r\n#endif\r\n#endif // G\r\n"));
  CHECK(getsIncludeAtMark("@#ifndef N\n#define N 4\n#endif\nint x;"));
  CHECK(getsIncludeAtMark("@#ifndef N\n#define N 4\n#else\nint x;\n#endif\n"));
}

TEST_CASE("The support header is included once, before its first use") {
  StringRef text = "int x;\n#include <intrinsify/device/math.h>\nint y;";
  CHECK_FALSE(includeSupport(text, 0, {{"math", text.size()}}));
  CHECK(includeSupport(text, 0, {{"math", 4}}));

  auto isAddedFor = [](StringRef before, StringRef after) {
    std::string file = (before + "#include <intrinsify/device/math.h>\n" + after).str();
    return includeSupport(file, 0, {{"math", file.size()}}).has_value();
  };
  CHECK(isAddedFor("/*\n", "*/"));
  CHECK(isAddedFor("#if A\n", "#endif\n"));
  CHECK(isAddedFor("#if A\n", "#else\n"));
  CHECK_FALSE(isAddedFor("#if A\n", "#if B\n#endif\n"));
}

TEST_CASE("NOLINT follows clang-tidy") {
  CHECK(silencedLines("a\nb // NOLINT\nc") == ".x.");
  CHECK(silencedLines("// NOLINT(other)\n// NOLINT(a, intrinsify-*)\n// NOLINT()\n// NOLINTER") ==
        ".x..");
  CHECK(silencedLines("// NOLINTNEXTLINE\r\nb\r\nc") == ".x.");
  CHECK(silencedLines("// NOLINTBEGIN\n// NOLINTBEGIN(a)\n// NOLINTEND(a)\nd\n// NOLINTEND\nf") ==
        "xxxxx.");
  CHECK(silencedLines("a\n// NOLINTBEGIN\nc") == ".xx");
}

TEST_CASE("A diff turns the old text into the edited text") {
  std::mt19937 random(GENERATE(range(0, 300)));
  std::string text = "x";
  for (size_t count = random() % 200; count > 0; --count)
    text += "ab\n\r-+ \n"[random() % 8];
  Sources sources;
  sources[sources.add("/file")].buffer = llvm::MemoryBuffer::getMemBuffer(text);

  Plan plan;
  if (random() % 2)
    plan.replacements.push_back({{0, 0, 0}, "#include\n"});
  for (uint32_t at = random() % 30; at + 3 < text.size(); at += 3 + random() % 60)
    plan.replacements.push_back(
        {{0, at, at + uint32_t(random() % 3)}, random() % 2 ? "new" : "T("});

  std::string diff;
  llvm::raw_string_ostream stream(diff);
  printDiff(sources, plan, stream);
  CHECK(patch(text, diff) == applyReplacements(text, plan.replacements));
}

TEST_CASE("Columns count characters, however long the line") {
  std::string text = "\xE9 x\n" + llvm::join(std::vector<StringRef>(50'000, "é"), "") + "y";
  Sources sources;
  uint32_t file = sources.add("/k.cu");
  sources[file].buffer = llvm::MemoryBuffer::getMemBuffer(text);
  CHECK(sources.characterPosition(file, 2).column == 3);
  CHECK(sources.characterPosition(file, text.size() - 1).column == 50'001);
}
