#include "core/formats/writers/in_place/in_place_writer.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/pdf/characters.h"
#include "core/formats/pdf/page.h"
#include "core/formats/unit_versions.h"
#include "core/formats/writers/fonts.h"
#include "core/formats/writers/in_place/pdf_editor.h"
#include "core/formats/writers/in_place/sheet.h"

#include <QBuffer>
#include <QFontMetricsF>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

#include <ranges>
#include <set>

namespace cw {
namespace {

using namespace pdf;

class InPlaceWriter
{
public:
    InPlaceWriter(const Document &document, const Replacements &replacements, const QString &language)
        : m_document(document)
        , m_replacements(replacements)
        , m_types(language)
        , m_showings(showingsOf(document, replacements))
        , m_isRightToLeft(!language.isEmpty() && QLocale(language).textDirection() == Qt::RightToLeft)
    {
        for (Showing &showing : m_showings) {
            if (const Directions directions = directionsOf(showing);
                directions.isRightToLeft != directions.wasRightToLeft)
                showing.takeInLabel();
            for (Frame &frame : isLevel(showing) ? std::span(showing.frames) : std::span<Frame>())
                m_frames[frame.page].push_back(&frame);
        }
        for (const Placement &placement : document.extraction->placements)
            m_placements[placement.page].push_back(placement);
    }

    Result<FileEdit> write()
    {
        const auto pages = std::views::keys(m_frames);
        const Result<std::string> marked =
            withOperationsMarked(m_document.extraction->file, {pages.begin(), pages.end()});
        Result<PdfFile> file = marked ? PdfFile::open(*marked) : failure(marked);
        if (!file)
            return failure(file);
        m_file = &*file;
        m_overlay.open(QIODevice::WriteOnly);
        m_printer.setResolution(72);
        m_printer.setPageSize(QPageSize(QSize(overlaySide, overlaySide), {}, QPageSize::ExactMatch));
        m_printer.setPageMargins({});
        m_painter.begin(&m_printer);
        for (auto begin = m_showings.begin(); begin != m_showings.end();) {
            const int page = begin->frames.front().page;
            const auto end = std::find_if(begin, m_showings.end(), [page](const Showing &showing) {
                return showing.frames.front().page != page;
            });
            finishSheetsBefore(page);
            setShowings({std::exchange(begin, end), end});
        }
        finishSheetsBefore(std::numeric_limits<int>::max());
        m_painter.end();
        m_edit.overlay = m_overlay.data().toStdString();
        return std::move(m_edit);
    }

    /// What did not fit, as plain text.
    const QStringList &continuations() const { return m_continuations; }
    const std::set<int> &continuedPages() const { return m_continuedPages; }

private:
    static bool isLevel(const Showing &showing)
    {
        return std::ranges::all_of(showing.frames, [](const Frame &frame) { return frame.angle % 90 == 0; });
    }

    Sheet &sheetOf(int page)
    {
        return m_sheets.try_emplace(page, *m_file, page, m_frames[page], m_placements[page]).first->second;
    }

    void finishSheetsBefore(int page)
    {
        for (; !m_sheets.empty() && m_sheets.begin()->first < page; m_sheets.erase(m_sheets.begin())) {
            if (!m_edit.pages.empty())
                m_printer.newPage();
            m_edit.pages[m_sheets.begin()->first] = m_sheets.begin()->second.finish(m_painter, m_types);
        }
    }

    std::string_view oldWordsOf(const Showing &showing) const
    {
        return m_document.extraction->units[showing.unit].range.of(m_document.text);
    }

    Directions directionsOf(const Showing &showing) const
    {
        QString words;
        for (const auto &item : m_replacements.at(showing.unit)) {
            if (const auto *text = std::get_if<std::string>(&item))
                words += toQString(*text);
        }
        const bool hasSome =
            std::ranges::any_of(words, [](QChar letter) { return isMostlyRightToLeft({&letter, 1}); });
        return {isMostlyRightToLeft(toQString(oldWordsOf(showing))),
                m_isRightToLeft ? hasSome : isMostlyRightToLeft(words)};
    }

    std::vector<Room> roomsOf(const Showing &showing)
    {
        const Directions directions = directionsOf(showing);
        std::vector<Room> rooms;
        rooms.reserve(showing.frames.size());
        for (const Frame &frame : showing.frames)
            rooms.push_back(sheetOf(frame.page).roomOf(frame, directions));
        return rooms;
    }

    std::shared_ptr<FittedText> textOf(const Showing &showing, Runs runs) const
    {
        return std::make_shared<FittedText>(std::move(runs), showing.frames.front().lettering.size,
                                            directionsOf(showing).isRightToLeft);
    }

    /// Paragraphs that had one size keep to one, as far as most of them can.
    void setShowings(std::span<const Showing> showings)
    {
        const auto groupOf = [](const Showing &showing) {
            const Frame &frame = showing.frames.front();
            return frame.lines.size() > 1 || showing.frames.size() > 1
                       ? qRound(frame.lettering.size * (frame.isScanned ? 0.5 : 4))
                       : 0;
        };
        std::vector<std::shared_ptr<FittedText>> texts;
        std::map<int, std::vector<double>> steps;
        for (const Showing &showing : showings) {
            // Looks at its pages, without which nothing is known of its type.
            const std::vector<Room> rooms = isLevel(showing) ? roomsOf(showing) : std::vector<Room>();
            texts.push_back(
                textOf(showing, runsOf(m_document, showing, m_replacements.at(showing.unit), m_types)));
            if (!rooms.empty() && groupOf(showing) > 0 && texts.back()->fit(rooms))
                steps[groupOf(showing)].insert(steps[groupOf(showing)].end(), texts.back()->lines().size(),
                                               texts.back()->step());
        }
        for (std::size_t index = 0; index < showings.size(); ++index) {
            const Showing &showing = showings[index];
            if (Runs runs = texts[index]->runs(); !isLevel(showing))
                continueElsewhere(showing, cutAt(runs, 0));
            else
                set(showing, texts[index], static_cast<int>(medianOf(steps[groupOf(showing)])));
        }
    }

    void set(const Showing &showing, std::shared_ptr<FittedText> fitted, int firstStep)
    {
        std::vector<Room> rooms = roomsOf(showing);
        if (showing.frames.back().hasLeader)
            fitted = withLeader(showing, fitted, rooms);
        else if (!fitted->fit(rooms, firstStep))
            fitted = shortened(showing, *fitted, rooms);
        for (const SetLine &line : fitted->lines())
            sheetOf(showing.frames[line.room].page).add(fitted, line, rooms[line.room]);
    }

    /// An entry of the contents gets its dots back, so that its page number stands where it did.
    std::shared_ptr<FittedText> withLeader(const Showing &showing, const std::shared_ptr<FittedText> &fitted,
                                           std::vector<Room> &rooms)
    {
        Room &room = rooms.back();
        const Box old = mapped(showing.frames.back().box(), room.toShown.inverted());
        room.box = {old.left, old.top, old.right, room.box.bottom};
        room.alignment = directionsOf(showing).isRightToLeft ? Qt::AlignRight : Qt::AlignLeft;
        if (!fitted->fit(rooms))
            return shortened(showing, *fitted, rooms);
        Runs runs = fitted->runs();
        const auto leader = std::ranges::find_if(runs.rbegin(), runs.rend(), [](const Run &run) {
            return !run.isObject && run.text.contains(u'…');
        });
        if (leader == runs.rend() || fitted->lines().empty())
            return fitted;
        const QTextLine last = fitted->lines().back().line;
        const QFontMetricsF metrics(leader->format.font());
        const auto dots = static_cast<qsizetype>(
            (last.width() - last.naturalTextWidth() + metrics.horizontalAdvance(u'…') - 2)
            / metrics.horizontalAdvance(u'.'));
        leader->text.replace(u'…', QString(std::max<qsizetype>(dots / leader->text.count(u'…'), 1), u'.'));
        std::shared_ptr<FittedText> dotted = textOf(showing, std::move(runs));
        return dotted->fit(rooms, fitted->step()) ? dotted : fitted;
    }

    /// As much as fits, with a pointer to the rest.
    std::shared_ptr<FittedText> shortened(const Showing &showing, const FittedText &whole,
                                          std::span<const Room> rooms)
    {
        const Run pointer{u"[→%1]"_s.arg(m_continuations.size() + 1), whole.runs().front().format};
        std::shared_ptr<FittedText> fitted;
        QString rest;
        for (const qsizetype place : whole.breaksBackwards()) {
            Runs runs = whole.runs();
            rest = cutAt(runs, place);
            runs.push_back(pointer);
            fitted = textOf(showing, std::move(runs));
            if (fitted->fit(rooms, mostSteps))
                break;
        }
        continueElsewhere(showing, rest);
        return fitted;
    }

    void continueElsewhere(const Showing &showing, QString words)
    {
        const int page = showing.frames.back().page + 1;
        m_continuedPages.insert(page);
        m_continuations.append(
            u"[%1] "_s.arg(m_continuations.size() + 1)
            + Tr::tr("Page %1: %2")
                  .arg(formatNumber(page), words.replace(QChar::LineSeparator, u'\n').trimmed()));
    }

    const Document &m_document;
    const Replacements &m_replacements;
    const PdfFile *m_file = nullptr; ///< Only while it writes.
    TypeChoice m_types;
    std::vector<Showing> m_showings;
    bool m_isRightToLeft;
    std::map<int, std::vector<Frame *>> m_frames; ///< By page, like the next two.
    std::map<int, std::vector<Placement>> m_placements;
    std::map<int, Sheet> m_sheets; ///< Only those that a unit is still to be set on.
    QStringList m_continuations;
    std::set<int> m_continuedPages;
    QBuffer m_overlay;
    QPdfWriter m_printer{&m_overlay};
    QPainter m_painter;
    FileEdit m_edit;
};

/// A bookmark may leave out the number of its heading.
QHash<QString, QString> newTitlesOf(const Document &document, const Replacements &replacements)
{
    const UnitVersions units(document, replacements, RewriteLayout::Replace);
    QHash<QString, QString> titles;
    for (const Heading &heading : document.outline) {
        const QString old = toQString(heading.title.of(document.text)).simplified();
        units.walk(
            heading.title, [](std::string_view) {},
            [&](const std::vector<TextRuns> &versions, ByteOffset) {
                const QString title = toQString(plainTextOf(versions.front())).simplified();
                titles.insert(old, title);
                if (old.section(u' ', 0, 0) == title.section(u' ', 0, 0))
                    titles.insert(old.section(u' ', 1), title.section(u' ', 1));
            });
    }
    titles.remove({});
    return titles;
}

QString noticeOfContinuations(const InPlaceWriter &writer)
{
    constexpr qsizetype mostNamed = 12;
    QStringList pages;
    for (const int page : writer.continuedPages()) {
        if (pages.size() <= mostNamed)
            pages.append(pages.size() < mostNamed ? formatNumber(page) : u"…"_s);
    }
    return pages.isEmpty() ? QString()
                           : Tr::tr("%Ln passage(s) did not fit, or stood at a slant. The rest is after the "
                                    "last page. See these pages: %1.",
                                    nullptr, static_cast<int>(writer.continuations().size()))
                                 .arg(pages.join(listSeparator()));
}

std::string wordsOf(const Replacements &replacements)
{
    std::string words;
    for (const auto &[unit, content] : replacements) {
        for (const auto &item : content)
            words += std::holds_alternative<std::string>(item) ? std::get<std::string>(item) : std::string();
    }
    return words;
}

} // namespace

Result<WrittenFile> writePdfInPlace(const Document &document, const Replacements &replacements,
                                    RewriteLayout layout, const QString &language, const QString &closingNote)
{
    if (const Result<> fonts = checkFonts(); !fonts)
        return failure(fonts);
    InPlaceWriter writer(document, replacements, language);
    Result<std::string> bytes = writer.write().and_then([&](FileEdit &&edit) -> Result<std::string> {
        if (const QString rest = (closingNote + writer.continuations().join("\n\n"_L1)).trimmed();
            !rest.isEmpty()) {
            const Result<WrittenFile> added = writePdf({rest.toStdString(), Syntax::PlainText});
            if (!added)
                return failure(added);
            edit.addedPages = added->bytes;
        }
        edit.keepsOldPages = layout == RewriteLayout::Bilingual;
        edit.bookmarks = newTitlesOf(document, replacements);
        edit.language = edit.keepsOldPages ? QString() : language;
        return edited(document.extraction->file, edit);
    });
    if (!bytes)
        return failure(
            ErrorKind::Input,
            Tr::tr("The pages of “%1” cannot be changed (%2); choose the reflowed layout, or another format.")
                .arg(document.name, bytes.error().message));
    const QString notice = noticeOfContinuations(writer) + u' '
                           + noticeOfMissingGlyphs(wordsOf(replacements), TypeChoice(language).fontFor({}));
    return WrittenFile{*std::move(bytes), notice.trimmed()};
}

} // namespace cw
