cw_add_library(cw_marking ALWAYS_OPTIMISED
    SOURCES
        markers.cpp markers.h
        styled_text.cpp styled_text.h
        tags.cpp tags.h
        text_changes.cpp text_changes.h
        unit_part.cpp unit_part.h
        unit_search.h
        written_units.cpp written_units.h
    PUBLIC cw_align cw_formats
)
