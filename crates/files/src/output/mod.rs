//! The one way in which a result reaches a file.

mod kind;

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use kibitzer_locales::{REPORTS, message};
use same_file::Handle;
use tempfile::NamedTempFile;

pub use kind::Kind;

use crate::{cause_of, is_stdin, name};

/// How much of a file is read to tell its kind.
const HEAD_BYTES: u64 = 64 << 10;
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// A place for a result. It replaces only an empty file or one of its kind, never an input, and
/// only once the result is whole. Its errors name the path.
#[derive(Debug)]
pub struct Destination {
    path: PathBuf,
    kind: Kind,
    inputs: Vec<PathBuf>,
}

enum Target {
    Stdout,
    Stderr,
    /// A device, a pipe or a descriptor that the caller opened, which is only added to.
    Stream,
    /// A file or the place for one, past any symbolic links.
    File(PathBuf),
}

impl Destination {
    /// Refuses a path that must not or cannot be written, and changes nothing. Call it before the
    /// work. Among `inputs`, `-` is standard input.
    pub fn check(path: &Path, kind: Kind, inputs: &[&Path]) -> io::Result<Self> {
        let inputs = inputs.iter().map(PathBuf::from).collect();
        let destination = Self { path: path.into(), kind, inputs };
        if let Target::File(file) = destination.target()? {
            temporary_file(&file).map_err(|error| destination.failure(error))?;
        }
        Ok(destination)
    }

    /// Whether one would replace what the other wrote.
    pub fn collides_with(&self, other: &Self) -> bool {
        match (self.target(), other.target()) {
            (Ok(Target::File(a)), Ok(Target::File(b))) => is_same_file(&a, &b),
            _ => false,
        }
    }

    /// Writes these bytes as [`write_with`](Self::write_with) does.
    pub fn write(&self, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        self.write_with(|out| out.write_all(bytes.as_ref()))
    }

    /// Has `fill` write the result, which is buffered. After any failure the old file is as it was.
    pub fn write_with<E: From<io::Error>>(
        &self,
        fill: impl FnOnce(&mut dyn Write) -> Result<(), E>,
    ) -> Result<(), E> {
        let failure = |error| self.failure(error);
        let fill = |file: &mut dyn Write| -> Result<(), E> {
            let mut out = BufWriter::new(Named { file, destination: self });
            fill(&mut out)?;
            Ok(out.flush()?)
        };
        // Hours may have passed since the check.
        match self.target()? {
            Target::Stdout => fill(&mut io::stdout()),
            Target::Stderr => fill(&mut io::stderr()),
            Target::Stream => {
                fill(&mut File::options().append(true).open(&self.path).map_err(failure)?)
            }
            Target::File(path) => {
                let mut new = temporary_file(&path).map_err(failure)?;
                fill(new.as_file_mut())?;
                new.as_file().sync_all().map_err(failure)?;
                new.persist(path).map_err(|failed| failure(failed.error))?;
                Ok(())
            }
        }
    }

    fn target(&self) -> io::Result<Target> {
        self.find_target().map_err(|error| self.failure(error))
    }

    fn find_target(&self) -> io::Result<Target> {
        let refusal = |cause: String| Err(io::Error::new(ErrorKind::AlreadyExists, cause));
        let old = match self.path.metadata() {
            Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(old) if is_disk(&old) => return refusal(message!(REPORTS, "write-disk")),
            Ok(old) if !old.is_file() => return Ok(Target::Stream),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            old => old.ok(),
        };
        let path = follow_links(&self.path)?;
        let is_read = |input: &&PathBuf| match is_stdin(input) {
            true => is_open_as(&self.path, Handle::stdin()),
            false => is_same_file(input, &self.path),
        };
        if let Some(input) = self.inputs.iter().find(is_read) {
            return refusal(message!(REPORTS, "write-over-input", file = name(input)));
        }
        match path {
            _ if is_open_as(&self.path, Handle::stdout()) => Ok(Target::Stdout),
            _ if is_open_as(&self.path, Handle::stderr()) => Ok(Target::Stderr),
            None => Ok(Target::Stream),
            Some(path) if old.is_none() || self.may_replace(&path)? => Ok(Target::File(path)),
            Some(_) => refusal(message!(REPORTS, "write-other-kind", kind = self.kind.name)),
        }
    }

    /// A rename would replace a read-only file too, so it is opened as if for writing.
    fn may_replace(&self, path: &Path) -> io::Result<bool> {
        let mut head = Vec::new();
        File::options()
            .read(true)
            .write(true)
            .open(path)?
            .take(HEAD_BYTES)
            .read_to_end(&mut head)?;
        let is_empty = (head.len() as u64) < HEAD_BYTES && head.trim_ascii().is_empty();
        Ok(is_empty || (self.kind.starts)(&head))
    }

    fn failure(&self, error: io::Error) -> io::Error {
        let (file, cause) = (self.path.display().to_string(), cause_of(&error));
        io::Error::new(error.kind(), message!(REPORTS, "write-failed", file, cause))
    }
}

/// Refuses `command FILE >> FILE`, which would read its own output until the disk is full.
pub fn ensure_stdout_is_not_read(inputs: &[impl AsRef<Path>]) -> io::Result<()> {
    let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|it| it.is_file());
    let is_printed_to = |input: &&Path| match is_stdin(input) {
        true => {
            Handle::stdin().ok().filter(is_file).is_some_and(|it| Handle::stdout().ok() == Some(it))
        }
        false => is_open_as(input, Handle::stdout()),
    };
    inputs.iter().map(AsRef::as_ref).find(is_printed_to).map_or(Ok(()), |input| {
        let cause = message!(REPORTS, "write-into-input", file = name(input));
        Err(io::Error::new(ErrorKind::InvalidInput, cause))
    })
}

/// A writer whose errors name the destination.
struct Named<'a> {
    file: &'a mut dyn Write,
    destination: &'a Destination,
}

impl Write for Named<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).map_err(|error| self.destination.failure(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush().map_err(|error| self.destination.failure(error))
    }
}

/// Where a path leads, whether or not a file is there. `None` for a descriptor, such as `/dev/fd/3`.
fn follow_links(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let is_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        let parts = path.parent().zip(path.file_name()).filter(|_| !is_folder);
        let (folder, name) = parts.ok_or(ErrorKind::IsADirectory)?;
        let folder = folder.canonicalize()?;
        if folder.starts_with("/proc") || folder.starts_with("/dev/fd") {
            return Ok(None);
        }
        let place = folder.join(name);
        match fs::read_link(&place) {
            Ok(link) => path = folder.join(link),
            Err(_) => return Ok(Some(place)),
        }
    }
    Err(io::Error::new(ErrorKind::InvalidInput, message!(REPORTS, "write-link-loop")))
}

/// Only regular files are opened to compare them, since opening a pipe may wait for ever.
fn is_same_file(a: &Path, b: &Path) -> bool {
    let place = |path| follow_links(path).ok().flatten();
    place(a).is_some_and(|a| place(b) == Some(a))
        || a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

fn is_open_as(path: &Path, stream: io::Result<Handle>) -> bool {
    path.is_file() && stream.is_ok_and(|it| Handle::from_path(path).is_ok_and(|file| file == it))
}

/// An empty file beside `path`, with the permissions that `path` has or would get.
fn temporary_file(path: &Path) -> io::Result<NamedTempFile> {
    let (old, folder) = (path.metadata().ok(), path.parent().unwrap_or(path));
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    if old.is_some() {
        // Nobody else may open it before it has the old file's permissions.
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let new =
        tempfile::Builder::new().prefix(".kibitzer-").make_in(folder, |it| options.open(it))?;
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root can give a file away, and others only to a group of their own.
            let _ = fchown(new.as_file(), Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(new.as_file(), None, Some(old.gid())));
        }
        if new.as_file().metadata()?.permissions() != old.permissions() {
            new.as_file().set_permissions(old.permissions())?;
        }
    }
    Ok(new)
}

#[cfg(unix)]
fn is_disk(metadata: &fs::Metadata) -> bool {
    std::os::unix::fs::FileTypeExt::is_block_device(&metadata.file_type())
}

#[cfg(not(unix))]
fn is_disk(_: &fs::Metadata) -> bool {
    false
}
