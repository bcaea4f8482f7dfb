use kibitzer_rules::Game;

use super::*;
use crate::json::word;

/// White can castle short, and play b3, b4, d3, d4, g4 and Qb3.
fn italian() -> Position {
    let mut game = Game::default();
    for text in "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6".split(' ') {
        game.play(text).unwrap();
    }
    *game.position()
}

/// A legal move in SAN, an illegal one as it is passed on, or the action's type.
fn read(reply: &str) -> Result<String, Unread> {
    let position = italian();
    let action = action_in(reply, &position)?;
    let san = |text: String| position.parse_move(&text).map_or(text, |mv| position.san(mv));
    Ok(action.r#move.map_or_else(|| word(action.kind), san))
}

#[test]
fn a_marked_move_is_found_however_it_is_dressed() {
    for (reply, action) in [
        ("d3", "d3"),
        (" **5. d3!**\n", "d3"),
        ("5. Q b3", "Qb3"),
        ("```\nd2d3\n```", "d3"),
        ("Ng5 (f3g5)", "Ng5"),
        ("Knight to g5.", "Ng5"),
        ("I resign.", "resign"),
        ("d4 is too early.\nMove：d3", "d3"),
        ("I considered d4 and b4.\n\n**Move:** `d2d3`", "d3"),
        ("**Move**: 5.d3", "d3"),
        ("__Move:__ d3", "d3"),
        ("Move:\r\n\r\nd3\r\n", "d3"),
        ("Move: <d3>", "d3"),
        ("Move: [d3]", "d3"),
        ("### Final answer: \"d3\".", "d3"),
        ("Here is my move: d3", "d3"),
        ("b4 would be bad.\n<answer>d3</answer>", "d3"),
        ("b4 would be bad. <ANSWER>\nd3\n</ANSWER>", "d3"),
        ("<answer>Move: d3</answer>", "d3"),
        ("I weighed d4 and b4.\n<move>d2d3</move>", "d3"),
        ("Not d4. So $\\boxed{\\text{d3}}$", "d3"),
        ("Final answer: \\(\\boxed{d3}\\)", "d3"),
        ("```json\n{\"why\": \"Move: b4 is bad\", \"move\": \"d3\"}\n```", "d3"),
        (r#"{"tried": [{"move": "d4"}], "bestMove": "d3", "or": {"move": "b4"}}"#, "d3"),
        (r#"{"type": "move", "move": "d3", "ply": 1}"#, "d3"),
        (r#"{"type": "resign"}"#, "resign"),
        ("Move: castle kingside", "O-O"),
        ("Move: Short castling", "O-O"),
        ("Move: castle queen-side", "O-O-O"),
        ("Move: O–O", "O-O"),
        ("Move: 0-0", "O-O"),
        ("Move: my knight from f3 to g5", "Ng5"),
        ("Move: the Bishop takes the pawn on f7", "Bxf7+"),
        ("Move: pawn to d3, to guard e4", "d3"),
        ("Move: d2 to d3", "d3"),
        ("Move: pawn to a3", "a3"),
        ("Move: d2 d3", "d3"),
        ("Move: d3 to prepare b4", "d3"),
        ("Move: Qe2 guarding e4", "Qe2"),
        ("Move: d3 - it keeps d4 for later", "d3"),
        ("Move: Ng5 (f3g5)", "Ng5"),
        ("Move: Qh5", "Qh5"),
        ("Move: d4\nOn second thought.\nMOVE: 5. d3 (quiet, off d2)", "d3"),
        ("Move: d4\nNo, wait. Final answer: d3", "d3"),
        ("Move: d3\nBlack's likely move: d5\nWhy this move: it guards e4", "d3"),
        ("Move: d4\nAfter more thought, my final move: d3", "d3"),
        ("Recommended move: d3", "d3"),
        ("Step 3: Move: d3", "d3"),
        ("Since Black eyes f2, my move is: **d3**", "d3"),
        ("\\boxed{\\text{N}g5}", "Ng5"),
        ("\\boxed{O\\text{-}O}", "O-O"),
        ("\\boxed{\\texttt{Move: d3}}", "d3"),
        ("<|START_RESPONSE|>Move: d3<|im_end|>", "d3"),
        ("Not b4. <|begin_of_box|>d3<|end_of_box|>", "d3"),
        ("Move: d3 ✅", "d3"),
        ("Move: d3 +/-", "d3"),
        ("Move: Bxf7+ -+", "Bxf7+"),
        ("Move: d3 +=", "d3"),
        ("Move: d3 =", "d3"),
        ("Move:\n```text\nd3\n```", "d3"),
        ("Move: Ng5!? (knight)", "Ng5"),
        ("Move: d3\nI take it instead of d4, and can play b4 later.", "d3"),
        ("Not d4.\nWhite's move: d3\nBlack's move: d6", "d3"),
        ("Move: d3\nSo <answer>d2d3</answer> it is.", "d3"),
        ("I will not resign.\nMove: d3", "d3"),
        ("Move: accept draw.", "accept_draw"),
    ] {
        assert_eq!(read(reply).as_deref(), Ok(action), "{reply}");
    }
}

#[test]
fn thinking_marks_nothing() {
    for [open, close] in [
        ["<think>", "</think>"],
        ["", "</think>"],
        ["<Thought>", "</Thought>"],
        ["<reasoning><think></think>", "</reasoning>"],
        ["<thought_process>", "</thought_process>"],
        ["<details type=\"reasoning\">", "</details>"],
        ["```thinking\n", "\n```"],
        ["Thinking...\n", "...done thinking."],
        ["[THINK]", "[/THINK]"],
        ["◁think▷", "◁/think▷"],
        ["<|channel|>analysis<|message|>", "<|end|><|channel|>final<|message|>"],
    ] {
        let thinking = format!("{open}Hm.\nMove: g4\n<answer>b4</answer> No.");
        for said in ["d3", "Move: d3", "<answer>d3</answer>"] {
            assert_eq!(read(&format!("{thinking}{close}{said}")).as_deref(), Ok("d3"), "{open}");
        }
        assert_eq!(read(&format!("{thinking}{close}")), Err(Unread::CutOff), "{open}");
        assert_eq!(read(&format!("{thinking}{close}I like d3.")), Err(Unread::Unmarked), "{open}");
        if !open.is_empty() {
            assert_eq!(read(&format!("Move: d3\n{thinking}")), Err(Unread::CutOff), "{open}");
            assert_eq!(read(&format!("Move: d3{thinking}{close}")).as_deref(), Ok("d3"), "{open}");
        }
    }
}

#[test]
fn nothing_is_guessed() {
    for reply in [
        "b4 hangs a pawn, so I castle kingside.",
        "I play d3.",
        "The best move is d3.",
        "d3 is good",
        "d3, attacking nothing",
        "5. d3 d6",
        "Either Qb3 or d4.",
        "Black's last move: Nf6",
        "A tempting move: b4",
        "Move: b4 would be bad",
        "Move: not b4",
        "Move: b4? No, I castle.",
        "Move: d3 or d4",
        "Move: d3/d4",
        "Move: d3 +/- d4",
        "Move: d3, d4",
        "Move: d3 (solid), or maybe d4 (sharp)",
        "Move: d3 Move: d4",
        "Move: d3\nsolid\nMove: d4\nsharp, but I take the first",
        "Move: d4\nActually, a better move: d3",
        "Move: d3\nNo, wait.\nMove: castle",
        "Move: d3\nIf d6, my move: b4",
        "Move: d3\n\nAlternative:\nMove: b4",
        "Move: d3\nThen I castle.\nNext move: O-O",
        "Move: d3\n\nBlack's likely reply:\nMove: d6",
        "Options:\n- Move: d4\n- Move: d3\n- Move: b4",
        "\\boxed{d3}\nNot \\boxed{b4}.",
        "{\"move\": \"d3\"}\nI rejected {\"move\": \"b4\"}",
        "Move: b4\nWait, that hangs a pawn. I will play d3 instead.",
        "Move: d4\nThat fails.\n\nFinal decision: d3",
        "Move: b4?? loses a pawn.",
        "Move: resign? Never.",
        "I considered \\boxed{b4}, but it drops a pawn, so I play d3.",
        "Best move:\n1. d4 - sharp\n2. d3 - solid\n\nI prefer d3.",
        "<notes>\nMove: b4\nbad\n</notes>\nd3",
        "Move: b3 (queen)",
        "Move: <your move>",
        "Move: Cxe5",
        "<answer>d3</answer>\nLater <move>b4</move> follows.",
        "I weighed <move>d4</move> and <move>b4</move>.",
        r#"[{"move": "d3"}, {"move": "d4"}]"#,
        r#"{"or": {"move": "b4"}, "move": "d3",}"#,
        "As a language model, I cannot.",
    ] {
        assert!(read(reply).is_err_and(|why| why != Unread::CutOff), "{reply}: {:?}", read(reply));
    }
}

#[test]
fn prose_never_changes_the_marked_move_and_alone_plays_none() {
    let (position, mut rng) = (italian(), fastrand::Rng::with_seed(1));
    let moves = Vec::from_iter(position.legal_moves().iter().map(|&mv| position.san(mv)));
    let sentences = ["# is bad.", "I like #, then", "the best move is #", "What of **#**?", "(#)"];
    let marks = ["\nMove: #", "<answer>#</answer>", "\\boxed{#}", "{\"move\": \"#\"}"];
    for _ in 0..2000 {
        let mut fill = |form: &[&str]| {
            let san = rng.choice(&moves).unwrap();
            (rng.choice(form).unwrap().replace('#', san), san)
        };
        let prose = [fill(&sentences[..4]).0, fill(&sentences).0, fill(&sentences).0].join(" ");
        let (mark, san) = fill(&marks);
        assert_eq!(read(&prose), Err(Unread::Unmarked), "{prose}");
        assert_eq!(read(&format!("{prose} {mark}\n{prose}")).as_ref(), Ok(san), "{prose} {mark}");
    }
}

#[test]
fn a_reply_that_loops_is_read_to_its_end() {
    for words in ["Black's move: ", "\\boxed{", "move:\n", "<answer>", "{\"a\":", "[{", "</think>é"]
    {
        assert!(read(&words.repeat(20_000)).is_err(), "{words}");
    }
}
