#include "ui/state/shared_state.h"

#include <QAction>

namespace cw::ui {

SharedState::SharedState(Settings initial, Keychain &keychain, QObject *parent)
    : QObject(parent)
    , settings(std::move(initial))
    , apiKeys(keychain)
    , library(keychain)
    , openDocuments(settings, library)
    , runner(SessionPurpose::Run, settings, openDocuments, library, apiKeys)
    , trialRunner(SessionPurpose::Trial, settings, openDocuments, library, apiKeys)
    , selection(openDocuments, runner, notices)
{
    connect(&library, &Library::failed, &notices, &Notices::report);
    connect(&runner, &Runner::failed, &notices, &Notices::report);
    for (const Runner *each : {&runner, &trialRunner}) {
        connect(each, &Runner::keyMissing, this, [this](const QString &service) {
            notices.post({Ink::Danger, tr("There is no key for %1; enter one to run.").arg(service),
                          tr("Enter a key…"), [this] { commands[Command::Connect]->trigger(); }});
        });
    }
}

} // namespace cw::ui
