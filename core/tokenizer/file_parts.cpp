#include "core/tokenizer/file_parts.h"

#include "core/tokenizer/json_scanner.h"

#include <utility>

namespace cw::bpe {

namespace {

static_assert(JsonScanner::padding >= TokenList::padding);

using Marks = JsonScanner::Marks;
using Outcome = tl::expected<void, FileFault>;

class Dismantler
{
public:
    explicit Dismantler(ByteSource source)
        : m_json(std::move(source))
    {}

    tl::expected<FileParts, FileFault> run()
    {
        Marks byteOrderMark{"\uFEFF"};
        m_json.take(byteOrderMark);
        while (const std::optional<char> byte = m_json.takeByte()) {
            if (const Outcome outcome = copy(*byte); !outcome)
                return tl::unexpected(outcome.error());
        }
        return std::move(m_parts);
    }

private:
    Outcome copy(char byte)
    {
        m_parts.settings += byte;
        if (byte == '{' || byte == '[')
            return open(byte);
        // So that a model's weights, chosen by mistake, are not read to their end.
        if (m_depth == 0 && !isJsonSpace(byte))
            return fault(FileFault::Kind::NotJson);
        if (byte == '}' || byte == ']') {
            --m_depth;
        } else if (byte == '"') {
            const std::optional<std::string_view> text = m_json.takeWrittenString();
            if (!text)
                return fault(FileFault::Kind::NotJson);
            m_parts.settings.append(*text).append(1, '"');
            if (m_depth <= 2)
                m_lastString = m_json.resolve(*text).value_or("");
        }
        return {};
    }

    Outcome open(char bracket)
    {
        if (m_depth == 1)
            m_isInModel = m_lastString == "model";
        if (m_depth == 2 && m_isInModel && m_lastString == (bracket == '{' ? "vocab" : "merges")) {
            if (std::exchange(bracket == '{' ? m_hasTokens : m_hasMerges, true))
                return fault(FileFault::Kind::SecondList);
            m_parts.settings += bracket == '{' ? '}' : ']';
            return bracket == '{' ? takeTokens() : takeMerges();
        }
        ++m_depth;
        return {};
    }

    Outcome takeTokens()
    {
        Marks first{"\""};
        Marks next{",\""};
        Marks colon{":"};
        std::size_t count = 0;
        for (; m_json.take(count == 0 ? first : next); ++count) {
            if (m_parts.tokens.size() == maxTokensOrMerges)
                return fault(FileFault::Kind::TooManyEntries);
            const std::optional<std::string_view> spelling = m_json.takeString();
            if (spelling && !spelling->empty())
                m_parts.tokens.appendPadded(*spelling);
            if (!spelling || !m_json.take(colon))
                return fault(FileFault::Kind::NotJson);
            if (!m_json.takeNumber())
                return fault(FileFault::Kind::NotAnId, count);
        }
        Marks end{"}"};
        return m_json.take(end) ? Outcome() : fault(FileFault::Kind::NotJson);
    }

    Outcome takeMerges()
    {
        Marks firstPair{"[\""};
        Marks firstJoined{"\""};
        Marks nextPair{",[\""};
        Marks nextJoined{",\""};
        bool isPair = true;
        const auto takeOpening = [&](Marks &ofPair, Marks &ofJoined) {
            if (m_json.take(isPair ? ofPair : ofJoined))
                return true;
            isPair = !isPair;
            return m_json.take(isPair ? ofPair : ofJoined);
        };
        std::size_t count = 0;
        for (; count == 0 ? takeOpening(firstPair, firstJoined) : takeOpening(nextPair, nextJoined);
             ++count) {
            if (m_parts.sides.size() == 2 * maxTokensOrMerges)
                return fault(FileFault::Kind::TooManyEntries);
            if (!(isPair ? takePair() : takeJoined()))
                return fault(FileFault::Kind::NotAPair, count);
        }
        Marks end{"]"};
        if (m_json.take(end))
            return {};
        Marks comma{","};
        const bool hasEntry = count == 0 || (m_json.take(comma) && !m_json.take(end));
        return hasEntry ? fault(FileFault::Kind::NotAPair, count) : fault(FileFault::Kind::NotJson);
    }

    bool takePair()
    {
        return addSide(m_json.takeString().value_or("")) && m_json.take(m_betweenSides)
               && addSide(m_json.takeString().value_or("")) && m_json.take(m_afterSides);
    }

    /// Older files join the two sides with a space.
    bool takeJoined()
    {
        const std::string_view both = m_json.takeString().value_or("");
        const std::size_t space = both.find(' ');
        return space != std::string_view::npos && addSide(both.substr(0, space))
               && addSide(both.substr(space + 1));
    }

    bool addSide(std::string_view spelling)
    {
        if (!spelling.empty())
            m_parts.sides.appendPadded(spelling);
        return !spelling.empty();
    }

    tl::unexpected<FileFault> fault(FileFault::Kind kind, std::size_t entry = 0) const
    {
        return tl::unexpected(FileFault{m_json.ranOut() ? FileFault::Kind::NotJson : kind, entry});
    }

    /// Room for the largest of today's models. Only the pages that are written to are mapped.
    static constexpr std::size_t expectedStrings = 1U << 20U;

    JsonScanner m_json;
    FileParts m_parts{{}, TokenList(expectedStrings), TokenList(expectedStrings)};
    Marks m_betweenSides{",\""};
    Marks m_afterSides{"]"};
    std::string m_lastString; ///< At the start of a member's value, its key.
    std::size_t m_depth = 0;
    bool m_isInModel = false;
    bool m_hasTokens = false;
    bool m_hasMerges = false;
};

} // namespace

CW_HOT_LOOP tl::expected<FileParts, FileFault> takeApart(ByteSource source)
{
    return Dismantler(std::move(source)).run();
}

} // namespace cw::bpe
