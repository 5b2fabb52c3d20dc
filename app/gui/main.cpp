#include "core/base/application.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/writers/fonts.h"
#include "core/provider/keychain.h"
#include "core/tasks/built_in_tasks.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char *argv[])
{
    using namespace cw;
    const QApplication application(argc, argv);
    setUpApplication();
    provideFonts();
    installLanguage(ui::rememberedLanguage());
    addBuiltInTasks();
    QApplication::setApplicationDisplayName(u"Chunkwright"_s);

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Puts a document of any size through a language model."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(u"FILE"_s, Tr::tr("Documents or folders to open."), u"[FILE...]"_s);
    parser.process(application);

    ui::applyRememberedTheme();
    const std::unique_ptr<Keychain> keychain = createSystemKeychain();
    ui::MainWindow window(*keychain);
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.openPaths(parser.positionalArguments());
    return QApplication::exec();
}
