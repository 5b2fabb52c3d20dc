#include "core/formats/pdf/pdf_file.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QPdfDocument>

namespace cw::pdf {
namespace {

Box boxOf(const QRectF &rectangle)
{
    return {rectangle.left(), rectangle.top(), rectangle.right(), rectangle.bottom()};
}

/// PDFium would read what is left of such a file, and say nothing of the rest.
bool isCutOff(std::string_view bytes)
{
    const std::size_t end = bytes.rfind("%%EOF");
    return end == std::string_view::npos ? bytes.rfind("startxref") == std::string_view::npos
                                         : bytes.find(" obj", end) != std::string_view::npos;
}

} // namespace

PdfFile::PdfFile(std::string_view bytes)
    : m_document(std::make_unique<QPdfDocument>())
{
    m_bytes.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
}

PdfFile::~PdfFile() = default;

Result<> PdfFile::open(const QString &password)
{
    if (isCutOff(viewOf(m_bytes.data())))
        return failure(ErrorKind::Input, Tr::tr("It is cut off or damaged; get a fresh copy of the file."));
    m_bytes.open(QIODevice::ReadOnly);
    m_document->setPassword(password);
    m_document->load(&m_bytes);
    if (m_document->pageCount() > 0)
        return {};
    switch (m_document->error()) {
    case QPdfDocument::Error::IncorrectPassword:
        return failure(ErrorKind::Password, password.isEmpty()
                                                ? Tr::tr("It is locked; give its password.")
                                                : Tr::tr("The password is wrong; try another."));
    case QPdfDocument::Error::UnsupportedSecurityScheme:
        return failure(ErrorKind::Input,
                       Tr::tr("It is protected by DRM or a certificate; ask for an unprotected copy."));
    default:
        return failure(ErrorKind::Input,
                       Tr::tr("It is damaged, or has no pages; get a fresh copy of the file."));
    }
}

int PdfFile::pageCount() const
{
    return m_document->pageCount();
}

QString PdfFile::labelOf(int page) const
{
    return m_document->pageLabel(page);
}

DrawnPage PdfFile::drawnOn(int page) const
{
    const QSizeF size = m_document->pagePointSize(page);
    const QPdfSelection all = m_document->getAllText(page);
    DrawnPage drawn{size.width(), size.height(), all.text()};
    for (const QPolygonF &run : all.bounds())
        drawn.runs.push_back(boxOf(run.boundingRect()));
    drawn.locate = [this, page, text = drawn.text](qsizetype begin, qsizetype end) {
        const QPdfSelection part =
            m_document->getSelectionAtIndex(page, static_cast<int>(begin), static_cast<int>(end - begin));
        // The indices also count control characters that the text leaves out.
        const bool isSame = part.text() == QStringView(text).sliced(begin, end - begin);
        return isSame ? std::optional(boxOf(part.boundingRectangle())) : std::nullopt;
    };
    return drawn;
}

GreyPicture PdfFile::pictureOf(int page, int dotsPerInch) const
{
    constexpr double longestSide = 5000;
    const QSizeF inches = m_document->pagePointSize(page) / 72;
    if (inches.isEmpty())
        return {};
    const double resolution =
        std::min<double>(dotsPerInch, longestSide / std::max(inches.width(), inches.height()));
    const QImage image =
        m_document->render(page, (inches * resolution).toSize()).convertToFormat(QImage::Format_ARGB32);
    GreyPicture picture{image.width(), image.height(), std::max(qRound(resolution), 1)};
    picture.pixels.resize(qsizetype{image.width()} * image.height());
    char *grey = picture.pixels.data();
    for (int row = 0; row < image.height(); ++row) {
        const auto *const colours = reinterpret_cast<const QRgb *>(image.constScanLine(row));
        // The paper is transparent.
        for (int column = 0; column < image.width(); ++column)
            *grey++ = static_cast<char>(255 - (255 - qGray(colours[column])) * qAlpha(colours[column]) / 255);
    }
    return picture;
}

} // namespace cw::pdf
