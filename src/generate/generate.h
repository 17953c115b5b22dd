#pragma once

#include "rules/rules.h"

#include "llvm/Support/raw_ostream.h"

namespace intrinsify::generate {

void writeSupportHeader(const RuleSet &set, llvm::raw_ostream &out);
/// The definitions of the device helpers for one family.
void writeLowerings(const RuleSet &set, Family family, llvm::raw_ostream &out);
/// For a tool that parses rewritten code as CUDA, whatever its target.
void writeBuiltins(const RuleSet &set, llvm::raw_ostream &out);
void writeMathApi(const RuleSet &set, llvm::raw_ostream &out);
void writeCudaStdMath(const RuleSet &set, llvm::raw_ostream &out);
/// The part of the support library that `header` names.
void writeIntrinsicHelpers(const RuleSet &set, llvm::StringRef header, llvm::raw_ostream &out);
/// The same functions under the vendors' names.
void writeIntrinsicApi(const RuleSet &set, llvm::StringRef header, llvm::raw_ostream &out);
/// A macro for each guard that has no condition of its own.
void writeGuards(const RuleSet &set, llvm::raw_ostream &out);
void writeCoverage(const RuleSet &set, llvm::raw_ostream &out);

} // namespace intrinsify::generate
