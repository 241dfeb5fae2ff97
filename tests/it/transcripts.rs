//! Runs the project's transcripts, and the examples in its README and docs, with Parlor's own runner.

use crate::support::Scratch;

#[test]
fn every_transcript_and_documented_example_passes() {
    let run = Scratch::new().run(&[
        "test",
        "--quiet",
        "--strict",
        "--timeout",
        "600",
        env!("CARGO_MANIFEST_DIR"),
    ]);
    assert!(run.status == 0, "{}{}", run.stdout, run.stderr);
}
