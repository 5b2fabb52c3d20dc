#pragma once

// An extraction's answer is kept by column, so that an added field is asked for alone.

#include "core/plan/plan.h"
#include "core/tasks/extract/table_builder.h"

namespace cw {

/// One for each field. A column that the segment had before keeps its origin.
std::vector<UnitAnswer> columnsOf(const Segment &segment, const TableLayout &layout);

/// As far as the segment's columns go.
Json recordsOfColumns(const Segment &segment);

/// Those for which the segment has no column.
std::vector<Field> missingFields(const Segment &segment, const TableLayout &layout);

/// Leaves the segment with its other columns, and no answer.
void openColumn(Segment &segment, const std::string &field, const TableLayout &layout);

void keyColumns(const Job &job, const Plan &plan, Step &step, const TableLayout &layout);
std::vector<QByteArray> keysOfColumns(const Job &job, const Plan &plan, const Step &step,
                                      const TableLayout &layout);

/// Gives the step the segments and the wanted columns of the stored step that has the most. No segment is
/// answered.
void takeColumns(const Job &job, const Plan &plan, Step &step, std::span<const Step> stored,
                 const TableLayout &layout);

} // namespace cw
