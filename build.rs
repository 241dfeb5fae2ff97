//! Tells Cargo and the linker what they cannot see by themselves.

fn main() {
    // `include_dir` embeds this folder.
    println!("cargo::rerun-if-changed=scripts");

    let [target, profile, flags] = ["TARGET", "PROFILE", "CARGO_ENCODED_RUSTFLAGS"]
        .map(|name| std::env::var(name).unwrap_or_default());
    let argument = match &*target {
        // The limits on nesting assume the 8 MiB stack that Linux and macOS give. Windows gives 1.
        _ if target.ends_with("windows-msvc") => "/STACK:8388608",
        _ if target.contains("windows") => "-Wl,--stack,8388608",
        // Relocating the program would take a third of its start-up. Any RUSTFLAGS, such as a
        // packager's, keep the usual position-independent executable.
        _ if target.ends_with("linux-gnu") && profile == "release" && flags.is_empty() => "-no-pie",
        _ => return,
    };
    println!("cargo::rustc-link-arg-bins={argument}");
}
