#include "rules/document.h"

#include "llvm/ADT/SmallSet.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/YAMLParser.h"

using llvm::SMLoc;
using llvm::StringRef;
namespace yaml = llvm::yaml;

namespace intrinsify::tables {
namespace {

constexpr unsigned maxDepth = 16;

/// The first byte that a UTF-8 text file cannot hold, or null.
const char *findBinaryByte(StringRef text) {
  const auto *end = text.bytes_end();
  for (const auto *byte = text.bytes_begin(); byte != end; ++byte) {
    if (*byte >= 0x80) {
      if (!llvm::isLegalUTF8Sequence(byte, end))
        return reinterpret_cast<const char *>(byte);
      byte += llvm::getNumBytesForUTF8(*byte) - 1;
    } else if (*byte < ' ' && *byte != '\n' && *byte != '\r' && *byte != '\t') {
      return reinterpret_cast<const char *>(byte);
    }
  }
  return nullptr;
}

} // namespace

const Node *Node::find(StringRef name) const {
  for (const Node &child : children)
    if (child.key == name)
      return &child;
  return nullptr;
}

Document::Document(StringRef file, StringRef yaml) : file_(file) {
  yaml.consume_front("\xEF\xBB\xBF");
  yaml_ = yaml;
  sources_.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(yaml_, file_), SMLoc());
  if (const char *byte = findBinaryByte(yaml_))
    fail(SMLoc::getFromPointer(byte), "not a UTF-8 text file");
  else
    parse();
}

void Document::parse() {
  sources_.setDiagHandler(
      [](const llvm::SMDiagnostic &diagnostic, void *self) {
        auto &document = *static_cast<Document *>(self);
        // The parser takes a tab for one space, and fails lines later.
        if (size_t tab = document.yaml_.find("\n\t");
            tab != std::string::npos && &document.yaml_[tab] < diagnostic.getLoc().getPointer())
          document.fail(SMLoc::getFromPointer(&document.yaml_[tab + 1]),
                        "invalid YAML: indent with spaces, not tabs");
        document.fail(diagnostic.getLoc(), "invalid YAML: " + diagnostic.getMessage());
      },
      this);
  SMLoc start = SMLoc::getFromPointer(yaml_.data());
  yaml::Stream stream(yaml_, sources_);
  yaml::document_iterator document = stream.begin();
  root_ = convert(document->getRoot(), start, 0);

  if (!failed() && ++document != stream.end())
    fail(convert(document->getRoot(), start, 0), "a table is one YAML document, and ends here");
}

Node Document::convert(yaml::Node *source, SMLoc fallback, unsigned depth) {
  Node node;
  node.location = fallback;
  if (!source || failed() || llvm::isa<yaml::NullNode>(source))
    return node;
  if (SMLoc start = source->getSourceRange().Start; start.isValid())
    node.location = start;

  if (depth > maxDepth) {
    fail(node, "nested more than " + llvm::Twine(maxDepth) + " levels deep");
  } else if (auto *scalar = llvm::dyn_cast<yaml::ScalarNode>(source)) {
    llvm::SmallString<128> storage;
    StringRef text = scalar->getValue(storage);
    node.kind = Node::Kind::Scalar;
    node.text = storage.empty() ? text : strings_.save(text);
  } else if (auto *block = llvm::dyn_cast<yaml::BlockScalarNode>(source)) {
    node.kind = Node::Kind::Scalar;
    node.text = strings_.save(block->getValue().trim());
  } else if (auto *sequence = llvm::dyn_cast<yaml::SequenceNode>(source)) {
    node.kind = Node::Kind::List;
    for (yaml::Node &item : *sequence) {
      node.children.push_back(convert(&item, node.location, depth + 1));
      if (failed())
        break;
    }
  } else if (auto *mapping = llvm::dyn_cast<yaml::MappingNode>(source)) {
    node.kind = Node::Kind::Map;
    llvm::SmallSet<StringRef, 16> keys;
    for (yaml::KeyValueNode &entry : *mapping) {
      Node key = convert(entry.getKey(), node.location, depth + 1);
      if (key.kind != Node::Kind::Scalar)
        fail(key, "expected a key");
      else if (!keys.insert(key.text).second)
        fail(key, "duplicate key '" + key.text + "'");
      if (failed())
        break;
      Node &value = node.children.emplace_back(convert(entry.getValue(), key.location, depth + 1));
      value.key = key.text;
      value.keyLocation = key.location;
      if (failed())
        break;
    }
  } else {
    fail(fallback, "YAML aliases are not supported; quote text that starts with '*'");
  }
  return node;
}

unsigned Document::line(const Node &node) const { return sources_.FindLineNumber(node.location); }

void Document::fail(SMLoc location, const llvm::Twine &cause) {
  if (failed())
    return;
  if (!sources_.FindBufferContainingLoc(location))
    location = SMLoc::getFromPointer(yaml_.data());
  auto [line, column] = sources_.getLineAndColumn(location);
  error_ =
      (file_ + ":" + llvm::Twine(line) + ":" + llvm::Twine(column) + ": error: " + cause).str();
}

llvm::Error Document::error() const {
  return failed() ? llvm::createStringError(error_) : llvm::Error::success();
}

void Document::expect(const Node &node, Node::Kind kind, StringRef description) {
  if (node.kind != kind)
    fail(node,
         "expected " + description + (node.key.empty() ? "" : " for '" + node.key.str() + "'"));
}

StringRef Document::text(const Node &node) {
  expect(node, Node::Kind::Scalar, "text");
  if (node.text.trim().empty())
    fail(node, "the text is empty");
  return node.text.trim();
}

bool Document::boolean(const Node &node) {
  if (node.text != "true" && node.text != "false")
    fail(node, "expected true or false for '" + node.key + "'");
  return node.text == "true";
}

llvm::ArrayRef<Node> Document::list(const Node &node) {
  expect(node, Node::Kind::List, "a list");
  return failed() ? llvm::ArrayRef<Node>() : llvm::ArrayRef(node.children);
}

llvm::ArrayRef<Node> Document::nonEmptyList(const Node &node) {
  if (list(node).empty())
    fail(node, "the list for '" + node.key + "' is empty");
  return list(node);
}

size_t Document::choose(SMLoc location, StringRef what, StringRef word,
                        llvm::ArrayRef<const char *> choices) {
  size_t index = llvm::find(choices, word) - choices.begin();
  if (index < choices.size())
    return index;
  std::vector<StringRef> others(choices.begin(), choices.end() - 1);
  fail(location, "unknown " + what + " '" + word + "'; expected " + llvm::join(others, ", ") +
                     " or " + choices.back());
  return 0;
}

llvm::ArrayRef<Node> Document::map(const Node &node) {
  expect(node, Node::Kind::Map, "a map");
  return failed() ? llvm::ArrayRef<Node>() : llvm::ArrayRef(node.children);
}

void Document::allowKeys(const Node &node, llvm::ArrayRef<StringRef> keys) {
  for (const Node &value : map(node))
    if (!llvm::is_contained(keys, value.key))
      fail(value.keyLocation,
           "unknown key '" + value.key + "'; expected one of " + llvm::join(keys, ", "));
}

const Node &Document::require(const Node &map, StringRef key) {
  if (const Node *value = map.find(key))
    return *value;
  fail(map, "missing key '" + key + "'");
  static const Node missing;
  return missing;
}

} // namespace intrinsify::tables
