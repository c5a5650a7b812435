/* usage: opencl OPTIONS SOURCE MODULE... Links OpenCL C with SPIR-V modules, as docs/sycl.md says, and serves its kernels. */
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <string.h>

#include "serve.h"

static cl_device_id device;
static cl_context context;
static cl_command_queue queue;
static cl_program program;
static cl_int status;

static void check(const char *step, cl_program built) {
    static char log[1 << 16];
    if (status == CL_SUCCESS) return;
    if (built) clGetProgramBuildInfo(built, device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL);
    fprintf(stderr, "%s: OpenCL's error %d\n%s\n", step, status, log);
    exit(1);
}

static void *allocate(size_t bytes) {
    return clSVMAlloc(context, CL_MEM_READ_WRITE | CL_MEM_SVM_FINE_GRAIN_BUFFER, bytes, 0);
}

static void release(void *memory) {
    clSVMFree(context, memory);
}

static void launch(const char *name, void *columns, size_t rows) {
    size_t group = 64;
    cl_kernel kernel = clCreateKernel(program, name, &status);
    check(name, NULL);
    clSetKernelArgSVMPointer(kernel, 0, columns);
    status = clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &rows, &group, 0, NULL, NULL);
    if (status == CL_SUCCESS) status = clFinish(queue);
    check(name, NULL);
    clReleaseKernel(kernel);
}

static cl_program compile(const char *path, const char *options) {
    static char bytes[1 << 26];
    const char *text = bytes;
    FILE *file = fopen(path, "rb");
    size_t length = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    cl_program part = strstr(path, ".spv") ? clCreateProgramWithIL(context, bytes, length, &status)
                                           : clCreateProgramWithSource(context, 1, &text, &length, &status);
    check(path, NULL);
    status = clCompileProgram(part, 1, &device, options, 0, NULL, NULL, NULL, NULL);
    check(path, part);
    return part;
}

int main(int count, char **arguments) {
    cl_platform_id platform;
    cl_program parts[count];
    char options[1000];
    status = clGetPlatformIDs(1, &platform, NULL);
    if (status == CL_SUCCESS) status = clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, NULL);
    check("finding a device", NULL);
    context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    check("clCreateContext", NULL);
    queue = clCreateCommandQueueWithProperties(context, device, NULL, &status);
    check("clCreateCommandQueueWithProperties", NULL);
    snprintf(options, sizeof options, "-cl-std=CL3.0 %s", arguments[1]);
    for (int index = 2; index < count; index++) parts[index - 2] = compile(arguments[index], options);
    program = clLinkProgram(context, 1, &device, "", count - 2, parts, NULL, NULL, &status);
    check("clLinkProgram", program);
    return serve();
}
