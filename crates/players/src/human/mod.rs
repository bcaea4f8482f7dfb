//! The model of human moves.

pub mod inputs;
