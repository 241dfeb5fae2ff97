//! Finds the names in a script that can only fail, without running it. This is for `parlor check`.
//!
//! It follows a declared function to every function that it may call. The functions, methods and
//! getters that exist are those of the engine that would run it, so a game lists nothing twice.

use std::any::TypeId;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use rhai::{
    AST, ASTNode, Array, Dynamic, Engine, Expr, FnCallExpr, FnPtr, FuncInfo,
    ImmutableString as Name, Map, Module, Position, ScriptFuncDef, Stmt,
};

use super::engine::Constants;
use super::slip::Slip;
use crate::base::diagnostic::Diagnostic;
use crate::base::wording::{nearest, suggest};

/// Calls that Rhai carries out itself.
const BUILT_IN: [&str; 8] =
    ["call", "curry", "eval", "Fn", "is_def_fn", "is_def_var", "is_shared", "type_of"];
/// These bound the work: ways in which one function is looked at, and slips in one script.
const MOST_VISITS: usize = 64;
const MOST_SLIPS: usize = 100;

/// One of a game's own values that a function is given, with the properties that its indexer serves.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Shape {
    noun: String,
    kind: TypeId,
    properties: Vec<(String, Option<Shape>)>,
    /// Those that it may have too, which are never suggested.
    allowed: Arc<BTreeSet<String>>,
}

/// What is known of each argument of a call.
pub(crate) type Shapes = Vec<Option<Shape>>;

impl Shape {
    /// `noun` starts a sentence, as in "a character has no `helth`".
    pub fn of<T: 'static>(noun: &str, properties: impl IntoIterator<Item: Into<String>>) -> Self {
        let properties = properties.into_iter().map(|name| (name.into(), None)).collect();
        Self { noun: noun.into(), kind: TypeId::of::<T>(), properties, allowed: Arc::default() }
    }

    /// Adds a property that is itself one of the game's values.
    pub fn with(mut self, property: &str, shape: &Self) -> Self {
        self.properties.push((property.into(), Some(shape.clone())));
        self
    }

    /// Lets it have these properties too, and likewise each value inside it.
    pub fn allowing(mut self, properties: &Arc<BTreeSet<String>>) -> Self {
        for (_, inner) in &mut self.properties {
            *inner = inner.take().map(|shape| shape.allowing(properties));
        }
        Self { allowed: Arc::clone(properties), ..self }
    }

    fn has(&self, property: &str) -> bool {
        self.properties.iter().any(|(name, _)| name == property)
    }
}

/// A function to look at.
#[derive(PartialEq)]
struct Visit {
    arguments: Shapes,
    /// It is called as `f!()`, and so has its caller's variables too.
    sees_caller: bool,
}

/// The variables of one function. Only one that is given a value in a single place has a shape.
#[derive(Default)]
struct Locals {
    bindings: HashMap<Name, usize>,
    shapes: HashMap<Name, Shape>,
    sees_caller: bool,
}

pub(super) struct Checker<'a> {
    /// The parameters of each form of the engine's functions.
    natives: BTreeMap<String, Vec<Vec<TypeId>>>,
    own: BTreeMap<&'a str, Vec<&'a Arc<ScriptFuncDef>>>,
    constants: BTreeMap<Name, Option<Dynamic>>,
    /// Whatever could be a key of a map, under which there might be a closure to call as a method.
    keys: HashSet<Name>,
    visits: HashMap<(&'a str, usize), Vec<Visit>>,
    pending: Vec<(&'a Arc<ScriptFuncDef>, usize)>,
    slips: BTreeMap<(Position, Name), Slip>,
    knows_variables: bool,
}

impl<'a> Checker<'a> {
    pub fn new(engine: &Engine, ast: &'a AST, constants: &Constants) -> Self {
        let mut natives = BTreeMap::<_, Vec<_>>::new();
        let form = |FuncInfo { metadata, .. }: FuncInfo| {
            Some((metadata.name.to_string(), metadata.param_types.to_vec()))
        };
        for (name, parameters) in engine.collect_fn_metadata(None, form, true) {
            natives.entry(name).or_default().push(parameters);
        }
        let mut own = BTreeMap::<_, Vec<_>>::new();
        for function in ast.iter_fn_def() {
            own.entry(function.name.as_str()).or_default().push(function);
        }
        let mut keys = HashSet::new();
        walk(ast, |path| match path.last() {
            Some(ASTNode::Expr(Expr::Map(map, _))) => {
                keys.extend(map.0.iter().map(|(key, _)| key.name.clone()))
            }
            Some(ASTNode::Expr(Expr::Property(names, _))) => drop(keys.insert(names.2.clone())),
            Some(ASTNode::Expr(Expr::StringConstant(text, _))) => drop(keys.insert(text.clone())),
            _ => {}
        });
        let constants = constants.iter().filter_map(|constants| constants.read().ok());
        let constants = constants
            .flat_map(|all| all.clone())
            .map(|(name, value)| (name, Some(value)))
            .collect();
        let (visits, pending, slips) = Default::default();
        Self { natives, own, constants, keys, visits, pending, slips, knows_variables: true }
    }

    /// Adds a function that is called with these arguments, and the closures that it has captured.
    pub fn add_call(&mut self, function: &FnPtr, arguments: Shapes) {
        function.iter_curry().for_each(|value| self.add_closures_in(value));
        let arguments = [vec![None; function.curry().len()], arguments].concat();
        self.add(function.fn_name(), None, &arguments, false);
    }

    /// Adds a whole driver. Its variables are let be, since `eval` can make more.
    pub fn add_everything(&mut self, ast: &AST) {
        self.knows_variables = false;
        for name in self.own.keys().copied().collect::<Vec<_>>() {
            self.add(name, None, &[], false);
        }
        self.look_at(&ast.clone_statements_only(), Locals::default());
    }

    /// Whether the engine gives some kind of value a property of this name, as it does `len`.
    pub fn has_getter(&self, name: &str) -> bool {
        self.natives.contains_key(&format!("get${name}"))
    }

    /// What was found, each with its line.
    pub fn finish(mut self) -> Vec<Diagnostic> {
        while let Some((function, index)) = self.pending.pop() {
            let visit = &self.visits[&(function.name.as_str(), function.params.len())][index];
            let given = function.params.iter().zip(&visit.arguments);
            let locals = Locals {
                bindings: function.params.iter().map(|name| (name.clone(), 1)).collect(),
                shapes: given.filter_map(|(name, it)| Some((name.clone(), it.clone()?))).collect(),
                sees_caller: visit.sees_caller,
            };
            self.look_at(&AST::new([], Module::from([Arc::clone(function)])), locals);
        }
        let place = |((at, word), slip): ((Position, Name), Slip)| {
            Diagnostic::from(slip).at_line(at.line().unwrap_or(1)).at_word(&word)
        };
        self.slips.into_iter().map(place).collect()
    }

    fn add(
        &mut self,
        name: &str,
        arity: Option<usize>,
        shapes: &[Option<Shape>],
        sees_caller: bool,
    ) {
        let forms = self.own.get(name).into_iter().flatten();
        for &function in forms.filter(|it| arity.is_none_or(|arity| arity == it.params.len())) {
            let visits = self.visits.entry((&function.name, function.params.len())).or_default();
            let visit = Visit { arguments: shapes.to_vec(), sees_caller };
            if visits.len() < MOST_VISITS && !visits.contains(&visit) {
                self.pending.push((function, visits.len()));
                visits.push(visit);
            }
        }
    }

    /// The value is a frozen one, so its depth is bounded.
    fn add_closures_in(&mut self, value: &Dynamic) {
        if let Some(items) = value.read_lock::<Array>() {
            items.iter().for_each(|item| self.add_closures_in(item));
        } else if let Some(fields) = value.read_lock::<Map>() {
            fields.values().for_each(|field| self.add_closures_in(field));
        } else if let Some(function) = value.read_lock::<FnPtr>() {
            self.add_call(&function, Vec::new());
        }
    }

    fn look_at(&mut self, body: &AST, mut locals: Locals) {
        walk(body, |path| {
            for name in path.last().map(bound_by).unwrap_or_default().into_iter().flatten() {
                *locals.bindings.entry(name.clone()).or_default() += 1;
            }
        });
        locals.shapes.retain(|name, _| locals.bindings[name] == 1);
        walk(body, |path| {
            // A script may well try for a property that it knows may be missing.
            let is_tried = || path.iter().any(|it| matches!(it, ASTNode::Stmt(Stmt::TryCatch(..))));
            match path.last() {
                Some(ASTNode::Stmt(Stmt::Var(parts, ..)))
                    if locals.bindings[&parts.0.name] == 1 =>
                {
                    let shape = self.shape_of(&parts.1, &locals, false);
                    locals.shapes.extend(shape.map(|shape| (parts.0.name.clone(), shape)));
                }
                Some(
                    ASTNode::Stmt(Stmt::FnCall(call, at)) | ASTNode::Expr(Expr::FnCall(call, at)),
                ) => self.call(call, *at, false, &locals),
                Some(ASTNode::Expr(Expr::MethodCall(call, at))) => {
                    self.call(call, *at, true, &locals)
                }
                Some(ASTNode::Expr(chain @ Expr::Dot(..))) if !is_tried() => {
                    self.shape_of(chain, &locals, true);
                }
                Some(ASTNode::Expr(Expr::DynamicConstant(value, _))) => self.add_closures_in(value),
                Some(ASTNode::Expr(Expr::Variable(parts, _, at))) if parts.2.is_empty() => {
                    self.variable(&parts.1, *at, &locals)
                }
                _ => {}
            }
        });
    }

    fn variable(&mut self, name: &Name, at: Position, locals: &Locals) {
        if let Some(unseen) = self.constants.get_mut(name) {
            unseen.take().inspect(|value| self.add_closures_in(value));
        } else if self.own.contains_key(name.as_str()) && !locals.bindings.contains_key(name) {
            self.add(name, None, &[], false);
        } else if self.knows_variables && !locals.sees_caller && !locals.bindings.contains_key(name)
        {
            self.note(at, name, |checker| {
                let mut known: Vec<_> =
                    locals.bindings.keys().chain(checker.constants.keys()).collect();
                known.sort();
                let owners = locals.shapes.iter().filter(|(_, shape)| shape.has(name));
                let property = owners.map(|(owner, _)| format!("{owner}.{name}")).min();
                let nearest = property.or_else(|| nearest(name, known).map(Name::to_string));
                Slip::Variable { name: name.clone(), nearest }
            });
        }
    }

    fn call(&mut self, call: &FnCallExpr, at: Position, is_method: bool, locals: &Locals) {
        let (name, given) = (&call.name, call.args.len());
        let mut shapes = |arguments: &[Expr]| -> Shapes {
            arguments.iter().map(|argument| self.shape_of(argument, locals, false)).collect()
        };
        match (name.as_str(), &call.args[..]) {
            // A closure is compiled to this, with the variables that it captures.
            ("curry", [Expr::DynamicConstant(closure, _), captured @ ..]) => {
                let (closure, shapes) = (closure.read_lock::<FnPtr>(), shapes(captured));
                closure.inspect(|closure| self.add(closure.fn_name(), None, &shapes, false));
            }
            ("Fn", [Expr::StringConstant(name, _)]) => self.add(name, None, &[], false),
            (_, arguments) => {
                let shapes = shapes(arguments);
                self.add(name, Some(given), &shapes, call.capture_parent_scope);
            }
        }
        let is_plain = rhai::is_valid_identifier(name) && call.namespace.is_empty();
        if !is_plain || BUILT_IN.contains(&name.as_str()) || (is_method && self.keys.contains(name))
        {
            return;
        }
        let own = self.own.get(name.as_str()).into_iter().flatten().map(|it| it.params.len());
        let natives = self.natives.get(name.as_str()).into_iter().flatten();
        let mut taken: Vec<usize> =
            natives.filter_map(|it| it.len().checked_sub(is_method.into())).chain(own).collect();
        taken.sort_unstable();
        taken.dedup();
        if taken.is_empty() {
            self.note(at, name, |checker| {
                let known =
                    checker.natives.keys().map(String::as_str).chain(checker.own.keys().copied());
                Slip::Function {
                    name: name.clone(),
                    nearest: nearest(name, known).map(String::from),
                }
            });
        } else if !taken.contains(&given) {
            self.note(at, name, |_| Slip::Arguments { name: name.clone(), given, taken });
        }
    }

    /// The shape of a variable, or of a chain such as `e.target`, whose steps it can check on the way.
    fn shape_of(&mut self, value: &Expr, locals: &Locals, is_checking: bool) -> Option<Shape> {
        match value {
            Expr::Variable(parts, ..) => locals.shapes.get(&parts.1).cloned(),
            Expr::Dot(chain, ..) => {
                let owner = self.shape_of(&chain.lhs, locals, false)?;
                self.step(&owner, &chain.rhs, is_checking)
            }
            _ => None,
        }
    }

    fn step(&mut self, owner: &Shape, step: &Expr, is_checking: bool) -> Option<Shape> {
        let noun = || owner.noun.clone();
        match step {
            Expr::Dot(chain, ..) => {
                let inner = self.step(owner, &chain.lhs, is_checking)?;
                return self.step(&inner, &chain.rhs, is_checking);
            }
            Expr::Index(chain, ..) => drop(self.step(owner, &chain.lhs, is_checking)),
            Expr::Property(names, at) => {
                let name = &names.2;
                if let Some((_, shape)) = owner.properties.iter().find(|(known, _)| known == name) {
                    return shape.clone();
                }
                if is_checking
                    && !owner.allowed.contains(name.as_str())
                    && !self.applies(&names.0.0, owner)
                {
                    self.note(*at, name, |checker| {
                        let getters =
                            checker.names_for(owner).filter_map(|it| it.strip_prefix("get$"));
                        let known = owner.properties.iter().map(|(known, _)| known.as_str());
                        let help = suggest(name, known.chain(getters));
                        Slip::Property { noun: noun(), name: name.clone(), help }
                    });
                }
            }
            Expr::MethodCall(call, at) => {
                let name = &call.name;
                let is_general =
                    BUILT_IN.contains(&name.as_str()) || self.own.contains_key(name.as_str());
                if is_checking && !is_general && !self.applies(name, owner) {
                    self.note(*at, name, |checker| {
                        let methods =
                            checker.names_for(owner).filter(|it| rhai::is_valid_identifier(it));
                        Slip::Method {
                            noun: noun(),
                            name: name.clone(),
                            help: suggest(name, methods),
                        }
                    });
                }
            }
            _ => {}
        }
        None
    }

    /// Whether a function of the engine's can be called on such a value.
    fn applies(&self, name: &str, owner: &Shape) -> bool {
        let mut firsts = self.natives.get(name).into_iter().flatten().filter_map(|it| it.first());
        firsts.any(|&first| first == owner.kind || first == TypeId::of::<Dynamic>())
    }

    /// The engine's functions that were made for such a value.
    fn names_for(&self, owner: &Shape) -> impl Iterator<Item = &str> {
        let is_for = |forms: &[Vec<TypeId>]| forms.iter().any(|it| it.first() == Some(&owner.kind));
        self.natives.iter().filter(move |(_, forms)| is_for(forms)).map(|(name, _)| name.as_str())
    }

    /// The first word on a place stands. A chain comes before its calls, and knows more than they do.
    fn note(&mut self, at: Position, word: &Name, slip: impl FnOnce(&Self) -> Slip) {
        let key = (at, word.clone());
        if self.slips.len() < MOST_SLIPS && !self.slips.contains_key(&key) {
            self.slips.insert(key, slip(self));
        }
    }
}

/// The variables to which a statement gives a value.
fn bound_by<'a>(node: &ASTNode<'a>) -> [Option<&'a Name>; 2] {
    let variable = |value: &'a Expr| match value {
        Expr::Variable(parts, ..) => Some(&parts.1),
        _ => None,
    };
    match *node {
        ASTNode::Stmt(Stmt::Var(parts, ..)) => [Some(&parts.0.name), None],
        ASTNode::Stmt(Stmt::For(parts, _)) => {
            [Some(&parts.0.name), parts.1.as_ref().map(|it| &it.name)]
        }
        ASTNode::Stmt(Stmt::TryCatch(parts, _)) => [variable(&parts.expr), None],
        ASTNode::Stmt(Stmt::Assignment(parts)) => [variable(&parts.1.lhs), None],
        _ => [None, None],
    }
}

fn walk(body: &AST, mut visit: impl FnMut(&[ASTNode])) {
    body.walk(&mut |path| {
        visit(path);
        true
    });
}
