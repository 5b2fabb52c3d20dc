cw_add_library(cw_plan
    SOURCES
        answer_key.cpp answer_key.h
        context.cpp context.h
        estimate.cpp estimate.h
        fence.cpp fence.h
        glossary.cpp glossary.h
        job.cpp job.h
        marked_steps.cpp marked_steps.h
        notes.cpp notes.h
        plan.cpp plan.h
        prompt.cpp prompt.h
        prompt_wording.cpp prompt_wording.h
        prompting.cpp prompting.h
        sizing.cpp sizing.h
        step.cpp step.h
        task.cpp task.h
        task_registry.cpp task_registry.h
        unread.cpp unread.h
    PUBLIC cw_chunking cw_marking cw_provider cw_quality
)
