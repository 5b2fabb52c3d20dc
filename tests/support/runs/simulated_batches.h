#pragma once

#include "core/base/clock.h"
#include "core/provider/batch_service.h"

#include <functional>

namespace cw::test {

/// A provider's batches in virtual time. It outlives the crashes of its client.
class SimulatedBatches final : public BatchService
{
public:
    enum class Order : std::uint8_t { Taken, TakenButUnanswered, NeverArrives, Refused };

    struct Batch
    {
        std::string label;
        std::vector<BatchItem> items;
        TimePoint endsAt;
        std::optional<BatchState> result;
        bool isDiscarded = false;
    };

    SimulatedBatches(const Clock &clock, std::function<Reply(const Request &)> answer)
        : m_clock(clock)
        , m_answer(std::move(answer))
    {}

    BatchLimits sizeLimits{1000, 1 << 20};
    Millis duration = std::chrono::minutes(20);
    std::function<Order()> fateOfOrder = [] { return Order::Taken; };
    std::function<bool()> isDown = [] { return false; };
    bool garblesResults = false;

    const std::vector<Batch> &batches() const { return m_batches; }

    /// Of the batches that have ended.
    Usage bill() const { return m_bill; }

    BatchLimits limits() const override { return sizeLimits; }
    std::size_t bytesOf(const Request &request) const override { return request.messages.back().text.size(); }
    Submission submit(const std::string &label, std::span<const BatchItem> items,
                      const std::stop_token &stop) const override;
    OrFault<BatchSearch> find(const BatchTicket &ticket, const std::stop_token &stop) const override;
    OrFault<BatchState> look(const std::string &id, const std::stop_token &stop) const override;
    OrFault<> cancel(const std::string &id, const std::stop_token &stop) const override;
    void discard(const QStringList &traces, const std::stop_token &stop) const override;

private:
    /// The items after those are cancelled.
    void finish(const std::string &id, std::size_t answered) const;

    const Clock &m_clock;
    std::function<Reply(const Request &)> m_answer;
    mutable std::vector<Batch> m_batches; ///< An id is a place in it.
    mutable Usage m_bill;
};

} // namespace cw::test
