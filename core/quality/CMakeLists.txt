cw_add_library(cw_quality
    SOURCES
        answer_check.cpp answer_check.h
        cleaning.cpp cleaning.h
        fidelity_check.cpp fidelity_check.h
        long_answer_check.cpp long_answer_check.h
        marker_check.cpp marker_check.h
        note_check.cpp note_check.h
        numbers.cpp numbers.h
        paragraph_check.cpp paragraph_check.h
        quote_finder.cpp quote_finder.h
        record_check.cpp record_check.h
        repetition.cpp repetition.h
        seams.cpp seams.h
        stock_phrases.cpp stock_phrases.h
        text_measures.cpp text_measures.h
    PUBLIC cw_task
)
