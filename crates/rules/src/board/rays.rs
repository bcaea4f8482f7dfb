//! Walking along a rank, file or diagonal one square at a time.

/// A step as (files to the right, ranks up).
pub(super) type Step = (i8, i8);

pub(super) const ROOK_STEPS: [Step; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
pub(super) const BISHOP_STEPS: [Step; 4] = [(1, 1), (-1, -1), (1, -1), (-1, 1)];

/// Repeats each step from `square` up to the edge or the first occupied square, which is
/// included. The plain definition that every table is built from.
pub(super) const fn slide(square: usize, steps: &[Step], occupied: u64) -> u64 {
    let mut reached = 0;
    let mut direction = 0;
    while direction < steps.len() {
        let (right, up) = steps[direction];
        let (mut file, mut rank) = ((square % 8) as i8 + right, (square / 8) as i8 + up);
        while file >= 0 && file < 8 && rank >= 0 && rank < 8 {
            let bit = 1 << (rank * 8 + file);
            reached |= bit;
            if occupied & bit != 0 {
                break;
            }
            file += right;
            rank += up;
        }
        direction += 1;
    }
    reached
}

/// [`slide`] from every square.
pub(super) const fn slide_table(steps: &[Step], occupied: u64) -> [u64; 64] {
    let mut table = [0; 64];
    let mut square = 0;
    while square < 64 {
        table[square] = slide(square, steps, occupied);
        square += 1;
    }
    table
}
