cw_add_library(cw_quality
    SOURCES
        answer_check.cpp answer_check.h
        cleaning.cpp cleaning.h
        marker_check.cpp marker_check.h
        paragraph_check.cpp paragraph_check.h
        repetition.cpp repetition.h
        seams.cpp seams.h
        stock_phrases.cpp stock_phrases.h
        text_measures.cpp text_measures.h
    PUBLIC cw_config cw_marking
)
