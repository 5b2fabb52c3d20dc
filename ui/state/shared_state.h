#pragma once

#include "core/provider/keychain.h"
#include "ui/state/commands.h"
#include "ui/state/current_project.h"
#include "ui/state/library.h"
#include "ui/state/local_models.h"
#include "ui/state/model_facts.h"
#include "ui/state/notices.h"
#include "ui/state/open_documents.h"
#include "ui/state/reviser.h"
#include "ui/state/runner.h"
#include "ui/state/selection.h"
#include "ui/state/settings_model.h"
#include "ui/state/vector_buyer.h"

#include <QUndoGroup>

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
    ModelFacts modelFacts;
    LocalModels localModels;
    Library library;
    OpenDocuments openDocuments;
    CurrentProject project;
    Runner runner;
    Runner trialRunner;
    Reviser reviser;
    QUndoGroup undoGroup; ///< Of the settings and of the review, whichever the user is at.
    Notices notices;
    Selection selection;
    VectorBuyer vectors;
};

} // namespace cw::ui
