/* What Debian's static GLib and Expat call, and glibc 2.28 lacks. For the portable archive only. */
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

/* An old kernel answers ENOSYS, and GLib then closes each descriptor itself. */
int close_range(unsigned first, unsigned last, int flags)
{
    return (int)syscall(SYS_close_range, first, last, flags);
}

/* Expat asks for one word, to salt its hashes, and up to 256 bytes always arrive whole. */
void arc4random_buf(void *buffer, size_t size)
{
    if (getentropy(buffer, size) != 0)
        abort();
}
