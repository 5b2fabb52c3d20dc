#pragma once

#include <QObject>

namespace cw::ui {

class SharedState;

/// Keeps the store that the settings name open, and asks the user what that takes: consent to encrypt, or a
/// passphrase. It also offers an interrupted run again.
class StoreKeeper : public QObject
{
    Q_OBJECT

public:
    /// Its dialogs open over the parent.
    StoreKeeper(SharedState &shared, QWidget *parent);

private:
    void followSettings();
    void reportProblem();
    void askForPassphrase();
    void offerInterruptedRun();

    SharedState &m_shared;
    QWidget *m_window;
    bool m_isAsking = false;
    bool m_isEncrypting = false; ///< A passphrase that is asked for now is a new one.
    bool m_hasOffered = false;
};

} // namespace cw::ui
