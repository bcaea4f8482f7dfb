//! The Universal Chess Interface, as GUIs and lichess-bot speak it.
//!
//! ```
//! use kibitzer_engine::{Engine, uci};
//!
//! let (commands, mut answers) = ("position startpos moves f2f3 e7e5 g2g4\ngo depth 2\n", Vec::new());
//! uci::run(Engine::default(), commands.as_bytes(), &mut answers)?;
//! assert!(answers.ends_with(b"bestmove d8h4\n"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod go;
mod options;
mod position;
mod session;
mod thinker;

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

use kibitzer_rules::quoted;

use self::session::Session;
use crate::Engine;
use crate::search::STACK_BYTES;

/// The moves of the longest possible game take a tenth of this.
const MAX_LINE_BYTES: usize = 1 << 20;

/// Answers the commands of `input` until `quit`. At the end of the input, searches that have a
/// limit are finished, and the others stopped. The options start at their defaults.
pub fn run(
    engine: Engine,
    mut input: impl BufRead,
    mut output: impl Write + Send,
) -> io::Result<()> {
    let voice = &Voice(Mutex::new(&mut output));
    thread::scope(|scope| {
        let (jobs, queue) = mpsc::channel();
        let think = move || thinker::work(engine, queue, voice);
        let thinker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, think)?;
        let mut session = Session::new(voice, jobs, thinker.thread().clone());
        while !session.has_quit() {
            let mut line = Vec::new();
            if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
                break;
            }
            if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                session.lose_position(format!("a line has at most {MAX_LINE_BYTES} bytes"));
            } else {
                session.hear(String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}'));
            }
        }
        Ok(())
    })
}

/// The output, shared by the thread that listens and the one that thinks.
struct Voice<'a>(Mutex<&'a mut (dyn Write + Send)>);

impl Voice<'_> {
    /// A GUI that has stopped reading closes our input too, which ends the session.
    fn say(&self, text: impl Display) {
        let mut output = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        drop(output.write_all(format!("{text}\n").as_bytes()).and_then(|()| output.flush()));
    }

    fn remark(&self, text: impl Display) {
        self.say(format_args!("info string {text}"));
    }
}
