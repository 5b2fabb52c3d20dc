#include "core/base/application.h"

#include "core/base/text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace cw {

void setUpApplication(QCoreApplication &application)
{
    QCoreApplication::setOrganizationName(u"chunkwright"_s);
    QCoreApplication::setApplicationName(u"chunkwright"_s);
    QCoreApplication::setApplicationVersion(QString::fromLatin1(CHUNKWRIGHT_VERSION));

    // The "C" locale would print large numbers with no grouping.
    if (QLocale().language() == QLocale::C)
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));

    // English has a catalogue too: it holds the plural forms.
    auto *english = new QTranslator(&application);
    if (english->load(u":/i18n/chunkwright_en.qm"_s))
        QCoreApplication::installTranslator(english);
}

} // namespace cw
