cw_add_library(cw_marking ALWAYS_OPTIMISED
    SOURCES
        markers.cpp markers.h
        tags.cpp tags.h
        unit_part.cpp unit_part.h
        unit_search.h
        written_units.cpp written_units.h
    PUBLIC cw_align cw_formats
)
