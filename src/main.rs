//! The `parlor` program.

#[global_allocator]
static ALLOCATOR: parlor::CountingAllocator = parlor::CountingAllocator;

fn main() -> std::process::ExitCode {
    parlor::main()
}
