//! Fuzzes the kind of input that `INPUT` names. There is one for each folder of `seeds/`.
#![no_main]

use std::sync::LazyLock;

// Without it, Rhai scripts would have no memory limit.
#[global_allocator]
static ALLOCATOR: parlor::CountingAllocator = parlor::CountingAllocator;

static TARGET: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    let name = std::env::var("INPUT").unwrap_or_default();
    parlor::fuzz::target(&name).unwrap_or_else(|| {
        eprintln!("set INPUT to the name of a folder in fuzz/seeds");
        std::process::exit(2)
    })
});

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&TARGET), |bytes: &[u8]| TARGET(bytes));
