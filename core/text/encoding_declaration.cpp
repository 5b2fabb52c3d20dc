#include "core/text/encoding_declaration.h"

#include "core/base/text.h"
#include "core/text/encodings.h"
#include "core/text/lines.h"

#include <QRegularExpression>

namespace cw {

ByteRange encodingDeclarationIn(std::string_view bytes)
{
    // Compiling the expression takes longer than reading most files.
    if (!bytes.substr(leadingRun(bytes, isAsciiSpace).size()).starts_with('<'))
        return {};
    static const QRegularExpression declaration(
        uR"(\A\s*(?:<\?xml\s[^>]*?encoding|(?=<).*?<meta\s[^>]*?charset)\s*=\s*["']?\s*([\w.:-]+))"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match =
        declaration.match(QString::fromLatin1(QByteArrayView(bytes.substr(0, 4096))));
    if (!match.hasMatch())
        return {};
    return {static_cast<ByteOffset>(match.capturedStart(1)), static_cast<ByteOffset>(match.capturedEnd(1))};
}

std::optional<std::string> declaredEncodingOf(std::string_view bytes)
{
    const ByteRange declared = encodingDeclarationIn(bytes);
    const std::string_view name = declared.of(bytes);
    if (!isKnownEncoding(name) || toUtf8(name, name).bytes != name)
        return std::nullopt;
    // An XML parser takes the name at its word, whereas a browser does not.
    const bool isXml = bytes.substr(bytes.rfind('<', declared.begin)).starts_with("<?");
    return std::string(isXml ? name : webEncodingFor(name));
}

} // namespace cw
