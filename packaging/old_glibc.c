/* Linked only into the portable build. Debian's static Expat, which Fontconfig uses, salts its
 * hashes with this call, and C libraries before glibc 2.36 lack it. */
#include <sys/random.h>

/* <stdlib.h> stays out, since whether it declares this depends on the C library. */
void arc4random_buf(void *buffer, size_t size);

void arc4random_buf(void *buffer, size_t size)
{
    if (getentropy(buffer, size) != 0) {
        __builtin_abort();
    }
}
