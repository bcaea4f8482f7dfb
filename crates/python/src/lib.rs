//! The module `kibitzer._native`, which only the package's own Python calls.
//!
//! Results cross as the commands' JSON, and a position as its start and its moves. So Python holds
//! nothing but plain data, which pickles.

mod boundary;
mod coach;
mod pgn;
mod play;
mod setup;
mod worker;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::{self, Write};
    use std::process::ExitCode;

    use kibitzer_coach::Coach;
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::coach::{cause, explain, predict, review, score_moves};
    #[pymodule_export]
    use crate::pgn::Games;
    #[pymodule_export]
    use crate::play::{chess960_fen, choose_move, read_move, state, write_pgn};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const SCORING_NODES: u64 = Coach::SCORING_NODES;

    /// Runs the `kibitzer` command, and says whether it succeeded.
    #[pyfunction]
    fn run_command(py: Python, words: Vec<OsString>) -> bool {
        let status = py.detach(|| kibitzer::run(words));
        // A Rust program does this as it ends, but Python does not know of that buffer.
        let _ = io::stdout().flush();
        status == ExitCode::SUCCESS
    }
}
