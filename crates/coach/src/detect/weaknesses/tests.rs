//! Each idea is found in a line that has it, and not in a near one that has not. The lines are
//! given, so no search has a say.

use kibitzer_engine::Eval;
use kibitzer_rules::{Position, Start};

use super::drawbacks;
use crate::detect::merits::Subject;
use crate::facts::Fact;
use crate::line::Line;

fn line(start: &str, moves: &str) -> Line {
    let played = |start: &Position, moves: &str| {
        let mut line = Line::new(start, &[], Eval::Centipawns(30), 1);
        for text in moves.split_whitespace() {
            line.push(line.end().parse_move(text).unwrap_or_else(|it| panic!("{moves}: {it}")));
        }
        line
    };
    match start.contains('/') {
        true => played(Start::from_fen(start, false).unwrap().position(), moves),
        false => played(played(&Position::initial(), start).end(), moves),
    }
}

#[test]
fn an_idea_is_found_only_where_the_line_has_it() {
    let cases =
        include_str!("cases.txt").lines().filter(|it| it.contains('|') && !it.starts_with('#'));
    let wrong = cases.filter(|case| {
        let [idea, start, with, without] = *Vec::from_iter(case.split('|').map(str::trim)) else {
            panic!("{case}");
        };
        let has = |moves| {
            let line = line(start, moves);
            let subject = Subject::first(&line, None);
            let merits = subject.merits().into_iter().map(Fact::from);
            let facts =
                Vec::from_iter(merits.chain(drawbacks(&subject).into_iter().map(Fact::from)));
            serde_json::to_value(facts).unwrap().as_array().unwrap().iter().any(|fact| {
                idea.split(' ').all(|word| fact.as_object().unwrap().values().any(|it| it == word))
            })
        };
        !has(with) || has(without)
    });
    assert_eq!(Vec::from_iter(wrong), [""; 0]);
}
