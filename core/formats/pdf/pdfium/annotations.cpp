#include "core/base/text.h"
#include "core/formats/pdf/pdfium/page_content.h"

namespace cw::pdfium {
namespace {

enum AnnotationType : std::uint8_t { LinkAnnotation = 2, Widget = 20 };
enum FieldType : std::uint8_t { CheckBox = 2, RadioButton = 3, ComboBox = 4, ListBox = 5, TextField = 6 };

constexpr int hiddenFlags = 0x22;
constexpr int passwordFlag = 0x2000;

QString addressOf(Doc document, Annotation link)
{
    Action action = api().FPDFLink_GetAction(api().FPDFAnnot_GetLink(link));
    QByteArray address(static_cast<qsizetype>(api().FPDFAction_GetURIPath(document, action, nullptr, 0)),
                       '\0');
    api().FPDFAction_GetURIPath(document, action, address.data(), address.size());
    return QString::fromUtf8(address.constData());
}

/// A choice shows its label, and its value may be a code.
QString choicesOf(Form form, Annotation field)
{
    QStringList labels;
    for (int option = 0, count = api().FPDFAnnot_GetOptionCount(form, field); option < count; ++option) {
        if (api().FPDFAnnot_IsOptionSelected(form, field, option))
            labels.append(stringFrom(api().FPDFAnnot_GetOptionLabel, form, field, option));
    }
    return labels.join(", "_L1);
}

pdf::Field fieldOf(Form form, Annotation field, const Box &box)
{
    const int type = api().FPDFAnnot_GetFormFieldType(form, field);
    if (type == CheckBox || type == RadioButton)
        return {box, api().FPDFAnnot_IsChecked(form, field) ? u"☒"_s : u"☐"_s, true};
    if (const QString choices = type == ComboBox || type == ListBox ? choicesOf(form, field) : QString();
        !choices.isEmpty())
        return {box, choices};
    const bool showsValue =
        type == ComboBox
        || (type == TextField && (api().FPDFAnnot_GetFormFieldFlags(form, field) & passwordFlag) == 0);
    return {box,
            showsValue ? stringFrom(api().FPDFAnnot_GetFormFieldValue, form, field).simplified() : QString()};
}

} // namespace

void addLinksAndFields(const OpenPage &page, pdf::DrawnPage &drawn)
{
    for (int index = 0, count = api().FPDFPage_GetAnnotCount(page.handle()); index < count; ++index) {
        const Owned<Annotation> annotation(api().FPDFPage_GetAnnot(page.handle(), index),
                                           api().FPDFPage_CloseAnnot);
        Rectangle bounds;
        if (!api().FPDFAnnot_GetRect(annotation.get(), &bounds))
            continue;
        const int type = api().FPDFAnnot_GetSubtype(annotation.get());
        if (type == LinkAnnotation)
            drawn.links.push_back({page.shown(bounds), addressOf(page.document(), annotation.get()), index});
        else if (type == Widget && page.form()
                 && (api().FPDFAnnot_GetFlags(annotation.get()) & hiddenFlags) == 0)
            drawn.fields.push_back(fieldOf(page.form(), annotation.get(), page.shown(bounds)));
    }
}

} // namespace cw::pdfium
