#include "core/formats/writers/in_place/operations.h"

#include "core/base/text.h"
#include "core/formats/markup/markup_tree.h"

#include <cmath>

namespace cw::pdf {
namespace {

class OperationReader final : public QPDFObjectHandle::TokenFilter
{
public:
    void handleToken(const QPDFTokenizer::Token &token) override
    {
        Operation &operation = m_operations.back();
        operation.source += token.getRawValue();
        switch (token.getType()) {
        case QPDFTokenizer::tt_integer:
        case QPDFTokenizer::tt_real:
            if (operation.lastString.empty())
                operation.numbers.push_back(toByteArray(token.getValue()).toDouble());
            break;
        case QPDFTokenizer::tt_string:
            if (!token.getValue().empty())
                operation.lastString = token.getRawValue();
            break;
        case QPDFTokenizer::tt_name:
            operation.firstName = operation.firstName.empty() ? token.getValue() : operation.firstName;
            operation.hasActualText = operation.hasActualText || token.getValue() == "/ActualText";
            break;
        case QPDFTokenizer::tt_word:
            operation.name = token.getValue();
            m_operations.emplace_back();
            break;
        default:
            break;
        }
    }

    std::vector<Operation> take() { return std::move(m_operations); }

private:
    std::vector<Operation> m_operations{1};
};

} // namespace

bool Operation::paintsPath() const
{
    return !name.empty() && isOneOf(name, "S s f F f* B B* b b*");
}

std::vector<Operation> operationsOf(const QPDFObjectHandle &holder)
{
    OperationReader reader;
    QPDFPageObjectHelper(holder).filterContents(&reader);
    return reader.take();
}

QPDFObjectHandle formDrawnBy(const Operation &operation, QPDFObjectHandle resources)
{
    QPDFObjectHandle objects = operation.name == "Do" && resources.isDictionary()
                                   ? resources.getKey("/XObject")
                                   : QPDFObjectHandle::newNull();
    return objects.isDictionary() && objects.getKey(operation.firstName).isFormXObject()
               ? objects.getKey(operation.firstName)
               : QPDFObjectHandle::newNull();
}

std::string written(std::initializer_list<double> numbers)
{
    std::string text;
    for (const double number : numbers)
        text += QByteArray::number(std::isfinite(number) ? number : 0, 'f', 6).toStdString() + ' ';
    return text;
}

std::string written(const QTransform &matrix)
{
    return written({matrix.m11(), matrix.m12(), matrix.m21(), matrix.m22(), matrix.dx(), matrix.dy()});
}

} // namespace cw::pdf
