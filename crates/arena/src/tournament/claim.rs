//! A run's hold on a game, so that two runs on one database never ask for the same move.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// A folder beside the database, with an empty file for each game under way. The system releases
/// a file's lock however its run ends, and keeps it while that run is suspended.
pub struct Claims(PathBuf);

pub struct Claim {
    _lock: File,
    path: PathBuf,
}

impl Claims {
    pub fn beside(database: &Path) -> io::Result<Self> {
        let mut folder = database.canonicalize()?.into_os_string();
        folder.push("-playing");
        Ok(Self(folder.into()))
    }

    /// None if another run has the game with this key.
    pub fn take(&self, key: &str) -> io::Result<Option<Claim>> {
        let path = self.0.join(key);
        let file = match fs::create_dir_all(&self.0).and_then(|()| File::create(&path)) {
            // Another run has just ended, and taken the empty folder away.
            Err(error) if error.kind() == ErrorKind::NotFound && !self.0.exists() => {
                return Ok(None);
            }
            file => file?,
        };
        match file.try_lock() {
            Ok(()) => Ok(Some(Claim { _lock: file, path })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}

impl Drop for Claims {
    fn drop(&mut self) {
        // It stays while a game is unfinished.
        let _ = fs::remove_dir(&self.0);
    }
}

impl Claim {
    /// Only a finished game's file may go: two runs could otherwise each lock a file of this name.
    pub fn finish(self) {
        let _ = fs::remove_file(&self.path);
    }
}
