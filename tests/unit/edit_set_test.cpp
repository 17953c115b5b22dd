#include "catch.h"
#include "edit/draft.h"
#include "edit/token_boundary.h"
#include "support/raw_tokens.h"

#include <random>

using namespace intrinsify;
using llvm::StringRef;

namespace {

/// One file, with edits that name their places by text.
struct File {
  explicit File(StringRef text) {
    SourceFile &file = sources[sources.add("/file")];
    file.buffer = llvm::MemoryBuffer::getMemBufferCopy(text);
    file.isGiven = true;
  }

  Span at(StringRef part) const {
    auto begin = uint32_t(sources.text(0).find(part));
    return {0, begin, uint32_t(begin + part.size())};
  }
  std::string result() const {
    return applyReplacements(sources.text(0), edits.render(sources).replacements);
  }

  Sources sources;
  EditSet edits;
};

std::vector<std::string> tokensOf(const std::string &text) {
  std::vector<std::string> tokens;
  forEachToken(text, 0, [&](const RawToken &token) {
    tokens.push_back(token.text.str());
    return true;
  });
  return tokens;
}

} // namespace

TEST_CASE("Edits nest in any order") {
  File file("y = pow(a[warpSize - 1], 2) + b;");
  Span power = file.at("pow(a[warpSize - 1], 2)");
  std::vector edits = {Edit::rebuild(power, file.at("a[warpSize - 1]"), {"", " * ", ""}),
                       Edit::replace(file.at("warpSize"), "32"),
                       Edit::wrap(file.at("a[warpSize - 1]"), "f(", ")"),
                       Edit::wrap(file.at("pow(a[warpSize - 1], 2) + b"), "g(", ")")};
  std::ranges::sort(edits);
  do {
    file.edits = {};
    REQUIRE(file.edits.add(edits));
    CHECK(file.result() == "y = g(f(a[32 - 1]) * f(a[32 - 1]) + b);");
  } while (std::ranges::next_permutation(edits).found);
}

TEST_CASE("Of two edits around the same text, the later is outside") {
  File file("x;");
  Edit inner = Edit::wrap(file.at("x"), "f(", ")");
  REQUIRE(file.edits.add({inner, Edit::wrap(file.at("x"), "g(", ")"), inner}));
  CHECK(file.result() == "g(f(x));");
}

TEST_CASE("Edits that conflict are refused as a whole") {
  File file("a + b * c - d");
  REQUIRE(file.edits.add(
      {Edit::wrap(file.at("a + b"), "(", ")"), Edit::replace(file.at("c - d"), "e")}));
  Edit harmless = Edit::replace(file.at("a"), "z");
  for (const Edit &bad :
       {Edit::wrap(file.at("b *"), "[", "]"), Edit::replace(file.at("-"), "+"),
        Edit::replace(file.at("-").front(), "!"), Edit::replace(file.at("c - d"), "f"),
        Edit::replace(file.at("a + b *"), "")})
    CHECK_FALSE(file.edits.add({harmless, bad}));
  CHECK(file.result() == "(a + b) * e");
}

TEST_CASE("A lowering takes the place of a new name, and of nothing else") {
  File file("std::exp(x)");
  REQUIRE(
      file.edits.add({Edit::replace(file.at("exp"), "expf"), Edit::replace(file.at("x)"), "y)")}));
  CHECK_FALSE(file.edits.supersede(Edit::replace(file.at("exp(x"), "no")));
  CHECK(file.edits.supersede(Edit::replace(file.at("std::exp"), "__builtin_expf")));
  CHECK(file.result() == "__builtin_expf(y)");
}

TEST_CASE("A draft says why an edit was not made") {
  File file("a + b");
  Draft draft(file.sources, Goal::Lower);
  CHECK(draft.make(Edit::replace(file.at("a +"), "c -")) == Outcome::Made);
  CHECK(draft.make(Edit::replace(file.at("+ b"), "")) == Outcome::Overlaps);
  file.sources[0].isGiven = false;
  CHECK(draft.make(Edit::replace(file.at("b"), "d")) == Outcome::OutsidePaths);
  CHECK(applyReplacements("a + b", draft.finish().replacements) == "c - b");
}

TEST_CASE("An edit never makes one token of two") {
  std::mt19937 random(GENERATE(range(0, 500)));
  constexpr StringRef vocabulary[] = {
      "x", "return", "1", "1.", ".5", "0xE", "2e3", "+", "-",  "*", "/", "<",
      ">", "=",      ":", "::", "&",  ".",   "(",   ")", "->", "!", "%"};
  auto draw = [&] { return vocabulary[random() % std::size(vocabulary)].str(); };
  std::string text;
  std::vector<Edit> edits;
  std::vector<std::string> expected;
  for (int count = 0; count < 20; ++count) {
    std::string token = draw();
    text += wouldJoin(text, token) ? " " : "";
    Span span = {0, uint32_t(text.size()), uint32_t(text.size() + token.size())};
    text += token;
    std::string first = draw();
    std::string second = draw();
    switch (random() % 5) {
    case 0:
      edits.push_back(Edit::replace(span, first));
      expected.push_back(first);
      break;
    case 1:
      edits.push_back(Edit::replace(span, ""));
      break;
    case 2:
      edits.push_back(Edit::wrap(span, first, second));
      expected.append_range(std::array{first, token, second});
      break;
    case 3:
      edits.push_back(Edit::rebuild(span, span, {first, "", second}));
      expected.append_range(std::array{first, token, token, second});
      break;
    default:
      expected.push_back(token);
    }
  }
  File file(text);
  REQUIRE(file.edits.add(edits));
  CHECK(tokensOf(file.result()) == expected);
}
