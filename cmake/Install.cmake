# cmake --install, find_package(gpuconform), the .deb and the portable archive.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/gpuconform)
install(TARGETS gpuconform EXPORT gpuconform)
install(EXPORT gpuconform NAMESPACE gpuconform:: FILE GpuconformTargets.cmake
        DESTINATION ${package_folder})
write_basic_package_version_file(gpuconformConfigVersion.cmake
                                 COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES cmake/gpuconformConfig.cmake cmake/GpuconformAddTests.cmake
              cmake/GpuconformTests.cmake.in ${PROJECT_BINARY_DIR}/gpuconformConfigVersion.cmake
        DESTINATION ${package_folder})
install(FILES packaging/gpuconform.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/completion.bash RENAME gpuconform
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs known_failures TYPE DOC)

set(CPACK_PACKAGE_CONTACT "The gpuconform authors")
set(CPACK_STRIP_FILES ON)
if(GPUCONFORM_PORTABLE)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_SYSTEM_NAME linux-${CMAKE_SYSTEM_PROCESSOR})
  install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
                  [[${PROJECT_SOURCE_DIR}/packaging/describe-archive]] [[$<TARGET_FILE:gpuconform>]]
                  \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\"
                  ${PROJECT_VERSION} ${CMAKE_SYSTEM_PROCESSOR} [[${CMAKE_SYSROOT}/]])")
else()
  set(CPACK_GENERATOR DEB)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ocl-icd-libopencl1 | libopencl1, pocl-opencl-icd | opencl-icd")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS
      "clang-15 | clang-19, llvm-spirv-15 | llvm-spirv-19, spirv-tools, cmake")
endif()
include(CPack)
