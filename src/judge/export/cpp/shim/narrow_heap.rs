//! The allocator of a 32-bit export. Rust's own would be a large part of the source size.
//!
//! Blocks lie end to end below `top`, and are known by the address of their data. The word before
//! it holds the size and two flags. A free block also holds the links of its bin's list, and its
//! size once more in its last word, so that freeing can merge with both neighbours at once.

use real::alloc::{GlobalAlloc, Layout};
use real::arch::wasm32::{memory_grow, memory_size, unreachable};
use real::cell::UnsafeCell;

const PAGE: usize = 1 << 16;
/// The alignment and the least size of a block.
const BLOCK_UNIT: usize = 16;
const WORD: usize = 4;
const FREE: usize = 1;
const AFTER_FREE: usize = 2;

fn get(address: usize) -> usize {
    // SAFETY: every address in this file is an aligned word that the heap keeps for itself.
    unsafe { *(address as *const usize) }
}

fn put(address: usize, word: usize) {
    // SAFETY: as in `get`.
    unsafe { *(address as *mut usize) = word }
}

fn size_of(block: usize) -> usize {
    get(block - WORD) & !(BLOCK_UNIT - 1)
}

fn block_size(bytes: usize) -> usize {
    (bytes + WORD + BLOCK_UNIT - 1) & !(BLOCK_UNIT - 1)
}

/// Small sizes have a bin each, and large ones share one per power of two.
fn bin_of(size: usize) -> usize {
    if size < 512 {
        size / BLOCK_UNIT
    } else {
        32 + size.ilog2() as usize
    }
}

struct Heap {
    top: usize,
    bins: [usize; 64],
}

impl Heap {
    fn allocate(&mut self, size: usize) -> usize {
        let heads = self.bins.iter().skip(bin_of(size));
        let block = match heads.copied().find(|&head| head != 0 && size_of(head) >= size) {
            Some(block) => block,
            None => self.top,
        };
        let room = self.take(block, size);
        put(block - WORD, room);
        self.trim(block, size);
        block
    }

    /// Takes the room at `block`, which is free or the top, and tells its size: 0 if it is in use.
    #[inline(never)]
    fn take(&mut self, block: usize, wanted: usize) -> usize {
        if block == self.top {
            self.top = block.checked_add(wanted).unwrap_or_else(|| unreachable());
            let lacking = (self.top / PAGE + 1).saturating_sub(memory_size(0));
            if lacking > 0 && memory_grow(0, lacking) == usize::MAX {
                unreachable();
            }
            return wanted;
        }
        if get(block - WORD) & FREE == 0 {
            return 0;
        }
        let (size, next, previous) = (size_of(block), get(block), get(block + WORD));
        match previous {
            0 => self.bins[bin_of(size) % 64] = next,
            _ => put(previous, next),
        }
        if next != 0 {
            put(next + WORD, previous);
        }
        put(block + size - WORD, get(block + size - WORD) & !AFTER_FREE);
        size
    }

    /// Gives back what `block` has beyond `size`.
    #[inline(never)]
    fn trim(&mut self, block: usize, size: usize) {
        let spare = size_of(block) - size;
        if spare > 0 {
            put(block - WORD, get(block - WORD) - spare);
            put(block + size - WORD, spare);
            self.free(block + size);
        }
    }

    #[inline(never)]
    fn free(&mut self, mut block: usize) {
        let mut end = block + size_of(block);
        if get(block - WORD) & AFTER_FREE != 0 {
            block -= get(block - 2 * WORD);
            self.take(block, 0);
        }
        if end == self.top {
            self.top = block;
            return;
        }
        end += self.take(end, 0);
        let size = end - block;
        let next = real::mem::replace(&mut self.bins[bin_of(size) % 64], block);
        put(block - WORD, size | FREE);
        put(block, next);
        put(block + WORD, 0);
        put(end - 2 * WORD, size);
        put(end - WORD, get(end - WORD) | AFTER_FREE);
        if next != 0 {
            put(next + WORD, block);
        }
    }
}

struct Global(UnsafeCell<Heap>);

#[global_allocator]
static GLOBAL: Global = Global(UnsafeCell::new(Heap { top: 0, bins: [0; 64] }));

// SAFETY: this target has one thread.
unsafe impl Sync for Global {}

// SAFETY: blocks in use never overlap, and `Heap` does not allocate, so its borrow is the only one.
unsafe impl GlobalAlloc for Global {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let heap = &mut *self.0.get();
        if heap.top == 0 {
            heap.top = memory_size(0) * PAGE + BLOCK_UNIT;
        }
        let slack = layout.align().saturating_sub(BLOCK_UNIT);
        let block = heap.allocate(block_size(layout.size() + slack));
        let skipped = block.wrapping_neg() & (layout.align() - 1);
        if skipped > 0 {
            put(block + skipped - WORD, size_of(block) - skipped);
            put(block - WORD, skipped);
            heap.free(block);
        }
        (block + skipped) as *mut u8
    }

    unsafe fn dealloc(&self, data: *mut u8, _layout: Layout) {
        (*self.0.get()).free(data as usize);
    }

    #[inline(never)]
    unsafe fn realloc(&self, data: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        let (heap, block, size) = (&mut *self.0.get(), data as usize, block_size(bytes));
        if size > size_of(block) {
            let room = heap.take(block + size_of(block), size - size_of(block));
            put(block - WORD, get(block - WORD) + room);
        }
        if size <= size_of(block) {
            heap.trim(block, size);
            return data;
        }
        let moved = self.alloc(Layout::from_size_align_unchecked(bytes, layout.align()));
        moved.copy_from_nonoverlapping(data, layout.size());
        self.dealloc(data, layout);
        moved
    }
}
