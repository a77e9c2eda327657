find_path(LEVEL_ZERO_INCLUDE_DIR level_zero/ze_api.h REQUIRED)
target_include_directories(gpuconform_drivers SYSTEM PUBLIC ${LEVEL_ZERO_INCLUDE_DIR})
