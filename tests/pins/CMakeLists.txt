get_target_property(main gpuconform SOURCES)
add_executable(gpuconform_spoiled ${PROJECT_SOURCE_DIR}/${main} spoil_evidence.c)
target_link_libraries(gpuconform_spoiled PRIVATE gpuconform_cli)
target_link_options(gpuconform_spoiled PRIVATE LINKER:--wrap=evidence_add,--wrap=finding_set_evidence)

target_link_libraries(test_pins_old_results PRIVATE report_test_support)
