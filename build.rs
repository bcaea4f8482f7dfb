fn main() {
    // The page is embedded, and the embedding alone would not notice a new file.
    println!("cargo::rerun-if-changed=web");
}
