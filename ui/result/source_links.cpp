#include "ui/result/source_links.h"

#include "core/base/text.h"
#include "ui/state/runner.h"
#include "ui/state/selection.h"

#include <QTextBrowser>

namespace cw::ui {
namespace {

void followSourceLink(Runner &runner, Selection &selection, const QUrl &link)
{
    const SessionState *state = runner.state();
    const QStringList parts = link.path().split(u'/');
    if (!state || link.scheme() != "source"_L1 || parts.size() != 3
        || parts[0].toULongLong() >= state->job->documents.size())
        return;
    // A model can write such a link too.
    const auto &document = state->job->documents[parts[0].toULongLong()].document;
    const auto offsetIn = [&document](const QString &part) {
        return codePointStart(document->text,
                              std::min<ByteOffset>(part.toULongLong(), document->text.size()));
    };
    selection.showPassage(document, {offsetIn(parts[1]), std::max(offsetIn(parts[1]), offsetIn(parts[2]))});
}

} // namespace

QString sourceLink(int document, ByteRange passage)
{
    return u"source:%1/%2/%3"_s.arg(document).arg(passage.begin).arg(passage.end);
}

QTextBrowser *browserWithSourceLinks(Runner &runner, Selection &selection)
{
    auto *browser = new QTextBrowser;
    browser->setOpenLinks(false);
    browser->setFrameShape(QFrame::NoFrame);
    browser->setBackgroundRole(QPalette::Base);
    browser->setTextInteractionFlags(Qt::TextBrowserInteraction | Qt::TextSelectableByKeyboard);
    QObject::connect(browser, &QTextBrowser::anchorClicked, browser,
                     [&runner, &selection](const QUrl &link) { followSourceLink(runner, selection, link); });
    return browser;
}

} // namespace cw::ui
