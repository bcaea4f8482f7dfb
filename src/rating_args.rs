//! The flag that says how strong a player is.

use clap::builder::RangedI64ValueParser;
use kibitzer_players::human::RATINGS;

#[derive(Debug, clap::Args)]
pub struct RatingArgs {
    /// Your rating on lichess, for what players like you find and fall for
    #[arg(long, value_name = "R", allow_negative_numbers = true, value_parser = parser())]
    pub rating: Option<u16>,
}

pub fn parser() -> RangedI64ValueParser<u16> {
    clap::value_parser!(u16).range(i64::from(*RATINGS.start())..=i64::from(*RATINGS.end()))
}
