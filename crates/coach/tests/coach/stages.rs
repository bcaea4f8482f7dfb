//! The stages only run forward.

use std::fs;
use std::path::{Path, PathBuf};

fn files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn detection_and_selection_see_no_words_and_no_later_stage() {
    let wording = ["format!", "to_string", ".san(", ".text", "kibitzer_locales", "render"];
    for (folder, later) in
        [("src/detect", Some("select")), ("src/select", None), ("src/review/narrative.rs", None)]
    {
        let paths = files(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
        for path in paths.into_iter().filter(|path| !path.ends_with("tests.rs")) {
            let text = fs::read_to_string(&path).unwrap();
            let found = wording.into_iter().chain(later).find(|word| text.contains(word));
            assert_eq!(found, None, "in {}", path.display());
        }
    }
}
