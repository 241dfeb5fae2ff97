//! Builds Rhai engines that have only our library, and that answer to the meter.

use std::collections::BTreeMap;
use std::sync::{Arc, RwLock};

use rhai::{
    AST, Dynamic, Engine, GlobalRuntimeState, ImmutableString, Module, OptimizationLevel, Token,
};

use super::error::CALL_DEPTH;
use super::{compile, library, meter};

/// Keywords that would reach another file, or compile text that no one has checked.
pub(super) const DISABLED: [&str; 3] = ["import", "export", "eval"];
/// Rhai counts several levels for each bracket, so this allows ordinary code plenty.
const EXPRESSION_DEPTH: usize = 256;

/// A script's top-level constants, in the form in which Rhai shares them with its functions.
pub(super) type Constants = Option<Arc<RwLock<BTreeMap<ImmutableString, Dynamic>>>>;

// Rhai marks its hooks for variables and tokens as deprecated to say that they may change.
#[expect(deprecated)]
pub(super) fn build(additions: Module) -> Engine {
    let mut engine = Engine::new_raw();
    engine.register_global_module(library::shared());
    engine.register_global_module(additions.into());
    for keyword in DISABLED {
        engine.disable_symbol(keyword);
    }
    engine
        // The optimiser folds constants while compiling, where the meter cannot see it.
        .set_optimization_level(OptimizationLevel::None)
        .set_max_call_levels(CALL_DEPTH)
        .set_max_expr_depths(EXPRESSION_DEPTH, EXPRESSION_DEPTH)
        .on_progress(|_| meter::burn(1).map(|_| Dynamic::UNIT))
        .on_parse_token(|token, position, _| {
            compile::watch(&token, position);
            if meter::burn(1).is_some() { Token::EOF } else { token }
        })
        .on_print(meter::print)
        .on_debug(|text, _, _| meter::print(text))
        // Named functions see the top-level constants, as a modder would expect them to.
        .on_var(|name, index, context| {
            let constants = context.global_runtime_state().constants.as_ref();
            let constants = constants.filter(|_| index == 0 && !context.scope().contains(name));
            Ok(constants
                .and_then(|constants| constants.read().ok()?.get(name).cloned())
                .map(Dynamic::into_read_only))
        });
    engine
}

/// The state in which to call one of a script's functions, without running its top level again.
pub(super) fn state_for_call(
    engine: &Engine,
    ast: &AST,
    constants: &Constants,
) -> GlobalRuntimeState {
    let mut global = engine.new_global_runtime_state();
    global.lib.push(ast.shared_lib().clone());
    global.constants.clone_from(constants);
    global
}
