#pragma once

#include <QStringList>

#include <vector>

namespace cw {

/// How well each sentence of a text would serve in its summary: how much it says of what the text keeps
/// coming back to, and whether it can be read on its own.
class SentenceMerits
{
public:
    explicit SentenceMerits(const QStringList &sentences);

    double of(std::size_t sentence) const;

    /// Lowers the merit of the sentences that would say the same again.
    void markAsSaid(std::size_t sentence);

private:
    struct Sentence
    {
        std::vector<std::size_t> terms; ///< Each once.
        double form = 1;
    };

    std::vector<Sentence> m_sentences;
    std::vector<double> m_weights; ///< By term.
};

} // namespace cw
