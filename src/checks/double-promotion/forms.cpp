#include "checks/double-promotion/promoted.h"

#include "llvm/ADT/StringExtras.h"

#include <numbers>

using namespace llvm;

namespace intrinsify {
namespace {

using Kind = Operation::Kind;

bool isCommaExpression(StringRef text) {
  int depth = 0;
  return any_of(text, [&](char each) {
    depth += StringRef("([{").contains(each) - StringRef(")]}").contains(each);
    return each == ',' && depth == 0;
  });
}

class FormMatcher {
public:
  FormMatcher(const PromotedSite &site, const PrecisionEditor &editor, FormKinds kinds)
      : site_(site), sources_(site.context.sources), editor_(editor), kinds_(kinds) {}

  void visit(uint32_t index) {
    for (const Form &form : site_.context.policy.rules->forms()) {
      if (kinds_ == FormKinds::Arithmetic &&
          (countOf(Kind::Call, form.to) != 0 || form.from.back().kind != Kind::Call))
        continue;
      FormMatch match{&form};
      isFaulty_ = false;
      if (fits(form.from.back(), index, match) && isFaulty_ && spell(site_.nodes[index], match)) {
        matches[index] = match;
        return visit(match.variable);
      }
    }
    for (uint32_t operand : site_.operandsOf(index))
      visit(operand);
  }

  FormMatches matches;

private:
  bool fits(const Operation &pattern, uint32_t index, FormMatch &match) {
    const Node &node = site_.nodes[index];
    if (pattern.kind == Kind::Constant)
      return node.isConstant() && *node.value == pattern.value &&
             (site_.context.site.isSpelledOut(node) || pattern.value == std::numbers::pi);
    if (pattern.kind == Kind::Input) {
      match.variable = index;
      return !node.value;
    }
    SmallVector<uint32_t, 4> operands = site_.operandsOf(index);
    bool isCall = node.kind == Node::Kind::Call;
    if (operands.size() != pattern.operands.size() || isCall != (pattern.kind == Kind::Call) ||
        pattern.name != (isCall ? site_.typed[index].rule->overload : node.name))
      return false;
    if (isCall)
      match.call = index;
    isFaulty_ |= site_.isNarrowed(index);
    auto allFit = [&] {
      return all_of(zip(pattern.operands, operands), [&](auto pair) {
        return fits(match.form->from[std::get<0>(pair)], std::get<1>(pair), match);
      });
    };
    if (allFit())
      return true;
    std::ranges::reverse(operands);
    return (pattern.name == "+" || pattern.name == "*") && allFit();
  }

  /// Fails where that would drop a comment or a line, or reach into a macro.
  bool replace(Span span, StringRef text, NodeEdit &edit) const {
    if (span.begin > span.end)
      return false;
    StringRef old = sources_.text(span);
    if (old.trim() != text)
      edit.edits.push_back(Edit::replace(span, text.str()));
    return mayDrop(span);
  }

  bool mayDrop(Span span) const {
    return !sources_.text(span).contains('\n') && !sources_.text(span).contains("/*");
  }

  bool spell(const Node &root, FormMatch &match) const {
    const Node &call = site_.nodes[match.call];
    const Node &variable = site_.nodes[match.variable];
    if (!call.anchor || call.anchor->span != call.anchor->seen ||
        !all_of(ArrayRef{&root, &call, &variable}, [&](const Node *each) {
          return each->traits.isPlain && each->kind != Kind::Choice &&
                 each->text->file == call.anchor->span.file;
        }))
      return false;
    NodeEdit &edit = match.edit = {&call};
    const Expression &to = match.form->to;
    if (countOf(Kind::Call, to) == 0)
      return spellArithmetic(*root.text, variable, match);

    // The callee stays in its place, so that lowering can replace it in turn.
    StringRef name =
        find_if(to, [](const Operation &each) { return each.kind == Kind::Call; })->name;
    edit.becomes = {.rule = site_.context.policy.rules->lookup(name).front(), .isReshaped = true};
    editor_.rename(edit, name, false);
    auto [file, begin, end] = *root.text;
    return edit.obstacle.empty() && !isCommaExpression(sources_.text(*variable.text)) &&
           (!site_.context.site.runsOnHost || !edit.becomes.rule->host.empty()) &&
           (!site_.context.site.runsOnHost || !sources_.mayBeC(file) || edit.becomes.rule->inStd) &&
           replace({file, begin, call.anchor->span.begin}, match.form->isNegated() ? "-" : "",
                   edit) &&
           replace({file, call.anchor->span.end, variable.text->begin}, "(", edit) &&
           replace({file, variable.text->end, end}, ")", edit);
  }

  /// Whether it has the same value each time, with no side effect.
  bool mayRepeat(uint32_t index) const {
    const Node &node = site_.nodes[index];
    if (node.kind == Kind::Input)
      return node.identity != 0;
    return node.isConstant() ||
           (node.kind != Kind::Choice && !node.operands.empty() &&
            site_.operandsOf(index).size() == node.operands.size() &&
            all_of(node.operands, [&](uint32_t operand) { return mayRepeat(operand); }));
  }

  /// The variable is written more than once, so it must be a short float with no side effect.
  bool spellArithmetic(Span whole, const Node &variable, FormMatch &match) const {
    constexpr size_t longestText = 80;
    StringRef text = sources_.text(*variable.text);
    ValueType type = site_.typed[match.variable].type;
    bool isFloat =
        type == ValueType::Float || (type == ValueType::Double && site_.isNarrowed(match.variable));
    if (text.size() > longestText || !mayRepeat(match.variable) || !isFloat)
      return false;
    std::vector<std::string> parts;
    append_range(parts, map_range(split(match.form->toText, 'x'), std::mem_fn(&StringRef::str)));
    if (variable.kind == Kind::Arithmetic || variable.kind == Kind::Sign ||
        isCommaExpression(text) || text.contains('?'))
      for (size_t index = 1; index < parts.size(); ++index) {
        parts[index - 1] += "(";
        parts[index].insert(0, ")");
      }
    StringRef file = sources_.text(whole.file);
    StringRef before = file.take_front(whole.begin).rtrim();
    bool standsAlone =
        (StringRef("=(,").contains(before.take_back()) || before.ends_with("return")) &&
        StringRef(";,)").contains(file.substr(whole.end).ltrim().take_front());
    if (!standsAlone) {
      parts.front().insert(0, "(");
      parts.back() += ")";
    }
    match.edit.edits.push_back(Edit::rebuild(whole, *variable.text, std::move(parts)));
    return mayDrop(whole);
  }

  const PromotedSite &site_;
  const Sources &sources_;
  const PrecisionEditor &editor_;
  FormKinds kinds_;
  bool isFaulty_ = false;
};

} // namespace

FormMatches matchForms(const PromotedSite &site, uint32_t root, const PrecisionEditor &editor,
                       FormKinds kinds) {
  FormMatcher matcher(site, editor, kinds);
  matcher.visit(root);
  return std::move(matcher.matches);
}

} // namespace intrinsify
