#include "suites/kit/recording.h"

#define ROW(kind, function, makes, arguments) {function, makes, arguments},
const RecordingStepInfo recording_steps[] = {RECORDING_STEPS(ROW)};

uint64_t recording_format(void)
{
#define WORDS(kind, function, makes, arguments) #kind #arguments
    return (uint64_t)g_str_hash(RECORDING_STEPS(WORDS)) << 32 | sizeof(Recording);
}

GBytes *recording_copy(const Recording *recording, size_t length)
{
    Recording *copy = g_memdup2(recording, sizeof *recording + length);
    copy->length = length;
    return g_bytes_new_take(copy, sizeof *copy + length);
}

const Recording *recording_from_bytes(GBytes *bytes)
{
    size_t size;
    const Recording *recording = g_bytes_get_data(bytes, &size);
    return size >= sizeof *recording && recording->format == recording_format() &&
                   recording->length == size - sizeof *recording
               ? recording
               : NULL;
}
