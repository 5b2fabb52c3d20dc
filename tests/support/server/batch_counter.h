#pragma once

#include "tests/support/server/http_connection.h"
#include "tests/support/server/script.h"

#include <map>

namespace cw::test {

/// The routes for batches of OpenAI, Anthropic and Gemini. Results come in the reverse order of their
/// requests.
class BatchCounter
{
public:
    /// Gives the item's response, with its usage.
    using ItemHandler = std::function<Response(SeenRequest &)>;

    explicit BatchCounter(ItemHandler answer)
        : m_answer(std::move(answer))
    {}

    /// Empty unless the path is one of theirs.
    static std::optional<Protocol> protocolOf(const IncomingRequest &request);
    OutgoingResponse serve(Protocol protocol, const IncomingRequest &request, BatchConduct &conduct);

    int batchesMade() const { return static_cast<int>(m_batches.size()); }

    /// Files, and batches that hold their own text.
    int textsKept() const;

private:
    struct Batch
    {
        Protocol protocol = Protocol::OpenAi;
        std::string id;
        std::string label;
        std::string inputFile;
        std::vector<std::pair<std::string, SeenRequest>> items;
        std::string status = "in_progress"; ///< In OpenAI's words.
        Json results = Json::array();
        bool isDeleted = false;
    };

    Response serveFiles(const IncomingRequest &request, const QByteArrayList &path);
    Response create(Protocol protocol, const IncomingRequest &request, BatchConduct &conduct);
    Response list(Protocol protocol) const;
    void finish(Batch &batch, bool isCancelled);
    static Json resultOf(const std::string &name, const SeenRequest &item, const Response &response);
    static Json described(const Batch &batch);

    ItemHandler m_answer;
    std::map<std::string, std::string> m_files;
    std::vector<Batch> m_batches;
    std::map<std::string, std::string> m_uploadNames; ///< By id.
};

} // namespace cw::test
