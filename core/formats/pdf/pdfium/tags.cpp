#include "core/base/text.h"
#include "core/formats/pdf/pdfium/page_content.h"

namespace cw::pdfium {
namespace {

class TagReader
{
public:
    void read(Element element, pdf::Tag tag, int depth)
    {
        constexpr int deepest = 64;
        if (!element || depth > deepest)
            return;
        const QString type = stringFrom(api().FPDF_StructElement_GetType, element);
        if (type.size() == 2 && type[0] == u'H' && type[1].isDigit())
            tag.headingLevel = type[1].digitValue();
        tag.isCode = tag.isCode || type == "Code"_L1;
        // A table within a cell runs on in that cell.
        if (tag.cell == 0)
            enterTable(type, tag);
        for (int index = 0, count = api().FPDF_StructElement_CountChildren(element); index < count; ++index) {
            if (const int content = api().FPDF_StructElement_GetChildMarkedContentID(element, index);
                content >= 0)
                m_tags.insert(content, tag);
            else
                read(api().FPDF_StructElement_GetChildAtIndex(element, index), tag, depth + 1);
        }
    }

    QHash<int, pdf::Tag> take() { return std::move(m_tags); }

private:
    void enterTable(const QString &type, pdf::Tag &tag)
    {
        if (type == "Table"_L1) {
            tag.table = ++m_last.table;
        } else if (type == "TR"_L1) {
            tag.row = ++m_last.row;
            m_last.cell = 0;
        } else if (type == "TD"_L1 || type == "TH"_L1) {
            tag.cell = ++m_last.cell;
            tag.isHeaderCell = type == "TH"_L1;
        }
    }

    QHash<int, pdf::Tag> m_tags;
    pdf::Tag m_last;
};

} // namespace

QHash<int, pdf::Tag> tagsOn(const OpenPage &page)
{
    const Owned<Tree> tree(api().FPDF_StructTree_GetForPage(page.handle()), api().FPDF_StructTree_Close);
    TagReader reader;
    for (int index = 0, count = api().FPDF_StructTree_CountChildren(tree.get()); index < count; ++index)
        reader.read(api().FPDF_StructTree_GetChildAtIndex(tree.get(), index), {}, 0);
    return reader.take();
}

} // namespace cw::pdfium
