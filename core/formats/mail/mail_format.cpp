#include "core/formats/mail/mail_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/extraction_builder.h"
#include "core/formats/format_registry.h"
#include "core/formats/markup/markup_tree.h"
#include "core/formats/reader.h"

#include <mutex>

// GLib has a member of that name.
#undef signals
#include <gmime/gmime.h>

namespace cw {
namespace {

template<typename Object>
using GObjectPointer = std::unique_ptr<Object, decltype(&g_object_unref)>;

/// GLib's own casts are macros with old-style ones in them.
template<typename Wanted>
Wanted *mimeCast(void *object, GType type)
{
    return object && g_type_check_instance_is_a(static_cast<GTypeInstance *>(object), type)
               ? static_cast<Wanted *>(object)
               : nullptr;
}

std::string decodedContentOf(GMimePart *part)
{
    GMimeDataWrapper *content = g_mime_part_get_content(part);
    const GObjectPointer<GMimeStream> stream(g_mime_stream_mem_new(), g_object_unref);
    if (!content || g_mime_data_wrapper_write_to_stream(content, stream.get()) <= 0)
        return {};
    const GByteArray *bytes = g_mime_stream_mem_get_byte_array(
        mimeCast<GMimeStreamMem>(stream.get(), g_mime_stream_mem_get_type()));
    return {bytes->data, bytes->data + bytes->len};
}

bool isOfType(GMimeObject *part, const char *type, const char *subtype)
{
    return g_mime_content_type_is_type(g_mime_object_get_content_type(part), type, subtype) != 0;
}

class MailReader
{
public:
    explicit MailReader(const ReadOptions &options)
        : m_options(options)
        , m_blocks(options)
    {}

    Result<Document> read(GMimeMessage *message)
    {
        addMessage(message, 0);
        return m_blocks.finish(mailFormat);
    }

private:
    void addMessage(GMimeMessage *message, int depth)
    {
        auto *headers = mimeCast<GMimeObject>(message, g_mime_object_get_type());
        const auto valueOf = [headers](const char *name) {
            return QString::fromUtf8(g_mime_object_get_header(headers, name)).simplified().toStdString();
        };
        if (!headers)
            return;
        m_blocks.addHeading(depth == 0 ? 1 : 2, {valueOf("Subject")});
        for (const char *name : {"From", "To", "Cc", "Date"}) {
            if (const std::string value = valueOf(name); !value.empty())
                m_blocks.addParagraph({name + (": " + value)});
        }
        addPart(g_mime_message_get_mime_part(message), depth + 1);
    }

    void addPart(GMimeObject *part, int depth)
    {
        if (!part || m_blocks.isHalted())
            return;
        if (depth > m_options.maxNesting)
            m_blocks.noteUnread(Tr::tr("Parts that are nested deeper than the limit of %1 were not read.")
                                    .arg(m_options.maxNesting));
        else if (auto *enclosed = mimeCast<GMimeMessagePart>(part, g_mime_message_part_get_type()))
            addMessage(g_mime_message_part_get_message(enclosed), depth);
        else if (auto *parts = mimeCast<GMimeMultipart>(part, g_mime_multipart_get_type()))
            addParts(parts, isOfType(part, "multipart", "alternative"), depth);
        else if (auto *leaf = mimeCast<GMimePart>(part, g_mime_part_get_type()))
            addLeaf(part, leaf);
    }

    /// Of alternatives, the last is the richest. An invitation's calendar comes later still.
    void addParts(GMimeMultipart *parts, bool areAlternatives, int depth)
    {
        const int count = g_mime_multipart_get_count(parts);
        const std::size_t before = m_blocks.extraction().units.size();
        for (int index = 0;
             index < count && (!areAlternatives || m_blocks.extraction().units.size() == before); ++index) {
            GMimeObject *part = g_mime_multipart_get_part(parts, areAlternatives ? count - 1 - index : index);
            if (!areAlternatives || isOfType(part, "text", "plain") || isOfType(part, "text", "html")
                || isOfType(part, "multipart", "*"))
                addPart(part, depth + 1);
        }
    }

    void addLeaf(GMimeObject *part, GMimePart *leaf)
    {
        const QString name = QString::fromUtf8(g_mime_part_get_filename(leaf));
        const bool isAttached = g_mime_part_is_attachment(leaf) != 0;
        if (auto *text = mimeCast<GMimeTextPart>(part, g_mime_text_part_get_type());
            text && !isAttached && name.isEmpty()) {
            const std::unique_ptr<char, decltype(&g_free)> words(g_mime_text_part_get_text(text), g_free);
            addBody(QString::fromUtf8(words.get()).toStdString(), isOfType(part, "text", "html"));
            return;
        }
        // Logos and signatures are no part of what the mail says.
        if ((isOfType(part, "image", "*") && !isAttached) || isOfType(part, "application", "pgp-signature")
            || isOfType(part, "application", "pkcs7-signature"))
            return;
        const QString title = name.isEmpty() ? Tr::tr("Attachment") : name;
        const Result<Document> attachment = readEnclosed(title, decodedContentOf(leaf), m_options);
        if (!attachment) {
            m_blocks.noteUnread(attachment.error().message);
            return;
        }
        m_blocks.addFixedHeading(2, title.simplified().toStdString());
        m_blocks.addDocument(*attachment, 2);
        if (attachment->extraction
            && (!attachment->extraction->unreadPages.empty()
                || !attachment->extraction->unreadParts.isEmpty()))
            m_blocks.noteUnread(Tr::tr("A part of the attachment “%1” could not be read.").arg(title));
    }

    void addBody(std::string text, bool isHtml)
    {
        ReadOptions options = m_options;
        options.removesBoilerplate = false;
        options.purpose = ReadingPurpose::Text;
        const Result<Document> body =
            FormatRegistry::instance().named(isHtml ? "html" : "text")->read(std::move(text), {}, options);
        if (body)
            m_blocks.addDocument(*body, 1);
        else if (body.error().message == TreeBuilder::nestsTooDeeply(options).message
                 || body.error().message == TreeBuilder::hasTooManyNodes().message)
            m_blocks.noteUnread(body.error().message);
    }

    const ReadOptions &m_options;
    ExtractionBuilder m_blocks;
};

class MailFormat final : public Format
{
public:
    MailFormat()
        : Format(mailFormat, "eml mht mhtml"_L1)
    {}

    QString label() const override { return Tr::tr("Mail"); }

    /// A text may well start with the headers of a mail, so the name decides.
    bool hasSignature(const FileSample &file) const override { return endings().contains(file.ending); }

    Result<Document> read(std::string content, const TextForm & /*form*/,
                          const ReadOptions &options) const override
    {
        static std::once_flag started;
        std::call_once(started, g_mime_init);
        const std::string_view bytes =
            trimmed(std::string_view(content).substr(content.starts_with("\uFEFF") ? 3 : 0));
        const GObjectPointer<GMimeStream> stream(
            g_mime_stream_mem_new_with_buffer(bytes.data(), bytes.size()), g_object_unref);
        const GObjectPointer<GMimeParser> parser(g_mime_parser_new_with_stream(stream.get()), g_object_unref);
        const GObjectPointer<GMimeMessage> message(g_mime_parser_construct_message(parser.get(), nullptr),
                                                   g_object_unref);
        if (!message)
            return failure(ErrorKind::Input,
                           Tr::tr("It has no headers, so it is not a mail; give it the right ending."));
        Result<Document> document = MailReader(options).read(message.get());
        if (document && document->text.empty())
            return failure(ErrorKind::Input, Tr::tr("It holds no text; choose a file with some text in it."));
        return document;
    }
};

} // namespace

std::unique_ptr<const Format> makeMailFormat()
{
    return std::make_unique<MailFormat>();
}

} // namespace cw
