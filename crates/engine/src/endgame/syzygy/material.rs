//! The men of a table, which are its name.

use std::fmt;

use kibitzer_rules::{Board, Color, Role};

pub const MAX_MEN: usize = 7;

/// How many of each role White has, and Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Material(pub [[u8; 6]; 2]);

impl Material {
    pub fn of(board: &Board) -> Self {
        Self(Color::ALL.map(|color| Role::ALL.map(|role| board.pieces(color, role).len() as u8)))
    }

    /// From a name such as `KRPvKR`.
    pub fn parse(name: &str) -> Option<Self> {
        let (white, black) =
            name.split_once('v').filter(|_| (4..=MAX_MEN + 1).contains(&name.len()))?;
        let mut counts = [[0; 6]; 2];
        for (side, letters) in counts.iter_mut().zip([white, black]) {
            for letter in letters.chars() {
                side[Role::from_char(letter)? as usize] += 1;
            }
        }
        counts.iter().all(|side| side[Role::King as usize] == 1).then_some(Self(counts))
    }

    pub fn swapped(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    pub fn men(self) -> u32 {
        self.0.as_flattened().iter().map(|&count| u32::from(count)).sum()
    }

    /// How many of the two sides have a pawn.
    pub fn sides_with_pawns(self) -> usize {
        self.0.iter().filter(|side| side[Role::Pawn as usize] > 0).count()
    }

    /// Whether some man but a king is the only one of its kind and colour.
    pub fn has_unique_man(self) -> bool {
        self.0.iter().any(|side| side[..Role::King as usize].contains(&1))
    }

    /// What each capture leaves, with the stronger side first as in the files' names.
    pub fn after_captures(self) -> impl Iterator<Item = Self> {
        let men = (0..2).flat_map(|side| (0..Role::King as usize).map(move |role| (side, role)));
        men.filter_map(move |(side, role)| {
            let mut sides = self.0;
            sides[side][role] = sides[side][role].checked_sub(1)?;
            let strength =
                |side: &[u8; 6]| (side.iter().sum::<u8>(), [4, 3, 2, 1].map(|role| side[role]));
            sides.sort_by_key(|side| std::cmp::Reverse(strength(side)));
            Some(Self(sides))
        })
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [white, black] = self.0.map(|side| {
            let letters = |role: &Role| {
                role.to_char().to_ascii_uppercase().to_string().repeat(side[*role as usize].into())
            };
            Role::ALL.iter().rev().map(letters).collect::<String>()
        });
        write!(f, "{white}v{black}")
    }
}
