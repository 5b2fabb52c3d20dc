#include "ui/desk/unit_batch.h"

#include "ui/state/reviser.h"

namespace cw::ui {

void reviseRows(LatestJob &job, DeskModel &model, Reviser &reviser, const QString &undoText,
                const std::function<bool(const DeskRow &)> &isWanted,
                std::function<ReviewUnit(const Document &, const DeskRow &)> change,
                std::function<void(int)> done)
{
    std::vector<DeskRow> rows;
    std::ranges::copy_if(model.allRows(), std::back_inserter(rows),
                         [&](const DeskRow &row) { return isWanted(row) && model.isEditable(row.unit); });
    job.start(
        &model,
        [source = model.job(), rows = std::move(rows), change = std::move(change)](const std::stop_token &) {
            std::vector<std::pair<QString, ReviewUnit>> changed;
            changed.reserve(rows.size());
            for (const DeskRow &row : rows)
                changed.emplace_back(row.result, change(source->documentOf(row.unit.step), row));
            return changed;
        },
        [&model, &reviser, undoText,
         done = std::move(done)](const std::vector<std::pair<QString, ReviewUnit>> &changed) {
            std::vector<ReviewUnit> before;
            std::vector<ReviewUnit> after;
            for (const auto &[result, unit] : changed) {
                if (const DeskRow *row = model.rowOf(unit); row && row->result == result) {
                    before.push_back(row->unit);
                    after.push_back(unit);
                }
            }
            reviser.revise(undoText, before, after);
            if (done)
                done(static_cast<int>(after.size()));
        });
}

} // namespace cw::ui
