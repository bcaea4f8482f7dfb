//! Each language but English, joined into the two files that `web/js/language-files.js` fetches.

use std::collections::BTreeMap;

use serde_json::json;
use sha2::{Digest, Sha256};

use super::messages::compact;
use super::{Asset, embedded};

/// Who reads a file of messages, and when.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// The page's scripts, before the first board.
    First,
    /// The page's scripts, later.
    Later,
    /// Both WebAssembly modules.
    Rules,
    /// The workers.
    Coach,
    /// The command line alone.
    Reports,
}

impl Part {
    fn of(name: &str) -> Self {
        match name {
            "page/board.ftl" | "page/markup.ftl" => Self::First,
            "reports.ftl" => Self::Reports,
            _ if name.starts_with("page/") => Self::Later,
            _ if name.starts_with("coach-") || name.starts_with("learn") => Self::Coach,
            _ => Self::Rules,
        }
    }
}

/// The language and the name of a file of messages.
fn place(asset: &Asset) -> Option<(&str, &str)> {
    asset.path.strip_prefix("locales/")?.split_once('/')
}

fn joined(assets: &[Asset], language: &str, parts: &[Part]) -> String {
    let is_wanted = |(tag, name)| tag == language && parts.contains(&Part::of(name));
    let files = assets.iter().filter(|asset| place(asset).is_some_and(is_wanted));
    files.map(|asset| compact(&String::from_utf8_lossy(asset.bytes())) + "\n").collect()
}

/// All of a language's messages that Rust formats.
pub fn translation_for_commands(language: &str) -> String {
    joined(&embedded(), language, &[Part::Rules, Part::Coach, Part::Reports])
}

/// Joins the files of each language. Returns a block for `index.html` that lists them, each with a
/// version of what its coach says, and names the one that is `preferred` to the browser's.
pub fn join(assets: &mut Vec<Asset>, preferred: Option<&str>) -> String {
    let files = Vec::from_iter(assets.extract_if(.., |asset| place(asset).is_some()));
    let mut versions = BTreeMap::new();
    for (tag, _) in files.iter().filter_map(place) {
        versions.entry(tag).or_insert_with(|| {
            let [first, later, rules, coach] = [Part::First, Part::Later, Part::Rules, Part::Coach]
                .map(|part| joined(&files, tag, &[part]));
            let version = hex::encode(&Sha256::digest([&*rules, &coach].concat())[..4]);
            let page = json!({ "first": first, "later": later, "rules": rules });
            for (name, text) in [("page", page), ("coach", json!(coach))] {
                let path = format!("locales/{tag}/{name}.json").leak();
                assets.push(Asset::new(path, "application/json", text.to_string().into()));
            }
            version
        });
    }
    let list = json!({ "versions": versions, "preferred": preferred });
    format!("<script type=\"application/json\" id=\"languages\">{list}</script>")
}
