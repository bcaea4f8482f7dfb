//! Weighted least squares, for a handful of unknowns.

/// One observation: its terms, its value, and its weight.
pub type Observation<const N: usize> = ([f64; N], f64, f64);

pub fn dot<const N: usize>(a: &[f64; N], b: &[f64; N]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The weights that fit best, each drawn towards its `prior` by its `stiffness`, which is above zero.
pub fn fit<const N: usize>(
    observations: impl IntoIterator<Item = Observation<N>>,
    prior: [f64; N],
    stiffness: [f64; N],
) -> [f64; N] {
    let mut rows: [([f64; N], f64); N] = std::array::from_fn(|i| {
        (std::array::from_fn(|j| if i == j { stiffness[i] } else { 0.0 }), stiffness[i] * prior[i])
    });
    for (terms, value, weight) in observations {
        for ((row, sum), term) in rows.iter_mut().zip(terms) {
            row.iter_mut().zip(terms).for_each(|(cell, other)| *cell += weight * term * other);
            *sum += weight * term * value;
        }
    }
    // The matrix is positive definite, so no pivot is zero.
    for i in 0..N {
        let (pivot, pivot_sum) = rows[i];
        for (_, (row, sum)) in rows.iter_mut().enumerate().filter(|&(j, _)| j != i) {
            let factor = row[i] / pivot[i];
            row.iter_mut().zip(pivot).for_each(|(cell, other)| *cell -= factor * other);
            *sum -= factor * pivot_sum;
        }
    }
    std::array::from_fn(|i| rows[i].1 / rows[i].0[i])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_a_line_and_leaves_what_it_cannot_know_at_its_prior() {
        let points = [0.0, 1.0, 4.0].map(|x| ([1.0, x, 0.0], 2.0 + 3.0 * x, 1.0));
        let found = fit(points, [0.0, 0.0, 7.0], [1e-9; 3]);
        assert_eq!(found.map(|it| (it * 1000.0).round()), [2000.0, 3000.0, 7000.0]);
    }
}
