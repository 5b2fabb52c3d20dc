cw_add_library(cw_align ALWAYS_OPTIMISED
    SOURCES
        alignment.cpp alignment.h
        length_ratio.cpp length_ratio.h
    PUBLIC cw_text
)
