#include "app/cli/heap.h"

#include "app/cli/command.h"
#include "core/base/background.h"
#include "core/base/text.h"

#include <QException>

#include <cstddef>
#include <cstdio>
#include <memory>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace skinsmith::cli {

namespace {

bool isLackOfMemory(const std::exception_ptr& exception) {
    try {
        if (exception) {
            std::rethrow_exception(exception);
        }
    } catch (const std::bad_alloc&) {
        return true;
    } catch (const QUnhandledException& fromWorker) {
        return isLackOfMemory(fromWorker.exception());
    } catch (...) {
        return false;
    }
    return false;
}

} // namespace

void reportLackOfMemory() {
    // There will be no memory to make it with later.
    static const QByteArray message =
        "skinsmith-cli: " + Tr::tr("There is not enough memory.").toUtf8() + '\n';
    static const std::terminate_handler usual = std::set_terminate([] {
        if (isLackOfMemory(std::current_exception())) {
            std::ignore = std::fputs(message.constData(), stderr);
            std::_Exit(static_cast<int>(Exit::Trouble));
        }
        usual();
    });
}

void tuneHeapForImages() {
    shareOneHeap();
#ifdef __GLIBC__
    constexpr size_t megabyte = size_t{1024} * 1024;
    constexpr size_t page = 4096;
    // The most that glibc will serve from the heap, and room for a decoder's buffer beside its output.
    constexpr size_t largestBlock = 32 * megabyte;
    mallopt(M_MMAP_THRESHOLD, largestBlock);
    mallopt(M_TRIM_THRESHOLD, 4 * largestBlock);

    // The advice stays with the address range once the block is freed, and no page of it is touched.
    size_t length = largestBlock - megabyte;
    std::allocator<std::byte> allocator;
    std::byte* block = allocator.allocate(length);
    void* start = block;
    if (std::align(page, page, start, length) != nullptr) {
        madvise(start, length, MADV_HUGEPAGE);
    }
    allocator.deallocate(block, largestBlock - megabyte);
#endif
}

} // namespace skinsmith::cli
