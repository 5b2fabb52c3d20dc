cw_add_library(cw_task
    SOURCES
        answer_key.cpp answer_key.h
        context.cpp context.h
        estimate.cpp estimate.h
        job.cpp job.h
        marked_steps.cpp marked_steps.h
        merge_tree.cpp merge_tree.h
        plan.cpp plan.h
        prompt.cpp prompt.h
        sizing.cpp sizing.h
        step.cpp step.h
        task_kind.h
        task_options.cpp task_options.h
    PUBLIC cw_chunking cw_marking cw_provider
)
