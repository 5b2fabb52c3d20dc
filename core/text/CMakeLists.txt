cw_add_library(cw_text
    SOURCES
        numbers.cpp numbers.h
        text_measures.cpp text_measures.h
        word_diff.cpp word_diff.h
    PUBLIC cw_base
)
