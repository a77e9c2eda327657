add_dependencies(test_repro_repro gpuconform layer_miscompile layer_math layer_transfers
                 layer_commands hip-stand-in)
add_dependencies(test_repro_steps gpuconform cuda-stand-in nvrtc-stand-in cudart-stand-in)
