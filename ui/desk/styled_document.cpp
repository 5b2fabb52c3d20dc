#include "ui/desk/styled_document.h"

#include "core/base/text.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"

#include <QPainter>
#include <QTextBlock>
#include <QTextDocument>

namespace cw::ui {

namespace {

constexpr int chipType = QTextFormat::UserObject;
constexpr int tagsProperty = QTextFormat::UserProperty;
constexpr int objectProperty = QTextFormat::UserProperty + 1;
constexpr int labelProperty = QTextFormat::UserProperty + 2;
constexpr int changeProperty = QTextFormat::UserProperty + 3;

TagLook lookOfTag(const UnitLook &look, int tag)
{
    const auto found = look.tags.find(tag);
    return found == look.tags.end() ? TagLook() : found->second;
}

void addEmphases(QTextCharFormat &format, Emphases emphases)
{
    // Such as a colour or another font.
    if (!emphases)
        format.setUnderlineStyle(QTextCharFormat::DotLine);
    if (emphases.testFlag(Emphasis::Bold))
        format.setFontWeight(QFont::Bold);
    if (emphases.testFlag(Emphasis::Italic))
        format.setFontItalic(true);
    if (emphases.testAnyFlags({Emphasis::Underline, Emphasis::Link}))
        format.setFontUnderline(true);
    if (emphases.testFlag(Emphasis::Struck))
        format.setFontStrikeOut(true);
    if (emphases.testAnyFlags({Emphasis::Raised, Emphasis::Lowered}))
        format.setVerticalAlignment(emphases.testFlag(Emphasis::Raised) ? QTextCharFormat::AlignSuperScript
                                                                        : QTextCharFormat::AlignSubScript);
    if (emphases.testFlag(Emphasis::Code))
        format.setFontFamilies({u"monospace"_s});
    if (emphases.testFlag(Emphasis::Link))
        format.setForeground(colour(Ink::Accent));
}

QTextCharFormat formatOfRun(const StyledRun &run, const UnitLook &look)
{
    QTextCharFormat format;
    format.setProperty(tagsProperty, QVariantList(run.tags.begin(), run.tags.end()));
    for (const int tag : run.tags)
        addEmphases(format, lookOfTag(look, tag).emphases);
    if (run.object > 0) {
        const QString label = lookOfTag(look, run.object).label;
        format.setObjectType(chipType);
        format.setProperty(objectProperty, run.object);
        format.setProperty(labelProperty, label.isEmpty() ? u"◆"_s : label);
    }
    return format;
}

StyledText withSpaceShown(StyledText text)
{
    for (StyledRun &run : text)
        run.text = toQString(run.text)
                       .replace(u' ', u'·')
                       .replace(u'\u00A0', u'°')
                       .replace(u'\u202F', u'°')
                       .replace(u'\t', u'→')
                       .replace(u'\n', u"¶\n"_s)
                       .toStdString();
    return text;
}

} // namespace

void prepareDocument(QTextDocument &document, const UnitLook &look)
{
    QFont font = typeface(Type::Reading);
    font.setWeight(look.isHeading ? QFont::DemiBold : QFont::Normal);
    QTextOption option = document.defaultTextOption();
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LayoutDirectionAuto);
    document.setDefaultTextOption(option);
    document.setDefaultFont(font);
    document.setDocumentMargin(space::small);
    document.setUndoRedoEnabled(false);
    if (!document.documentLayout()->handlerForObject(chipType))
        document.documentLayout()->registerHandler(chipType, new ObjectChip(&document));
}

void insertStyled(QTextCursor &cursor, const StyledText &text, const UnitLook &look,
                  const QTextCharFormat &marking)
{
    for (const StyledRun &run : text) {
        QTextCharFormat format = formatOfRun(run, look);
        format.merge(marking);
        cursor.insertText(toQString(run.text).replace(u'\n', QChar::LineSeparator), format);
    }
}

StyledText styledTextIn(const QTextDocument &document, int from, int to)
{
    StyledText text;
    for (QTextBlock block = document.findBlock(from); block.isValid() && block.position() <= to;
         block = block.next()) {
        if (block.position() > from)
            appendRun(text, {"\n"});
        for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
            const QTextFragment fragment = piece.fragment();
            const int skipped = std::max(0, from - fragment.position());
            const QString words = fragment.text()
                                      .left(std::max(0, to - fragment.position()))
                                      .mid(skipped)
                                      .replace(QChar::LineSeparator, u'\n');
            StyledRun run{words.toStdString()};
            for (const QVariant &tag : fragment.charFormat().property(tagsProperty).toList())
                run.tags.push_back(tag.toInt());
            // What is typed after an object has all its properties but the type.
            if (fragment.charFormat().objectType() == chipType && words == QChar::ObjectReplacementCharacter)
                run.object = fragment.charFormat().intProperty(objectProperty);
            appendRun(text, std::move(run));
        }
    }
    return text;
}

void insertChanges(QTextCursor &cursor, const TextChanges &changes, std::span<const std::uint32_t> open,
                   std::optional<std::uint32_t> current, const UnitLook &look)
{
    insertStyled(cursor, changes.leading, look);
    for (const TextChange &change : changes.changes) {
        const auto insertSide = [&](const StyledText &text, Ink ink) {
            QTextCharFormat marking;
            marking.setProperty(changeProperty, change.key);
            marking.setBackground(change.key == current ? fill(ink) : wash(ink, 3));
            marking.setForeground(change.key == current ? onFill() : colour(Ink::Text));
            marking.setProperty(
                ink == Ink::Danger ? QTextFormat::FontStrikeOut : QTextFormat::TextUnderlineStyle,
                ink == Ink::Danger ? QVariant(true) : QVariant(QTextCharFormat::SingleUnderline));
            insertStyled(cursor, change.kind == ChangeKind::Spacing ? withSpaceShown(text) : text, look,
                         marking);
        };
        if (std::ranges::count(open, change.key) > 0) {
            insertSide(change.removed, Ink::Danger);
            insertSide(change.added, Ink::Good);
        } else {
            insertStyled(cursor, change.added, look);
        }
        insertStyled(cursor, change.following, look);
    }
}

std::optional<std::uint32_t> changeWithFormat(const QTextFormat &format)
{
    return format.hasProperty(changeProperty) ? std::optional(format.property(changeProperty).toUInt())
                                              : std::nullopt;
}

QList<QTextCursor> occurrencesIn(QTextDocument &document, const QString &phrase,
                                 Qt::CaseSensitivity sensitivity)
{
    const QString text = document.toRawText();
    QList<QTextCursor> found;
    for (qsizetype at = phrase.isEmpty() ? -1 : text.indexOf(phrase, 0, sensitivity); at >= 0;
         at = text.indexOf(phrase, at + phrase.size(), sensitivity)) {
        QTextCursor &cursor = found.emplace_back(&document);
        cursor.setPosition(static_cast<int>(at));
        cursor.setPosition(static_cast<int>(at + phrase.size()), QTextCursor::KeepAnchor);
    }
    return found;
}

QList<QTextCursor> doubtedPassagesIn(QTextDocument &document, const Document &source, const ReviewUnit &unit)
{
    QList<QTextCursor> passages;
    for (const Finding &finding : unit.findings) {
        const ByteRange range = finding.source.value_or(unit.source);
        if (finding.severity == Severity::Note || range.covers(trimmedIn(source.text, unit.source)))
            continue;
        const StyledText words = styledSource(source, {unit.step, range, unit.isTagged});
        passages += occurrencesIn(document, toQString(plainText(words)).replace(u'\n', QChar::LineSeparator),
                                  Qt::CaseSensitive);
    }
    return passages;
}

QSizeF ObjectChip::intrinsicSize(QTextDocument *document, int /*position*/, const QTextFormat &format)
{
    return QSize(textWidth(format.stringProperty(labelProperty), Type::Small) + space::small + 2,
                 QFontMetrics(document->defaultFont()).ascent());
}

void ObjectChip::drawObject(QPainter *painter, const QRectF &box, QTextDocument * /*document*/,
                            int /*position*/, const QTextFormat &format)
{
    // It stands on the baseline, and reaches below it as letters do.
    const QRectF chip = box.adjusted(1, 1, -1, 3);
    painter->save();
    paintBox(*painter, chip, wash(Ink::Muted, 3), {}, 3);
    paintText(*painter, chip.toAlignedRect(), format.stringProperty(labelProperty), Type::Small, Ink::Text,
              Qt::AlignHCenter);
    painter->restore();
}

} // namespace cw::ui
