//! Finding the files, and opening each when it is first needed.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::{env, fs, io};

use kibitzer_rules::Position;
use memmap2::Mmap;

use super::checksum;
use super::file::{Header, Kind, Stored};
use super::material::Material;

/// A file up to this size is held against its checksum when it is found. Larger ones would take too long.
const SMALL_BYTES: u64 = 1 << 20;
/// No more missing files than this are named.
const NAMED_FILES: usize = 5;

/// Why Syzygy tables cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SyzygyError {
    /// A folder or file cannot be read.
    #[error("{} cannot be read: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    /// The folders have no files with the names of tables.
    #[error("there are no Syzygy tables (.rtbw) in {}", .0.display())]
    NoTables(PathBuf),
    /// A file is cut short, or its contents are wrong.
    #[error("{} is damaged or incomplete, and is not used", .0.display())]
    Damaged(PathBuf),
    /// Files that the others need.
    #[error("some Syzygy files are missing: {0}")]
    Missing(String),
}

pub struct Entry {
    path: PathBuf,
    material: Material,
    kind: Kind,
    opened: OnceLock<Option<(Mmap, Header)>>,
    is_damaged: AtomicBool,
}

type Entries = BTreeMap<(Material, Kind), Entry>;

pub fn scan(folders: &OsStr) -> Result<(Entries, Vec<SyzygyError>), SyzygyError> {
    let (mut entries, mut errors, mut seen) = (Entries::new(), Vec::new(), BTreeSet::new());
    for folder in env::split_paths(folders).filter(|folder| !folder.as_os_str().is_empty()) {
        let listed = fs::read_dir(&folder).and_then(|list| list.map(|it| Ok(it?.path())).collect());
        let mut paths: Vec<_> = listed.unwrap_or_else(|cause| {
            errors.push(SyzygyError::Unreadable(folder, cause));
            Vec::new()
        });
        paths.sort();
        for entry in paths.into_iter().filter_map(Entry::new) {
            seen.insert((entry.material, entry.kind));
            match entry.check() {
                Ok(()) => drop(entries.entry((entry.material, entry.kind)).or_insert(entry)),
                Err(error) => errors.push(error),
            }
        }
    }
    if !entries.keys().any(|&(_, kind)| kind == Kind::Wdl) {
        return Err(errors
            .into_iter()
            .next()
            .unwrap_or_else(|| SyzygyError::NoTables(folders.into())));
    }
    errors.extend(missing(&seen));
    Ok((entries, errors))
}

/// Each table needs its other file, and the results after each capture.
fn missing(seen: &BTreeSet<(Material, Kind)>) -> Option<SyzygyError> {
    let needed = seen.iter().flat_map(|&(material, _)| {
        let smaller = material.after_captures().filter(|it| it.men() > 2);
        smaller.map(|it| (it, Kind::Wdl)).chain([(material, Kind::Wdl), (material, Kind::Dtz)])
    });
    let absent: BTreeSet<_> = needed.filter(|file| !seen.contains(file)).collect();
    let names = absent.iter().map(|(material, kind)| format!("{material}.{}", kind.extension()));
    let mut names: Vec<_> = names.take(NAMED_FILES).collect();
    names.extend(
        (absent.len() > NAMED_FILES).then(|| format!("and {} more", absent.len() - NAMED_FILES)),
    );
    (!names.is_empty()).then(|| SyzygyError::Missing(names.join(", ")))
}

impl Entry {
    /// `None` if the name is not a table's.
    fn new(path: PathBuf) -> Option<Self> {
        let (name, extension) = path.file_name()?.to_str()?.split_once('.')?;
        let kind = [Kind::Wdl, Kind::Dtz].into_iter().find(|kind| kind.extension() == extension)?;
        let material = Material::parse(name)?;
        Some(Self { path, material, kind, opened: OnceLock::new(), is_damaged: false.into() })
    }

    fn check(&self) -> Result<(), SyzygyError> {
        let bytes = fs::metadata(&self.path).map_err(|cause| self.unreadable(cause))?.len();
        if bytes % 64 != checksum::BYTES as u64 {
            return Err(self.damaged());
        }
        if bytes <= SMALL_BYTES && !checksum::holds(&self.open()?.0) {
            return Err(self.damaged());
        }
        Ok(())
    }

    fn open(&self) -> Result<(Mmap, Header), SyzygyError> {
        let bytes = map(&self.path).map_err(|cause| self.unreadable(cause))?;
        let header = Header::read(&bytes, self.material, self.kind);
        Ok((bytes, header.ok_or_else(|| self.damaged())?))
    }

    /// The error is given only the first time.
    pub fn read(
        &self,
        position: &Position,
        is_swapped: bool,
    ) -> Result<Stored, Option<SyzygyError>> {
        let mut failure = None;
        let opened = self.opened.get_or_init(|| self.open().map_err(|it| failure = Some(it)).ok());
        let (bytes, header) =
            opened.as_ref().filter(|_| !self.is_damaged.load(Relaxed)).ok_or(failure)?;
        let stored = header.value(bytes, position, is_swapped);
        stored.ok_or_else(|| (!self.is_damaged.swap(true, Relaxed)).then(|| self.damaged()))
    }

    fn damaged(&self) -> SyzygyError {
        SyzygyError::Damaged(self.path.clone())
    }

    fn unreadable(&self, cause: io::Error) -> SyzygyError {
        SyzygyError::Unreadable(self.path.clone(), cause)
    }
}

#[allow(unsafe_code)]
fn map(path: &Path) -> io::Result<Mmap> {
    let file = fs::File::open(path)?;
    // SAFETY: nothing is assumed of the bytes, and tables are not written to while they are in use.
    unsafe { Mmap::map(&file) }
}
