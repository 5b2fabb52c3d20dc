find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(simdjson REQUIRED)
find_library(CLD2_LIBRARY cld2 REQUIRED)
find_library(STEMMER_LIBRARY stemmer REQUIRED)

cw_add_library(cw_text ALWAYS_OPTIMISED
    SOURCES
        abbreviations.cpp abbreviations.h
        encoding_declaration.cpp encoding_declaration.h
        encodings.cpp encodings.h
        languages.cpp languages.h
        lines.h
        numbers.cpp numbers.h
        quantities.cpp quantities.h
        sentences.cpp sentences.h
        stemming.cpp stemming.h
        text_form.cpp text_form.h
        text_measures.cpp text_measures.h
        word_diff.cpp word_diff.h
    PUBLIC cw_base
    PRIVATE ICU::i18n ICU::uc simdjson::simdjson ${CLD2_LIBRARY} ${STEMMER_LIBRARY}
)
