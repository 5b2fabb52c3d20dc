#include "core/formats/subtitles/subtitles_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/document/extraction.h"
#include "core/formats/markup/markup_format.h"
#include "core/formats/subtitles/cue_serializer.h"
#include "core/formats/subtitles/subtitle_reader.h"
#include "core/text/lines.h"

#include <QRegularExpression>

namespace cw {
namespace {

Result<> readCues(std::string_view file, MarkupDialect dialect, Reading &reading)
{
    return readSubtitles(
        std::make_shared<const Source>(Source{.text = std::string(file), .dialect = dialect}), reading);
}

class SubtitleFormat : public MarkupFormat
{
public:
    using MarkupFormat::MarkupFormat;

    std::unique_ptr<Serializer> serializerFor(const Source &source, std::string encoding) const override
    {
        return std::make_unique<CueSerializer>(source, std::move(encoding));
    }

    std::optional<Millis> durationOf(const Document &document, const TextUnit &unit) const override
    {
        static const QRegularExpression times(
            uR"((\d\d):(\d\d[,.]\d+) *--> *(?:\d+:)?(\d\d):(\d\d[,.]\d+))"_s);
        constexpr std::size_t reach = 24;
        const std::string_view file = document.extraction->file;
        const std::size_t arrow = file.rfind("-->", unit.locator.offset);
        if (arrow == std::string_view::npos)
            return std::nullopt;
        const auto found = times.match(
            QString::fromLatin1(QByteArrayView(file.substr(arrow - std::min(arrow, reach), 2 * reach))));
        const auto secondsAt = [&found](int group) {
            return 60 * found.captured(group).toInt()
                   + found.captured(group + 1).replace(u',', u'.').toDouble();
        };

        // The hours are left aside, since no cue lasts one.
        constexpr double hour = 3600;
        return found.hasMatch()
                   ? std::optional(
                         Millis(std::llround(1000 * std::fmod(secondsAt(3) - secondsAt(1) + hour, hour))))
                   : std::nullopt;
    }
};

class SrtFormat final : public SubtitleFormat
{
public:
    SrtFormat()
        : SubtitleFormat(srtFormat, "srt"_L1)
    {}

    QString label() const override { return Tr::tr("SRT subtitles"); }

    bool hasSignature(const FileSample &file) const override
    {
        const std::string_view text = trimmed(file.content);
        // Compiling the expression takes longer than reading most files.
        if (leadingRun(text, isAsciiDigit).empty())
            return false;
        static const QRegularExpression firstCue(uR"(\A\d+\s+\d+:\d\d:\d\d[,.]\d+ *--> *\d+:\d\d)"_s);
        return firstCue.match(toQString(text.substr(0, 4096))).hasMatch();
    }

    Result<> readPassages(std::string_view file, Reading &reading) const override
    {
        return readCues(file, MarkupDialect::Srt, reading);
    }
};

class VttFormat final : public SubtitleFormat
{
public:
    VttFormat()
        : SubtitleFormat(vttFormat, "vtt"_L1)
    {}

    QString label() const override { return Tr::tr("WebVTT subtitles"); }

    bool hasSignature(const FileSample &file) const override
    {
        const std::string_view text = trimmed(file.content);
        constexpr std::string_view signature = "WEBVTT";
        return text.starts_with(signature) && (text == signature || isAsciiSpace(text[signature.size()]));
    }

    Result<> readPassages(std::string_view file, Reading &reading) const override
    {
        return readCues(file, MarkupDialect::Vtt, reading);
    }
};

} // namespace

std::unique_ptr<const Format> makeSrtFormat()
{
    return std::make_unique<SrtFormat>();
}

std::unique_ptr<const Format> makeVttFormat()
{
    return std::make_unique<VttFormat>();
}

} // namespace cw
