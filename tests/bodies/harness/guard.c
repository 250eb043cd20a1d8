/* Runs a call that may trap, and holds the memory that pointers lead to. */
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/time.h>

static sigjmp_buf start;

static void stop(int number) { siglongjmp(start, number); }

/* Whether `call` came to its end, without a trap and within a tenth of a second. */
int completes(void (*call)(void *), void *context) {
    static const int numbers[] = {SIGILL, SIGTRAP, SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGVTALRM};
    struct itimerval limit = {.it_value.tv_usec = 100000}, none = {0};
    for (unsigned i = 0; i < sizeof numbers / sizeof *numbers; i++)
        signal(numbers[i], stop);
    int stopped = sigsetjmp(start, 1);
    if (!stopped) {
        setitimer(ITIMER_VIRTUAL, &limit, 0);
        call(context);
    }
    setitimer(ITIMER_VIRTUAL, &none, 0);
    return !stopped;
}

/* Memory that a wild index of 32 bits cannot leave without a fault. Its address is a multiple of
   2^32, so that half of a pointer into it is a small number. */
void *arena(uintptr_t size) {
    uintptr_t margin = (uintptr_t)1 << 39;
    char *all = mmap(0, 2 * margin, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    void *middle = (void *)((uintptr_t)(all + margin) >> 32 << 32);
    return all != MAP_FAILED && !mprotect(middle, size, PROT_READ | PROT_WRITE) ? middle : 0;
}
