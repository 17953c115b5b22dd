#include "ir/ptx.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify::ptx {

StringRef skipSpace(StringRef text) {
  for (text = text.ltrim(); text.starts_with("//") || text.starts_with("/*"); text = text.ltrim())
    text = text.drop_front(2).split(text[1] == '/' ? "\n" : "*/").second;
  return text;
}

Vendor vendorOf(StringRef text) {
  text = skipSpace(text);
  // A semicolon opens AMD's comments, and ends an empty statement of PTX.
  if (text.starts_with(";"))
    return text.count(';') > 1 && vendorOf(text.ltrim("; \t\n")) == Vendor::Nvidia ? Vendor::Nvidia
                                                                                   : Vendor::Amd;
  StringRef word = text.take_while([](char each) { return isAlnum(each) || each == '_'; });
  StringRef after = text.drop_front(word.size());
  // Only PTX has braces, predicates, and dots within an opcode.
  if (word.empty() ? after.starts_with("{") || after.starts_with("@") || after.starts_with(".reg")
                   : after.starts_with(".") || is_contained({"trap", "exit", "brkpt"}, word))
    return Vendor::Nvidia;
  // AMD's opcodes join their words with  underscores.
  bool isOpcode = word.contains('_') && !after.starts_with(":");
  return isOpcode ? Vendor::Amd : Vendor::Unknown;
}

} // namespace intrinsify::ptx
