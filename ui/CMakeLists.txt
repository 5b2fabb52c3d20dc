find_package(Qt6 OPTIONAL_COMPONENTS DBus)

cw_add_library(cw_ui WIDGETS
    SOURCES
        kit/dialogs.cpp kit/dialogs.h
        kit/flat_style.cpp kit/flat_style.h
        kit/painting.cpp kit/painting.h
        kit/plot.cpp kit/plot.h
        kit/text_fragments.cpp kit/text_fragments.h
        kit/text_scroller.cpp kit/text_scroller.h
        kit/text_view.cpp kit/text_view.h
        kit/theme.cpp kit/theme.h
        kit/widgets.cpp kit/widgets.h

        state/background.cpp state/background.h
        state/commands.cpp state/commands.h
        state/current_project.cpp state/current_project.h
        state/library.cpp state/library.h
        state/local_models.cpp state/local_models.h
        state/model_facts.cpp state/model_facts.h
        state/notices.h
        state/open_documents.cpp state/open_documents.h
        state/preview.cpp state/preview.h
        state/reviser.cpp state/reviser.h
        state/result_quality.cpp state/result_quality.h
        state/runner.cpp state/runner.h
        state/selection.cpp state/selection.h
        state/settings_model.cpp state/settings_model.h
        state/shared_state.cpp state/shared_state.h
        state/step_ink.cpp state/step_ink.h
        state/vector_buyer.cpp state/vector_buyer.h

        settings/connection_dialog.cpp settings/connection_dialog.h
        settings/local_model_panel.cpp settings/local_model_panel.h
        settings/setting_editors.cpp settings/setting_editors.h
        settings/settings_panel.cpp settings/settings_panel.h

        task/brief_sheet.cpp task/brief_sheet.h
        task/fields_sheet.cpp task/fields_sheet.h
        task/glossary_sheet.cpp task/glossary_sheet.h
        task/memory_sheet.cpp task/memory_sheet.h
        task/question_options.cpp task/question_options.h
        task/request_view.cpp task/request_view.h
        task/row_editor.cpp task/row_editor.h
        task/task_details.cpp task/task_details.h
        task/term_sheet.cpp task/term_sheet.h

        chunks/chunk_summary.cpp chunks/chunk_summary.h
        chunks/chunk_table_model.cpp chunks/chunk_table_model.h
        chunks/chunks_view.cpp chunks/chunks_view.h
        chunks/comparison.cpp chunks/comparison.h
        chunks/document_view.cpp chunks/document_view.h
        chunks/find_bar.cpp chunks/find_bar.h
        chunks/hand_cuts.cpp chunks/hand_cuts.h
        chunks/minimap.cpp chunks/minimap.h
        chunks/page_view.cpp chunks/page_view.h
        chunks/reading_line.cpp chunks/reading_line.h
        chunks/reading_sheet.cpp chunks/reading_sheet.h

        lab/lab.cpp lab/lab.h
        lab/lab_view.cpp lab/lab_view.h
        lab/miss_view.cpp lab/miss_view.h
        lab/question_model.cpp lab/question_model.h
        lab/question_shelf.cpp lab/question_shelf.h
        lab/questions_sheet.cpp lab/questions_sheet.h
        lab/recall_plot.cpp lab/recall_plot.h
        lab/sweep_panel.cpp lab/sweep_panel.h

        run/chunk_grid.cpp run/chunk_grid.h
        run/event_log_model.cpp run/event_log_model.h
        run/live_text.cpp run/live_text.h
        run/run_plots.cpp run/run_plots.h
        run/run_view.cpp run/run_view.h
        run/trial_dialog.cpp run/trial_dialog.h
        run/worker_lanes.cpp run/worker_lanes.h

        desk/change_bar.cpp desk/change_bar.h
        desk/desk.cpp desk/desk.h
        desk/desk_model.cpp desk/desk_model.h
        desk/desk_table.cpp desk/desk_table.h
        desk/replace_bar.cpp desk/replace_bar.h
        desk/styled_document.cpp desk/styled_document.h
        desk/unit_batch.cpp desk/unit_batch.h
        desk/unit_editor.cpp desk/unit_editor.h
        desk/unit_panel.cpp desk/unit_panel.h

        result/answer_sheet.cpp result/answer_sheet.h
        result/audit_sheet.cpp result/audit_sheet.h
        result/follow_up_bar.cpp result/follow_up_bar.h
        result/inspector.cpp result/inspector.h
        result/record_model.cpp result/record_model.h
        result/records_view.cpp result/records_view.h
        result/rendered_views.cpp result/rendered_views.h
        result/result_view.cpp result/result_view.h
        result/review.cpp result/review.h
        result/sections_view.cpp result/sections_view.h
        result/side_by_side_view.cpp result/side_by_side_view.h
        result/source_links.cpp result/source_links.h

        window/entry_list.cpp window/entry_list.h
        window/exports.cpp window/exports.h
        window/intake.cpp window/intake.h
        window/main_window.cpp window/main_window.h
        window/menus.cpp window/menus.h
        window/notification.cpp window/notification.h
        window/project_list.cpp window/project_list.h
        window/run_controls.cpp window/run_controls.h
        window/sidebar.cpp window/sidebar.h
        window/status_line.cpp window/status_line.h
        window/store_keeper.cpp window/store_keeper.h
        window/task_bar.cpp window/task_bar.h
        window/vector_prompts.cpp window/vector_prompts.h
        window/welcome.cpp window/welcome.h
    PUBLIC cw_project Qt6::Concurrent Qt6::Widgets
    PRIVATE cw_review Qt6::Svg $<TARGET_NAME_IF_EXISTS:Qt6::DBus>
)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
file(GLOB samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/sample/*)
qt_add_resources(cw_ui window PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${icons} ${samples})
