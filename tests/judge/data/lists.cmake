# Tests that are left out
list(APPEND FAILING_FOR_ALL " ")
list(APPEND FAILING_FOR_ALL "everywhere") # Hangs
list(APPEND CPU_POCL_FAILED_TESTS
     "on_pocl" # No images (LLVM 15)
     "copy - pair<int, int>")
#[[ list(APPEND FAILING_FOR_ALL "commented_out") ]]
list(APPEND IGPU_OPENCL_FAILED_TESTS on_igpu)
list(APPEND DGPU_LEVEL0_BASE_FAILED_TESTS "on_dgpu")
list(APPEND DGPU_LEVEL0_ICL_FAILED_TESTS "on_immediate" ${FAILING_FOR_ALL})
list(APPEND NON_PARALLEL_TESTS "serial")
list(APPEND FPGA_FAILED_TESTS "on_fpga")
if(WIN32)
  list(APPEND FAILING_FOR_ALL "conditional")
endif()
string(REGEX REPLACE ";" "\$|" JOINED "${FAILING_FOR_ALL}")
