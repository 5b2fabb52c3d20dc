#include "core/formats/gettext/gettext_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/catalogue/catalogue_format.h"
#include "core/formats/gettext/po_entries.h"
#include "core/text/languages.h"

#include <QRegularExpression>

namespace cw {
namespace {

QRegularExpression headerField(const QString &name)
{
    return QRegularExpression(u"^%1:[ \\t]*(.*)\\n?"_s.arg(name),
                              QRegularExpression::MultilineOption
                                  | QRegularExpression::CaseInsensitiveOption);
}

class GettextWalker
{
public:
    GettextWalker(std::string_view file, const std::vector<PoEntry> &entries, CataloguePass &catalogue)
        : m_file(file)
        , m_entries(entries)
        , m_catalogue(catalogue)
        , m_lineEnd(file.find("\r\n") == std::string_view::npos ? "\n" : "\r\n")
        , m_header(!entries.empty() && entries.front().isHeader() ? entries.data() : nullptr)
        , m_isInOtherLanguage(catalogue.isForOtherLanguageThan(field(u"Language"_s).toStdString()))
    {}

    void run()
    {
        if (m_catalogue.isWriting())
            writeHeader();
        for (const PoEntry &entry : m_entries) {
            if (!entry.isHeader() && !m_catalogue.blocks().isHalted())
                addEntry(entry);
        }
    }

private:
    QString field(const QString &name) const
    {
        return m_header ? headerField(name).match(toQString(m_header->targets.front())).captured(1)
                        : QString();
    }

    /// The file's own, which its other targets follow, unless it is a template's or another language's.
    std::string pluralRuleFor(const QString &language) const
    {
        std::string own = field(u"Plural-Forms"_s).toStdString();
        const bool isOwn =
            language.isEmpty() || languageFit(field(u"Language"_s).replace(u'_', u'-'), language) > 0;
        return isOwn && !pluralFormsByRule(own).empty() ? own : gettextPluralRuleOf(language);
    }

    void writeHeader()
    {
        QString header = m_header ? toQString(m_header->targets.front()) : QString();
        const auto set = [&header](const QString &name, const QString &value) {
            const QRegularExpressionMatch old = headerField(name).match(header);
            header.replace(old.hasMatch() ? old.capturedStart() : header.size(), old.capturedLength(),
                           name + ": "_L1 + value + u'\n');
        };
        if (!header.isEmpty() && !header.endsWith(u'\n'))
            header += u'\n';
        if ((m_isInOtherLanguage || field(u"Language"_s).isEmpty()) && !m_catalogue.language().isEmpty())
            set(u"Language"_s, m_catalogue.language().replace(u'-', u'_'));
        set(u"Content-Type"_s, u"text/plain; charset=UTF-8"_s);
        if (!m_catalogue.isCorrecting())
            set(u"Plural-Forms"_s, toQString(pluralRuleFor(m_catalogue.language())));
        const std::string statement = poStatement("msgstr", header.toStdString(), m_lineEnd);
        if (m_header)
            put(*m_header, statement);
        else
            m_catalogue.changes().insert(0, "msgid \"\"" + m_lineEnd + statement + m_lineEnd + m_lineEnd);
    }

    bool hasFlag(const PoEntry &entry, std::string_view flag) const
    {
        return entry.flags.of(m_file).find(flag) != std::string_view::npos;
    }

    Phrase messageOf(const PoEntry &entry, std::string_view text) const
    {
        Phrase message(text);
        if (hasFlag(entry, "python-format"))
            message.forbidNumberedArguments();
        return message;
    }

    /// A fuzzy target would be left out of the program.
    void put(const PoEntry &entry, const std::string &statements)
    {
        static const QRegularExpression fuzzy(uR"(,\s*fuzzy\b)"_s);
        m_catalogue.changes().replace(entry.targetRange, statements);
        const QString flags = toQString(entry.flags.of(m_file)).remove(fuzzy);
        if (hasFlag(entry, "fuzzy") && !m_catalogue.isCorrecting())
            m_catalogue.changes().replace(entry.flags,
                                          flags.trimmed() == u'#' ? std::string() : flags.toStdString());
    }

    void putTargets(const PoEntry &entry, const std::vector<std::string> &targets)
    {
        std::string statements;
        for (std::size_t index = 0; index < targets.size(); ++index)
            statements += (index > 0 ? m_lineEnd : "")
                          + poStatement(entry.plural ? "msgstr[" + std::to_string(index) + ']' : "msgstr",
                                        targets[index], m_lineEnd);
        if (!targets.empty() && (targets != entry.targets || !m_catalogue.isCorrecting()))
            put(entry, statements);
    }

    void addEntry(const PoEntry &entry)
    {
        const MessagePlace place = MessagePlace{entry.begin, entry.context}.withNote(entry.comments);
        std::vector<std::string> targets;
        if (m_catalogue.isCorrecting()) {
            for (const std::string &target : entry.targets)
                targets.push_back(m_catalogue.add(messageOf(entry, target), place).value_or(target));
        } else if (!m_isInOtherLanguage && !hasFlag(entry, "fuzzy")
                   && !std::ranges::all_of(entry.targets, &std::string::empty)) {
            m_catalogue.passOver(Phrase(entry.source), place);
        } else if (entry.plural) {
            const auto addForm = [&](const PluralForm &form, const MessagePlace &own) {
                return m_catalogue.add(messageOf(entry, takesSingular(form, entry.source, *entry.plural)
                                                            ? entry.source
                                                            : *entry.plural),
                                       own);
            };
            for (const auto &[form, spelling] :
                 m_catalogue.addForms(std::bind_front(&GettextWalker::formsOf, this), place, addForm))
                targets.push_back(spelling);
        } else if (const auto target = m_catalogue.add(messageOf(entry, entry.source), place)) {
            targets.push_back(*target);
        }
        // No target of the other language may stay.
        if (targets.empty() && m_catalogue.isWriting() && m_isInOtherLanguage)
            targets.resize(entry.plural ? formsOf(m_catalogue.language()).size() : 1);
        putTargets(entry, targets);
    }

    std::vector<PluralForm> formsOf(const QString &language)
    {
        const auto [known, isNew] = m_forms.try_emplace(language);
        return isNew ? known->second = pluralFormsByRule(pluralRuleFor(language)) : known->second;
    }

    std::string_view m_file;
    const std::vector<PoEntry> &m_entries;
    CataloguePass &m_catalogue;
    std::string m_lineEnd;
    const PoEntry *m_header;
    bool m_isInOtherLanguage;
    std::map<QString, std::vector<PluralForm>> m_forms;
};

class GettextFormat final : public CatalogueFormat
{
public:
    GettextFormat()
        : CatalogueFormat(gettextFormat, "po pot"_L1)
    {}

    QString label() const override { return Tr::tr("Gettext catalogue"); }

    /// It is saved as UTF-8, which its header then says.
    Result<Document> read(std::string content, const TextForm &form,
                          const ReadOptions &options) const override
    {
        return CatalogueFormat::read(std::move(content), {.lineEnd = form.lineEnd}, options);
    }

protected:
    Result<> walk(std::string_view file, CataloguePass &catalogue) const override
    {
        return poEntriesIn(file).map(
            [&](const std::vector<PoEntry> &entries) { GettextWalker(file, entries, catalogue).run(); });
    }
};

} // namespace

std::unique_ptr<const Format> makeGettextFormat()
{
    return std::make_unique<GettextFormat>();
}

} // namespace cw
