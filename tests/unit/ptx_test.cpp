#include "catch.h"
#include "edit/edit_set.h"
#include "ir/ptx.h"
#include "lower/asm_editor.h"
#include "lower/ptx_translation.h"
#include "rules/instruction.h"

#include <random>

using namespace intrinsify;
using llvm::StringRef;

namespace {

/// The lambda, or the error. The statement has one output and two inputs, the last named `last`.
std::string translated(StringRef text) {
  static const RuleSet rules = RuleSet::builtIn();
  AssemblySite site{.text = text.str(), .operandNames = {"", "", "last"}, .outputs = 1};
  auto result = translatePtx(site, rules, llvm::cantFail(parseTarget("gfx942")));
  return result ? result->lambda : llvm::toString(result.takeError());
}

std::string edited(StringRef text, size_t operands) {
  std::vector<Edit> edits = replaceAsm(text, {0, 0, 3}, operands, "f");
  Sources sources;
  sources[sources.add("/file")].buffer = llvm::MemoryBuffer::getMemBuffer(text);
  EditSet set;
  return edits.empty() || !set.add(edits)
             ? "refused"
             : applyReplacements(text, set.render(sources).replacements);
}

} // namespace

TEST_CASE("no built-in opcode pattern has a wildcard, and a user can restate each") {
  RuleSet rules = RuleSet::builtIn();
  for (const Rule &rule : rules.rules()) {
    CAPTURE(rule.ptx);
    CHECK_FALSE(hasWildcard(rule.ptx));
    CHECK(llvm::toString(llvm::GlobPattern::create(rule.ptx, 1024).takeError()).empty());
  }
}

TEST_CASE("a pattern must account for every modifier, in any order that keeps the meaning") {
  auto [pattern, opcode, matches] = GENERATE(table<const char *, const char *, bool>({
      {"ld{,.global}.acquire.{cta,gpu}.{b,u}32", "ld.u32.gpu.global.acquire", true},
      {"ld{,.global}.u32", "ld.global.v2.u32", false},
      {"ld.global.u32", "ld.u32", false},
      {"ld.global.u32", "ld.global.global.u32", false},
      {"ld.global.u32", "ldu.global.u32", false},
      {"ld.global.u32", "ld.nc.global.u32", true},
      {"ld.shared.u32", "ld.shared::cluster.u32", false},
      {"cvt.rn.f32.f16", "cvt.f32.rn.f16", true},
      {"cvt.rn.f32.f16", "cvt.rn.f16.f32", false},
      {"mma.row.col.f32", "mma.row.f32.col", true},
      {"mma.row.col.f32", "mma.col.row.f32", false},
      {"cp.shared.global", "cp.global.shared", false},
      {"prmt.b32.f4e", "prmt.f4e.b32", true},
      {"{bar,barrier}.sync", "barrier.sync", true},
      {"shfl.up.b32|p", "shfl.b32.up|p", true},
      {"shfl.up.b32", "shfl.up.b32|p", false},
      {"bmsk.*.b32", "bmsk.clamp.b32", true},
      {"bmsk.*.b32", "bmsk.b32.clamp", false},
  }));
  CAPTURE(pattern, opcode);
  CHECK(Instruction(opcode).matches(pattern, {".nc"}) == matches);
}

TEST_CASE("PTX operands become C++") {
  auto [ptx, expected] = GENERATE(table<const char *, const char *>({
      {"mov.b32 %0, %[last];", "intrinsify_read<unsigned int>(_2)), _0)"},
      {"mov.b32 %0, -5; // comment", "<unsigned int>(-5)"},
      {"mov.b32 %0, /* comment */ 0xFFU;", "<unsigned int>(255)"},
      {"mov.f32 %0, 0f3F800000;", "<unsigned int>(0x3f800000)"},
      {"mov.f64 %0, -1.5e+0;", "(0xbff8000000000000)"},
      {"mov.b64 %0, {%1, %2};", "<unsigned long long>(_1, _2)"},
      {"ld.global.u32 %0, [%1+-4];", "intrinsify_offset(intrinsify_read<const void *>(_1), -4)"},
      {"{ .reg .b32 t<2>; mov.b32 t1, %1; }", "_1)), _r1);"},
      {".reg .pred p; { .reg .pred p; @!p mov.b32 %0, 0; }", "if (!intrinsify_read<bool>(_r1))"},
      {".reg .pred p; cp.async.ca.shared.global [%0], [%1], 4, p;", "cp_async_unless"},
      {"ld.global.acquire.gpu.b32 %0, [%1];", "ld_ordered_gpu_u32"},
      {"st.v2.f64 [%1], {1.0, %2};", "(0x3ff0000000000000, _2)"},
  }));
  CAPTURE(ptx);
  std::string result = translated(ptx);
  CAPTURE(result);
  CHECK(StringRef(result).contains(expected));
}

TEST_CASE("PTX that cannot be translated is named") {
  auto [ptx, expected] = GENERATE(table<const char *, const char *>({
      {"wgmma.fence.sync.aligned;", "no rule translates 'wgmma.fence.sync.aligned'"},
      {"bar.sync 1, 64;", "no rule translates 'bar.sync'"},
      {"ld.param.u32 %0, [%1];", "no rule translates 'ld.param.u32'"},
      {"ld.global.odd.u32 %0, [%1];", "'ld.global.odd.u32', since none for 'ld' takes '.odd'"},
      {"ld.nc.v4.u32 {%0, _}, [%1];", "'ld.nc.v4.u32' needs a list of 4 registers"},
      {"add.f64 %0, %1, 0f3F800000;", "write it with 0d"},
      {"mov.u32 %0, %%smid;", "no rule translates '%smid'"},
      {"cp.async.bulk.tensor.2d [%1, {%0, %2}];", "in 'cp.async.bulk.tensor.2d'"},
      {"AGAIN: bra AGAIN;", "it has the label 'AGAIN:'"},
      {"mov.u32 t, %1;", "it writes to 't'"},
      {"mov.u32 %3, 0;", "an operand that the asm statement lacks"},
      {"mov.u32 %0, !1;", "expected a register after '!'"},
      {"{ mov.u32 %0, 0;", "it opens a brace"},
      {"}", "it closes a brace"},
      {".reg .b32 r<99999>;", "more than 1024 registers"},
      {"mov.u32 %0, 0", "expected ';' at its end"},
  }));
  CAPTURE(ptx);
  std::string result = translated(ptx);
  CAPTURE(result);
  CHECK(StringRef(result).contains(expected));
}

TEST_CASE("any mix of PTX tokens gives balanced code or an error") {
  const char *tokens[] = {"{",   "}",   ";",  ",",       "[",       "]",        "+",          "-",
                          "!",   "@",   "|",  "%0",      "%1",      "%%laneid", "p",          "_",
                          "<2>", "0x1", "0f", "mov.b32", "add.f32", "st.u32",   ".reg .pred", "/*"};
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
  for (int round = 0; round < 20000; ++round) {
    std::string text = random() % 2 ? "mov.b32 %0, " : "";
    for (size_t count = random() % 6; count > 0; --count)
      text += std::string(tokens[random() % std::size(tokens)]) + " ";
    std::string result = translated(text + ";");
    CAPTURE(text, result);
    REQUIRE_FALSE(result.empty());
    if (result.starts_with("[]("))
      REQUIRE(StringRef(result).count('{') == StringRef(result).count('}'));
  }
}

TEST_CASE("an asm statement keeps its operands and its lines") {
  CHECK(edited(R"x(asm volatile("a:)" ::: "memory");)x", 0) == "f();");
  CHECK(edited(R"x(asm("" : "=r"(a[f(1)]) : [n] "r"(b ? ')' : 1'0));)x", 2) ==
        "f((a[f(1)]), (b ? ')' : 1'0));");
  CHECK(edited("asm(\"\" \\\r\n  : \"=r\"(a) /* ) */\r\n  : \"r\"(b));", 2) ==
        "f( \\\r\n  (a),\r\n  (b));");
  CHECK(edited("asm(R\"x(\")x\" :: \"r\"(a));", 1) == "f((a));");
  CHECK(edited("asm(TEXT(1) :: \"r\"(a));", 1) == "f((a));");
  CHECK(edited("asm(\"\" : OUTPUTS);", 2) == "refused");
  CHECK(edited("asm(\n#if A\n\"a\"\n#endif\n);", 0) == "refused");
  CHECK(edited("asm volatile\n", 0) == "refused");
}

TEST_CASE("a user's rule takes hints, and keeps those of the rule that it overrides") {
  RuleSet rules = RuleSet::builtIn();
  REQUIRE(llvm::toString(rules.add("t", R"(version: 1
defaults: {header: ptx}
rules:
  - {signature: int ptx_ldu(const int *p), ptx: ldu.s32, ptx-hints: [.global], software: "*p"}
  - {signature: int ptx_ld_plain_s32(const void *place), software: "0"}
)"))
              .empty());
  for (const char *opcode : {"ldu.s32", "ldu.s32.global", "ld.global.nc.s32"}) {
    CAPTURE(opcode);
    const Rule *rule = rules.findInstruction(opcode, 2);
    CHECK((rule && !rule->builtIn));
  }
  CHECK_FALSE(rules.findInstruction("ldu.global.v2.s32", 2));
  CHECK(llvm::toString(rules.add("u", "version: 1\nrules:\n"
                                      "  - {signature: int f(), ptx-hints: [nc]}\n")) ==
        "u:3:38: error: expected one modifier with its dot, found 'nc'");
}

TEST_CASE("a leading semicolon is AMD's comment, or an empty statement of PTX") {
  CHECK(ptx::vendorOf("; the loop starts") == ptx::Vendor::Amd);
  CHECK(ptx::vendorOf("; see notes.txt") == ptx::Vendor::Amd);
  CHECK(ptx::vendorOf(";\n mov.u32 %0, %laneid;") == ptx::Vendor::Nvidia);
}
