find_package(ICU REQUIRED COMPONENTS uc)

cw_add_library(cw_pdf_maker SOURCES pdf_maker.cpp pdf_maker.h)

cw_add_tests(text_tests
    SOURCES blocks_test.cpp markdown_test.cpp reader_test.cpp sentences_test.cpp block_outline.cpp block_outline.h
        csv_test.cpp encodings_test.cpp expectations_test.cpp pdf_test.cpp
    PRIVATE cw_formats cw_pdf_maker ICU::uc PkgConfig::md4c
)

cw_add_tests(text_tests SOURCES extraction_test.cpp)

add_subdirectory(writers)
add_subdirectory(markup)
