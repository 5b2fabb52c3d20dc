#include "core/formats/substation/substation_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/catalogue/catalogue_format.h"
#include "core/text/text_measures.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// The format has no escapes, so an invisible word joiner or a like sign keeps words from being codes.
std::string escapedDialogue(std::string_view words)
{
    return toQString(words)
        .replace(u'\\', u"\\\u2060"_s)
        .replace(u'{', u'(')
        .replace(u'}', u')')
        .replace(u'\n', uR"(\N)"_s)
        .toStdString();
}

Phrase dialogueOf(std::string_view text)
{
    // A drawing is one piece with the codes that start and end it.
    static const QRegularExpression piece(
        uR"(\{[^{}]*\\p[1-9][^{}]*\}.*?(?:\\p0[^{}]*\}|\z)|\{[^{}]*\}|\\[Nnh]|[^{\\]+|.)"_s);
    static const QRegularExpression style(uR"(\A\{\\([ibus])([01])\}\z)"_s);

    Phrase message;

    for (const QRegularExpressionMatch &match : piece.globalMatch(toQString(text))) {
        const std::string own = match.captured().toStdString();
        const bool isCode = own.size() > 1 && own.starts_with('{');

        if (const auto change = style.match(match.captured()); change.captured(2) == u'1')
            message.open(change.captured(1).toStdString(), {}, own);
        else if (change.hasMatch())
            message.close(change.captured(1).toStdString(), {}, own);
        else if (isCode)
            message.addCode({}, own);
        else if (own.size() == 2 && own.starts_with('\\'))
            message.addCode(own == "\\N" ? "\n" : " ", own);
        else
            message.addWords(own);
    }
    return message;
}

class SubstationFormat final : public CatalogueFormat
{
public:
    SubstationFormat()
        : CatalogueFormat(substationFormat, "ass ssa"_L1)
    {}

    QString label() const override { return Tr::tr("SubStation subtitles"); }

    bool dependsOnLanguages() const override { return false; }

    bool hasSignature(const FileSample &file) const override
    {
        return trimmed(file.content).starts_with("[Script Info]");
    }

    std::optional<Millis> durationOf(const Document &document, const TextUnit &unit) const override
    {
        static const QRegularExpression times(uR"((\d+):(\d\d):([\d.]+) *, *(\d+):(\d\d):([\d.]+))"_s);
        constexpr std::size_t reach = 80;
        const auto found = times.match(
            toQString(std::string_view(document.extraction->file).substr(unit.locator.offset, reach)));
        const auto secondsAt = [&found](int group) {
            return 3600.0 * found.captured(group).toInt() + 60 * found.captured(group + 1).toInt()
                   + found.captured(group + 2).toDouble();
        };
        return found.hasMatch()
                   ? std::optional(
                         Millis(std::llround(1000 * std::clamp(secondsAt(4) - secondsAt(1), 0.0, 3600.0))))
                   : std::nullopt;
    }

protected:
    std::string bilingualSeparator() const override { return "\n"; }

    Result<> walk(std::string_view file, CataloguePass &catalogue) const override
    {
        QStringList fields = u"layer,start,end,style,name,marginl,marginr,marginv,effect,text"_s.split(u',');
        for (const ByteRange range : linesOf(file)) {
            const std::string_view line = range.of(file);
            if (line.starts_with("Format:") && line.ends_with("Text"))
                fields = toQString(line.substr(line.find(':') + 1)).toLower().remove(u' ').split(u',');
            else if (line.starts_with("Dialogue:") && !catalogue.blocks().isHalted())
                addDialogue(file, range, fields, catalogue);
        }
        return {};
    }

private:
    /// The text is the last field, and may have commas.
    static void addDialogue(std::string_view file, ByteRange line, const QStringList &fields,
                            CataloguePass &catalogue)
    {
        MessagePlace place{.offset = line.begin, .escape = escapedDialogue, .kind = BlockKind::Cue};
        for (qsizetype field = 0; field + 1 < fields.size(); ++field) {
            const std::size_t comma = line.of(file).find(',');
            if (comma == std::string_view::npos)
                return;
            if (const std::string_view value = trimmed(line.of(file).substr(0, comma));
                fields[field] == "name"_L1 && !value.empty())
                place.label = std::string(value) + ':';
            line.begin += comma + 1;
        }
        if (const auto text = catalogue.add(dialogueOf(line.of(file)), place))
            catalogue.changes().replace(line, *text);
    }
};

} // namespace

std::unique_ptr<const Format> makeSubstationFormat()
{
    return std::make_unique<SubstationFormat>();
}

} // namespace cw
