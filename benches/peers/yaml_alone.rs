//! The peer in the YAML race: this same program, reading the file into plain structs with serde_yaml.

use serde::Deserialize;

use crate::Result;

/// The argument that makes this program the peer.
pub const MODE: &str = "serde-yaml-alone";

#[derive(Deserialize)]
struct Pack {
    questions: Vec<Question>,
}

#[derive(Deserialize)]
#[expect(dead_code, reason = "reading the fields in is the work being timed")]
struct Question {
    text: String,
    options: Vec<String>,
    answer: String,
    explanation: String,
    level: String,
    category: String,
}

pub fn read(file: &str) -> Result<()> {
    let pack: Pack = serde_yaml::from_str(&std::fs::read_to_string(file)?)?;
    println!("{} questions", pack.questions.len());
    Ok(())
}
