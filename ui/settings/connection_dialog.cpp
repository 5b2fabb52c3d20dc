#include "ui/settings/connection_dialog.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/config/model_settings.h"
#include "core/config/retrieval_settings.h"
#include "core/config/settings_table.h"
#include "ui/kit/widgets.h"
#include "ui/settings/local_model_panel.h"
#include "ui/settings/setting_editors.h"
#include "ui/state/local_models.h"
#include "ui/state/notices.h"
#include "ui/state/settings_model.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTabBar>
#include <QTreeView>

namespace cw::ui {
namespace {

constexpr int providerRole = Qt::UserRole + 1;

enum Way : std::uint8_t { OnThisComputer, WithKey, RunningServer };

Way wayOf(const QComboBox &services)
{
    const Connection *connection = findConnection(services.currentData().toString());
    return connection && !connection->isLocal ? WithKey : RunningServer;
}

bool isBuiltInProvider(const QString &provider)
{
    return provider == "offline"_L1 || provider == "echo"_L1;
}

} // namespace

ConnectionDialog::ConnectionDialog(SettingsModel &settings, ApiKeys &apiKeys, LocalModels &localModels,
                                   Notices &notices, QWidget *parent)
    : Sheet(tr("Connect a model"), parent)
    , m_settings(settings)
    , m_apiKeys(apiKeys)
    , m_notices(notices)
    , m_ways(new QTabBar)
    , m_local(new LocalModelPanel(localModels))
    , m_elsewhere(new QWidget)
    , m_service(new QComboBox)
    , m_address(new QLineEdit)
    , m_key(new QLineEdit)
    , m_workspace(new QLineEdit)
    , m_name(new QLineEdit)
    , m_models(new QStandardItemModel(this))
    , m_table(tableView(tr("Models")))
    , m_remote(new QWidget)
    , m_status((new Label)->wrapped())
    , m_forget(sideButton("forgetKey", tr("Forget the key")))
{
    const auto addService = [this](const QString &label, const QString &connection, const QString &provider) {
        m_service->addItem(label, connection);
        m_service->setItemData(m_service->count() - 1, provider, providerRole);
    };
    for (const Connection &connection : connections())
        addService(connection.label, connection.name, connection.provider);
    addService(tr("Another server compatible with OpenAI"), {}, u"openai"_s);
    addService(tr("Built in: offline summariser"), {}, u"offline"_s);
    addService(tr("Built in: echo, a dry run"), {}, u"echo"_s);
    m_service->setMaxVisibleItems(m_service->count());
    arrange();

    const Settings &current = settings.values();
    if (const auto endpoint = resolveEndpoint(current);
        endpoint && !endpoint->isBuiltIn() && !endpoint->isOwnServer()) {
        const bool isOther = endpoint->connection.isEmpty() && endpoint->protocol == Protocol::OpenAi;
        const QString name =
            endpoint->connection.isEmpty() && !isOther ? endpoint->provider : endpoint->connection;
        m_service->setCurrentIndex(m_service->findData(name));
        showService();
        m_address->setText(current.get(keys::baseUrl).value_or(QString()));
        m_workspace->setText(current.get(keys::workspace).value_or(QString()));
        if (!current.get(keys::modelName).isEmpty())
            m_name->setText(current.get(keys::modelName));
        showKeyHint();
        m_ways->setCurrentIndex(wayOf(*m_service));
    } else {
        if (endpoint && endpoint->isOwnServer() && !current.get(keys::modelName).isEmpty())
            m_local->choose(current.get(keys::modelName));
        showService();
    }
    showWay();

    connect(m_ways, &QTabBar::currentChanged, this, &ConnectionDialog::showWay);
    connect(m_service, &QComboBox::currentIndexChanged, this,
            [this] { m_ways->setCurrentIndex(wayOf(*m_service)); });
    connect(&localModels, &LocalModels::failed, this,
            [this](const Error &error) { m_status->showText(error.message, Ink::Danger); });
    connect(&localModels, &LocalModels::activityChanged, m_status, &QLabel::clear);
    connect(m_service, &QComboBox::currentIndexChanged, this, &ConnectionDialog::showService);
    connect(m_address, &QLineEdit::editingFinished, this, &ConnectionDialog::showKeyHint);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &rows) {
                if (!rows.isEmpty())
                    m_name->setText(m_models->item(rows.first().top())->text());
            });
}

void ConnectionDialog::arrange()
{
    QPushButton *find = sideButton("findServers", tr("Look for local servers"));
    QPushButton *check = sideButton("testConnection", tr("Test"));
    QPushButton *fetch = sideButton("listModels", tr("List models"));
    QPushButton *update = sideButton("updatePrices", tr("Update the prices"));
    update->setToolTip(tr("Fetches LiteLLM’s public table from %1.").arg(m_priceTable.host()));
    connect(update, &QPushButton::clicked, this, &ConnectionDialog::updatePrices);
    connect(find, &QPushButton::clicked, this, &ConnectionDialog::findServers);
    connect(check, &QPushButton::clicked, this, &ConnectionDialog::test);
    connect(fetch, &QPushButton::clicked, this, &ConnectionDialog::list);
    for (QPushButton *button : {check, fetch})
        button->setMinimumWidth(fetch->sizeHint().width());

    const auto labelled = [this](const QString &text, const char *name, QWidget *field, QWidget *button) {
        auto *label = new Label(text, Type::Body, Ink::Muted);
        label->setBuddy(field);
        label->setMinimumWidth(fontMetrics().horizontalAdvance(u'n') * 9);
        field->setObjectName(name);
        QHBoxLayout *line = row({label, {field, 1}});
        if (button)
            line->addWidget(button);
        return line;
    };
    m_key->setEchoMode(QLineEdit::Password);
    m_workspace->setPlaceholderText(tr("Workspace, if the key spans several"));
    m_workspace->setAccessibleName(m_workspace->placeholderText());
    m_workspace->setObjectName("workspace");
    QHBoxLayout *keyLine = labelled(tr("&Key"), "key", m_key, check);
    keyLine->insertWidget(2, m_workspace, 1);
    m_models->setHorizontalHeaderLabels({tr("Model"), tr("Context"), tr("Input"), tr("Output")});
    m_table->setModel(m_models);
    m_table->setFrameShape(QFrame::StyledPanel);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const int number : {1, 2, 3})
        m_models->horizontalHeaderItem(number)->setTextAlignment(Qt::AlignRight);
    m_status->setObjectName("connectionStatus");
    m_status->setMinimumHeight(2 * fontMetrics().height());
    m_status->setAlignment(Qt::AlignTop);
    m_remote->setLayout(column(
        {labelled(tr("&Address"), "address", m_address, nullptr),
         keyLine,
         labelled(tr("&Model"), "modelName", m_name, fetch),
         {m_table, 1},
         row({{new Label(tr("Prices are in US dollars for a million tokens."), Type::Small, Ink::Muted), 1},
              update})}));
    m_elsewhere->setLayout(column({labelled(tr("&Provider"), "service", m_service, find), {m_remote, 1}}));
    m_ways->setObjectName("ways");
    m_ways->setExpanding(false);
    for (const QString &way : {tr("On this computer"), tr("With an API key"), tr("A running server")})
        m_ways->addTab(way);
    addLayout(column({m_ways, {m_local, 1}, {m_elsewhere, 1}}, space::medium), 1);
    addWidget(m_status);
    addAcceptButton(tr("Use this model"));
    buttons()->addButton(m_forget, QDialogButtonBox::ResetRole);
    connect(m_forget, &QPushButton::clicked, this, &ConnectionDialog::forgetKey);
    m_ways->setFocus();
}

Result<Settings> ConnectionDialog::chosenSettings() const
{
    const auto orDefault = [](const QString &text) { return text.isEmpty() ? QVariant() : QVariant(text); };

    const QString connection = m_service->currentData().toString();
    const QString provider = m_service->currentData(providerRole).toString();
    if (connection.isEmpty() && !isBuiltInProvider(provider) && m_address->text().trimmed().isEmpty())
        return failure(ErrorKind::Input, tr("The server has no address yet; enter one that ends in /v1."));
    Settings chosen;
    return chosen.set(keys::connection.name(), orDefault(connection))
        .and_then(
            [&] { return chosen.set(keys::provider.name(), connection.isEmpty() ? provider : QVariant()); })
        .and_then([&] { return chosen.set(keys::baseUrl.name(), orDefault(m_address->text().trimmed())); })
        .and_then([&] { return chosen.set(keys::modelName.name(), orDefault(m_name->text().trimmed())); })
        .and_then([&] {
            chosen = withModelOf(chosen, m_settings.values());
            return chosen.set(keys::workspace.name(), orDefault(m_workspace->text().trimmed()));
        })
        .map([&chosen] { return chosen; });
}

Result<ModelProfile> ConnectionDialog::chosenModel() const
{
    return chosenSettings().and_then([](const Settings &settings) { return resolveModel(settings); });
}

Result<Settings> ConnectionDialog::localSettings() const
{
    if (!m_local->isChoiceAtHand())
        return failure(ErrorKind::Input, tr("Press Download first; you can go on working while it comes."));
    const auto offered = findOfferedModel(m_local->choice());
    const bool embeds = offered && offered->embeds;
    Settings chosen = embeds ? m_settings.values() : Settings();
    return chosen.set(embeds ? keys::embeddingProvider.name() : keys::provider.name(), u"local"_s)
        .and_then([&] {
            return chosen.set(embeds ? keys::embeddingName.name() : keys::modelName.name(),
                              m_local->choice());
        })
        .and_then([&] { return planLocalModel(m_local->choice(), embeds, {}); })
        .map([&](const LocalModel &) { return embeds ? chosen : withModelOf(chosen, m_settings.values()); });
}

void ConnectionDialog::showWay()
{
    const int way = m_ways->currentIndex();
    m_local->setVisible(way == OnThisComputer);
    m_elsewhere->setVisible(way != OnThisComputer);
    m_forget->setVisible(way != OnThisComputer);
    m_status->clear();
    if (way != OnThisComputer && way != wayOf(*m_service))
        m_service->setCurrentIndex(m_service->findData(way == WithKey ? u"openai"_s : u"ollama"_s));
}

void ConnectionDialog::showService()
{
    m_request.cancel();
    const Connection *connection = findConnection(m_service->currentData().toString());
    for (QLineEdit *field : {m_address, m_key, m_workspace, m_name})
        field->clear();
    m_workspace->setVisible(m_service->currentData(providerRole) == "anthropic"_L1);
    m_address->setPlaceholderText(connection ? connection->address : QString());
    const auto model = chosenModel();
    m_remote->setEnabled(!model || !model->isBuiltIn());
    m_name->setText(model && !model->isBuiltIn() ? model->name : QString());
    m_status->setText(model && model->isBuiltIn() ? model->notices.join(u' ') : QString());
    m_status->setInk(Ink::Muted);
    showModels(connection ? catalogueModels(connection->name) : std::vector<ListedModel>());
    showKeyHint();
}

void ConnectionDialog::showKeyHint()
{
    const auto model = chosenModel();
    m_key->setPlaceholderText(model && model->needsKey() ? tr("Paste your API key")
                                                         : tr("Only if the server asks for one"));
    m_forget->setEnabled(false);
    if (!model)
        return;
    whenReady(m_apiKeys.find(*model), this, [this, origin = model->origin()](const QString &key) {
        if (const auto now = chosenModel(); now && now->origin() == origin && !key.isEmpty()) {
            m_key->setPlaceholderText(tr("A key is known; paste another to replace it"));
            m_forget->setEnabled(true);
        }
    });
}

void ConnectionDialog::showModels(const std::vector<ListedModel> &models)
{
    m_table->selectionModel()->clear();
    m_models->setRowCount(0);
    for (const ListedModel &model : models) {
        QList<QStandardItem *> cells{new QStandardItem(model.name)};
        for (const QString &figure :
             {model.contextWindow ? formatCompact(*model.contextWindow) : QString(),
              model.rates ? formatMoney(fromDollars(model.rates->input)) : QString(),
              model.rates ? formatMoney(fromDollars(model.rates->output)) : QString()}) {
            cells.append(new QStandardItem(figure));
            cells.last()->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
        m_models->appendRow(cells);
        if (model.name == m_name->text() || m_name->text().isEmpty()) {
            m_name->setText(model.name);
            m_table->setCurrentIndex(cells.first()->index());
        }
    }
}

void ConnectionDialog::withKey(const QString &activity,
                               const std::function<void(const ModelProfile &, const QString &)> &then)
{
    const auto model = chosenModel();
    if (!model) {
        m_status->showText(model.error().message, Ink::Danger);
        return;
    }
    m_status->showText(activity.arg(model->displayName()), Ink::Muted);
    if (const QString typed = m_key->text().trimmed(); !typed.isEmpty())
        then(*model, typed);
    else
        whenReady(m_apiKeys.find(*model), this,
                  [then, profile = *model](const QString &key) { then(profile, key); });
}

void ConnectionDialog::test()
{
    withKey(tr("Testing %1…"), [this](const ModelProfile &model, const QString &key) {
        m_request.start(
            this, [model, key](std::stop_token stop) { return testConnection(model, key, std::move(stop)); },
            [this](const Result<Millis> &took) {
                if (took)
                    m_status->showText(tr("It works: the answer came in %1.").arg(formatDuration(*took)),
                                       Ink::Good);
                else
                    m_status->showText(took.error().message, Ink::Danger);
            });
    });
}

void ConnectionDialog::list()
{
    withKey(tr("Asking %1 for its models…"), [this](const ModelProfile &model, const QString &key) {
        m_request.start(
            this, [model, key](std::stop_token stop) { return listModels(model, key, std::move(stop)); },
            [this](const Result<std::vector<ListedModel>> &models) {
                if (!models) {
                    m_status->showText(models.error().message, Ink::Danger);
                    return;
                }
                showModels(*models);
                m_status->showText(tr("The server lists %Ln model(s).", nullptr, m_models->rowCount()),
                                   Ink::Good);
            });
    });
}

void ConnectionDialog::findServers()
{
    m_status->showText(tr("Looking on this computer…"), Ink::Muted);
    m_request.start(
        this,
        [candidates = m_candidates](std::stop_token stop) {
            return findLocalServers(candidates, std::move(stop));
        },
        [this](const std::vector<LocalServer> &servers) {
            if (servers.empty()) {
                m_status->showText(tr("No server answered on this computer; start Ollama, LM Studio, vLLM or "
                                      "llama.cpp, and look again."),
                                   Ink::Warning);
                return;
            }
            QStringList names;
            for (const LocalServer &server : servers)
                names.append(findConnection(server.connection)->label);
            m_service->setCurrentIndex(m_service->findData(servers.front().connection));
            m_address->setText(servers.front().address);
            showModels(servers.front().models);
            m_status->showText(tr("Found %1.").arg(QLocale().createSeparatedList(names)), Ink::Good);
        });
}

void ConnectionDialog::updatePrices()
{
    m_status->showText(tr("Fetching the prices…"), Ink::Muted);
    m_request.start(this, std::bind_front(updatePriceTable, m_priceTable), [this](const Result<> &updated) {
        if (!updated) {
            m_status->showText(updated.error().message, Ink::Danger);
            return;
        }
        if (const auto models = catalogueModels(m_service->currentData().toString()); !models.empty())
            showModels(models);
        m_status->showText(tr("The prices are up to date."), Ink::Good);
        emit pricesUpdated();
    });
}

void ConnectionDialog::forgetKey()
{
    const auto model = chosenModel();
    if (!model)
        return;
    whenReady(m_apiKeys.forget(*model), this, [this](const Result<> &forgotten) {
        showKeyHint();
        if (forgotten)
            m_status->showText(tr("The stored key is gone. One in an environment variable is still used."),
                               Ink::Muted);
        else
            m_status->showText(forgotten.error().message, Ink::Warning);
    });
}

void ConnectionDialog::accept()
{
    if (m_ways->currentIndex() == OnThisComputer) {
        const Result<Settings> local = localSettings();
        if (!local) {
            m_status->showText(local.error().message, Ink::Danger);
            return;
        }
        m_settings.replace(*local, tr("change of model"));
        Sheet::accept();
        return;
    }

    const auto model = chosenModel();
    if (!model || (model->name.isEmpty() && !model->isBuiltIn())) {
        m_status->showText(model ? tr("No model is chosen; pick one from the list, or type its name.")
                                 : model.error().message,
                           Ink::Danger);
        return;
    }
    m_settings.replace(*chosenSettings(), tr("change of model"));
    if (!m_key->text().trimmed().isEmpty()) {
        whenReady(m_apiKeys.keep(*model, m_key->text()), &m_notices,
                  [notices = &m_notices](const Result<> &kept) {
                      if (!kept)
                          notices->post(
                              {Ink::Warning,
                               tr("No keychain took the key, so it is kept in memory only until you quit.")});
                  });
    }
    Sheet::accept();
}

} // namespace cw::ui
