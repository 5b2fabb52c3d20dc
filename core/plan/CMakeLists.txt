cw_add_library(cw_plan
    SOURCES
        answer_key.cpp answer_key.h
        context.cpp context.h
        decision.cpp decision.h
        decision_search.cpp decision_search.h
        estimate.cpp estimate.h
        fence.cpp fence.h
        glossary.cpp glossary.h
        job.cpp job.h
        notes.cpp notes.h
        plan.cpp plan.h
        prompt.cpp prompt.h
        prompt_wording.cpp prompt_wording.h
        prompting.cpp prompting.h
        sent_text.cpp sent_text.h
        sizing.cpp sizing.h
        step.cpp step.h
        task.cpp task.h
        task_registry.cpp task_registry.h
        unit_answers.cpp unit_answers.h
        unread.cpp unread.h
    PUBLIC cw_chunking cw_marking cw_provider cw_quality
)
