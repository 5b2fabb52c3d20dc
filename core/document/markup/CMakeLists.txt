pkg_check_modules(MarkupParsers REQUIRED IMPORTED_TARGET GLOBAL expat gumbo)

target_sources(cw_document PRIVATE
    character_data.cpp character_data.h
    docx_reader.cpp
    docx_runs.cpp docx_runs.h
    docx_styles.cpp docx_styles.h
    epub_reader.cpp
    flow.h
    flow_reader.cpp
    format_readers.h
    gumbo_memory.cpp gumbo_memory.h
    gumbo_tape.cpp gumbo_tape.h
    html_boilerplate.cpp
    html_flows.cpp
    html_parser.cpp
    leaf_writer.cpp leaf_writer.h
    markup_reader.cpp markup_reader.h
    markup_tree.cpp markup_tree.h
    odt_reader.cpp
    odt_styles.cpp odt_styles.h
    office_blocks.cpp office_blocks.h
    package_parts.cpp package_parts.h
    passage.h
    passage_builder.cpp passage_builder.h
    passage_marks.cpp
    passage_writer.cpp passage_writer.h
    reading.cpp reading.h
    repeats.cpp
    source.h
    source_editor.cpp source_editor.h
    serializer.cpp serializer.h
    style_conventions.cpp style_conventions.h
    subtitle_reader.cpp
    word_edits.cpp word_edits.h
    wording.cpp wording.h
    xml_flows.cpp
    xml_parser.cpp
)
target_link_libraries(cw_document PRIVATE cw_text PkgConfig::MarkupParsers)
