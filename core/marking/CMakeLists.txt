cw_add_library(cw_marking ALWAYS_OPTIMISED
    SOURCES
        markdown_marks.cpp markdown_marks.h
        markdown_units.cpp markdown_units.h
        markers.cpp markers.h
        piece.cpp piece.h
        tags.cpp tags.h
        unit_search.h
    PUBLIC cw_formats
)
