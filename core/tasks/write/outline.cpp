#include "core/tasks/write/outline.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/text/lines.h"

#include <QRegularExpression>
#include <QSet>

#include <nlohmann/json.hpp>

#include <map>

namespace cw {
namespace {

constexpr qsizetype longestTitle = 200;

QRegularExpression outlinePattern(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

/// "3.", "3)", "III.", "Part 3:" and the like. "3.1" is a level further down, and is not one.
const QRegularExpression &numbering()
{
    static const auto pattern = outlinePattern(
        uR"(^(?:(?i:chunk|section|part|chapter|step)\s+(?:\d+|[IVX]+)\s*(?:[.:)–—-]\s*|$)|[(\[]?\d{1,3}(?:[.)\]:](?!\d)|[、．]|\s+[–—-]\s)\s*|[IVX]{1,5}[.)]\s+))"_s);
    return pattern;
}

QString withoutEmphasis(QString text)
{
    static const auto marks = outlinePattern(uR"(\*\*|^\s*(?:__|#+\s)|__\s*$)"_s);
    static const auto wrapped = outlinePattern(uR"(^(["“*_])([^"“”*_]+)["”*_],?$)"_s);
    return text.remove(marks).trimmed().replace(wrapped, u"\\2"_s);
}

OutlineItem itemFrom(const QString &line)
{
    static const auto boldTitle = outlinePattern(uR"(^\*\*(.+?)\*\*\s*[:–—-]?\s*(.*)$)"_s);
    static const auto dashed = outlinePattern(uR"(^(.+?)\s+[–—-]\s+(.+)$)"_s);
    // "Docker: An Overview" is a title, and "Docker: what it is and why it is used." is one with its focus.
    static const auto explained = outlinePattern(uR"(^(.+?)[:：]\s*((?:\S+\s+){7,}.*|.{20,}[.。])$)"_s);
    static const auto ending = outlinePattern(uR"(\s*[:：]$)"_s);
    QString title = line;
    QString focus;
    for (const QRegularExpression *pattern : {&boldTitle, &dashed, &explained}) {
        if (const auto match = pattern->match(line); match.hasMatch()) {
            title = match.captured(1);
            focus = match.captured(2);
            break;
        }
    }
    return {withoutEmphasis(title).remove(ending).toStdString(), withoutEmphasis(focus).toStdString()};
}

/// What a model says around its outline, and not in it.
bool isRemark(const QString &line)
{
    constexpr qsizetype longestBareTitle = 100;
    static const auto remark = outlinePattern(uR"([.:!?。：！？{}\[\]]$|^\W*(?i:outline)\W*$|^\W*$)"_s);
    return line.size() > longestBareTitle || line.trimmed().contains(remark);
}

enum class OutlineMark : std::uint8_t { Roman, Numbered, Heading, Bold, AboveBullets, Bullet, Lettered };

/// A line with a mark before it. The lowest rank is the top level.
struct MarkedLine
{
    std::pair<OutlineMark, qsizetype> rank; ///< The kind of mark, and its depth.
    QString text;
};

std::optional<MarkedLine> markedLine(const QString &raw)
{
    using enum OutlineMark;
    static const auto parts = outlinePattern(uR"(^(\s*)(#{1,6}\s*|[-*+•–]\s+)?(\*\*)?(.*)$)"_s);
    static const auto roman = outlinePattern(uR"(^[IVX]+[.)])"_s);
    static const auto letter = outlinePattern(uR"(^\(?[A-Za-z][.)]\s+)"_s);
    static const auto strayBold = outlinePattern(uR"(^\*\*\*\*\s*)"_s);
    const auto match = parts.match(raw);
    const QString lead = match.captured(2).trimmed();
    const QString bold = match.captured(3);
    QString text = match.captured(4).trimmed();
    // Headings stand above any list, however deep they are.
    const qsizetype depth =
        lead.startsWith(u'#') ? lead.size() - 10 : match.captured(1).replace(u'\t', u"    "_s).size() / 2;
    if (const auto number = numbering().match(text); number.hasMatch())
        return MarkedLine{{text.contains(roman) ? Roman : Numbered, depth},
                          QString(bold + text.mid(number.capturedEnd())).remove(strayBold)};
    if (lead.startsWith(u'#'))
        return MarkedLine{{Heading, depth}, bold + text};
    if (!lead.isEmpty())
        return MarkedLine{{Bullet, depth}, bold + text};
    if (text.contains(letter))
        return MarkedLine{{Lettered, depth}, bold + text.remove(letter)};
    return bold.isEmpty() ? std::nullopt : std::optional(MarkedLine{{Bold, depth}, bold + text});
}

/// The row of a table as a numbered line.
QString lineFromRow(const QString &row)
{
    static const auto bar = outlinePattern(uR"(\s*\|\s*)"_s);
    static const auto number = outlinePattern(uR"(^\W*(?:\p{L}+ )?\d+\W*$)"_s);
    QStringList cells = row.split(bar, Qt::SkipEmptyParts);
    if (cells.size() > 1 && cells.front().contains(number))
        cells.removeFirst();
    return "1. "_L1 + cells.mid(0, 2).join(u" — "_s).remove(numbering());
}

/// One line for each item, without the notes that may follow the list.
QStringList outlineLines(QString text)
{
    static const auto lineEnd = outlinePattern(u"\r\n?|\n"_s);
    static const auto inlineItem = outlinePattern(uR"([,;]?\s+(?=\d{1,2}[.)]\s))"_s);
    static const auto inlineList = outlinePattern(uR"((?:^|\s)1[.)]\s.+\s2[.)]\s)"_s);
    static const auto tableHead = outlinePattern(uR"((?m)^ *\|.*\R *\|[ :|-]+\r?$)"_s);
    static const auto bareNumbers = outlinePattern(uR"((?ms)^1 \S.*^2 \S)"_s);
    static const auto bareNumber = outlinePattern(uR"((?m)^(\d{1,2}) )"_s);
    static const auto notes =
        outlinePattern(uR"(^[*_]*(?i:notes?|remarks|caveats|assumptions)[*_]*:[*_ ]*$)"_s);
    if (text.contains(bareNumbers))
        text.replace(bareNumber, u"\\1. "_s);
    QStringList lines;
    for (const QString &line : text.remove(tableHead).split(lineEnd)) {
        const QString words = line.trimmed();
        if (line.contains(notes) && std::ranges::count_if(lines, [](const QString &above) {
                                        return markedLine(above).has_value();
                                    }) > 1)
            break;
        if (words.startsWith(u'|'))
            lines += lineFromRow(words);
        else if (!words.isEmpty() && !words.startsWith("```"_L1))
            lines += line.contains(inlineList) ? line.split(inlineItem) : QStringList{line};
    }
    return lines;
}

std::optional<MarkedLine> markAt(const QStringList &lines, qsizetype index)
{
    if (auto marked = markedLine(lines[index]))
        return marked;
    const auto next = markedLine(lines.value(index + 1));
    if (!next || next->rank.first != OutlineMark::Bullet || isRemark(lines[index]))
        return std::nullopt;
    return MarkedLine{{OutlineMark::AboveBullets, 0}, lines[index].trimmed()};
}

std::vector<OutlineItem> itemsFromMarks(const QStringList &lines)
{
    std::map<std::pair<OutlineMark, qsizetype>, std::vector<qsizetype>> levels;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (const auto marked = markAt(lines, index))
            levels[marked->rank].push_back(index);
    }
    // A level with one line is the title of the whole, and one that starts within another is part of that.
    const std::vector<qsizetype> *top = nullptr;
    for (const auto &[rank, members] : levels) {
        const bool encloses = top && members.front() < top->front() && members.back() > top->front();
        if (members.size() > 1 && (!top || encloses))
            top = &members;
    }
    if (!top && !levels.empty())
        top = &levels.begin()->second;
    std::vector<OutlineItem> items;
    for (const qsizetype index : top ? *top : std::vector<qsizetype>()) {
        const QString text = markAt(lines, index)->text;
        // "Part 1" may stand alone above its title.
        items.push_back(itemFrom(withoutEmphasis(text).isEmpty() ? lines.value(index + 1).trimmed() : text));
    }
    return items;
}

std::vector<OutlineItem> itemsFromBareLines(const QStringList &lines)
{
    std::vector<OutlineItem> items;
    for (const QString &line : lines) {
        if (!isRemark(line) && !markedLine(line))
            items.push_back(itemFrom(line.trimmed()));
    }
    return 2 * std::ssize(items) >= lines.size() ? items : std::vector<OutlineItem>();
}

std::vector<OutlineItem> itemsFromJson(const Json &json)
{
    const auto firstOf = [](const Json &object, std::initializer_list<std::string_view> names) {
        const auto *found = std::ranges::find_if(
            names, [&object](std::string_view name) { return !stringAt(object, name).empty(); });
        return found == names.end() ? QString() : toQString(stringAt(object, *found)).simplified();
    };
    std::vector<OutlineItem> items;
    for (const auto &[key, member] : json.items()) {
        if (json.is_object() && member.is_structured() && items.empty())
            items = itemsFromJson(member);
        else if (!key.empty() && isAsciiDigit(key.back())
                 && member.is_string()) // An array's keys are numbers too.
            items.push_back(itemFrom(toQString(member.get<std::string>()).simplified().remove(numbering())));
        else if (json.is_array() && member.is_object())
            items.push_back({firstOf(member, {"title", "label", "heading", "name", "section"})
                                 .remove(numbering())
                                 .toStdString(),
                             firstOf(member, {"focus", "description", "summary"}).toStdString()});
    }
    return items;
}

} // namespace

std::vector<OutlineItem> parseOutline(std::string_view text)
{
    const QStringList lines = outlineLines(toQString(text));
    std::vector<OutlineItem> items = itemsFromMarks(lines);
    if (items.size() < 2) {
        const auto json = findJson(text);
        if (auto others = json ? itemsFromJson(*json) : itemsFromBareLines(lines);
            others.size() > items.size())
            items = std::move(others);
    }
    QSet<QString> seen{QString()};
    std::vector<OutlineItem> outline;
    for (OutlineItem &item : items) {
        const QString title = toQString(item.title).toCaseFolded();
        if (title.size() <= longestTitle && !seen.contains(title))
            outline.push_back(std::move(item));
        seen.insert(title);
    }
    return outline;
}

std::vector<OutlineItem> outlineFromLines(std::string_view text)
{
    static const auto mark = outlinePattern(uR"(^(?:\d{1,3}[.)]|[-*•]|#+)(?:\s+|$))"_s);
    std::vector<OutlineItem> outline;
    for (const QString &raw : toQString(text).split(u'\n')) {
        const QString line = raw.simplified().remove(mark);
        if (!line.isEmpty())
            outline.push_back(
                {line.section(u" — "_s, 0, 0).toStdString(), line.section(u" — "_s, 1).toStdString()});
    }
    return outline;
}

std::string outlineText(std::span<const OutlineItem> outline)
{
    std::string text;
    for (int number = 1; const OutlineItem &item : outline)
        text.append(text.empty() ? "" : "\n").append(std::to_string(number++) + ". " + item.line());
    return text;
}

} // namespace cw
