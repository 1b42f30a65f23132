//! The allocator is the C++ library's, so memory costs what it costs natively.

use real::alloc::{GlobalAlloc, Layout};

/// What `malloc` promises.
const ALIGNMENT: usize = 16;

// None of these returns if memory runs out.
#[link(wasm_import_module = "host")]
extern "C" {
    fn allocate(size: usize) -> *mut u8;
    fn allocate_zeros(size: usize) -> *mut u8;
    fn resize(block: *mut u8, size: usize) -> *mut u8;
    fn release(block: *mut u8);
}

struct Host;

#[global_allocator]
static HOST: Host = Host;

/// A block of a larger alignment lies inside a longer one, whose address stands just before it.
#[cold]
#[inline(never)]
unsafe fn allocate_aligned(size: usize, alignment: usize) -> *mut u8 {
    let outer = allocate_zeros(size + alignment);
    let block = outer.add(alignment - (outer as usize & (alignment - 1)));
    block.cast::<*mut u8>().sub(1).write(outer);
    block
}

// SAFETY: the host's blocks never overlap, and each is released by the address that the host gave.
unsafe impl GlobalAlloc for Host {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.align() <= ALIGNMENT {
            allocate(layout.size())
        } else {
            allocate_aligned(layout.size(), layout.align())
        }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if layout.align() <= ALIGNMENT {
            allocate_zeros(layout.size())
        } else {
            allocate_aligned(layout.size(), layout.align())
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        release(if layout.align() <= ALIGNMENT { block } else { block.cast::<*mut u8>().sub(1).read() });
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if layout.align() <= ALIGNMENT {
            return resize(block, size);
        }
        let moved = allocate_aligned(size, layout.align());
        moved.copy_from_nonoverlapping(block, size.min(layout.size()));
        self.dealloc(block, layout);
        moved
    }
}
