//! What must hold for any bytes, besides an end without a panic. `inputs/` has each target's seeds,
//! and every input that once broke it.

use std::io::{self, Cursor, Read};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use kibitzer_arena::fuzzing;
use kibitzer_coach::{Coach, Review};
use kibitzer_engine::{Engine, Limits, Network, NetworkError};
use kibitzer_learn::{Fetch, Site, import};
use kibitzer_players::human::Predictor;
use kibitzer_players::uci;
use kibitzer_rules::pgn::{Reader, Record};
use kibitzer_rules::{Game, Letters, SavedGame, Start, perft, split_moves};

/// A position that is accepted can be played from, and its FEN reads back without a warning.
pub fn fen(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for start in [None, Some(false), Some(true)].into_iter().flat_map(|it| Start::read(&text, it)) {
        let position = start.position();
        let again = Start::from_fen(&position.fen(), position.is_chess960()).unwrap();
        assert_eq!((again.position(), again.warnings()), (position, &[][..]));
        assert_eq!(Start::from_fen(start.given_fen(), position.is_chess960()).unwrap(), start);
        let moves = position.legal_moves();
        assert_eq!(perft(position, 1), moves.len() as u64);
        for mv in moves {
            assert_eq!(position.parse_move(&position.san(mv)), Ok(mv));
            assert_eq!(position.parse_move(&position.uci(mv)), Ok(mv));
            assert_eq!(position.after(mv).turn(), !position.turn());
        }
    }
}

/// The first line may be a FEN. A typed move is legal, or refused with a sentence.
pub fn typed_moves(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (fen, moves) = text.split_once('\n').unwrap_or(("", &text));
    let mut position = *Start::from_unlabelled_fen(fen).unwrap_or_default().position();
    let words = moves.lines().flat_map(|line| split_moves(line).chain([line]));
    for typed in words {
        for letters in [Letters::Spanish, Letters::German] {
            if let Some(mv) = letters.read(typed).ok().and_then(|it| position.parse_move(&it).ok())
            {
                let again = letters.read(&letters.write(&position.san(mv))).unwrap();
                assert_eq!(position.parse_move(&again), Ok(mv));
            }
        }
        match position.parse_move(typed) {
            Ok(mv) => {
                assert!(position.legal_moves().contains(&mv));
                position.play(mv);
            }
            Err(refusal) => assert!(refusal.message.ends_with(['.', '?']), "{refusal}"),
        }
    }
}

/// Checking and reading agree, and what is written reads back as the same game.
pub fn pgn(bytes: &[u8]) {
    for letters in [Letters::English, Letters::Spanish, Letters::German] {
        pgn_in(bytes, letters);
    }
}

fn pgn_in(bytes: &[u8], letters: Letters) {
    let mut summaries = Reader::new(bytes).with_letters(letters).summaries();
    for record in Reader::new(bytes).with_letters(letters) {
        let summary = summaries.next().unwrap();
        assert_eq!(summary.map(|it| it.plies), record.clone().map(|it| it.mainline().count()));
        let Ok(record) = record else { continue };
        let written = record.to_string();
        let again = Vec::from_iter(Reader::new(written.as_bytes()));
        assert!(again == [Ok(record)], "{written}");
    }
    assert!(summaries.next().is_none());
}

/// A compressed file gives its text, or an error with a cause.
pub fn compressed(bytes: &[u8]) {
    // A few bytes may rightly stand for gigabytes.
    const MOST_BYTES: u64 = 16 << 20;
    let text = kibitzer_files::decompress(Cursor::new(bytes.to_vec()));
    let read = text.and_then(|text| io::copy(&mut text.take(MOST_BYTES), &mut io::sink()));
    has_its_cause(read.map_err(|error| error.to_string()));
}

/// The first line is tags, and each other one the notes after a move. Whatever they are, the
/// reviewed game reads back, and each move has one score at most.
pub fn earlier_marks(bytes: &[u8]) {
    const MOVES: [&str; 4] = ["1. f3", "e5", "2. g4", "Qh4#"];
    static REVIEW: OnceLock<Review> = OnceLock::new();
    let read = |text: &str| Reader::new(text.as_bytes()).next()?.ok();
    let review = REVIEW.get_or_init(|| {
        let game = read(&MOVES.join(" ")).unwrap();
        Coach::default().review(&game, Limits::default().depth(4), |_, _| {})
    });
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.lines();
    let tags = lines.next().unwrap_or_default();
    let moves = MOVES.map(|mv| format!("{mv} {}", lines.next().unwrap_or_default())).join("\n");
    let Some(Ok(reviewed)) = read(&format!("{tags}\n{moves}")).map(|it| review.annotate(&it))
    else {
        return;
    };
    assert_eq!(read(&reviewed.to_string()).as_ref(), Some(&reviewed));
    for node in reviewed.mainline() {
        assert!(node.comments().filter(|it| it.eval().is_some()).count() <= 1, "{reviewed}");
    }
}

/// Whatever came before, a search of a good position ends the session with a move.
pub fn uci(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes).to_lowercase();
    let is_large = |word: &str| word.parse::<u32>().is_ok_and(|number| number > 4);
    let is_costly = |line: &str| {
        (line.contains("hash") || line.contains("threads")) && line.split_whitespace().any(is_large)
    };
    // These rightly take long, take memory, or end the session.
    if text.contains("bench") || text.contains("quit") || text.split('\n').any(is_costly) {
        return;
    }
    let input = [bytes, b"\ngo nodes 200\nstop\nposition fen 7k/8/6K1/8/8/8/8/6R1 b\ngo nodes 9\n"];
    let (time, mut output) = (AtomicU64::new(0), Vec::new());
    let engine = Engine::new(move || time.fetch_add(100, Ordering::Relaxed));
    uci::run(engine, &*input.concat(), &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    assert!(output.lines().last().unwrap().starts_with("bestmove h8g8"), "{output}");
}

/// The bytes begin both files of one table. Whatever they are, each probe ends.
pub fn syzygy(bytes: &[u8]) {
    // A file of this size is not held against its checksum, which no mutation would pass.
    const FILE_BYTES: usize = (1 << 20) + 16;
    let (folder, mut file) = (tempfile::tempdir().unwrap(), bytes.to_vec());
    file.resize(FILE_BYTES, 0);
    for (extension, magic) in
        [("rtbw", [0x71, 0xE8, 0x23, 0x5D]), ("rtbz", [0xD7, 0x66, 0x0C, 0xA5])]
    {
        file[..4].copy_from_slice(&magic);
        std::fs::write(folder.path().join(format!("KPvK.{extension}")), &file).unwrap();
    }
    let syzygy = kibitzer_engine::Syzygy::open(folder.path().as_os_str()).unwrap();
    for fen in ["8/4k3/8/4K3/4P3/8/8/8 w", "8/8/8/8/8/1k6/p7/3K4 w", "7k/8/8/8/8/8/1P6/K7 b"] {
        let start = Start::from_fen(fen, false).unwrap();
        kibitzer_engine::Tablebase::distance_to_zeroing(&syzygy, start.position());
    }
    has_its_cause(syzygy.take_errors().pop().map_or(Ok(()), |error| Err(error.to_string())));
}

/// A model that is read gives probabilities. Its length must be exact, so the bytes are also laid
/// over the start of a sound one.
pub fn human_model(bytes: &[u8]) {
    const SOUND: &[u8] = include_bytes!("../../crates/players/src/human/weights.bin");
    let patched = [bytes, SOUND.get(bytes.len()..).unwrap_or_default()].concat();
    for mut predictor in [bytes, &patched].into_iter().flat_map(Predictor::from_file) {
        let predictions = predictor.predict(Game::default().positions(), 1500);
        assert!((predictions.iter().map(|it| it.probability).sum::<f64>() - 1.0).abs() < 1e-9);
    }
}

/// A game that is restored saves alike, and can be played on, taken back and exported.
pub fn saved_game(bytes: &[u8]) {
    let Ok(Ok(mut game)) = serde_json::from_slice::<SavedGame>(bytes).map(|it| it.restore()) else {
        return;
    };
    assert_eq!(game.save().restore().map(|it| it.save()), Ok(game.save()));
    let export = |game: &Game| Reader::new(Record::from(game).to_string().as_bytes()).count();
    for now in [0, 1 << 41, u64::MAX] {
        let mut game = game.clone();
        game.advance_time(now);
        let first = game.position().legal_moves().first().copied();
        let goes_on = game.outcome().is_none();
        assert_eq!(first.is_some_and(|mv| game.play_move(mv).is_ok()), goes_on);
        assert_eq!(export(&game), 1);
    }
    while game.undo() {}
    while game.redo() {}
    assert_eq!(game.state().moves.len(), game.moves().len());
}

/// A new game and its actions replay from their events, and export as sound PGN.
pub fn arena_actions(bytes: &[u8]) {
    has_its_cause(fuzzing::game(bytes));
}

/// The bytes are read as a file, and then repeated as the weights of the narrowest network. One that
/// is accepted can be searched with.
pub fn network(bytes: &[u8]) {
    const HEADER: &[u8; 9] = b"kbtznn04\x01";
    const NUMBERS: usize = (768 + 1 + 16) * 128 + 2 * 1009 * 32 + 9;
    let (low, high) = bytes.split_at(bytes.len() / 2);
    let planes = [low, high].into_iter().flat_map(|plane| plane.iter().cycle().take(NUMBERS));
    let whole = Vec::from_iter(HEADER.iter().chain(&[0; 32]).chain(planes).copied());
    assert!(bytes.len() < 2 || Network::read(&whole).err() != Some(NetworkError::Length));
    for network in [bytes, &whole].into_iter().flat_map(Network::read) {
        let mut engine = Engine::new(|| 0);
        engine.set_network(network);
        assert_eq!(
            engine.analyse(&Game::default(), Limits::default().nodes(200), 1).lines.len(),
            1
        );
    }
}

pub fn tournament_file(bytes: &[u8]) {
    has_its_cause(fuzzing::tournament_file(bytes));
}

pub fn model_reply(bytes: &[u8]) {
    has_its_cause(fuzzing::model_reply(bytes));
}

fn has_its_cause<T>(result: Result<T, String>) {
    assert!(result.err().is_none_or(|cause| !cause.trim().is_empty()));
}

/// An exercise that is imported can be solved, and is the same after it is written as PGN.
pub fn exercises(bytes: &[u8]) {
    for exercise in import(bytes).filter_map(Result::ok) {
        assert!(exercise.solution.len() % 2 == 1 && exercise.accepted[0] == exercise.solution[0]);
        exercise.game(&exercise.solution).unwrap();
        // An id or a theme may be too long for a tag.
        let Ok(record) = exercise.to_record() else { continue };
        let again = import(record.to_string().as_bytes()).next().unwrap().unwrap();
        let facts = |it: kibitzer_learn::Exercise| (it.fen, it.solution, it.accepted, it.rating);
        assert_eq!(facts(again), facts(exercise));
    }
}

/// The replies are parted by form feeds. Whatever they say, each request goes to the site itself.
pub fn site_reply(bytes: &[u8]) {
    for site in [Site::Lichess, Site::Chesscom] {
        let mut bookmark = None;
        for _ in 0..2 {
            let mut fetch = Fetch::new(site, "anna", bookmark, 3).unwrap();
            for reply in String::from_utf8_lossy(bytes).split('\x0C') {
                let Some(request) = fetch.request() else { break };
                assert!(request.url.starts_with(&format!("{}/", site.origin())));
                if fetch.read(reply).is_err() {
                    assert_eq!(fetch.bookmark(), bookmark);
                    break;
                }
                fetch.end_reply();
            }
            bookmark = fetch.bookmark();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn every_kept_input_passes_its_targets_checks() {
        type Check = fn(&[u8]);
        let targets: [(&str, Check); _] = [
            ("fen", fen),
            ("typed_moves", typed_moves),
            ("pgn", pgn),
            ("exercises", exercises),
            ("site_reply", site_reply),
            ("compressed", compressed),
            ("earlier_marks", earlier_marks),
            ("uci", uci),
            ("syzygy", syzygy),
            ("human_model", human_model),
            ("network", network),
            ("saved_game", saved_game),
            ("arena_actions", arena_actions),
            ("tournament_file", tournament_file),
            ("model_reply", model_reply),
        ];
        for (name, check) in targets {
            for input in fs::read_dir(format!("inputs/{name}")).unwrap() {
                let path = input.unwrap().path();
                println!("{}", path.display());
                check(&fs::read(path).unwrap());
            }
        }
    }
}
