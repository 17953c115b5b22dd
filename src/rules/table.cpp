#include "rules/table.h"

#include "rules/analysis_rows.h"
#include "rules/label_rows.h"
#include "rules/pattern.h"
#include "rules/row.h"

#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace intrinsify::tables {
namespace {

constexpr unsigned formatVersion = 1;
constexpr size_t maxRulesPerTable = 16384;

class TableReader {
public:
  TableReader(Document &document, const Definitions &inherited, const RuleSet &earlier)
      : document_(document), earlier_(earlier), table_{inherited} {
    for (const Rule &rule : earlier.rules())
      byId_[rule.id] = &rule;
  }

  Table read() {
    const Node &root = document_.root();
    if (root.kind != Node::Kind::Map)
      document_.fail(root, "expected a map with the keys 'version' and 'rules'");
    // A newer table may have keys that we do not know, so the version speaks first.
    checkVersion(root);
    document_.allowKeys(root, {"version", "sets", "guards", "declared-by-support", "rules", "gaps",
                               "behaviour", "forms", "defaults", "types", "headers", "labels"});
    for (const Node &set : mapAt(root, "sets"))
      readSet(set);
    for (const Node &guard : mapAt(root, "guards"))
      readGuard(guard);
    for (const Node &prefix : listAt(root, "declared-by-support"))
      table_.definitions.supportPrefixes.emplace_back(document_.text(prefix));
    for (const Node &type : mapAt(root, "types")) {
      table_.definitions.types[type.key] = type.key;
      for (const Node &alias : document_.list(type))
        table_.definitions.types[document_.text(alias)] = type.key;
    }
    for (const Node &header : mapAt(root, "headers"))
      table_.definitions.headers[header.key] = document_.text(header);
    for (const Node &row : listAt(root, "rules"))
      for (Rule &rule :
           readRow(document_, row, root.find("defaults"), table_.definitions, earlier_))
        addRule(std::move(rule), document_.require(row, "signature"));
    for (const Node &gap : listAt(root, "gaps"))
      readGap(gap);
    auto find = [&](StringRef name) -> const Rule * {
      if (auto own = byName_.find(name); own != byName_.end())
        return own->second.front();
      return earlier_.lookup(name).empty() ? nullptr : earlier_.lookup(name).front();
    };
    for (const Node &row : listAt(root, "behaviour"))
      readBehaviour(document_, row, find, table_.behaviours);
    for (const Node &row : listAt(root, "forms"))
      table_.forms.push_back(readForm(document_, row, find));
    for (const Node &row : listAt(root, "labels"))
      readLabelRow(document_, row, table_.definitions, table_.labels);
    return std::move(table_);
  }

private:
  llvm::ArrayRef<Node> mapAt(const Node &parent, StringRef key) {
    const Node *node = parent.find(key);
    return node ? document_.map(*node) : llvm::ArrayRef<Node>();
  }

  llvm::ArrayRef<Node> listAt(const Node &parent, StringRef key) {
    const Node *node = parent.find(key);
    return node ? document_.list(*node) : llvm::ArrayRef<Node>();
  }

  llvm::ArrayRef<Node> nonEmptyList(const Node &node) {
    llvm::ArrayRef<Node> items = document_.list(node);
    if (items.empty())
      document_.fail(node, "the list for '" + node.key + "' is empty");
    return items;
  }

  void checkVersion(const Node &root) {
    const Node *node = root.find("version");
    unsigned version = 0;
    if (!node)
      document_.fail(root, "missing key 'version'; start the table with 'version: " +
                               llvm::Twine(formatVersion) + "'");
    else if (node->text.getAsInteger(10, version) || version == 0)
      document_.fail(*node, "expected a version number, found '" + node->text + "'");
    else if (version > formatVersion)
      document_.fail(*node, "version " + node->text +
                                " is newer than this intrinsify, which reads " + "version " +
                                llvm::Twine(formatVersion));
  }

  void readSet(const Node &node) {
    std::vector<Bindings> set;
    for (const Node &item : nonEmptyList(node)) {
      Bindings &bindings = set.emplace_back();
      for (const Node &value : document_.map(item)) {
        if (!llvm::all_of(value.key, llvm::isAlpha))
          document_.fail(value.keyLocation, "a variable's name has letters only");
        if (value.kind != Node::Kind::Scalar)
          document_.fail(value, "expected text for '" + value.key + "'; write \"\" for none");
        bindings[value.key.str()] = value.text;
      }
    }
    table_.definitions.sets[node.key] = std::move(set);
  }

  std::vector<std::string> readGlobs(const Node &node) {
    std::vector<std::string> globs;
    for (const Node &item : nonEmptyList(node)) {
      StringRef text = document_.text(item);
      if (llvm::Error error = compileGlob(text).takeError())
        document_.fail(item, "bad glob '" + text + "': " + llvm::toString(std::move(error)));
      globs.emplace_back(text);
    }
    return globs;
  }

  void readGuard(const Node &node) {
    document_.allowKeys(node, {"architectures", "condition"});
    table_.definitions.guards[node.key] = {
        node.key.str(), readGlobs(document_.require(node, "architectures")),
        document_.text(document_.require(node, "condition")).str()};
  }

  void readGap(const Node &node) {
    document_.allowKeys(node, {"names", "types", "families", "reason", "wrap", "rename", "header",
                               "when", "accelerated"});
    Gap &gap = table_.gaps.emplace_back();
    gap.names = readGlobs(document_.require(node, "names"));
    for (const Node &type : listAt(node, "types"))
      gap.types.emplace_back(document_.text(type));
    const Node &families = document_.require(node, "families");
    if (!nonEmptyList(families).empty())
      gap.families = readFamilies(document_, families);
    if (const Node *wrap = node.find("wrap"))
      gap.wrap = document_.text(*wrap);
    if (node.find("header") || node.find("wrap") || node.find("rename"))
      gap.header = document_.text(document_.require(node, "header"));
    if (const Node *rename = node.find("rename"))
      gap.rename = document_.text(*rename);
    if (const Node *guard = node.find("when"))
      gap.when = findGuard(document_, *guard, document_.text(*guard), table_.definitions);
    if (const Node *guard = node.find("accelerated"))
      gap.accelerated = findGuard(document_, *guard, document_.text(*guard), table_.definitions);
    gap.reason = document_.text(document_.require(node, "reason"));
    gap.file = document_.file();
    gap.line = document_.line(node);
  }

  void addRule(Rule &&added, const Node &signature) {
    const Rule &rule = table_.rules.emplace_back(std::move(added));
    if (table_.rules.size() > maxRulesPerTable)
      document_.fail(signature,
                     "the table expands to more than " + llvm::Twine(maxRulesPerTable) + " rules");

    llvm::SmallVector<const Rule *, 2> &namesakes = byName_[rule.name];
    for (const Rule *other : namesakes)
      if (other->hasParameterTypesOf(rule))
        document_.fail(signature, "duplicate rule for '" + rule.signature() +
                                      "'; the first is at line " + llvm::Twine(other->line));
    namesakes.push_back(&rule);

    const Rule *&owner = byId_[rule.id];
    // The overloads of an intrinsic share their helper's name.
    bool isOverload = owner && owner->name == rule.name && rule.isIntrinsic();
    if (owner && !isOverload && owner != findOverridden(earlier_, rule))
      document_.fail(signature, "duplicate id '" + rule.id + "', which '" + owner->signature() +
                                    "' has at " + owner->file + ":" + llvm::Twine(owner->line) +
                                    "; give this row another with 'id'");
    owner = &rule;
  }

  Document &document_;
  const RuleSet &earlier_;
  Table table_;
  llvm::StringMap<llvm::SmallVector<const Rule *, 2>> byName_;
  llvm::StringMap<const Rule *> byId_;
};

} // namespace

llvm::Expected<Table> readTable(StringRef file, StringRef yaml, const Definitions &inherited,
                                const RuleSet &earlier) {
  Document document(file, yaml);
  if (document.root().kind == Node::Kind::Null)
    document.fail(document.root(), "the table is empty");
  Table table = TableReader(document, inherited, earlier).read();
  if (llvm::Error error = document.error())
    return error;
  return table;
}

} // namespace intrinsify::tables
