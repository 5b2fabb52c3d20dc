#include "tests/support/server/author.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace cw::test {

Response author(const SeenRequest &request)
{
    static const QRegularExpression section(u"Write section \\d+ of \\d+: (.*)"_s);
    if (request.user.find("numbered list") != std::string::npos)
        return {.text = "Here is the plan:\n1. Walls\n2. Cranes\n3. Pilots"};
    const std::string title = section.match(toQString(request.user)).captured(1).toStdString();
    if (title.empty())
        return {.text = "You said: " + request.user};
    return {.text = "## " + title + "\n\nAll about " + title + '.', .reasoning = "Think of " + title + '.'};
}

} // namespace cw::test
