//! Tables that are read at random. In ordinary pages, most reads would first miss the processor's
//! cache of addresses, so on Linux they ask for huge ones.
#![allow(unsafe_code)]

use aligned_vec::{AVec, ConstAlign};

const ALIGNMENT: usize = if cfg!(target_os = "linux") { 2 << 20 } else { 64 };

/// A vector that begins where a huge page does.
pub type HugePages<T> = AVec<T, ConstAlign<ALIGNMENT>>;

/// Room for `length` items, which takes no memory until it is filled. `None` if the system has not
/// that much.
pub fn reserve<T>(length: usize) -> Option<HugePages<T>> {
    let mut pages = HugePages::<T>::new(ALIGNMENT);
    pages.try_reserve_exact(length).ok()?;
    #[cfg(target_os = "linux")]
    // SAFETY: the range is ours, and this advice changes no content.
    unsafe {
        libc::madvise(pages.as_mut_ptr().cast(), length * size_of::<T>(), libc::MADV_HUGEPAGE);
    }
    Some(pages)
}

pub fn fill<T>(mut pages: HugePages<T>, length: usize, item: impl Fn() -> T) -> HugePages<T> {
    (0..length).for_each(|_| pages.push(item()));
    pages
}

/// For a table that is too small to be refused.
pub fn small<T>(length: usize, item: impl Fn() -> T) -> HugePages<T> {
    fill(reserve(length).expect("the table is small"), length, item)
}
