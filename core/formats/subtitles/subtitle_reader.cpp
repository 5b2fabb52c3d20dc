#include "core/formats/subtitles/subtitle_reader.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/markup/character_data.h"
#include "core/formats/markup/emphases.h"
#include "core/text/lines.h"

#include <QRegularExpression>

namespace cw {
namespace {

constexpr bool isPartOfTime(char byte)
{
    return isAsciiDigit(byte) || byte == ':' || byte == ',' || byte == '.';
}

bool isCueNumber(std::string_view line)
{
    return !line.empty() && std::ranges::all_of(line, isAsciiDigit);
}

bool startsVttBlock(std::string_view line)
{
    return isOneOf(leadingRun(line, [](char byte) { return !isAsciiSpace(byte); }),
                   "NOTE STYLE REGION WEBVTT");
}

/// The lines of a file whose line ends may be mixed, without the white space at their edges.
class SubtitleLines
{
public:
    explicit SubtitleLines(std::string_view text)
        : m_text(text)
    {}

    bool atEnd() const { return m_offset >= m_text.size(); }

    ByteRange next()
    {
        const ByteOffset begin = std::min(m_offset, m_text.size());
        const std::string_view line =
            leadingRun(m_text.substr(begin), [](char byte) { return byte != '\r' && byte != '\n'; });
        const std::string_view rest = m_text.substr(begin + line.size());
        // A file that was converted twice has two returns before each line feed.
        const std::size_t lineEnd = rest.starts_with("\r\r\n") ? 3 : 1 + (rest.starts_with("\r\n") ? 1 : 0);
        m_offset = begin + line.size() + lineEnd;
        const ByteRange content = trimmedRange(line);
        return {begin + content.begin, begin + content.end};
    }

    std::string_view peek() const { return SubtitleLines(*this).next().of(m_text); }
    bool hasOnlyBlanksLeft() const { return atEnd() || isBlank(m_text.substr(m_offset)); }

private:
    std::string_view m_text;
    ByteOffset m_offset = 0;
};

/// Whether a line is another speaker's or a song's, and not where a long one was wrapped.
bool startsNewVoice(std::string_view rest)
{
    static const QRegularExpression start(
        uR"(\A(?:<[^<>]*>|\{[^{}]*\})*?(?:[-–—♪♫\[(]|<v[ .]|>>|&gt;&gt;|\p{Lu}[\p{Lu} ]+:))"_s);
    constexpr std::size_t reach = 100;
    return toQString(rest.substr(0, reach)).contains(start);
}

/// Makes a passage of the text of one cue.
class CueReader
{
public:
    CueReader(const SharedSource &source, Reading &reading)
        : m_text(source->text)
        , m_isVtt(source->dialect == MarkupDialect::Vtt)
        , m_source(source)
        , m_reading(reading)
        , m_passage(reading.passage())
    {}

    void read(ByteRange cue)
    {
        m_reading.startPassage(m_source);
        ByteOffset words = cue.begin;
        for (ByteOffset at = cue.begin; at < cue.end;) {
            const std::string_view rest = ByteRange{at, cue.end}.of(m_text);
            const std::size_t size = sizeOfMarkup(rest);
            if (size == 0) {
                ++at;
                continue;
            }
            m_passage.addCharacterData({words, at});
            addMarkup({at, at + size});
            words = at += size;
        }
        m_passage.addCharacterData({words, cue.end});
        for (; !m_open.empty(); m_open.pop_back())
            m_passage.closeWrapper(cue.end);
        m_reading.endPassage({.block = BlockKind::Cue, .label = m_speaker.empty() ? "" : m_speaker + ':'});
    }

private:
    static std::string nameOfTag(std::string_view tag)
    {
        std::string name(leadingRun(tag.substr(tag.starts_with("</") ? 2 : 1), isAsciiLetter));
        std::ranges::transform(name, name.begin(), toAsciiLower);
        return name;
    }

    /// What follows the tag's name and classes. Text copied from a web page has no-break spaces there.
    static std::string speakerOf(std::string_view voiceTag)
    {
        const QString words = toQString(voiceTag).chopped(1).simplified();
        return words.section(u' ', 1).toStdString();
    }

    /// Of the line break, tag or style code that the text starts with, or 0.
    std::size_t sizeOfMarkup(std::string_view text) const
    {
        constexpr std::size_t longestTag = 256;
        if (text[0] == '\r' || text[0] == '\n')
            return leadingRun(text, isAsciiSpace).size();
        const bool isCode = text.starts_with("{\\");
        if (text[0] != '<' && !isCode)
            return 0;
        const std::size_t end = text.substr(0, longestTag).find_first_of(isCode ? "}\r\n" : ">\r\n");
        if (end == std::string_view::npos || isAsciiSpace(text[end]))
            return 0;
        const std::string name = nameOfTag(text);
        const bool isTag = isOneOf(name, "i b u s font")
                           || (m_isVtt && (isAsciiDigit(text[1]) || isOneOf(name, "c v lang ruby rt")));
        return isCode || isTag ? end + 1 : 0;
    }

    void addMarkup(ByteRange range)
    {
        constexpr std::size_t deepestTag = 32;
        const std::string_view tag = range.of(m_text);
        const std::string name = tag[0] == '<' ? nameOfTag(tag) : std::string();
        if (isAsciiSpace(tag[0]) && m_reading.isTranslating() && !startsNewVoice(m_text.substr(range.end))) {
            m_passage.addSpelled(range, " ");
        } else if (isAsciiSpace(tag[0])) {
            m_passage.addLineBreak(range);
        } else if (tag.starts_with("</") && !m_open.empty() && m_open.back() == name) {
            m_open.pop_back();
            m_passage.closeWrapper(range.end);
        } else if (name.empty() || tag.starts_with("</") || m_open.size() >= deepestTag) {
            m_passage.addSilent(range, tag.starts_with("</"));
        } else {
            if (name == "v" && !m_hasVoice)
                m_speaker = speakerOf(tag);
            m_hasVoice = m_hasVoice || name == "v";
            m_open.push_back(name);
            // Automatic captions put a class without a name round each word.
            m_passage.openWrapper({.opening = range, .emphases = emphasesOfElement(name)}, range.begin,
                                  tag == "<c>" ? "" : tag);
        }
    }

    std::string_view m_text;
    bool m_isVtt;
    const SharedSource &m_source;
    Reading &m_reading;
    PassageBuilder &m_passage;
    std::vector<std::string> m_open;
    std::string m_speaker;
    bool m_hasVoice = false;
};

class SubtitleReader
{
public:
    SubtitleReader(const SharedSource &source, Reading &reading)
        : m_source(source)
        , m_reading(reading)
        , m_lines(source->text)
    {}

    Result<> run()
    {
        while (!m_lines.atEnd() && !m_reading.blocks().isHalted()) {
            const ByteRange line = m_lines.next();
            if (!line.empty())
                readLine(line);
            m_followsBlank = line.empty();
        }
        endCue();
        if (!m_hasTimes && !m_reading.blocks().isHalted())
            return failure(ErrorKind::Input,
                           Tr::tr("It has no cue times, so it is not subtitles; save it as plain text."));
        return {};
    }

private:
    void readLine(ByteRange range)
    {
        const std::string_view line = range.of(m_source->text);
        const bool isVtt = m_source->dialect == MarkupDialect::Vtt;
        QStringList &notices = m_reading.blocks().extraction().notices;
        if (isTimingLine(line)) {
            endCue();
            m_hasTimes = m_isInCue = true;
        } else if (namesNextCue(line) || (isVtt && m_followsBlank && startsVttBlock(line))) {
            endCue();
        } else if (m_followsBlank && m_cue && startsCutOffCue(line)) {
            endCue();
            notices.append(Tr::tr("The file is cut off in the times of its last cue."));
        } else if (m_isInCue) {
            m_cue = {m_cue ? m_cue->begin : range.begin, range.end};
        } else if (!isVtt && !isCueNumber(line) && notices.isEmpty()) {
            notices.append(
                Tr::tr("What stands above the first cue was not read, from “%1” on.").arg(excerpt(line, 40)));
        }
    }

    /// The blank line above a number is often missing, and there may be one too many below it.
    bool namesNextCue(std::string_view line) const
    {
        SubtitleLines ahead = m_lines;
        if (m_followsBlank && m_cue && isCueNumber(line) && ahead.peek().empty())
            ahead.next();
        const bool isName = m_source->dialect == MarkupDialect::Vtt ? m_followsBlank : isCueNumber(line);
        return isName && isTimingLine(ahead.peek());
    }

    bool startsCutOffCue(std::string_view line) const
    {
        SubtitleLines ahead = m_lines;
        const std::string_view times = isCueNumber(line) ? ahead.next().of(m_source->text) : line;
        return ahead.hasOnlyBlanksLeft() && std::ranges::all_of(times, [](char byte) {
                   return isPartOfTime(byte) || byte == ' ' || byte == '-';
               });
    }

    void endCue()
    {
        if (const std::optional<ByteRange> cue = std::exchange(m_cue, std::nullopt))
            CueReader(m_source, m_reading).read(*cue);
        m_isInCue = false;
    }

    const SharedSource &m_source;
    Reading &m_reading;
    SubtitleLines m_lines;
    std::optional<ByteRange> m_cue; ///< Its text so far.
    bool m_isInCue = false;
    bool m_hasTimes = false;
    bool m_followsBlank = true;
};

} // namespace

/// Players take any arrow, with or without spaces, and any number of digits. An arrow of one dash counts only
/// between full times, since "12:30 -> 13:00" may well be said.
bool isTimingLine(std::string_view line)
{
    const std::string_view start =
        leadingRun(line, [](char byte) { return isPartOfTime(byte) || isAsciiSpace(byte); });
    line.remove_prefix(start.size());
    const std::string_view dashes = leadingRun(line, [](char byte) { return byte == '-' || byte == ' '; });
    line.remove_prefix(dashes.size());
    const auto colons = std::ranges::count(start, ':');
    return line.starts_with('>') && colons >= (std::ranges::count(dashes, '-') >= 2 ? 1 : 2)
           && !dashes.empty();
}

Result<> readSubtitles(const SharedSource &source, Reading &reading)
{
    return SubtitleReader(source, reading).run();
}

} // namespace cw
