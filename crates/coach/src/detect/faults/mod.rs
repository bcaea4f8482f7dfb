//! The detectors of why a move is a fault.

pub mod forcing;
mod positional;
mod themes;

use super::contrast::{Contrast, Reason};

/// Among reasons of one rank and size, that of the earlier detector is told.
const DETECTORS: &[fn(&Contrast) -> Vec<Reason>] = &[
    // One line for each.
    themes::reasons,
    forcing::reasons,
    positional::reasons,
];

pub fn candidates(contrast: &Contrast) -> Vec<Reason> {
    DETECTORS.iter().flat_map(|detect| detect(contrast)).collect()
}
