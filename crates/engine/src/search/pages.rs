//! Tables that are read at random. In ordinary pages, most reads would first miss the processor's
//! cache of addresses, so on Linux they ask for huge ones.
#![allow(unsafe_code)]

use std::alloc::{self, Layout};
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;

const ALIGNMENT: usize = if cfg!(target_os = "linux") { 2 << 20 } else { 64 };

/// A boxed slice that begins where a huge page does. Its items are never dropped.
pub struct Pages<T> {
    items: NonNull<[T]>,
    layout: Layout,
}

// SAFETY: it owns its items, as a `Box` does.
unsafe impl<T: Send> Send for Pages<T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for Pages<T> {}

impl<T> Pages<T> {
    /// `None` if the system has not that much memory. `before_use` runs once it is reserved.
    pub fn new(length: usize, item: impl Fn() -> T, before_use: impl FnOnce()) -> Option<Self> {
        let layout = Layout::array::<T>(length).and_then(|it| it.align_to(ALIGNMENT)).ok();
        let layout = layout.filter(|layout| layout.size() > 0)?;
        // SAFETY: the size is not zero.
        let first = NonNull::new(unsafe { alloc::alloc(layout) })?.cast::<T>();
        #[cfg(target_os = "linux")]
        // SAFETY: the range is ours, and this advice changes no content.
        unsafe {
            libc::madvise(first.as_ptr().cast(), layout.size(), libc::MADV_HUGEPAGE);
        }
        before_use();
        for index in 0..length {
            // SAFETY: the layout has room for `length` items.
            unsafe { first.add(index).write(item()) };
        }
        Some(Self { items: NonNull::slice_from_raw_parts(first, length), layout })
    }
}

impl<T> Deref for Pages<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: `new` wrote every item, and they are borrowed with `self`.
        unsafe { self.items.as_ref() }
    }
}

impl<T> DerefMut for Pages<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`.
        unsafe { self.items.as_mut() }
    }
}

impl<T> Drop for Pages<T> {
    fn drop(&mut self) {
        // SAFETY: `new` allocated this with the same layout.
        unsafe { alloc::dealloc(self.items.as_ptr().cast(), self.layout) }
    }
}
