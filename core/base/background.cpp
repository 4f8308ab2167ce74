#include "core/base/background.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace skinsmith {

void shareOneHeap() {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
#endif
}

void lowerThreadPriority() {
#ifdef Q_OS_LINUX
    // Qt's low priorities do nothing here, and its idle one can starve a thread. A nice value is one thread's
    // own.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, 0, niceness);
#else
    QThread::currentThread()->setPriority(QThread::LowestPriority);
#endif
}

} // namespace skinsmith
