//! What makes a player the player that it is: its settings, and the contents of its files.

use std::fs::{self, File, Metadata};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

/// Enough that no two versions under one name meet by chance.
const LABEL_BYTES: usize = 4;

#[derive(Debug)]
pub struct Version {
    pub settings: Value,
    pub files: Vec<Snapshot>,
}

/// A file as it was when the tournament was read.
#[derive(Debug)]
pub struct Snapshot {
    path: PathBuf,
    digest: String,
    metadata: Metadata,
}

impl Snapshot {
    /// None for what is no file, and for a log, which the player writes and does not read.
    pub fn take(path: &Path) -> io::Result<Option<Self>> {
        let is_log = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("log"));
        let Some(metadata) = fs::metadata(path).ok().filter(|it| it.is_file() && !is_log) else {
            return Ok(None);
        };
        let (mut file, mut hash) = (BufReader::new(File::open(path)?), Sha256::new());
        while let bytes @ [_, ..] = file.fill_buf()? {
            hash.update(bytes);
            let length = bytes.len();
            file.consume(length);
        }
        Ok(Some(Self { path: path.into(), digest: hex::encode(hash.finalize()), metadata }))
    }

    fn is_current(&self) -> bool {
        let state = |it: &Metadata| (it.len(), it.modified().ok());
        fs::metadata(&self.path).is_ok_and(|now| state(&now) == state(&self.metadata))
            || Self::take(&self.path)
                .is_ok_and(|now| now.is_some_and(|now| now.digest == self.digest))
    }

    /// In milliseconds since 1970. Installers backdate a file, but cannot backdate its inode.
    fn changed_at(&self) -> u64 {
        let since = self
            .metadata
            .modified()
            .ok()
            .and_then(|it| it.duration_since(SystemTime::UNIX_EPOCH).ok());
        let modified = since.map_or(u64::MAX, |it| it.as_millis() as u64);
        #[cfg(unix)]
        let modified =
            modified.max(std::os::unix::fs::MetadataExt::ctime(&self.metadata) as u64 * 1000);
        modified
    }
}

impl Version {
    /// All that shapes its play.
    pub fn identity(&self) -> Value {
        let digests = Vec::from_iter(self.files.iter().map(|file| &file.digest));
        if digests.is_empty() { self.settings.clone() } else { json!([self.settings, digests]) }
    }

    pub fn label(&self) -> String {
        hex::encode(&Sha256::digest(self.identity().to_string())[..LABEL_BYTES])
    }

    pub fn changed_at(&self) -> u64 {
        self.files.iter().map(Snapshot::changed_at).max().unwrap_or(0)
    }

    /// A player is started for each game, and an edited one must not add to the old one's results.
    pub fn ensure_unchanged(&self) -> Result<(), String> {
        self.files.iter().find(|file| !file.is_current()).map_or(Ok(()), |file| {
            Err(format!(
                "{} has changed since this run began. The next run rates it anew. If the player \
                 writes that file, give it a name that ends in .log",
                file.path.display()
            ))
        })
    }
}
