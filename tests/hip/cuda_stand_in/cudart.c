/* The runtime library, which only code that nvcc built brings in. */
#include "tests/hip/cuda_stand_in/stand_in.h"

/* clang-format off */
FORWARD(cudaLaunchKernel, hipLaunchKernel)
FORWARD(cudaGetSymbolAddress, hipGetSymbolAddress)
FORWARD(cudaGetSymbolSize, hipGetSymbolSize)
FORWARD(cudaMemcpyToSymbol, hipMemcpyToSymbol)
FORWARD(cudaMemcpyToSymbolAsync, hipMemcpyToSymbolAsync)
FORWARD(cudaMemcpyFromSymbol, hipMemcpyFromSymbol)
FORWARD(cudaMemcpyFromSymbolAsync, hipMemcpyFromSymbolAsync)
FORWARD(cudaGraphAddMemcpyNodeToSymbol, hipGraphAddMemcpyNodeToSymbol)
FORWARD(cudaGraphMemcpyNodeSetParamsToSymbol, hipGraphMemcpyNodeSetParamsToSymbol)
FORWARD(cudaGraphExecMemcpyNodeSetParamsToSymbol, hipGraphExecMemcpyNodeSetParamsToSymbol)
FORWARD(cudaGraphAddMemcpyNodeFromSymbol, hipGraphAddMemcpyNodeFromSymbol)
FORWARD(cudaGraphMemcpyNodeSetParamsFromSymbol, hipGraphMemcpyNodeSetParamsFromSymbol)
FORWARD(cudaGraphExecMemcpyNodeSetParamsFromSymbol, hipGraphExecMemcpyNodeSetParamsFromSymbol)
FORWARD(cudaGetFuncBySymbol, hipGetFuncBySymbol)
/* clang-format on */

int cudaFuncGetAttributes(void *attributes, const void *host_function)
{
    void *function;
    G_STRUCT_MEMBER(int, attributes, ABI_CUDA_KERNEL_MAX_THREADS) = kernel_max_threads();
    return hipGetFuncBySymbol(&function, host_function);
}
