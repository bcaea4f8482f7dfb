//! A player's process group, which ends with its game, or with the tournament however that ends.

use std::io::{self, PipeWriter, Write};
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process_group};
use tokio::process::{Child, Command};

/// It reads the group's number, and kills the group when its input closes. The system closes
/// that even if the tournament is killed and can run no code.
const WATCHDOG: &str = r#"read -r group || exit; read -r _; kill -s KILL -- "-$group""#;

pub struct Group {
    leader: Option<Pid>,
    /// Before the pipe, so that it is killed before it can hear that close.
    _watchdog: Child,
    pipe: PipeWriter,
}

impl Group {
    /// Made before its leader starts, so that the leader never runs unwatched for long.
    pub fn watched() -> io::Result<Self> {
        let ((input, pipe), mut shell) = (io::pipe()?, Command::new("/bin/sh"));
        shell.args(["-c", WATCHDOG]).env_clear().process_group(0).kill_on_drop(true);
        let watchdog = shell.stdin(input).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        Ok(Self { leader: None, _watchdog: watchdog, pipe })
    }

    pub fn lead_by(&mut self, leader: &Child) -> io::Result<()> {
        self.leader = leader.id().and_then(|id| Pid::from_raw(id as i32));
        leader.id().map_or(Ok(()), |id| self.pipe.write_all(format!("{id}\n").as_bytes()))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // It fails if they have all ended.
        let _ = self.leader.map(|group| kill_process_group(group, Signal::KILL));
    }
}
