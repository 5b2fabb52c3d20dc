#pragma once

#include "core/provider/keychain.h"
#include "ui/state/commands.h"
#include "ui/state/library.h"
#include "ui/state/notices.h"
#include "ui/state/open_documents.h"
#include "ui/state/runner.h"
#include "ui/state/selection.h"
#include "ui/state/settings_model.h"

namespace cw::ui {

/// Owns what the views share. Each is handed the parts that it needs, and they never talk to one another.
class SharedState : public QObject
{
    Q_OBJECT

public:
    SharedState(Settings initial, Keychain &keychain, QObject *parent = nullptr);

    Commands commands;
    SettingsModel settings;
    ApiKeys apiKeys;
    Library library;
    OpenDocuments openDocuments;
    Runner runner;
    Runner trialRunner;
    Notices notices;
    Selection selection;
};

} // namespace cw::ui
