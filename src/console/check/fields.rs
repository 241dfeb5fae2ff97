//! Checks the fields that a script reads against samples of the games' states.

use std::collections::HashMap;

use crate::base::diagnostic::Diagnostic;
use crate::base::wording::nearest;
use crate::console::Console;
use crate::kernel::Spec;
use crate::lang::Value;
use crate::lang::tree::{Expr, Span};

/// The states by name, made on first need.
#[derive(Default)]
pub(super) struct Samples(HashMap<String, Option<Sample>>);

struct Sample {
    /// Just after the start, when its parts are no longer `null`.
    state: Value,
    /// Whether it has these fields even when idle, and so will never gain another.
    is_complete: bool,
}

impl Sample {
    fn of(console: &Console, name: &str) -> Option<Self> {
        let idle = Value::from(console.state_named(name)?);
        let mut scratch = Console::new(0);
        scratch.run(&format!("{name} {}", Spec::START));
        let state = Value::from(scratch.state_named(name)?);
        Some(Self { is_complete: state.length().ok() == idle.length().ok(), state })
    }
}

impl Samples {
    /// The step of a path that names a field which the state never has.
    pub fn missing_field(
        &mut self,
        console: &Console,
        name: &str,
        steps: &[Expr],
    ) -> Option<(Span, Diagnostic)> {
        let sample =
            self.0.entry(name.into()).or_insert_with(|| Sample::of(console, name)).as_ref()?;
        let mut whole = sample.state.clone();
        for (depth, step) in steps.iter().enumerate() {
            let Some(field) = step.constant_text() else {
                whole = whole.as_items().ok()?.first()?.clone();
                continue;
            };
            let fields = whole.as_fields().ok()?;
            whole = match whole.index(&Value::text(field)) {
                Ok(part) => part,
                Err(unknown) => {
                    // A map whose values are all alike, such as the scores, goes by names that play brings.
                    let is_record = fields.values().any(|it| it.kind() != fields[0].kind());
                    let is_slip = is_record && nearest(field, fields.keys()).is_some();
                    let is_fault = is_slip || depth == 0 && sample.is_complete;
                    return is_fault.then(|| (step.span, unknown.into()));
                }
            };
        }
        None
    }
}
