//! What holds for any game and any input. The seeds are fixed.

use std::io::{self, Read};

use fastrand::Rng;
use kibitzer_rules::pgn::{Reader, Record};

use crate::cases::cases;
use crate::{assert_reads_back, random, read, read_all};

/// Gives at most so many bytes at a time, and is interrupted in between.
struct Trickle<'a>(&'a [u8], usize, bool);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self(text, most, is_interrupted) = self;
        *is_interrupted = !*is_interrupted;
        if *is_interrupted {
            return Err(io::ErrorKind::Interrupted.into());
        }
        text.take(*most as u64).read(buffer)
    }
}

/// All that a caller can learn from the input.
fn everything(source: impl Read) -> Vec<String> {
    let describe = |record: Record| format!("{record}{:?}", record.warnings());
    Reader::new(source).map(|game| game.map_or_else(|error| error.to_string(), describe)).collect()
}

/// Some games with pieces inserted, removed, doubled or garbled.
fn mutant(rng: &mut Rng, samples: &[String]) -> Vec<u8> {
    let mut text = Vec::new();
    for _ in 0..rng.u8(1..4) {
        text.extend(rng.choice(samples).unwrap().bytes());
    }
    for _ in 0..rng.u8(1..5) {
        let start = rng.usize(..=text.len());
        let end = text.len().min(start + rng.usize(..12));
        let (range, piece) = match rng.u8(..5) {
            0 => (start..end, vec![]),
            1 => (start..start, text[start..end].to_vec()),
            2 => (start..start, vec![rng.u8(..)]),
            _ => (start..start, rng.choice(random::HOSTILE).unwrap().as_bytes().to_vec()),
        };
        text.splice(range, piece);
    }
    text
}

fn samples(rng: &mut Rng) -> Vec<String> {
    let random = (0..30).map(|_| random::record(rng).to_string());
    random.chain(cases().into_iter().map(|(_, text, _)| text)).collect()
}

#[test]
fn random_games_read_back_without_a_warning() {
    for seed in 0..1000 {
        let record = random::record(&mut Rng::with_seed(seed));
        assert_reads_back(&record);
        let export = record.to_string();
        assert_eq!(read(&export).warnings(), [], "{export}");
        for line in export.lines().skip_while(|line| !line.is_empty()) {
            let unbreakable = |word: &str| word.starts_with(['[', '>']);
            assert!(
                line.len() < 80
                    || line.split(' ').skip(1).all(unbreakable)
                    || line.split(' ').any(|word| word.len() > 60),
                "{line}"
            );
            assert!(!line.starts_with(['%', '[', ';']), "{line}");
        }
    }
}

#[test]
fn mutated_input_never_panics_and_what_is_read_from_it_reads_back() {
    let mut rng = Rng::with_seed(1);
    let (samples, mut read_games, mut refused) = (samples(&mut rng), 0, 0);
    for _ in 0..5000 {
        for game in read_all(mutant(&mut rng, &samples)) {
            match game {
                Ok(record) => {
                    assert_reads_back(&record);
                    read_games += 1;
                }
                Err(error) => {
                    assert!(!error.to_string().contains(char::is_control), "{error}");
                    refused += 1;
                }
            }
        }
    }
    assert!(read_games > 1000 && refused > 1000, "{read_games} and {refused}");
}

#[test]
fn a_span_read_alone_gives_its_game() {
    let mut rng = Rng::with_seed(2);
    let samples = samples(&mut rng);
    for _ in 0..2000 {
        let text = mutant(&mut rng, &samples);
        let summaries = Reader::new(&text[..]).summaries().flatten();
        for (summary, record) in summaries.zip(Reader::new(&text[..]).flatten()) {
            let span = &text[summary.span.start as usize..summary.span.end as usize];
            assert!(read_all(span) == [Ok(record)], "{:?}", String::from_utf8_lossy(span));
        }
    }
}

#[test]
fn spans_count_on_through_a_large_file() {
    let game = format!("1. e4 {{{}}} *", "a".repeat(991));
    let text = format!("{game} ").repeat(400);
    let spans = Reader::new(text.as_bytes()).summaries().map(|game| game.unwrap().span);
    assert!(spans.eq((0..400).map(|number| 1002 * number..1002 * number + 1001)));
}

/// The fast path knows no tabs, so they force the general reader on every word that follows one.
#[test]
fn the_fast_path_reads_as_the_general_reader_does() {
    let mut rng = Rng::with_seed(3);
    let samples = samples(&mut rng);
    // Messages show a tab as a replacement character.
    let findings = |text: &[u8]| everything(text).concat().replace('\u{FFFD}', " ");
    for _ in 0..3000 {
        let text = mutant(&mut rng, &samples);
        let is_between_words =
            |at: usize| text[at] == b' ' && text.get(at + 1).is_some_and(|&next| next != b'"');
        let tabbed: Vec<u8> =
            (0..text.len()).map(|at| if is_between_words(at) { b'\t' } else { text[at] }).collect();
        assert_eq!(findings(&text), findings(&tabbed));
    }
}

#[test]
fn the_size_of_reads_makes_no_difference() {
    let mut rng = Rng::with_seed(4);
    let samples = samples(&mut rng);
    let text: Vec<u8> = (0..300).flat_map(|_| mutant(&mut rng, &samples)).collect();
    let expected = everything(&text[..]);
    for most in [1, 2, 3, 7, 63, 64, 65, 127, 4096] {
        assert!(everything(Trickle(&text, most, false)) == expected, "{most} at a time");
    }
}

/// A game without tags is read with the shortest lookahead, so a read may end at any of its bytes.
#[test]
fn a_read_may_end_at_any_byte() {
    let moves = "Nf3 Nf6 Ng1 Ng8 ".repeat(40);
    let rest =
        "e4!? {a → b\r\nc}\r\n82. ... e5\u{A0}(♞f6 $14 ; d\r\n) ½–½\r\n[Event \"é\\\"\"]\r\n1. e9";
    let text = format!("{moves}{rest}").into_bytes();
    let expected = everything(&text[..]);
    assert!(expected[1].starts_with("6: game 2:"), "{expected:?}");
    for cut in 0..text.len() {
        assert_eq!(everything(text[..cut].chain(&text[cut..])), expected, "at {cut}");
    }
}
