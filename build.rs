//! Rebuilds the crate when the embedded content changes, which `include_dir` cannot see by itself.

fn main() {
    println!("cargo::rerun-if-changed=scripts");
}
