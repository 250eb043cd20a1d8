/* A driver with a log that behaves as 12.9's, for faults that a real one will not show on demand. */
#include <stdio.h>
#include <string.h>

typedef void (*Callback)(void *, int, const char *, size_t);
static Callback callbacks[8];
static int callback_count;

int cuDriverGetVersion(int *version) { *version = 13020; return 0; }

int cuLogsRegisterCallback(Callback callback, void *data, void **handle) {
    callbacks[callback_count++] = callback;
    return 0;
}

static void say(const char *line, size_t length) {
    for (int i = 0; i < callback_count; i++) callbacks[i](0, 0, line, length);
}

/* Logs each line of `text`, with no NUL after it, and returns the status that the test asks for. */
int cuProfilerInitialize(const char *text, const char *unused, int status) {
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) say(text, end + 1 - text);
    say(0, 0);
    if (status) say("Returning an error", 18);
    return status;
}

/* Runs the function in the middle of a call, which then fails and logs nothing. */
int cuLaunchHostFunc(void *stream, void (*function)(void *), void *data) {
    function(data);
    return 1;
}

int cuEventQuery(void *event) { return 600; }
int cuStreamQuery(void *stream) { return 600; }
int cuEventElapsedTime_v2(float *milliseconds, void *start, void *end) { return 600; }
