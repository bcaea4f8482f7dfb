//! Allocation and hashing for the histories, the pawn cache and the network.

/// An array on the heap, built without passing through the stack.
pub fn boxed<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    let Ok(array) = vec![value; N].try_into() else { unreachable!("the length is N") };
    array
}

/// A quick hash of two numbers.
#[inline(always)]
pub fn mix(a: u64, b: u64) -> u64 {
    let stir = |value: u64| (value ^ value >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mixed = stir(stir(stir(a) ^ b));
    mixed ^ mixed >> 32
}
