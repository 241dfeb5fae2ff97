//! A script as it is given to the sandbox.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Everything that decides what a script declares. A save keeps this, and runs it again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Source {
    /// The file's name, for errors.
    pub name: String,
    /// The seed of the script's own random stream.
    pub seed: u64,
    #[serde(serialize_with = "crate::base::bulk::serialize")]
    pub text: Arc<str>,
}
