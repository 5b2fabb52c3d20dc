#pragma once

#include "core/base/json.h"
#include "core/plan/job.h"

namespace cw {

/// All but the text, which is stored in parts beside it.
Json documentToJson(const JobDocument &entry);

struct StoredContent
{
    std::string text;
    std::string structure; ///< These two are empty for a file that is its own text.
    std::string file;
};

Result<JobDocument> documentFromJson(const Json &json, StoredContent content);

} // namespace cw
