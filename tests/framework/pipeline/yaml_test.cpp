// How a config's text is read: encodings, the slips that yaml-cpp lets through, and the limits.
#include <fmt/format.h>

#include <random>

#include "support.hpp"

namespace dedoku::test {
namespace {

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

TEST(Yaml, EveryEditorsFormGivesTheSameResult) {
  const std::u16string wide = u"name: é€😀\r\nstages:\r\n- use: [alpha]\r\n";
  for (const std::string& text : std::vector<std::string>{
           "name: é€😀\nstages:\n- use: [alpha]", "name: é€😀\r\nstages:\r\n- use: [alpha]\r\n",
           "name: é€😀\rstages:\r- use: [alpha]\r", "\uFEFFname: é€😀\nstages:\n- use: [alpha]",
           "name:\té€😀 \t\n\t\n\t# note\nstages:  \n-\tuse: [alpha]\t# note\n",
           "---\nname: 'é€😀'\nstages: [{use: [\"alpha\"]}]\n...\n", utf16(wide, false),
           utf16(wide, true), utf16(u"\uFEFF" + wide, false), utf16(u"\uFEFF" + wide, true)}) {
    const Pipeline pipeline = from_text(text);
    EXPECT_EQ(pipeline.name, "é€😀");
    EXPECT_EQ(outline(pipeline), "stage-1[alpha] >stage-1 |none\n");
  }
}

TEST(Yaml, ColumnsCountCharacters) {
  EXPECT_THAT(text_error("\uFEFF{name: é€, oops: 1}"), StartsWith("p.yaml:1:12: unknown key"));
  EXPECT_THAT(text_error(utf16(u"\uFEFF#é\r\n\r\noops: 1", false)),
              StartsWith("p.yaml:3:1: unknown"));
}

TEST(Yaml, LongTextMayRunOverSeveralLines) {
  for (const std::string text :
       {"'a -\n  b'", "\"a\n  - b\"", "a\n  - b", ">\n  a\n  - b", "&d 'a - b'"}) {
    EXPECT_EQ(from_text("description: " + text + "\nstages: [use: []]").description, "a - b");
  }
  EXPECT_EQ(from_text("name: 'it''s'\ndescription: \"\\\"\"\nstages: [use: []]").name, "it's");
}

TEST(Yaml, AliasesAreExpanded) {
  EXPECT_EQ(
      outline(from_text("stages:\n- {name: a, use: &both [alpha, beta]}\n- {name: b, use: *both}")),
      "a[alpha beta] >a |b\nb[alpha beta] >a |none\n");
}

TEST(Yaml, EachSlipIsNamed) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"name: a\nname: b", "2:1: repeated key 'name'; it is also on line 1"},
      {"name: a\n---\nname: b", "2:1: a second document"},
      {"  name: a\nstages: []", "1:3: the first line is indented further than line 2"},
      {"{name: a} b", "1:11: stray text"},
      {",", "1:1: stray text"},
      {"name: \"a\nstages: []\n", "1:7: this quote is not closed"},
      {"name: 'a\ncleanup: [] # it'\nstages: []", "1:7: this quote is not closed"},
      {"name: \"a\ndescription: \"b\"\nstages: []", "1:7: this quote is not closed"},
      {"stages:\n- <<: {use: []}", "2:3: merge keys ('<<') are not supported"},
      {"cleanup:\n  - alpha\n    - beta", "3:5: this list item is indented too far"},
      {"cleanup:\n  - plugin: wings\n     - beta", "3:6: this list item is indented too far"},
      {"cleanup:\n  - alpha\n  -\n\n  - beta", "3:3: this item must be a name, but is empty"},
      {"stages:\n \t- use: []", "2:2: a tab cannot indent YAML"},
      {"stages:\n\u00A0- use: []", "2:1: a no-break space"},
      {"name: caf\xE9\n", "1:10: this is not UTF-8 or UTF-16 text"},
      {utf16(u"a: b", false) + "x", "1:5: this is not UTF-8 or UTF-16 text"},
      {std::string("name: \0", 7), "1:7: control character U+0000"},
      {"cleanup: [alpha\nstages: []", "1:10: this '[' is not closed"},
      {"stages:\n- {use: []\n", "2:3: this '{' is not closed"},
      {"name: a\n  stages: []", "2:9: bad YAML: illegal map value; check the indentation"},
      {"name: *a", "1:7: bad YAML: the referenced anchor is not defined"},
      {"name: !!str a", "1:7: YAML tags are not supported"},
      {"[a]: b", "1:1: a key must be a plain name"},
      {"stages: &a [*a]", "1:13: this alias lies inside its own anchor"},
      {"name: a\ncleanup:\n\nstages: []",
       "2:1: 'cleanup' must be a list, such as [], but is empty"},
      {std::string(40, '[') + std::string(40, ']'),
       "1:33: nested deeper than the limit of 32 levels"},
      {std::string(300'000, '#'), "1:1: the config is larger than the limit of 256 KiB"}};
  for (const auto& [yaml, error] : cases)
    EXPECT_THAT(text_error(yaml), StartsWith("p.yaml:" + error));
}

TEST(Yaml, AliasesCannotMultiplyWithoutBound) {
  std::string yaml = "a: &a [x, x, x, x]\n";
  for (char name = 'b'; name <= 'z'; ++name) {
    yaml += fmt::format("{0}: &{0} [*{1}, *{1}, *{1}]\n", name, static_cast<char>(name - 1));
  }
  EXPECT_THAT(text_error(yaml), HasSubstr("aliases expand beyond the limit"));
  EXPECT_THAT(text_error("a: &a " + std::string(100'000, 'x') + "\nb: [*a, *a, *a]"),
              StartsWith("p.yaml:2:13: aliases expand beyond the limit"));
}

TEST(Yaml, ADamagedConfigLoadsOrGetsAPlacedError) {
  const std::string sound =
      "name: 'n'\ncleanup: &c [alpha]\nstages:\n  - name: a\n    use:\n      - beta\n"
      "      - {technique: tuned, options: {covers: [rows]}}\n  - use: *c\n    fallback: none\n";
  const std::string marks = "\n\t :-,[]{}'\"&*!|>#%?\\a0";
  std::mt19937 random(1);
  for (int trial = 0; trial < 1000; ++trial) {
    std::string yaml = sound;
    for (int edit = 0; edit <= trial % 3; ++edit) {
      const std::size_t at = random() % yaml.size();
      const std::size_t removed = random() % 3;
      yaml.replace(at, removed, 1, marks[random() % marks.size()]);
    }
    const std::string error = text_error(yaml);
    EXPECT_TRUE(error == "(no error)" || error.starts_with("p.yaml:")) << yaml << error;
  }
}

}  // namespace
}  // namespace dedoku::test
