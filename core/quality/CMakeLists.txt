cw_add_library(cw_quality
    SOURCES
        answer_check.cpp answer_check.h
        cleaning.cpp cleaning.h
        paragraph_check.cpp paragraph_check.h
        quote_finder.cpp quote_finder.h
        repetition.cpp repetition.h
        seams.cpp seams.h
        stock_phrases.cpp stock_phrases.h
    PUBLIC cw_config cw_formats
)
