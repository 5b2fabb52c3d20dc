find_path(VALIJSON_INCLUDE_DIR valijson/validator.hpp REQUIRED)

cw_add_library(cw_task
    SOURCES
        answer_key.cpp answer_key.h
        citations.cpp citations.h
        context.cpp context.h
        conversation.cpp conversation.h
        estimate.cpp estimate.h
        fence.cpp fence.h
        glossary.cpp glossary.h
        job.cpp job.h
        long_answer.cpp long_answer.h
        long_answer_prompt.cpp long_answer_prompt.h
        marked_steps.cpp marked_steps.h
        merge_tree.cpp merge_tree.h
        outline.cpp outline.h
        plan.cpp plan.h
        prompt.cpp prompt.h
        prompt_wording.cpp prompt_wording.h
        record_schema.cpp record_schema.h
        request_score.cpp request_score.h
        schema_fields.cpp schema_fields.h
        sizing.cpp sizing.h
        step.cpp step.h
        task_kind.h
        task_options.cpp task_options.h
        unread.cpp unread.h
    PUBLIC cw_chunking cw_marking cw_provider
)
target_include_directories(cw_task SYSTEM PRIVATE ${VALIJSON_INCLUDE_DIR})
