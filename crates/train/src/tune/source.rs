//! Writing tuned weights into the engine's source.

use anyhow::{Context, ensure};

/// Replaces each `s(middlegame, endgame)` after the start of `groups!`, in order.
pub fn rewrite(source: &str, values: &[[i32; 2]]) -> anyhow::Result<String> {
    let start = source.find("\ngroups! {").context("the file has no groups of weights")?;
    let mut pieces = source[start..].split("s(");
    ensure!(
        pieces.clone().count() == values.len() + 1,
        "the file has other weights than those compiled in"
    );
    let mut rewritten = format!("{}{}", &source[..start], pieces.next().unwrap_or_default());
    for (piece, [middlegame, endgame]) in pieces.zip(values) {
        let (_, rest) = piece.split_once(')').context("a weight is not closed")?;
        rewritten += &format!("s({middlegame:4},{endgame:4}){rest}");
    }
    Ok(rewritten)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_compiled_weights_rewrite_their_source_as_it_is() {
        let source = include_str!("../../../engine/src/hce/weights.rs");
        let mut values: Vec<_> =
            kibitzer_engine::tuning::weights().iter().map(|it| it.value).collect();
        assert_eq!(rewrite(source, &values).unwrap(), source);
        values[1] = [-777, 42];
        assert!(rewrite(source, &values).unwrap().contains("), s(-777,  42), s("));
        assert!(rewrite(source, &values[1..]).is_err());
    }
}
