#include "edit/edit_set.h"

#include "edit/token_boundary.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

bool encloses(const Edit &outer, const Edit &inner) {
  return outer.keepsText() && outer.kept.contains(inner.span);
}

bool areCompatible(const Edit &left, const Edit &right) {
  return left.span.end <= right.span.begin || right.span.end <= left.span.begin ||
         encloses(left, right) || encloses(right, left);
}

SmallVector<Span, 4> boundariesOf(const Edit &edit) {
  SmallVector<Span, 4> places = {edit.span.front(), edit.span.back()};
  if (edit.keepsText())
    places.append({edit.kept.front(), edit.kept.back()});
  return places;
}

void appendApart(std::string &text, StringRef more) {
  text += wouldJoin(text, more) ? " " : "";
  text += more;
}

/// Adds the spaces that keep tokens apart, to sorted replacements within `region`.
void separate(MutableArrayRef<Replacement> replacements, Span region, const Sources &sources) {
  constexpr size_t longestToken = 64;
  std::string before;
  uint32_t done = region.begin;
  for (auto [index, each] : enumerate(replacements)) {
    before += sources.text({region.file, done, each.span.begin}).take_back(longestToken);
    done = each.span.end;
    if (wouldJoin(before, each.text))
      each.text.insert(0, " ");
    before += each.text;
    before.erase(0, before.size() - std::min<size_t>(before.size(), longestToken));
    uint32_t next =
        index + 1 < replacements.size() ? replacements[index + 1].span.begin : region.end;
    if (wouldJoin(before, sources.text({region.file, done, next}))) {
      each.text += ' ';
      before += ' ';
    }
  }
}

/// Turns edits into replacements. Each edit must come before those that it encloses.
class Renderer {
public:
  Renderer(ArrayRef<const Edit *> edits, const Sources &sources)
      : pending_(edits), sources_(sources) {}

  EditSet::Rendering run() {
    while (!pending_.empty()) {
      uint32_t file = pending_.front()->span.file;
      size_t first = result_.replacements.size();
      while (!pending_.empty() && pending_.front()->span.file == file)
        renderNext(result_.replacements);
      separate(MutableArrayRef(result_.replacements).drop_front(first),
               {file, 0, uint32_t(sources_.text(file).size())}, sources_);
    }
    return std::move(result_);
  }

private:
  void renderNext(std::vector<Replacement> &out) {
    const Edit &edit = *pending_.consume_front();
    if (edit.isWrap) {
      emit({edit.span.front(), edit.parts.front()}, edit, out);
      renderInside(edit, out);
      return emit({edit.span.back(), edit.parts.back()}, edit, out);
    }
    ArrayRef<const Edit *> following = pending_;
    std::string text = edit.parts.front();
    if (edit.keepsText()) {
      std::vector<Replacement> inner;
      renderInside(edit, inner);
      separate(inner, edit.kept, sources_);
      std::string kept = applyReplacements(sources_.text(edit.kept), inner, edit.kept.begin);
      for (const std::string &part : drop_begin(edit.parts)) {
        appendApart(text, kept);
        appendApart(text, part);
      }
    }
    emit({edit.span, std::move(text)}, edit, out);
    for (const Edit *inner : following.drop_back(pending_.size()))
      result_.carriers[*inner] = {out.size() - 1};
  }

  void renderInside(const Edit &outer, std::vector<Replacement> &out) {
    while (!pending_.empty() && encloses(outer, *pending_.front()) &&
           pending_.front()->span != outer.kept.back())
      renderNext(out);
  }

  /// Insertions at one place become one, since whoever applies them would not know their order.
  void emit(Replacement replacement, const Edit &edit, std::vector<Replacement> &out) {
    if (!out.empty() && out.back().span == replacement.span)
      appendApart(out.back().text, replacement.text);
    else
      out.push_back(std::move(replacement));
    result_.carriers[edit].push_back(out.size() - 1);
  }

  ArrayRef<const Edit *> pending_;
  const Sources &sources_;
  EditSet::Rendering result_;
};

} // namespace

std::vector<const EditSet::Entry *> EditSet::near(Span span) const {
  // An edit may drop all of `span`. The last boundary before is then one of its own.
  auto first = boundaries_.lower_bound(span.front());
  if (first != boundaries_.begin() && std::prev(first)->first.file == span.file)
    first = boundaries_.lower_bound(std::prev(first)->first);
  return {std::from_range,
          make_second_range(make_range(first, boundaries_.upper_bound(span.back())))};
}

void EditSet::insert(const Edit &edit) {
  const Entry &entry = *edits_.emplace(edit, added_++).first;
  for (Span place : boundariesOf(edit))
    boundaries_.emplace(place, &entry);
}

void EditSet::erase(const Edit &edit) {
  auto entry = edits_.find(edit);
  for (Span place : boundariesOf(edit))
    boundaries_.erase(std::find_if(boundaries_.lower_bound(place), boundaries_.end(),
                                   [&](const auto &each) { return each.second == &*entry; }));
  edits_.erase(entry);
}

bool EditSet::add(ArrayRef<Edit> edits) {
  SmallVector<const Edit *> taken;
  for (const Edit &edit : edits) {
    if (edits_.contains(edit))
      continue;
    if (!all_of(near(edit.span),
                [&](const Entry *other) { return areCompatible(edit, other->first); })) {
      for (const Edit *each : taken)
        erase(*each);
      return false;
    }
    insert(edit);
    taken.push_back(&edit);
  }
  return true;
}

bool EditSet::supersede(const Edit &edit) {
  std::optional<Edit> earlier;
  for (const Entry *entry : near(edit.span))
    if (const Edit &other = entry->first; !other.keepsText() && !other.span.empty() &&
                                          edit.span.contains(other.span) &&
                                          other.span.end == edit.span.end)
      earlier = other;
  if (earlier)
    erase(*earlier);
  if (add(edit))
    return true;
  if (earlier)
    insert(*earlier);
  return false;
}

EditSet::Rendering EditSet::render(const Sources &sources) const {
  // At one place come the edits that keep the text there, outermost first, and then insertions.
  auto rank = [](const Entry *entry) {
    const auto &[edit, order] = *entry;
    bool keepsStart = edit.keepsText() && edit.kept.begin == edit.span.begin;
    return keepsStart ? std::tuple(edit.span.front(), 0, ~edit.span.end, ~edit.kept.end, ~order)
                      : std::tuple(edit.span.front(), 1, edit.span.end, 0U, order);
  };
  std::vector<const Entry *> entries(std::from_range, make_pointer_range(edits_));
  std::ranges::sort(entries, {}, rank);
  std::vector<const Edit *> sorted(
      std::from_range, map_range(entries, [](const Entry *each) { return &each->first; }));
  return Renderer(sorted, sources).run();
}

} // namespace intrinsify
