#include "core/provider/built_in_models.h"

#include "core/base/tr.h"
#include "core/provider/extractive_summary.h"
#include "core/tokenizer/tokenizer.h"

#include <QElapsedTimer>

namespace cw {
namespace {

std::string echoOf(const std::vector<CitedText> &passages)
{
    std::string text;
    for (const CitedText &passage : passages) {
        if (&passage != &passages.front())
            text += "\n\n";
        text += passage.text;
    }
    return text;
}

class BuiltInModel final : public Model
{
public:
    BuiltInModel(Protocol protocol, std::shared_ptr<const Tokenizer> tokenizer)
        : m_protocol(protocol)
        , m_tokenizer(std::move(tokenizer))
    {}

    Reply complete(const Request &request, const TextSink &sink, std::stop_token stop) const override
    {
        QElapsedTimer stopwatch;
        stopwatch.start();
        Reply reply;
        reply.text =
            m_protocol == Protocol::Echo
                ? echoOf(request.passages)
                : summariseByExtraction(request.passages, request.expectedOutput, *m_tokenizer, stop);
        if (stop.stop_requested())
            return {.fault = Fault{FaultKind::Cancelled, Tr::tr("The request was cancelled.")}};
        const bool isWanted = !sink || reply.text.empty() || sink(reply.text);
        reply.stop = isWanted ? StopReason::Finished : StopReason::StoppedByReader;
        reply.usage = Usage{.input = request.promptTokens, .output = m_tokenizer->count(reply.text)};
        reply.usageIsFinal = true;
        reply.latency = Millis(stopwatch.elapsed());
        reply.firstToken = reply.latency;
        return reply;
    }

private:
    Protocol m_protocol;
    std::shared_ptr<const Tokenizer> m_tokenizer;
};

} // namespace

Result<std::shared_ptr<const Model>> createBuiltInModel(const ModelProfile &profile)
{
    auto tokenizer = loadTokenizer(profile.tokenizer);
    if (!tokenizer)
        return failure(tokenizer);
    return std::make_shared<const BuiltInModel>(profile.protocol, *std::move(tokenizer));
}

} // namespace cw
