#pragma once

// All that is asked of Qt Pdf. It needs no display, and lets one thread at a time into PDFium.

#include "core/base/result.h"
#include "core/formats/pdf/line_matching.h"

#include <QBuffer>

#include <memory>

class QPdfDocument;

namespace cw::pdf {

struct GreyPicture
{
    int width = 0;
    int height = 0;
    int dotsPerInch = 0;
    QByteArray pixels; ///< Row by row, from 0 for black to 255 for white.
};

class PdfFile
{
public:
    /// The bytes must outlive the file.
    explicit PdfFile(std::string_view bytes);
    ~PdfFile();
    Q_DISABLE_COPY_MOVE(PdfFile)

    Result<> open(const QString &password);

    int pageCount() const;
    QString labelOf(int page) const;
    DrawnPage drawnOn(int page) const;

    /// A huge page gets a lower resolution.
    GreyPicture pictureOf(int page, int dotsPerInch) const;

private:
    QBuffer m_bytes;
    std::unique_ptr<QPdfDocument> m_document;
};

} // namespace cw::pdf
