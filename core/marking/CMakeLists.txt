cw_add_library(cw_marking ALWAYS_OPTIMISED
    SOURCES
        markdown_marks.cpp markdown_marks.h
        markdown_units.cpp markdown_units.h
        markers.cpp markers.h
        
        tags.cpp tags.h
        unit_part.cpp unit_part.h
        unit_search.h
        written_units.cpp written_units.h
    PUBLIC cw_formats
)
