find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(simdjson REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET GLOBAL md4c)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

cw_add_library(cw_document ALWAYS_OPTIMISED
    SOURCES
        abbreviations.cpp abbreviations.h
        block_builder.cpp block_builder.h
        block_finders.h
        csv.cpp csv.h
        document.cpp document.h
        encoding_declaration.cpp encoding_declaration.h
        encodings.cpp encodings.h
        extraction.h
        extraction_builder.cpp extraction_builder.h
        file_rewriter.cpp file_rewriter.h
        file_type.cpp file_type.h
        lines.h
        markdown_blocks.cpp
        markdown_syntax.cpp markdown_syntax.h
        memo.h
        package/zip.cpp package/zip.h
        pdf/bands.cpp pdf/bands.h
        pdf/characters.cpp pdf/characters.h
        pdf/composition.cpp pdf/composition.h
        pdf/furniture.cpp pdf/furniture.h
        pdf/hyphens.cpp pdf/hyphens.h
        pdf/line_matching.cpp pdf/line_matching.h
        pdf/line_roles.cpp pdf/line_roles.h
        pdf/page.cpp pdf/page.h
        pdf/pdf_file.cpp pdf/pdf_file.h
        pdf/pdf_reader.cpp pdf/pdf_reader.h
        pdf/text_boxes.cpp pdf/text_boxes.h
        pdf/reading_order.cpp pdf/reading_order.h
        pdf/recognition.cpp pdf/recognition.h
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
    PRIVATE ICU::i18n ICU::uc PkgConfig::libzip Qt6::Pdf simdjson::simdjson
)

add_subdirectory(markup)
add_subdirectory(writers)
