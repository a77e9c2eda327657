TOTAL_TESTS: 12
ANY:
  ALL:
    everywhere: 'Hangs, see https://example.org/7.'
    '.*[Gg]raph.*': No graphs
    'copy - pair<int, int>': ''
    everywhere: 'Also slow'
    'broken(': Odd name
  LEVEL0_GPU:
    on_level_zero: Crashes
  OPENCL_CPU:
    on_cpu: Crashes
  OPENCL_GPU:
  OPENCL_POCL:
    on_pocl:
  VULKAN_GPU:
    on_vulkan: Unheard of
'node\d\d':
  OPENCL_GPU:
    on_host: Old driver
LLVM_MAJOR_VERSION_20:
  ALL:
    '^with_llvm': Miscompiled
OPENCL_GPU_bench:
  on_bench: Old style
