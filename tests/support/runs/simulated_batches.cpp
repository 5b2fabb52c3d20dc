#include "tests/support/runs/simulated_batches.h"

#include "core/base/text.h"

namespace cw::test {
namespace {

Fault faultOf(FaultKind kind, int httpStatus = 0)
{
    return {kind, u"The server said: %1."_s.arg(toQString(nameIn(faultKindNames, kind))), httpStatus};
}

} // namespace

Submission SimulatedBatches::submit(const std::string &label, std::span<const BatchItem> items,
                                    const std::stop_token & /*stop*/) const
{
    const Order fate = fateOfOrder();
    if (std::ssize(items) > sizeLimits.items)
        return {.fault = faultOf(FaultKind::BadRequest)};
    if (fate == Order::Refused)
        return {.fault = faultOf(FaultKind::RateLimited)};
    if (fate != Order::NeverArrives)
        m_batches.push_back({label, {items.begin(), items.end()}, m_clock.now() + duration});
    if (fate == Order::Taken)
        return {.id = std::to_string(m_batches.size() - 1)};
    return {.fault = faultOf(FaultKind::Interrupted), .mayExist = true};
}

OrFault<BatchSearch> SimulatedBatches::find(const BatchTicket &ticket, const std::stop_token & /*stop*/) const
{
    if (isDown())
        return tl::unexpected(faultOf(FaultKind::Unreachable));
    const auto found = std::ranges::find(m_batches, ticket.label, &Batch::label);
    return BatchSearch{found == m_batches.end() ? std::string() : std::to_string(found - m_batches.begin())};
}

OrFault<BatchState> SimulatedBatches::look(const std::string &id, const std::stop_token & /*stop*/) const
{
    const Batch &batch = m_batches.at(std::stoul(id));
    if (batch.isDiscarded)
        return tl::unexpected(faultOf(FaultKind::BadEndpoint, 404));
    if (isDown())
        return tl::unexpected(faultOf(FaultKind::ServerError));
    if (m_clock.now() >= batch.endsAt)
        finish(id, batch.items.size());
    BatchState state = batch.result.value_or(BatchState());
    if (state.hasEnded && garblesResults) {
        state.replies.erase(state.replies.begin());
        state.isGarbled = true;
    }
    return state;
}

OrFault<> SimulatedBatches::cancel(const std::string &id, const std::stop_token & /*stop*/) const
{
    if (isDown())
        return tl::unexpected(faultOf(FaultKind::ServerError));
    finish(id, m_batches.at(std::stoul(id)).items.size() / 2);
    return {};
}

void SimulatedBatches::discard(const QStringList &traces, const std::stop_token & /*stop*/) const
{
    m_batches.at(traces.first().toULong()).isDiscarded = true;
}

void SimulatedBatches::finish(const std::string &id, std::size_t answered) const
{
    Batch &batch = m_batches.at(std::stoul(id));
    if (batch.result)
        return;
    batch.result = {
        .hasEnded = true, .others = {.fault = faultOf(FaultKind::Cancelled)}, .traces = {toQString(id)}};
    for (const BatchItem &item : std::span(batch.items).first(answered)) {
        // An item that fails has no text, and is not billed.
        Reply reply = m_answer(item.request);
        if (reply.fault)
            reply = {.fault = reply.fault};
        reply.latency = {};
        reply.firstToken.reset();
        m_bill += reply.usage.value_or(Usage());
        batch.result->replies[item.name] = std::move(reply);
    }
}

} // namespace cw::test
