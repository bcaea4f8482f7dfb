//! Numeric annotation glyphs, and the signs that books print for them.

use std::fmt;

/// An annotator's verdict on a move or a position. It displays as PGN writes it: `$5`.
///
/// ```
/// use kibitzer_rules::pgn::Glyph;
///
/// assert_eq!(Glyph(5).sign(), Some("!?"));
/// assert_eq!(Glyph(16).sign(), Some("±"));
/// assert_eq!((Glyph(99).sign(), Glyph(99).to_string()), (None, "$99".into()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph(pub u8);

/// Each glyph's printed sign, then its other spellings. A sign that serves both sides reads as the
/// first glyph that has it.
const SIGNS: &[(u8, &[&str])] = &[
    (1, &["!"]),
    (2, &["?"]),
    (3, &["!!", "‼"]),
    (4, &["??", "⁇"]),
    (5, &["!?", "⁉"]),
    (6, &["?!", "⁈"]),
    (7, &["□"]),
    (8, &["□"]),
    (10, &["="]),
    (11, &["="]),
    (12, &["="]),
    (13, &["∞", "~"]),
    (14, &["⩲", "+=", "+/="]),
    (15, &["⩱", "=+", "=/+"]),
    (16, &["±", "+/-"]),
    (17, &["∓", "-/+"]),
    (18, &["+−", "+-"]),
    (19, &["−+", "-+"]),
    (20, &["+−−", "+--", "++--"]),
    (21, &["−−+", "--+", "--++"]),
    (22, &["⨀", "⊙"]),
    (23, &["⨀"]),
    (26, &["○"]),
    (27, &["○"]),
    (32, &["⟳", "↻"]),
    (33, &["⟳"]),
    (36, &["↑"]),
    (37, &["↑"]),
    (40, &["→", "->"]),
    (41, &["→"]),
    (44, &["=/∞", "=∞", "=/~", "~/=", "∞/=", "⯹"]),
    (45, &["=/∞"]),
    (132, &["⇆", "⇄", "<=>"]),
    (133, &["⇆"]),
    (138, &["⨁", "⊕"]),
    (139, &["⨁"]),
    (140, &["∆", "Δ"]),
    (141, &["∇"]),
    (142, &["⌓", "≥", ">="]),
    (143, &["≤", "<="]),
    (146, &["N", "TN"]),
];

impl Glyph {
    pub(super) const NOVELTY: Self = Self(146);

    /// The sign that books print, if there is one.
    pub fn sign(self) -> Option<&'static str> {
        SIGNS.iter().find(|(number, _)| *number == self.0).map(|(_, signs)| signs[0])
    }

    /// Every spelling of every sign.
    pub(super) fn spellings() -> impl DoubleEndedIterator<Item = (Self, &'static str)> {
        SIGNS
            .iter()
            .flat_map(|&(number, signs)| signs.iter().map(move |&sign| (Self(number), sign)))
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "${}", self.0)
    }
}
