//! An allocator that counts by thread, which is how the sandbox measures a script's memory.
#![expect(unsafe_code, reason = "a global allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// Roughly what the system allocator spends on each block, so that many small ones count in full.
const OVERHEAD: isize = 16;

thread_local! {
    // Constant and without a destructor, so using it never allocates and never fails.
    static HELD: Cell<isize> = const { Cell::new(0) };
}

/// The system allocator, counting the bytes that each thread holds.
///
/// Rhai scripts are held to their memory limit only in a program that installs it:
///
/// ```
/// #[global_allocator]
/// static ALLOCATOR: parlor::CountingAllocator = parlor::CountingAllocator;
/// ```
#[derive(Debug, Clone, Copy, Default)]
pub struct CountingAllocator;

/// Bytes allocated less bytes freed on this thread. Only the difference of two readings has meaning.
pub(crate) fn held() -> isize {
    HELD.get()
}

fn count(bytes: isize) {
    HELD.set(HELD.get().wrapping_add(bytes));
}

// SAFETY: every call goes unchanged to `System`, and counting neither allocates nor unwinds.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count((layout.size() as isize).wrapping_add(OVERHEAD));
        // SAFETY: the caller upholds the contract of `alloc`.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count((layout.size() as isize).wrapping_add(OVERHEAD));
        // SAFETY: the caller upholds the contract of `alloc_zeroed`.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize) - OVERHEAD);
        // SAFETY: the caller upholds the contract of `dealloc`.
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        count(new_size as isize - layout.size() as isize);
        // SAFETY: the caller upholds the contract of `realloc`.
        unsafe { System.realloc(pointer, layout, new_size) }
    }
}
