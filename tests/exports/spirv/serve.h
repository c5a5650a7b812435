/* The other end of program.rs. A request is a line "KERNEL ROWS COLUMNS RUNS", and then the columns of 8 * ROWS bytes
 * each. The answer is the least nanoseconds of a run, and the columns as the kernel left them. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* Memory that the host and the kernels share, and a launch that returns once its kernel has ended. */
static void *allocate(size_t bytes);
static void release(void *memory);
static void launch(const char *kernel, void *columns, size_t rows);

static uint64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * UINT64_C(1000000000) + time.tv_nsec;
}

static int serve(void) {
    char kernel[100];
    size_t rows, count, runs;
    while (scanf("%99s %zu %zu %zu", kernel, &rows, &count, &runs) == 4 && getchar() == '\n') {
        void *columns = allocate(8 * rows * count);
        uint64_t least = UINT64_MAX;
        if (fread(columns, 8 * rows, count, stdin) != count) return 1;
        while (runs--) {
            uint64_t start = now();
            launch(kernel, columns, rows);
            uint64_t time = now() - start;
            if (time < least) least = time;
        }
        fwrite(&least, 8, 1, stdout);
        fwrite(columns, 8 * rows, count, stdout);
        fflush(stdout);
        release(columns);
    }
    return 0;
}
