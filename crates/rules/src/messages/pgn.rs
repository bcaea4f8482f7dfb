//! Errors and warnings about PGN, and refused edits. The words are in `rules-pgn.ftl`.

use super::Excerpt;
use crate::Color;

messages! {
    /// A message with its place in the input.
    enum Located {
        InFile { line: u64, game: u64, message: String } => "pgn-in-file",
        InText { line: u64, game: u64, message: String } => "pgn-in-text",
        LikelyCause { line: u64, warning: String } => "pgn-likely-cause",
    }
}

messages! {
    enum PgnProblem {
        InputFailed { failure: String } => "pgn-input-failed",
        NotPgn { text: Excerpt } => "pgn-not-pgn",
        UnknownVariant { name: Excerpt } => "pgn-unknown-variant",
        TagRefused { name: Excerpt, limit: LimitText } => "pgn-tag-refused",
        NoFirstMove { word: Excerpt } => "pgn-no-first-move",
        StrayBracket { word: Excerpt } => "pgn-stray-bracket",
        UnknownWord { word: Excerpt } => "pgn-unknown-word",
        ForeignWord { word: Excerpt, letter: char } => "pgn-foreign-word",
        OtherLetters { word: Excerpt, notation: &'static str } => "pgn-other-letters",
        OneTooMany { word: Excerpt, limit: LimitText } => "pgn-one-too-many",
        VariationWithoutMove => "pgn-variation-without-move",
        UnclosedVariation => "pgn-unclosed-variation",
        UnclosedComment => "pgn-unclosed-comment",
        IllegalMove { word: Excerpt, color: Color, number: u32, depth: usize, refusal: String } => "pgn-illegal-move",
        AmbiguousMove { word: Excerpt, color: Color, number: u32, depth: usize, refusal: String } => "pgn-ambiguous-move",
        ForeignMove { word: Excerpt, color: Color, number: u32, depth: usize, refusal: String } => "pgn-foreign-move",
    }
}

messages! {
    /// A limit that was passed, with its size.
    enum LimitText {
        Moves { limit: usize } => "pgn-limit-moves",
        Nesting { limit: usize } => "pgn-limit-nesting",
        Notes { limit: usize } => "pgn-limit-notes",
        Comment { mebibytes: usize } => "pgn-limit-comment",
        Comments { mebibytes: usize } => "pgn-limit-comments",
        Tags { limit: usize } => "pgn-limit-tags",
        Tag { bytes: usize, kibibytes: usize } => "pgn-limit-tag",
        Epd { kibibytes: usize } => "pgn-limit-epd",
    }
}

messages! {
    enum PgnWarning {
        TagRenamed { name: Excerpt } => "pgn-tag-renamed",
        TagUnquoted { name: Excerpt } => "pgn-tag-unquoted",
        TagUnclosedQuote { name: Excerpt } => "pgn-tag-unclosed-quote",
        TagUnclosedBracket { name: Excerpt } => "pgn-tag-unclosed-bracket",
        TagWrapped { name: Excerpt } => "pgn-tag-wrapped",
        TagRepeated { name: Excerpt, value: Excerpt } => "pgn-tag-repeated",
        SetUpWithoutFen => "pgn-set-up-without-fen",
        Chess960WithoutFen => "pgn-chess960-without-fen",
        KeptAsDiagram { cause: String } => "pgn-kept-as-diagram",
        ResultsDiffer { tagged: &'static str, written: &'static str, taken: &'static str } => "pgn-results-differ",
        IrregularEnding { tagged: &'static str, written: Excerpt } => "pgn-irregular-ending",
        IrregularTag { tagged: Excerpt, written: &'static str } => "pgn-irregular-tag",
        TagIsNoResult { tagged: Excerpt, taken: &'static str } => "pgn-tag-is-no-result",

        ProseSkipped { text: Excerpt } => "pgn-prose-skipped",
        PunctuationSkipped { text: Excerpt } => "pgn-punctuation-skipped",
        GlyphSkipped { word: Excerpt } => "pgn-glyph-skipped",
        ResultSignalSkipped { word: Excerpt } => "pgn-result-signal-skipped",
        GameWithoutTags => "pgn-game-without-tags",
        WrongNumber { number: u32, due: u32 } => "pgn-wrong-number",
        DoubtfulComment => "pgn-doubtful-comment",
        Continuation => "pgn-continuation",
        MoreWarnings => "pgn-more-warnings",
    }
}

messages! {
    enum EditProblem {
        BadTagName { name: Excerpt } => "pgn-edit-bad-tag-name",
        SetStartTag { name: &'static str } => "pgn-edit-set-start-tag",
        RemoveStartTag { name: &'static str } => "pgn-edit-remove-start-tag",
        BadResult { text: Excerpt } => "pgn-edit-bad-result",
        Diagram { cause: String } => "pgn-edit-diagram",
        PassInCheck => "pgn-edit-pass-in-check",
        RemoveStart => "pgn-edit-remove-start",
        NoSuchMove => "pgn-edit-no-such-move",
        MisplacedComment => "pgn-edit-misplaced-comment",
        GlyphWithoutMove => "pgn-edit-glyph-without-move",
    }
}
