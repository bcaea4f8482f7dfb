//! What a result may replace, and what a failure leaves.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use kibitzer_files::{Destination, Kind};

const PGN: &str = "[Event \"Old\"]\n\n1. e4 *\n";

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names = Vec::from_iter(entries.map(|name| name.into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn only_an_empty_file_or_one_of_the_same_kind_is_replaced() {
    let kinds = [Kind::PGN, Kind::HTML, Kind::STANDINGS, Kind::MAN_PAGE];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old");
    for (old, replaced_by) in [
        ("", &[0, 1, 2, 3][..]),
        (" \n", &[0, 1, 2, 3]),
        (PGN, &[0]),
        ("\u{FEFF}% saved\r\n\r\n[White \"Tal, Mikhail\"]\r\n", &[0]),
        ("<!DOCTYPE html>\n<p>a,b", &[1]),
        ("name,level,legal_moves_shown,retries\n\"Tal, M.\",,true\n", &[2]),
        ("name,email\nann,a@b\n", &[]),
        ("\"name\";\"level\";\"legal_moves_shown\"\r\nTal;2,5\r\n", &[2]),
        (".ie \\n(.g .ds Aq \\(aq\n.TH kibitzer 1\n", &[3]),
        ("SQLite format 3\0,a", &[]),
        ("[[player]]\nlevel = 2\n", &[]),
        ("players = [1,2]\n", &[]),
        ("Dear Sam, hello\nand goodbye\n", &[]),
        ("import sys,os\nprint(1)\n", &[]),
        ("6k1/8/8/8/8/8/8/R5K1 w - - bm Ra8;id \"a\";", &[]),
        ("1. e4 e5, 2. Nf3", &[]),
    ] {
        for (index, kind) in kinds.into_iter().enumerate() {
            fs::write(&path, old).unwrap();
            let written = Destination::check(&path, kind, &[]).and_then(|it| it.write("new"));
            let expected = if replaced_by.contains(&index) { "new" } else { old };
            assert_eq!(fs::read_to_string(&path).unwrap(), expected, "{kind:?}");
            assert_eq!(written.is_ok(), expected == "new");
        }
    }
    assert_eq!(names(folder.path()), ["old"]);
}

#[test]
fn a_check_makes_no_file_and_a_failure_leaves_the_old_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let destination = Destination::check(&path, Kind::PGN, &[]).unwrap();
    assert!(names(folder.path()).is_empty());
    destination.write(PGN).unwrap();
    let failed = destination.write_with(|out: &mut dyn Write| {
        out.write_all(&[b'x'; 100_000])?;
        Err(io::Error::from(io::ErrorKind::StorageFull))
    });
    assert!(failed.is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), PGN);
    assert_eq!(names(folder.path()), ["games.pgn"]);

    fs::write(&path, "written meanwhile").unwrap();
    assert!(destination.write(PGN).is_err());
    for bad in [folder.path(), &folder.path().join("no/such"), &folder.path().join("new/")] {
        let message = Destination::check(bad, Kind::PGN, &[]).unwrap_err().to_string();
        assert!(message.starts_with(&format!("{} cannot be written: ", bad.display())));
    }
}

#[cfg(unix)]
#[test]
fn an_input_is_known_under_any_name_even_before_it_exists() {
    let folder = tempfile::tempdir().unwrap();
    let [book, hard, soft, later, to_later] =
        ["book", "hard", "soft", "later", "to-later"].map(|name| folder.path().join(name));
    fs::write(&book, PGN).unwrap();
    fs::hard_link(&book, &hard).unwrap();
    std::os::unix::fs::symlink("book", &soft).unwrap();
    std::os::unix::fs::symlink("later", &to_later).unwrap();
    for path in [&book, &hard, &soft, &later, &to_later] {
        let error = Destination::check(path, Kind::PGN, &[&soft, &later]).unwrap_err();
        assert!(error.to_string().ends_with("which is read"), "{error}");
    }
    let check = |path| Destination::check(path, Kind::PGN, &[]).unwrap();
    assert!(check(&later).collides_with(&check(&to_later)));
    assert!(check(&hard).collides_with(&check(&book)));
    assert!(!check(&later).collides_with(&check(&book)));
}

#[cfg(unix)]
#[test]
fn links_permissions_and_pipes_stay_what_they_are() {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [file, link, new, pipe] = ["file", "link", "new", "pipe"].map(|it| folder.path().join(it));
    let write = |path: &Path| Destination::check(path, Kind::PGN, &[]).unwrap().write("new");
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    fs::write(&file, PGN).unwrap();
    write(&new).unwrap();
    assert_eq!(mode(&new), mode(&file));

    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("file", &link).unwrap();
    write(&link).unwrap();
    assert!(link.is_symlink());
    assert_eq!((fs::read_to_string(&file).unwrap().as_str(), mode(&file)), ("new", 0o640));

    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::thread::scope(|scope| {
        let reader = scope.spawn(|| fs::read_to_string(&pipe).unwrap());
        write(&pipe).unwrap();
        assert_eq!(reader.join().unwrap(), "new");
    });
    assert!(pipe.metadata().unwrap().file_type().is_fifo());
    write(Path::new("/dev/null")).unwrap();
}
