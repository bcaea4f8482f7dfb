//! The page's files, embedded in the binary.

use std::borrow::Cow;

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "web"]
struct Web;

pub struct Asset {
    /// Relative to the site's root, with forward slashes.
    pub path: String,
    pub media_type: String,
    pub bytes: Cow<'static, [u8]>,
}

/// Every file that a browser needs.
pub fn assets() -> Vec<Asset> {
    let is_for_developers = |path: &str| path.ends_with(".d.ts") || path.ends_with(".stamp");
    let asset = |path: Cow<str>| {
        let file = Web::get(&path)?;
        Some(Asset {
            media_type: file.metadata.mimetype().into(),
            path: path.into(),
            bytes: file.data,
        })
    };
    Web::iter().filter(|path| !is_for_developers(path)).filter_map(asset).collect()
}
