pkg_check_modules(md4cHtml REQUIRED IMPORTED_TARGET md4c-html)

# Apart from cw_formats, so that only a program that writes these formats needs fonts.
cw_add_library(cw_writers
    SOURCES
        docx_parts.cpp docx_parts.h
        docx_table_writer.cpp
        docx_writer.cpp
        html_writer.cpp
        pdf_writer.cpp
        print_layout.cpp print_layout.h
        print_pages.cpp print_pages.h
        print_table.cpp print_table.h
        print_text.cpp print_text.h
        rich_text.cpp rich_text.h
        writers.h
    PUBLIC cw_base
    PRIVATE cw_formats PkgConfig::md4c PkgConfig::md4cHtml Qt6::Gui
)
