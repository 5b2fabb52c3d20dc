#pragma once

// A rewrite beside its source in a Word document, for a reviewer who does not have this program.

#include "core/results/review_units.h"

namespace cw {

Result<std::string> writeReviewTable(const Job &job, const Plan &plan, int document);

struct ReturnedReview
{
    std::vector<ReviewUnit> before; ///< The units that the reviewer has changed or commented on.
    std::vector<ReviewUnit> after;
    int clashes = 0;  ///< Those that were also changed here meanwhile. They are flagged.
    QStringList lost; ///< The changes for which the session has no unit.

    QString summary() const;
};

/// Takes the table as it is with all revisions accepted. Its rows may be in any order.
Result<ReturnedReview> readReviewTable(const Job &job, const Plan &plan, const QString &path);

} // namespace cw
