// A SYCL program that serves the kernels that follow it.
#include <map>
#include <string>

#include "imf_sycl.h"
#include <sycl/ext/intel/math.hpp>

#include "serve.h"

static sycl::queue &queue() {
    static sycl::queue queue(sycl::cpu_selector_v);
    return queue;
}

static std::map<std::string, void (*)(uint64_t *, size_t)> kernels;

static void *allocate(size_t bytes) { return sycl::malloc_shared(bytes, queue()); }
static void release(void *memory) { sycl::free(memory, queue()); }
static void launch(const char *kernel, void *columns, size_t rows) { kernels.at(kernel)((uint64_t *)columns, rows); }

int main() { return serve(); }

// Intel declares its names for the device only.
#ifdef __SYCL_DEVICE_ONLY__
#define ON_DEVICE(...) __VA_ARGS__
#else
#define ON_DEVICE(...) (void)columns, (void)rows;
#endif

#define CELL(type, column) ((type *)(columns + column * rows))[item.get_global_id(0)]
#define KERNEL(name, ...)                                                                                       \
    static auto name##_is_known = kernels[#name] = [](uint64_t *columns, size_t rows) {                         \
        auto kernel = [columns, rows](sycl::nd_item<1> item) { ON_DEVICE(__VA_ARGS__) };                        \
        queue().parallel_for<class name>(sycl::nd_range<1>(rows, rows % 1024 ? 64 : 1024), kernel).wait();      \
    };
