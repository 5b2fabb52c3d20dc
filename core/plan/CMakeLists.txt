cw_add_library(cw_plan
    SOURCES
        answer_key.cpp answer_key.h
        block_roles.cpp block_roles.h
        cell_decision.h
        context.cpp context.h
        decision.cpp decision.h
        decision_search.cpp decision_search.h
        estimate.cpp estimate.h
        fence.cpp fence.h
        glossary.cpp glossary.h
        job.cpp job.h
        memory_matches.cpp memory_matches.h
        notes.cpp notes.h
        plan.cpp plan.h
        project.cpp project.h
        prompt.cpp prompt.h
        prompt_wording.cpp prompt_wording.h
        prompting.cpp prompting.h
        quick_summary.cpp quick_summary.h
        sent_text.cpp sent_text.h
        sizing.cpp sizing.h
        step.cpp step.h
        step_memory.h
        target_languages.cpp target_languages.h
        task.cpp task.h
        task_registry.cpp task_registry.h
        reading_settings.cpp reading_settings.h
        tbx.cpp tbx.h
        term_table.cpp term_table.h
        tmx.cpp tmx.h
        translation_memory.cpp translation_memory.h
        unit_answers.cpp unit_answers.h
        unread.cpp unread.h
    PUBLIC cw_chunking cw_marking cw_provider cw_quality cw_retrieval
)
