#include "rules/rules.h"

#include "catch.h"

#include "llvm/Support/Regex.h"

#include <random>

using namespace intrinsify;
using namespace std::string_literals;

namespace {

void checkError(const std::string &yaml, const std::string &start) {
  CAPTURE(yaml.substr(0, 400));
  CHECK(llvm::toString(RuleSet::builtIn().add("t", yaml)).substr(0, start.size()) == start);
}

/// A table whose row has its signature at 3:16 and its next key at 4:5.
std::string row(const std::string &signature, const std::string &key = "") {
  return "version: 1\nrules:\n  - signature: " + signature + "\n    " + key + "\n";
}

std::string key(const std::string &text) { return row("float f(float x)", text); }

std::string repeat(const std::string &text, size_t count) {
  std::string result;
  while (count--)
    result += text;
  return result;
}

const std::string everyFeature = R"(version: 1
sets:
  real: [{T: float, f: f}, {T: double, f: ""}]
guards:
  old: {architectures: ["sm_7[02]"], condition: OLD}
declared-by-support: [own_]
rules:
  - signature: $T {a,b}$f($T x, const int *p)
    each: real
    overload: $1
    overloaded-in: [cuda]
    std: true
    twin: equals
    ulp: {af: 1, b: {nvptx: 2.5}}
    note: >-
      Two
      lines.
    amdgcn: own_$1
    nvptx:
      - {when: old, use: {unsupported: 'old'}}
      - use: "x + *p"
gaps:
  - {names: ["c{d,e}*"], families: [spirv], reason: none}
)";

} // namespace

TEST_CASE("a file that is no table is an error") {
  checkError("", "t:1:1: error: the table is empty");
  checkError("# a comment\n", "t:1:1: error: the table is empty");
  checkError("version: 1\n\0"s, "t:2:1: error: not a UTF-8 text file");
  checkError("\xFF\xFEv", "t:1:1: error: not a UTF-8 text file");
  checkError("[1]", "t:1:2: error: expected a map");
  checkError("version: 1\nrules: [\"a\n", "t:2:11: error: invalid YAML");
  checkError("version: 1\n---\nversion: 1\n", "t:3:1: error: a table is one YAML document");
  checkError("version: &a 1\nrules: *a\n", "t:2:1: error: YAML aliases are not supported");
  checkError(std::string(100000, '['), "t:1:19: error: nested more than 16 levels deep");
}

TEST_CASE("a table must have a version that we read") {
  checkError("rules: []", "t:1:1: error: missing key 'version'");
  checkError("version: one", "t:1:10: error: expected a version number");
  checkError("future: 0\nversion: 2", "t:2:10: error: version 2 is newer");
}

TEST_CASE("keys are checked") {
  checkError("version: 1\nrule: []", "t:2:1: error: unknown key 'rule'");
  checkError("\xEF\xBB\xBFversion: 1\r\nrule: []\r\n", "t:2:1: error: unknown key 'rule'");
  checkError("version: 1\nversion: 1", "t:2:1: error: duplicate key 'version'");
  checkError("version: 1\nrules: 3", "t:2:8: error: expected a list for 'rules'");
  checkError("version: 1\nrules:\n  - id: f", "t:3:5: error: missing key 'signature'");
  checkError(key("amd: f"), "t:4:5: error: unknown key 'amd'");
  checkError(key("amdgcn:"), "t:4:5: error: expected text for 'amdgcn'");
  checkError(key("std: yes"), "t:4:10: error: expected true or false");
  checkError(key("id: a-b"), "t:4:9: error: expected an identifier");
  checkError(key("twin: same"), "t:4:11: error: unknown twin 'same'");
  checkError(key("overloaded-in: [sycl]"), "t:4:21: error: unknown dialect 'sycl'");
  checkError(key("ulp: -1"), "t:4:10: error: expected a number of ulp");
  checkError(key("ulp: nan"), "t:4:10: error: expected a number of ulp");
  checkError(key("ulp: {g: 1}"), "t:4:11: error: 'g' is not a function of this row");
  checkError(key("ulp: {f: {amd: 1}}"), "t:4:15: error: unknown family 'amd'");
  checkError("version: 1\ngaps:\n- {names: ['['], families: [spirv], reason: r}",
             "t:3:12: error: bad glob '['");
}

TEST_CASE("signatures are checked") {
  checkError(row("float f"), "t:3:16: error: bad signature");
  checkError(row("f(float x)"), "t:3:16: error: bad signature");
  checkError(row("float f(float)"), "t:3:16: error: bad signature");
  checkError(row("float f(long long)"), "t:3:16: error: bad signature");
  checkError(row("float f(void x)"), "t:3:16: error: bad signature: parameter 'x' is void");
  checkError(row("float f(int x, int x)"), "t:3:16: error: bad signature: two parameters");
  checkError(row("real f(float x)"), "t:3:16: error: unknown type 'real'");
  checkError(row("float f(float **p)"), "t:3:16: error: unknown type 'float **'");
  checkError(row("double expf(float x)"), "t:3:16: error: the result type differs");
}

TEST_CASE("variables and alternations are checked") {
  checkError(row("$T f(float x)"), "t:3:16: error: unknown variable '$T'");
  checkError(key("amdgcn: g$1"), "t:4:13: error: unknown variable '$1'");
  checkError(key("amdgcn: g$"), "t:4:13: error: expected $name");
  checkError(key("each: complex"), "t:4:11: error: unknown set 'complex'");
  checkError(row("float {a,b(float x)"), "t:3:16: error: unbalanced or nested braces");
  checkError(row("float {a,{b,c}}(float x)"), "t:3:16: error: unbalanced or nested braces");
  checkError(row("int " + repeat("{a}", 10) + "()"), "t:3:16: error: more than 9 alternations");
  checkError(row("int " + repeat("{a,b,c,d}", 9) + "()"), "t:3:16: error: the row expands to more");
  checkError(row("int " + repeat("{a,b,c,d}", 5) + "$f()", "each: real"),
             "t:3:16: error: the row expands to more than 1024 rules");

  std::string table = "version: 1\nrules:\n";
  for (int index = 0; index < 17; ++index)
    table += "- signature: int f" + std::to_string(index) + repeat("{a,b,c,d}", 5) + "()\n";
  checkError(table, "t:19:14: error: the table expands to more than 16384 rules");
}

TEST_CASE("rules and ids are unique") {
  checkError(row("float {f,f}(float x)"), "t:3:16: error: duplicate rule for 'float f(float x)'");
  checkError(row("$T f($T x)", "each: real"), "t:3:16: error: duplicate id 'f'");
  checkError(row("int min(int a, int b)"), "t:3:16: error: duplicate id 'min'");
}

TEST_CASE("every alternative can be reached, and one always is") {
  checkError(key("nvptx: [{when: new, use: a}, {use: b}]"), "t:4:20: error: unknown guard 'new'");
  checkError(key("nvptx: [{use: a}, {use: b}]"), "t:4:24: error: this alternative is shadowed");
  checkError(key("nvptx: [{when: volta, use: a}, {when: volta, use: b}, {use: c}]"),
             "t:4:43: error: this alternative is shadowed");
  checkError(key("amdgcn: [{when: volta, use: a}, {use: b}]"),
             "t:4:21: error: guard 'volta' holds for no amdgcn architecture");
  checkError(key("nvptx: [{when: volta, use: a}]"), "t:4:13: error: the list must end");
}

TEST_CASE("a damaged table loads or gets a located error that leaves the set alone") {
  REQUIRE(llvm::toString(RuleSet().add("t", everyFeature)).empty());
  const llvm::Regex located("^t:[1-9][0-9]*:[1-9][0-9]*: error: .");
  const std::string alphabet = "{}[]:,-?$*&!|>'\"#%\\ \t\r\n\n1aT(\x80";
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  int loaded = 0;

  for (int round = 0; round < 20000; ++round) {
    std::string yaml = everyFeature;
    for (auto edits = 1 + random() % 3; edits > 0 && !yaml.empty(); --edits) {
      size_t at = random() % yaml.size();
      switch (random() % 5) {
      case 0:
        yaml[at] = alphabet[random() % alphabet.size()];
        break;
      case 1:
        yaml.insert(at, 1, alphabet[random() % alphabet.size()]);
        break;
      case 2:
        yaml.erase(at, random() % 12);
        break;
      case 3:
        yaml.insert(at, everyFeature.substr(random() % everyFeature.size(), 24));
        break;
      default:
        yaml.resize(at);
      }
    }
    CAPTURE(yaml);
    RuleSet set;
    if (std::string error = llvm::toString(set.add("t", yaml)); !error.empty()) {
      CAPTURE(error);
      REQUIRE((located.match(error) && set.rules().empty() && set.differences().empty()));
      continue;
    }
    ++loaded;
    for (const Rule &rule : set.rules()) {
      REQUIRE(llvm::is_contained(set.lookup(rule.name), &rule));
      bool lowers = rule.uniformLowering({Family::Nvptx, {"sm_70"}}) != nullptr;
      REQUIRE(lowers == rule.lowerings.contains(Family::Nvptx));
    }
  }
  CHECK(loaded > 100);
}
