#include "support.hpp"

namespace dedoku::test {
namespace {

/// A sound plugin with one technique and one option, for each test to spoil.
class Declarations : public testing::Test {
 protected:
  PluginInfo describe() { return describe_plugin(&plugin, "p.so"); }

  /// The error while `field` has that value.
  template <class Field, class Value>
  std::string with(Field& field, Value value) {
    const Field sound = std::exchange(field, static_cast<Field>(value));
    std::string error = error_of<PluginError>([&] { describe(); });
    field = sound;
    return error;
  }

  std::array<const char*, 2> choices{"rows", "columns"};
  dedoku_option option{sizeof option, DEDOKU_OPTION_INTEGER, 3, 1, 5, "depth",
                       "How deep.",   choices.data(),        2};
  std::array<const dedoku_option*, 2> options{&option, &option};
  dedoku_technique technique = [&] {
    dedoku_technique result = declared("t");
    result.options = options.data();
    result.option_count = 1;
    return result;
  }();
  std::array<const dedoku_technique*, 2> techniques{&technique, &technique};
  dedoku_plugin plugin{sizeof plugin, DEDOKU_ABI_VERSION, 0, 0, "p", "1", techniques.data(), 1};
};

TEST_F(Declarations, AreCopiedAndUnknownOptionalFlagsIgnored) {
  technique.required_flags = DEDOKU_TECHNIQUE_GUESSES;
  technique.optional_flags = plugin.optional_flags = 0x80;
  const TechniquePtr entry = describe().techniques.at(0);
  EXPECT_EQ(entry->name, "t");
  EXPECT_EQ(entry->plugin, "p");
  EXPECT_EQ(entry->self, &technique);
  EXPECT_TRUE(entry->guesses);
  EXPECT_FALSE(entry->assumes_unique);
  EXPECT_EQ(entry->options.at(0).maximum, 5);
}

TEST_F(Declarations, OfAPluginAreChecked) {
  EXPECT_EQ(error_of<PluginError>([] { describe_plugin(nullptr, "p.so"); }),
            "p.so: the plugin's description is a null pointer");
  EXPECT_THAT(with(plugin.size, 16), HasSubstr("gives its size as 16 bytes; the least is 48"));
  EXPECT_THAT(with(plugin.abi_version, 0), HasSubstr("its ABI version is 0"));
  EXPECT_THAT(with(plugin.required_flags, 2), HasSubstr("unknown required flags 0x2"));
  EXPECT_EQ(with(plugin.name, nullptr), "p.so: the plugin's name is missing");
  EXPECT_EQ(with(plugin.techniques, nullptr), "p.so: its list of techniques is a null pointer");
  EXPECT_EQ(with(plugin.technique_count, 2), "p.so: it offers the technique 't' twice");
  EXPECT_THAT(with(plugin.technique_count, 5000), HasSubstr("5000 techniques; the most is 4096"));
}

TEST_F(Declarations, OfATechniqueAreChecked) {
  EXPECT_EQ(with(techniques[0], nullptr), "p.so: a technique is a null pointer");
  EXPECT_THAT(with(technique.size, 0), HasSubstr("a technique gives its size as 0 bytes"));
  EXPECT_EQ(with(technique.id, ""), "p.so: a technique's id is missing");
  EXPECT_THAT(with(technique.id, "X_Wing"), HasSubstr("'X_Wing': an id has only lower-case"));
  EXPECT_THAT(with(technique.required_flags, 5), HasSubstr("unknown required flags 0x4"));
  EXPECT_EQ(with(technique.find, nullptr), "p.so: technique 't': it has no find function");
  EXPECT_THAT(with(technique.difficulty, -1), HasSubstr("its difficulty, -1 hundredths, is not"));
  EXPECT_THAT(with(technique.options, nullptr), HasSubstr("its list of options is a null pointer"));
  EXPECT_THAT(with(technique.option_count, 2), HasSubstr("the option 'depth' twice"));
}

TEST_F(Declarations, OfVariantsAreReadOnlyWithinTheSize) {
  technique.variants = choices.data();
  technique.variant_count = 2;
  EXPECT_THAT(describe().techniques.at(0)->variants, testing::ElementsAre("rows", "columns"));
  EXPECT_THAT(with(technique.variants, nullptr), HasSubstr("list of variants is a null pointer"));
  EXPECT_THAT(with(choices[1], ""), HasSubstr("a variant's name is missing"));
  technique.size = offsetof(dedoku_technique, variants);
  EXPECT_THAT(describe().techniques.at(0)->variants, testing::IsEmpty());
}

TEST_F(Declarations, OfAnOptionAreChecked) {
  EXPECT_EQ(with(option.default_value, 6),
            "p.so: technique 't': option 'depth': its default, 6, is not from 1 to 5");
  EXPECT_THAT(with(option.minimum, 9), HasSubstr("its minimum, 9, is above its maximum, 5"));
  EXPECT_THAT(with(option.name, nullptr), HasSubstr("an option's name is missing"));
  EXPECT_THAT(with(option.type, 9), HasSubstr("its type, 9, is unknown"));
  EXPECT_THAT(with(option.type, DEDOKU_OPTION_BOOLEAN), HasSubstr("3, is not from 0 to 1"));
  EXPECT_THAT(with(option.type, DEDOKU_OPTION_CHOICE), HasSubstr("3, is not from 0 to 1"));
  option.type = DEDOKU_OPTION_CHOICES;
  EXPECT_THAT(with(option.default_value, 4), HasSubstr("4, is not from 0 to 3"));
  EXPECT_THAT(with(option.choice_count, 0), HasSubstr("it has no choices"));
  EXPECT_THAT(with(option.choice_count, 64), HasSubstr("64 choices; the most is 63"));
  EXPECT_THAT(with(choices[1], "rows"), HasSubstr("the choice 'rows' twice"));
  EXPECT_THAT(with(choices[1], nullptr), HasSubstr("a choice's name is missing"));
}

}  // namespace
}  // namespace dedoku::test
