# find_package(gpuconform) gives the program gpuconform::gpuconform and gpuconform_add_tests().
include("${CMAKE_CURRENT_LIST_DIR}/GpuconformTargets.cmake")
cmake_policy(VERSION 3.20...3.25)
include("${CMAKE_CURRENT_LIST_DIR}/GpuconformAddTests.cmake" NO_POLICY_SCOPE)
