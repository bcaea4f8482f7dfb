//! Portable Game Notation, read as people save and paste it, and written in export format.
//!
//! ```
//! use kibitzer_rules::pgn::Reader;
//!
//! let text = "1.e4 e5!? (1…c5 {the Sicilian}) 2.♘f3 ½–½";
//! let record = Reader::new(text.as_bytes()).next().unwrap()?;
//! assert_eq!(record.mainline().count(), 3);
//! let export = record.to_string();
//! assert!(export.ends_with("1. e4 e5 $5 (1... c5 {the Sicilian}) 2. Nf3 1/2-1/2\n\n"));
//! # Ok::<(), kibitzer_rules::pgn::PgnError>(())
//! ```
//!
//! # Limits
//!
//! A game may have 200,000 moves, variations nested 1,000 deep, 500,000 comments and glyphs, 4 MiB
//! of comments with 1 MiB in one, and 250 tags of 8 KiB besides the standard ones. The limits count
//! what a game holds and not how it is spelled, so a [`Record`] that is written always reads back.

mod comment;
mod diagram;
mod error;
mod glyph;
mod limits;
mod live;
mod notes;
mod read;
mod record;
mod score;
mod shape;
mod tag_start;
mod tags;
mod text;
mod tree;
mod wrap;
mod write;

pub use comment::{Comment, Eval, Place};
pub use diagram::Diagram;
pub use error::{PgnError, Warning};
pub use glyph::Glyph;
pub use read::{Reader, Summary};
pub use record::Record;
pub use shape::{Shape, ShapeColor};
pub use tags::Tags;
pub use tree::{Node, NodeId};
