#pragma once

#include <QString>

#include <string_view>
#include <vector>

namespace cw {

/// How much the wording of a request asks for a long answer. It knows English only.
struct RequestScore
{
    struct Sign
    {
        std::string_view kind; ///< A name for programs, such as "step_by_step".
        QString words;         ///< Of the request.
        int tenths = 0;
    };

    std::vector<Sign> signs;

    /// From 0 to 1.
    double value() const;
    bool reaches(double threshold) const { return value() >= threshold; }
    /// What was chosen and why, in one sentence.
    QString explain(double threshold) const;
};

RequestScore scoreRequest(std::string_view request);

} // namespace cw
