#include "core/input/text/decoder.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <utility>

#include "core/input/text/symbols.hpp"

namespace dedoku::input {
namespace {

bool is_ascii(std::string_view bytes) {
  std::uint64_t seen = 0;
  for (; bytes.size() >= sizeof seen; bytes.remove_prefix(sizeof seen)) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes.data(), sizeof word);
    seen |= word;
  }
  for (const unsigned char byte : bytes) seen |= byte;
  return (seen & 0x8080808080808080) == 0;
}

void replace_unicode_line_ends(std::string& text, std::size_t from) {
  std::string_view rest = std::string_view(text).substr(from);
  // Each of them starts with one of these bytes.
  if (rest.find('\xC2') == nowhere && rest.find("\xE2\x80") == nowhere) return;
  std::string replaced;
  while (!rest.empty()) {
    const bool is_end =
        rest.starts_with("\u0085") || rest.starts_with("\u2028") || rest.starts_with("\u2029");
    replaced += is_end ? '\n' : rest[0];
    rest.remove_prefix(is_end ? character_at(rest, 0).size() : 1);
  }
  text.replace(from, nowhere, replaced);
}

}  // namespace

void Decoder::decode(std::string_view& bytes, bool is_last, std::string& out) {
  if (is_at_start_) {
    constexpr std::size_t longest_mark = 4;
    if (bytes.size() < longest_mark && !is_last) return;
    is_at_start_ = false;
    if (const auto marked = encoding::encoding_by_mark(bytes); !marked.empty()) name_ = marked;
  }
  // ASCII is UTF-8 already, and converting it would slow down the large collections.
  if (name_ == "UTF-8" && is_ascii(bytes)) {
    out += std::exchange(bytes, {});
    return;
  }
  if (!converter_) converter_.emplace(name_);
  converter_->convert(bytes, is_last, out);
}

void Decoder::unify_line_ends(std::string& out, std::size_t from) {
  if (from == out.size()) return;
  std::size_t read = from + (after_return_ && out[from] == '\n' ? 1 : 0);
  std::size_t written = from;
  after_return_ = out.back() == '\r';
  while (read < out.size()) {
    const std::size_t end = std::min(out.find('\r', read), out.size());
    if (read != written) std::memmove(&out[written], &out[read], end - read);
    written += end - read;
    if (end == out.size()) break;
    read = end + (out[end + 1] == '\n' ? 2 : 1);
    out[written++] = '\n';
  }
  out.resize(written);
}

void Decoder::append(std::string_view block, bool is_last, std::string& out) {
  if (!held_.empty()) block = held_.append(block);
  const std::size_t from = out.size();
  decode(block, is_last, out);
  held_ = std::string(block);
  replace_unicode_line_ends(out, from);
  unify_line_ends(out, from);
}

}  // namespace dedoku::input
