//! Makes freed memory go back to the system. Each size that the window passes through in a drag
//! allocates its surfaces anew.

use bevy::render::settings::MemoryHints;

/// Graphics memory is taken in blocks, and a block is given back only when all of it is free. In the
/// usual blocks of 128 MB, the window would keep for good whatever a drag of its corner had touched.
pub(crate) fn small_graphics_blocks() -> MemoryHints {
    const BLOCK: u64 = 4 << 20;
    MemoryHints::Manual {
        suballocated_device_memory_block_size: BLOCK..BLOCK,
    }
}

/// Once glibc has freed a large block, it serves the next from heaps that seldom shrink. A fixed
/// threshold stops that. Call it before any other thread starts.
pub(crate) fn give_back_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code)]
    // SAFETY: it takes two integers, and only changes where later allocations come from.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 512 << 10);
    }
}
