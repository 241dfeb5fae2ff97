//! The command language: text to statements, expressions to values, words to arguments.
//!
//! `grammar/commands.ebnf` is the grammar, and each parser here is named after its rule.
//! This module knows no command and no game.

mod args;
pub(crate) mod ast;
mod chunk;
mod error;
mod eval;
mod expression;
#[cfg(test)]
mod grammar;
mod operate;
pub(crate) mod scan;
mod signature;
mod statement;
mod value;
mod word;

pub(crate) use args::{Arg, Args, blame};
pub(crate) use chunk::{Chunk, Chunker, Source};
pub(crate) use eval::{Evaluator, Names};
pub(crate) use signature::{Param, ParamKind, Position, Signature};
pub(crate) use statement::{KEYWORDS, parse, plain_words};
pub(crate) use value::Value;
pub(crate) use word::quoted;
