#include "core/plan/tbx.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/text/languages.h"

#include <QXmlStreamReader>

namespace cw {
namespace {

struct Concept
{
    QMap<QString, QStringList> terms; ///< By language.
    QMap<QString, QStringList> deprecated;
    QString definition;
};

class TbxReader
{
public:
    explicit TbxReader(std::string_view text)
        : m_xml(toQString(text))
    {}

    const QXmlStreamReader &xml() const { return m_xml; }

    TermTable read()
    {
        if (m_xml.readNextStartElement())
            m_sourceLanguage = languageAttribute();
        while (!m_xml.atEnd()) {
            if (m_xml.readNext() == QXmlStreamReader::StartElement)
                takeElement();
        }
        return m_languages.isEmpty() ? TermTable() : table();
    }

private:
    QString languageAttribute() const { return m_xml.attributes().value("xml:lang"_L1).toString(); }
    QString elementText()
    {
        return m_xml.readElementText(QXmlStreamReader::IncludeChildElements).simplified();
    }

    void takeElement()
    {
        const QString name = m_xml.name().toString();
        const QString type = m_xml.attributes().value("type"_L1).toString();
        if (name == "termEntry"_L1 || name == "conceptEntry"_L1)
            m_concepts.emplace_back();
        if (m_concepts.empty())
            return;
        Concept &entry = m_concepts.back();
        if (name == "langSet"_L1 || name == "langSec"_L1) {
            m_language = languageAttribute();
            if (!m_languages.contains(m_language))
                m_languages.append(m_language);
        } else if (name == "term"_L1) {
            entry.terms[m_language].append(elementText());
        } else if (type == "administrativeStatus"_L1 || type == "normativeAuthorization"_L1) {
            const QString status = elementText();
            if (!entry.terms[m_language].isEmpty()
                && (status.startsWith("deprecated"_L1) || status.startsWith("superseded"_L1)
                    || status.startsWith("notRecommended"_L1)))
                entry.deprecated[m_language].append(entry.terms[m_language].takeLast());
        } else if ((type == "definition"_L1 || type == "subjectField"_L1) && entry.definition.isEmpty()) {
            entry.definition = excerpt(elementText().toStdString(), 120);
        }
    }

    TermTable table()
    {
        const QString source =
            *std::ranges::max_element(std::as_const(m_languages), {}, [this](const QString &language) {
                return languageFit(language, m_sourceLanguage);
            });
        m_languages.removeOne(source);
        TermTable table{source, m_languages.isEmpty() ? QStringList{QString()} : m_languages};
        QHash<std::pair<QString, QString>, std::size_t> places; // By term and definition.
        for (const Concept &entry : m_concepts) {
            for (const QString &term : entry.terms.value(source) + entry.deprecated.value(source)) {
                const std::size_t place = places.value({term, entry.definition}, table.rows.size());
                if (place == table.rows.size())
                    table.rows.push_back({term, QStringList(table.languages.size()), entry.definition});
                places.insert({term, entry.definition}, place);
                for (qsizetype column = 0; QString & cell : table.rows[place].translations)
                    cell =
                        (cell.split(u'/', Qt::SkipEmptyParts) + entry.terms.value(table.languages[column++]))
                            .join(u'/');
            }
        }

        // In a termbase, a term with no translation has only not been given one yet.
        std::erase_if(table.rows, [](const TermRow &row) {
            return row.source.isEmpty() || std::ranges::all_of(row.translations, &QString::isEmpty);
        });
        return table;
    }

    QXmlStreamReader m_xml;
    QString m_sourceLanguage;
    QString m_language;
    QStringList m_languages;
    std::vector<Concept> m_concepts;
};

} // namespace

bool looksLikeXml(std::string_view text)
{
    text = trimmed(text);
    return text.starts_with("<?xml") || text.starts_with("<!DOCTYPE") || text.starts_with("<martif")
           || text.starts_with("<tbx");
}

Result<TermTable> readTbx(const QString &name, std::string_view text)
{
    TbxReader reader(trimmed(text));
    TermTable table = reader.read();
    if (reader.xml().hasError())
        return failure(ErrorKind::Input, Tr::tr("“%1” is not valid XML at line %2; export it again.")
                                             .arg(name, QString::number(reader.xml().lineNumber())));
    return table;
}

} // namespace cw
