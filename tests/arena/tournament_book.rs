//! A tournament's file of openings.

use crate::support::{Run, Scratch};

/// Both players resign at once, so a game is its opening.
fn play(settings: &str, file: &str, book: impl AsRef<[u8]>) -> (Run, String) {
    let scratch = Scratch::new();
    scratch.write(file, book);
    scratch.write("it.sh", r#"read -r view; echo '{"type": "resign"}'"#);
    let players = "[{ name = 'A', program = 'sh it.sh' }, { name = 'B', program = 'sh it.sh' }]";
    let config = format!("openings = '{file}'\naccuracy_nodes = 0\n{settings}\nplayer = {players}");
    (scratch.tournament(&config), scratch.read("games.pgn"))
}

#[test]
fn an_opening_is_read_as_it_was_meant() {
    let latin1 = b"1. d4 *\n\n[White \"R\xE9ti\"]\n\n1. Nf3 d5 2. c4 *";
    let rook = |rest: &str| format!("4k3/8/8/8/8/8/8/R3K3 w{rest}").into_bytes();
    for (file, book, opening, warning) in [
        ("a.pgn", latin1.to_vec(), "1. Nf3 d5 2. c4", "a.pgn:3: some bytes are not UTF-8"),
        ("a.epd", rook(" Q - bm Ra7; hmvc 12; fmvn 30;"), "R3K3 w Q - 12 30", "write `puzzles`"),
        ("a.epd", rook(" Q - hmvc 12; fmvn 30;"), "R3K3 w Q - 12 30", ""),
        ("a.epd", rook(" Q - 3 4 id \"x\";"), "R3K3 w Q - 3 4", ""),
        ("a.epd", rook(" KQ -"), "R3K3 w Q - 0 1", "a.epd:1: "),
    ] {
        let (run, games) = play("rounds = 2", file, book);
        assert!(games.contains(opening), "{opening}: {}{games}", run.json);
        let warnings = Vec::from_iter(run.stderr.lines().filter(|it| it.starts_with("warning")));
        assert_eq!(warnings.len(), usize::from(!warning.is_empty()), "{warnings:?}");
        assert!(warnings.concat().contains(warning), "{warnings:?}");
    }
}

#[test]
fn what_is_no_opening_is_named() {
    for (settings, file, book, mistake) in [
        ("", "a.epd", "4k3/8/8/8/8/8/8/R3K3 w - - -3 1", "a.epd:1: "),
        ("", "a.txt", "1. e4 e5 *", "unless the file's name ends in .pgn"),
        ("", "a.pgn", "\n1. f3 e5 2. g4 Qh4# 0-1", "a.pgn:2: this is no opening"),
        ("", "a.pgn", "[FEN \"8/8/8/8/8/8/8/R7 w - -\"]\n*", "a.pgn:1: this is no opening"),
        ("chess960 = true", "a.pgn", "1. e4 *", "a.pgn:1: this game has no tag [Variant"),
    ] {
        let (run, _) = play(settings, file, book);
        assert!(run.json["error"].to_string().contains(mistake), "{mistake}: {}", run.json);
    }
}
