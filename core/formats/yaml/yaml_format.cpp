#include "core/formats/yaml/yaml_format.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/catalogue/catalogue_format.h"
#include "core/formats/catalogue/keyed_strings.h"
#include "core/formats/source_code/source_blocks.h"

#include <QLocale>
#include <QRegularExpression>

#include <nlohmann/json.hpp>
#include <yaml.h>

namespace cw {
namespace {

class YamlStringFinder
{
public:
    explicit YamlStringFinder(std::string_view file)
        : m_file(file)
    {
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const unsigned char *>(file.data()),
                                     file.size());
    }

    Q_DISABLE_COPY_MOVE(YamlStringFinder)
    ~YamlStringFinder() { yaml_parser_delete(&m_parser); }

    Result<> run(const ReadOptions &options)
    {
        for (bool hasEnded = false; !hasEnded && !options.stop.stop_requested();) {
            yaml_event_t event;
            if (yaml_parser_parse(&m_parser, &event) == 0)
                return failure(ErrorKind::Input, Tr::tr("Its YAML is damaged in line %1; mend it there.")
                                                     .arg(m_parser.problem_mark.line + 1));
            take(event);
            hasEnded = event.type == YAML_STREAM_END_EVENT;
            yaml_event_delete(&event);
            if (std::cmp_greater(m_open.size() - 1, options.maxNesting))
                return tl::unexpected<Error>(TreeBuilder::nestsTooDeeply(options));
        }
        return {};
    }

    std::vector<KeyedString> strings;
    std::vector<ByteRange> topKeys;

private:
    struct Collection
    {
        KeyedString current;
        bool isMapping = false;
        bool awaitsKey = true;
    };

    /// The library counts characters.
    ByteOffset offsetOf(const yaml_mark_t &mark)
    {
        for (; m_character < mark.index && m_offset < m_file.size(); ++m_character)
            nextCodePoint(m_file, m_offset);
        return m_offset;
    }

    void take(const yaml_event_t &event)
    {
        if (event.type == YAML_MAPPING_END_EVENT || event.type == YAML_SEQUENCE_END_EVENT) {
            m_open.pop_back();
            return;
        }
        const bool isMapping = event.type == YAML_MAPPING_START_EVENT;
        const bool isCollection = isMapping || event.type == YAML_SEQUENCE_START_EVENT;
        if (!isCollection && event.type != YAML_SCALAR_EVENT && event.type != YAML_ALIAS_EVENT)
            return;
        Collection &open = m_open.back();
        const bool isKey = open.isMapping && std::exchange(open.awaitsKey, !open.awaitsKey);
        const KeyedString &current = open.current;
        if (isCollection)
            m_open.push_back({{isMapping ? pathBelow(current.path, current.key) : current.path,
                               pathBelow({}, current.key), ++m_collections},
                              isMapping});
        else if (event.type == YAML_SCALAR_EVENT)
            takeScalar(event, isKey);
    }

    void takeScalar(const yaml_event_t &event, bool isKey)
    {
        static const QRegularExpression anchor(uR"(\A&\S+\s+)"_s);
        static const QRegularExpression otherType(uR"(\A(?:yes|no|on|off|y|n|true|false|null|:\w+)\z)"_s,
                                                  QRegularExpression::CaseInsensitiveOption);
        const auto &scalar = event.data.scalar;
        const ByteOffset begin = offsetOf(event.start_mark);
        ByteRange range = trimmedIn(m_file, {begin, offsetOf(event.end_mark)});
        if (scalar.anchor)
            range.begin += anchor.match(toQString(range.of(m_file))).captured().toUtf8().size();
        std::string value(scalar.value, scalar.value + scalar.length);
        KeyedString &current = m_open.back().current;
        if (isKey) {
            current.key = std::move(value);
            current.keyRange = range;
            if (m_open.size() == 2)
                topKeys.push_back(range);
        } else if (!scalar.tag
                   && (scalar.style != YAML_PLAIN_SCALAR_STYLE || !toQString(value).contains(otherType))) {
            strings.push_back(
                {current.path, current.key, current.parent, current.keyRange, range, std::move(value)});
        }
    }

    std::string_view m_file;
    yaml_parser_t m_parser{};
    std::vector<Collection> m_open{1};
    std::size_t m_collections = 0;
    std::size_t m_character = 0;
    ByteOffset m_offset = 0;
};

/// Rails puts all of a catalogue under its language.
bool namesLanguage(std::string_view key)
{
    static const QRegularExpression tag(uR"(\A["']?([a-z]{2})(?:[-_](?:[A-Z]{2}|[A-Z][a-z]{3}))?["']?\z)"_s);
    return QLocale::codeToLanguage(tag.match(toQString(key)).captured(1)) != QLocale::AnyLanguage;
}

class YamlFormat final : public CatalogueFormat
{
public:
    YamlFormat()
        : CatalogueFormat(yamlFormat, "yaml yml"_L1)
    {}

    QString label() const override { return Tr::tr("YAML"); }

    bool canQuoteOthers() const override { return true; }

protected:
    Result<> walk(std::string_view file, CataloguePass &catalogue) const override
    {
        // A string of JSON is one of YAML too, in any place.
        const auto quoted = [](std::string_view text) { return toJsonText(text); };
        YamlStringFinder finder(file);
        return finder.run(catalogue.options()).map([&] {
            addKeyedStrings(finder.strings, file, quoted, catalogue);
            const std::string language = catalogue.language().toStdString();
            if (finder.topKeys.size() == 1 && namesLanguage(finder.topKeys.front().of(file))
                && !language.empty())
                catalogue.changes().replace(finder.topKeys.front(),
                                            language == "no" ? quoted(language) : language);
        });
    }

    void findStructure(Document &document, BlockBuilder &blocks) const override
    {
        findSourceBlocks(document.text, document.form.lineEnd, blocks);
    }
};

} // namespace

std::unique_ptr<const Format> makeYamlFormat()
{
    return std::make_unique<YamlFormat>();
}

} // namespace cw
