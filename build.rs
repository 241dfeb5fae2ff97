//! Tells Cargo and the linker what they cannot see by themselves.

fn main() {
    // `include_dir` embeds this folder.
    println!("cargo::rerun-if-changed=scripts");

    // The limits on nesting assume the 8 MiB stack that Linux and macOS give a program. Windows gives 1.
    let target = std::env::var("TARGET").unwrap_or_default();
    if target.ends_with("windows-msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:8388608");
    } else if target.contains("windows") {
        println!("cargo::rustc-link-arg-bins=-Wl,--stack,8388608");
    }
}
