//! The command language: text to a tree, the tree to effects, and a command's words to its arguments.
//!
//! This module knows no command and no game. The interpreter reaches those through [`Environment`].

mod args;
mod interpreter;
mod path;
mod signature;
mod syntax;
mod value;

pub(crate) use args::{Arg, Args, UsageError, advise_on_list, blame};
pub(crate) use interpreter::{
    Callee, Def, Effort, Environment, Halt, Named, Quit, Reply, SavedDef, Site, Variables,
    is_false_claim, read_only, run, unknown_function, unknown_name,
};
pub(crate) use path::without_shell_escapes;
pub(crate) use signature::{Param, ParamKind, Position, Signature};
pub(crate) use syntax::{
    Chunk, Chunker, KEYWORDS, NEWER_KEYWORDS, Source, Symbols, advise, is_assignment, is_blank,
    parse, plain_words, quoted, scan, tree,
};
pub(crate) use value::{FUNCTIONS, Function, Value};
