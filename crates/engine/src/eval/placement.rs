//! The piece-square tables, built from the weights at compile time.

use kibitzer_rules::{Color, File, Rank, Role, Square};

use super::Tapered;
use super::weights::{BY_FILE, BY_RANK, CENTRE_PAWN, FLANKING_PAWN, SHELTER_PAWN};

static TABLES: [[Tapered; 64]; 6] = {
    let mut tables = [[Tapered::ZERO; 64]; 6];
    let mut index = 0;
    while index < 6 * 64 {
        let (role, square) = (index / 64, index % 64);
        let (file, rank) = (square % 8, square / 8);
        tables[role][square] = BY_FILE[role][file].plus(BY_RANK[role][rank]);
        if role == Role::Pawn as usize {
            tables[role][square].middlegame += pawn_duty(File::ALL[file], Rank::ALL[rank]);
        }
        index += 1;
    }
    tables
};

const fn pawn_duty(file: File, rank: Rank) -> i32 {
    match (file, rank) {
        (File::D | File::E, _) => CENTRE_PAWN[rank as usize],
        (File::C, Rank::Fourth) => FLANKING_PAWN,
        (File::F | File::G | File::H, Rank::Second) => SHELTER_PAWN,
        _ => 0,
    }
}

#[inline(always)]
pub fn value(color: Color, role: Role, square: Square) -> Tapered {
    TABLES[role as usize][square.relative_to(color).index()]
}
