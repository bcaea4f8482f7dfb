//! Secrets that are handed out once and kept only as hashes.

use sha2::{Digest, Sha256};

/// Hashes are compared instead of tokens, so the time that takes tells nothing about a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TokenHash(pub [u8; 32]);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }
}

/// 128 random bits: beyond guessing, yet short enough for a language model to copy.
pub fn new_token() -> String {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    hex::encode(bytes)
}
