//! A player's process, spoken to in lines. It dies, with all that it started, when it is dropped.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use futures_util::StreamExt;
use tokio::io::AsyncWriteExt;
use tokio::process::{Child, ChildStdout, Command};
use tokio::time::timeout;
use tokio_util::codec::{AnyDelimiterCodec, FramedRead};

use super::turn::PlayerError;
use crate::limits::LINE_BYTES;

/// For a process to end by itself.
const FAREWELL: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub struct CommandLine {
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub folder: PathBuf,
    /// Environment variables that it does not get.
    pub secrets: Vec<String>,
}

pub struct Process {
    child: Child,
    #[cfg(unix)]
    _group: super::group::Group,
    lines: FramedRead<ChildStdout, AnyDelimiterCodec>,
    has_spoken: bool,
}

impl CommandLine {
    /// The command without its folders, for a player that has no name.
    pub fn title(&self) -> String {
        let words = std::iter::once(&*self.program).chain(self.arguments.iter().map(Path::new));
        let names = words.filter_map(Path::file_name).map(|name| name.to_string_lossy());
        Vec::from_iter(names).join(" ")
    }

    /// The program, and whatever its arguments could name: also after `=` or Python's `-m`, and
    /// inside those of `sh -c`.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        let parts = self.arguments.iter().flat_map(|argument| {
            let words = shell_words::split(argument).unwrap_or_default();
            let values = words.iter().filter_map(|word| Some(word.split_once('=')?.1.into()));
            [vec![argument.clone()], values.collect(), words].concat()
        });
        let modules = self.arguments.windows(2).filter(|pair| pair[0] == "-m");
        let modules = modules.filter_map(|pair| pair[1].split('.').next());
        let modules = modules.flat_map(|name| [name.into(), format!("{name}.py")]);
        let paths = parts.chain(modules).flat_map(|part| with_package(self.folder.join(part)));
        std::iter::once(self.program.clone()).chain(paths)
    }

    pub fn start(&self) -> Result<Process, PlayerError> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).current_dir(&self.folder).kill_on_drop(true);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        for name in &self.secrets {
            command.env_remove(name);
        }
        // Its own group can be killed whole, and does not take Ctrl-C for a crash.
        #[cfg(unix)]
        command.process_group(0);

        let failed = |error| {
            PlayerError::Pauses(format!("{} cannot be started: {error}", self.program.display()))
        };
        #[cfg(unix)]
        let mut group = super::group::Group::watched().map_err(failed)?;
        let mut child = command.spawn().map_err(failed)?;
        #[cfg(unix)]
        group.lead_by(&child).map_err(failed)?;
        let output = child.stdout.take().expect("it is piped");
        let codec = AnyDelimiterCodec::new_with_max_length(b"\n".into(), Vec::new(), LINE_BYTES);
        Ok(Process {
            #[cfg(unix)]
            _group: group,
            child,
            lines: FramedRead::new(output, codec),
            has_spoken: false,
        })
    }
}

/// Python runs a folder as a program, which is then all of its modules. Other folders hold data.
fn with_package(path: PathBuf) -> Vec<PathBuf> {
    if !["__main__.py", "__init__.py"].iter().any(|name| path.join(name).is_file()) {
        return vec![path];
    }
    let entries = path.read_dir().into_iter().flatten().flatten();
    let entries = entries.filter(|entry| entry.file_type().is_ok_and(|it| !it.is_symlink()));
    let mut modules = Vec::from_iter(entries.flat_map(|entry| with_package(entry.path())));
    modules.retain(|module| module.extension().is_some_and(|it| it == "py"));
    modules.sort();
    modules
}

impl Process {
    pub async fn send(&mut self, line: &str) -> Result<(), PlayerError> {
        let Some(input) = &mut self.child.stdin else { return Err(self.why_gone().await) };
        match input.write_all(format!("{line}\n").as_bytes()).await {
            Ok(()) => Ok(()),
            Err(_) => Err(self.why_gone().await),
        }
    }

    /// The next line that is not blank.
    pub async fn receive(&mut self) -> Result<String, PlayerError> {
        loop {
            // A flood of lines must not keep the other games, or its own time limit, from running.
            tokio::task::consume_budget().await;
            let line = match self.lines.next().await {
                Some(Ok(line)) => line,
                Some(Err(_)) => {
                    return Err(PlayerError::Loses(format!(
                        "wrote a line of over {LINE_BYTES} bytes"
                    )));
                }
                None => return Err(self.why_gone().await),
            };
            let text = String::from_utf8_lossy(&line);
            let text = text.trim().trim_start_matches('\u{FEFF}');
            if !text.is_empty() {
                self.has_spoken = true;
                return Ok(text.into());
            }
        }
    }

    pub async fn end(mut self, last_line: &str) {
        let ending = async {
            let _ = self.send(last_line).await;
            // This closes its input.
            self.child.wait().await
        };
        let _ = timeout(FAREWELL, ending).await;
    }

    async fn why_gone(&mut self) -> PlayerError {
        let deed = match timeout(FAREWELL, self.child.wait()).await {
            Ok(Ok(status)) => format!("stopped ({status})"),
            _ => "closed its input or output".into(),
        };
        // As with a missing script or library, which says nothing about its chess.
        match self.has_spoken {
            true => PlayerError::Loses(deed),
            false => PlayerError::Postpones(format!("the program {deed} before its first answer")),
        }
    }
}
