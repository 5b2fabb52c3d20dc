find_package(ICU REQUIRED COMPONENTS uc)
find_package(PkgConfig REQUIRED)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET GLOBAL md4c)
pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

cw_add_library(cw_document ALWAYS_OPTIMISED
    SOURCES
        abbreviations.cpp abbreviations.h
        block_builder.cpp block_builder.h
        block_finders.h
        csv.cpp csv.h
        document.cpp document.h
        encoding_guess.cpp encoding_guess.h
        encodings.cpp encodings.h
        extraction.h
        extraction_builder.cpp extraction_builder.h
        file_rewriter.cpp file_rewriter.h
        file_type.cpp file_type.h
        lines.h
        markdown_blocks.cpp
        markdown_syntax.cpp markdown_syntax.h
        package/zip.cpp package/zip.h
        plain_text_blocks.cpp
        read_options.h
        reader.cpp reader.h
        record_blocks.cpp
        sentences.cpp sentences.h
        source_blocks.cpp
        structure_json.cpp structure_json.h
        text_form.cpp text_form.h
        text_unit.h
        to_markdown.cpp to_markdown.h
    PUBLIC cw_config
    PRIVATE ICU::uc PkgConfig::libzip PkgConfig::md4c PkgConfig::uchardet
)

add_subdirectory(markup)
