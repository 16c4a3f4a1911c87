#include "app/core/Memory.h"

#ifdef DIORAMA_MIMALLOC
#include <mimalloc.h>
#include <new>

// Debian's mimalloc is compiled as C, so its own `operator new` aborts where it should throw. Its `operator delete`
// stays. NOLINTBEGIN(misc-new-delete-overloads)
void* operator new(std::size_t size)
{
    if (void* memory = mi_malloc(size)) return memory;
    throw std::bad_alloc{};
}

void* operator new(std::size_t size, std::align_val_t alignment)
{
    if (void* memory = mi_malloc_aligned(size, static_cast<std::size_t>(alignment))) return memory;
    throw std::bad_alloc{};
}

void* operator new[](std::size_t size) { return operator new(size); }

void* operator new[](std::size_t size, std::align_val_t alignment) { return operator new(size, alignment); }
// NOLINTEND(misc-new-delete-overloads)
#endif

namespace diorama {

void preferLargePages()
{
#ifdef DIORAMA_MIMALLOC
    mi_option_enable(mi_option_large_os_pages);
#endif
}

} // namespace diorama
