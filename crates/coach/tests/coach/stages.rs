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
fn detection_and_selection_see_no_words_and_only_detection_searches() {
    let wording = ["format!", "to_string", ".san(", ".text", "kibitzer_locales", "render"];
    let searching = ["Prober", "Analyser", "Engine", "Contrast", "Subject"];
    for (folder, barred) in [
        ("src/detect", &["select"][..]),
        ("src/select", &searching),
        ("src/review/narrative.rs", &searching),
    ] {
        let paths = files(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
        for path in paths.into_iter().filter(|path| !path.ends_with("tests.rs")) {
            let text = fs::read_to_string(&path).unwrap();
            let found = wording.iter().chain(barred).find(|word| text.contains(**word));
            assert_eq!(found, None, "in {}", path.display());
        }
    }
}
