#pragma once

#include <QStringList>

#include <map>
#include <optional>
#include <string>

namespace cw {

/// What a person has said about a cell of an extracted table. It belongs to its document, and not to a chunk
/// or a model.
struct CellDecision
{
    std::string field;
    std::map<std::string, QString>
        record;        ///< Where a document has many rows, the model's values in this one, by field.
    int repeat = 0;    ///< How many rows before it had the same.
    std::string value; ///< As JSON, and "null" for none.
    std::string quote;
    bool isChanged = false; ///< Else it is the model's value, confirmed.
    QString proposed;       ///< The model's values at the time.
    QString documentId;     ///< Of the text at the time.

    bool concernsSameCell(const CellDecision &other) const
    {
        return field == other.field && record == other.record && repeat == other.repeat;
    }
};

/// Puts one decision on a cell in the place of another. Either may be none.
struct CellRevision
{
    int document = 0;
    std::optional<CellDecision> before;
    std::optional<CellDecision> after;
};

} // namespace cw
