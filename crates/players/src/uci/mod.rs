//! The Universal Chess Interface, as GUIs and lichess-bot speak it. [`run`] is the engine's side,
//! and [`client`] the other.
//!
//! ```
//! use kibitzer_engine::Engine;
//! use kibitzer_players::uci;
//!
//! let (commands, mut answers) = ("position startpos moves f2f3 e7e5 g2g4\ngo depth 2\n", Vec::new());
//! uci::run(Engine::default(), commands.as_bytes(), &mut answers)?;
//! assert!(answers.ends_with(b"bestmove d8h4\n"));
//! # Ok::<(), std::io::Error>(())
//! ```

pub mod client;
mod go;
mod options;
mod position;
mod session;
mod worker;

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

use kibitzer_engine::Engine;
use kibitzer_rules::quoted;

use self::session::Session;

/// The moves of the longest possible game take a tenth of this.
const MAX_LINE_BYTES: usize = 1 << 20;

/// Answers the commands of `input` until `quit`. At the end of the input, searches that have a
/// limit are finished, and the others stopped. The options start at their defaults.
pub fn run(
    engine: Engine,
    mut input: impl BufRead,
    mut output: impl Write + Send,
) -> io::Result<()> {
    let output = &Output(Mutex::new(&mut output));
    thread::scope(|scope| {
        let (jobs, queue) = mpsc::channel();
        let work = move || worker::run(engine, queue, output);
        let worker =
            thread::Builder::new().stack_size(Engine::STACK_BYTES).spawn_scoped(scope, work)?;
        let mut session = Session::new(output, jobs, worker.thread().clone());
        while !session.has_quit() {
            let mut line = Vec::new();
            if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
                break;
            }
            if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                session.clear_position(format!("a line has at most {MAX_LINE_BYTES} bytes"));
            } else {
                session.handle_line(String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}'));
            }
        }
        Ok(())
    })
}

/// The output, shared by the thread that reads and the one that searches.
struct Output<'a>(Mutex<&'a mut (dyn Write + Send)>);

impl Output<'_> {
    /// A GUI that has stopped reading closes our input too, which ends the session.
    fn send(&self, text: impl Display) {
        let mut output = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        drop(output.write_all(format!("{text}\n").as_bytes()).and_then(|()| output.flush()));
    }

    fn info_string(&self, text: impl Display) {
        self.send(format_args!("info string {text}"));
    }
}
