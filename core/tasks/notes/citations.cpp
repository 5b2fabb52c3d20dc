#include "core/tasks/notes/citations.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace cw {

std::vector<Citation> citationsIn(std::string_view text)
{
    constexpr int widestSpan = 500;
    static const QRegularExpression citation(
        uR"(([\[(]chunks? ?\d(?:[\d ,;&–-]|and|chunks?)*+[\])])(?:,? ?(?1))*+)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression span(uR"((\d{1,7})(?: ?[–-] ?(\d{1,7}))?)"_s);
    const QString whole = toQString(text);
    std::vector<Citation> citations;
    ByteOffset offset = 0;
    qsizetype position = 0;
    for (const QRegularExpressionMatch &match : citation.globalMatch(whole)) {
        const ByteOffset begin =
            offset + QStringView(whole).sliced(position, match.capturedStart() - position).toUtf8().size();
        offset = begin + match.capturedView().toUtf8().size();
        position = match.capturedEnd();
        std::vector<int> chunks;
        for (const QRegularExpressionMatch &numbers : span.globalMatch(match.captured())) {
            const int first = numbers.captured(1).toInt();
            for (int number = first;
                 number <= std::clamp(numbers.captured(2).toInt(), first, first + widestSpan); ++number)
                chunks.push_back(number - 1);
        }
        std::ranges::sort(chunks);
        chunks.erase(std::ranges::unique(chunks).begin(), chunks.end());
        citations.push_back({{begin, offset}, std::move(chunks)});
    }
    return citations;
}

UnquotedText withoutQuotes(std::string_view text)
{
    static const QRegularExpression quote(uR"([ \t]*\[quote:\s*((?:[^\[\]]++|\[[^\[\]]*+\])*+)\])"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    UnquotedText unquoted;
    ByteOffset copied = 0;

    // As Latin-1, each byte is one character.
    for (const QRegularExpressionMatch &match :
         quote.globalMatch(QString::fromLatin1(QByteArrayView(text)))) {
        unquoted.text += ByteRange{copied, static_cast<ByteOffset>(match.capturedStart())}.of(text);
        unquoted.quotes.emplace(unquoted.text.size(), match.captured(1).toLatin1().toStdString());
        copied = static_cast<ByteOffset>(match.capturedEnd());
    }
    unquoted.text += text.substr(copied);
    return unquoted;
}

} // namespace cw
