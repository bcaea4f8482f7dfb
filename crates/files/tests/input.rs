//! Compressed files, as `gzip`, `bzip2`, `pzstd`, `zstd` and `zip` wrote them.

use std::fs;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// All but the last have two parts, and the first zip archive has other files too.
const SOUND: [&str; 5] = ["two.gz", "two.bz2", "two.zst", "two.zip", "piped.zip"];

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/compressed").join(name)
}

fn piped(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    kibitzer_files::decompress(Cursor::new(bytes.to_vec()))?.read_to_end(&mut text)?;
    Ok(text)
}

#[test]
fn every_kind_gives_the_text_from_a_file_and_from_a_pipe() {
    let expected = fs::read(path("two.pgn")).unwrap();
    for name in SOUND.into_iter().chain(["two.pgn"]) {
        let (bytes, counted) = (fs::read(path(name)).unwrap(), Arc::new(AtomicU64::new(0)));
        let counter = counted.clone();
        let count = move |bytes| _ = counter.fetch_add(bytes, Ordering::Relaxed);
        let mut text = Vec::new();
        kibitzer_files::open_counting(&path(name), count).unwrap().read_to_end(&mut text).unwrap();
        assert_eq!(text, expected, "{name}");
        assert_eq!(piped(&bytes).unwrap(), expected, "{name}");
        assert!((1..=bytes.len() as u64).contains(&counted.load(Ordering::Relaxed)));
    }
    for text in ["", "1.", "BZh is a name", "PK"] {
        assert_eq!(piped(text.as_bytes()).unwrap(), text.as_bytes());
    }
}

#[test]
fn damage_is_an_error_and_never_other_text() {
    for name in SOUND {
        let bytes = fs::read(path(name)).unwrap();
        let error = piped(&bytes[..bytes.len() - 5]).unwrap_err();
        assert!(error.to_string().contains("damaged or cut short"), "{name}: {error}");
        let whole = String::from_utf8(piped(&bytes).unwrap()).unwrap();
        // In the archive of many files, a changed name would choose other ones.
        for at in (6..bytes.len()).filter(|_| name != "two.zip") {
            let mut damaged = bytes.clone();
            damaged[at] ^= 0x10;
            // A changed length may hide a whole part, which no checksum covers.
            let text = piped(&damaged).unwrap_or_default();
            assert!(whole.contains(&*String::from_utf8_lossy(&text)), "{name} at {at}");
        }
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    for (name, cause) in [
        ("games.xz", "it is an xz archive; unpack it first"),
        ("games.tar.gz", "it is a tar archive"),
        ("password.zip", "the zip archive needs a password"),
        ("no-games.zip", "the zip archive has no .pgn"),
        ("wide.zst", "its Zstandard window passes the limit of 16 MiB"),
    ] {
        let error = piped(&fs::read(path(name)).unwrap()).unwrap_err();
        assert!(error.to_string().starts_with(cause), "{name}: {error}");
    }
}
