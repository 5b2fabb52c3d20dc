#pragma once

#include "core/formats/markup/serializer.h"

namespace cw {

class CueSerializer final : public Serializer
{
public:
    using Serializer::Serializer;

    std::string words(std::string_view text, std::string_view openingTag) override;
    std::string repeated(std::string_view opening) const override { return std::string(opening); }

    /// A blank line would end the cue, and an arrow would start another.
    std::string tidied(std::string markup) const override;
    std::string wrapped(std::string markup) const override;

protected:
    std::string nameInTag(std::string_view opening) const override;

private:
    bool isVtt() const { return source().dialect == MarkupDialect::Vtt; }
};

} // namespace cw
