#pragma once

namespace skinsmith::cli {

/// Makes the heap keep and reuse atlas-sized blocks, on huge pages where the system has them.
/// Faulting in fresh small pages otherwise makes a validation a tenth slower. Call it before any thread
/// starts.
void tuneHeapForImages();

/// Makes a failed allocation, on any thread, end the program with a message and status 2.
void reportLackOfMemory();

} // namespace skinsmith::cli
