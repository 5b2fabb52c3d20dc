#include "core/formats/source_code/source_code_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/source_code/source_blocks.h"
#include "core/text/lines.h"

#include <array>

namespace cw {
namespace {

bool looksLikeCode(std::string_view line)
{
    static constexpr auto openings = std::to_array<std::string_view>(
        {"#include ", "#define ", "#endif", "//", "/*", "def ", "import ", "return ", "self."});
    return line.ends_with('{') || line.ends_with('}') || line.ends_with(");") || line.ends_with("};")
           || line.ends_with("):")
           || (line.ends_with(';') && line.find_first_of("=_") != std::string_view::npos)
           || std::ranges::any_of(openings,
                                  [line](std::string_view opening) { return line.starts_with(opening); });
}

class SourceCodeFormat final : public Format
{
public:
    SourceCodeFormat()
        : Format(sourceCodeFormat,
                 "c cc cpp cxx h hh hpp hxx cs java kt scala swift go rs zig py pyi rb php pl lua r "
                 "jl js jsx mjs cjs ts tsx dart qml sh bash zsh ps1 sql hs ml ex exs erl clj css "
                 "scss cmake proto toml ini"_L1)
    {}

    QString label() const override { return Tr::tr("Source code"); }

    bool canQuoteOthers() const override { return true; }

    Likeness likeness(std::string_view text, LineEnd lineEnd) const override
    {
        int lines = 0;
        int codeLines = 0;
        for (LineReader reader(text.substr(0, likenessSample), lineEnd); !reader.atEnd();) {
            const std::string_view line = reader.next().content.of(text);
            lines += line.empty() ? 0 : 1;
            codeLines += looksLikeCode(line) ? 1 : 0;
        }
        if (codeLines >= 3 && codeLines * 4 >= lines)
            return Likeness::Likely;
        return text.starts_with("#!/") ? Likeness::Possible : Likeness::None;
    }

protected:
    void findStructure(Document &document, BlockBuilder &blocks) const override
    {
        findSourceBlocks(document.text, document.form.lineEnd, blocks);
    }
};

} // namespace

std::unique_ptr<const Format> makeSourceCodeFormat()
{
    return std::make_unique<SourceCodeFormat>();
}

} // namespace cw
