cw_add_library(cw_quality
    SOURCES
        answer_check.cpp answer_check.h
        cleaning.cpp cleaning.h
        comparison.cpp comparison.h
        correction_check.cpp correction_check.h
        number_check.cpp number_check.h
        paragraph_check.cpp paragraph_check.h
        quote_finder.cpp quote_finder.h
        repetition.cpp repetition.h
        seams.cpp seams.h
        stock_phrases.cpp stock_phrases.h
        support.cpp support.h
    PUBLIC cw_align cw_config cw_formats
)
