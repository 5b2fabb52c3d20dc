#pragma once

// Asking servers what they offer. Each function blocks until it is done or stopped, so it belongs on a
// worker.

#include "core/provider/wire.h"

#include <stop_token>

namespace cw {

/// What the catalogue lists for a connection today, with no request.
std::vector<ListedModel> catalogueModels(const QString &connection);

/// The server's own list, by name, with the catalogue's limits and prices where it gives none.
Result<std::vector<ListedModel>> listModels(const ModelProfile &profile, const QString &key,
                                            std::stop_token stop = {});

/// Sends the model a request of a few tokens, which proves the address, the key, the name and the credit.
/// Gives the time that it took. With no model chosen it only asks for the list.
Result<Millis> testConnection(const ModelProfile &profile, const QString &key, std::stop_token stop = {});

struct LocalServer
{
    QString connection; ///< A value for model.connection.
    QString address;    ///< A value for model.base_url.
    std::vector<ListedModel> models;
};

/// The ready-made local connections at their usual addresses, with no models.
std::vector<LocalServer> usualLocalServers();

/// Those of the candidates that answer with a list of models. It sends no key.
std::vector<LocalServer> findLocalServers(const std::vector<LocalServer> &candidates,
                                          std::stop_token stop = {});

} // namespace cw
