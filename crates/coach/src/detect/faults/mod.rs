//! The detectors of why a move is a fault.

mod endings;
pub mod forcing;
mod positional;
mod themes;

use super::contrast::Contrast;
use super::reason::Reason;

/// Among reasons of one rank and size, that of the earlier detector is told.
const DETECTORS: &[fn(&Contrast) -> Vec<Reason>] = &[
    // One line for each.
    themes::reasons,
    endings::reasons,
    forcing::reasons,
];

pub fn candidates(contrast: &Contrast) -> Vec<Reason> {
    let mut found = Vec::from_iter(DETECTORS.iter().flat_map(|detect| detect(contrast)));
    // A positional reason could add nothing to these, so its searches are saved.
    if !found.iter().any(|it| contrast.stakes().is_wholly_explained_by(it)) {
        found.extend(positional::reasons(contrast));
    }
    found
}
