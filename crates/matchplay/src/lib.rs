//! What any match between engines needs, shared by Kibitzer's arena and its developers' commands.
//!
//! It does no input or output. It is no stable interface, and may change in any release.

#[doc(hidden)]
pub mod elo;
#[doc(hidden)]
pub mod epd;
#[doc(hidden)]
mod options;
pub mod uci;
