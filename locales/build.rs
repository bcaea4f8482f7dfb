//! Tells the build of `kibitzer` where the languages are, so that it can pack them with the page.

fn main() {
    let dir = std::env::var("CARGO_MANIFEST_DIR").expect("Cargo sets it");
    // The path is absolute, so that this runs again in a checkout that has been moved.
    println!("cargo::rerun-if-changed={dir}/build.rs");
    println!("cargo::metadata=dir={dir}");
}
