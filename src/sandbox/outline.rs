//! What a script has in quotes, and the fields that it reads, found without running it.

use std::collections::{BTreeMap, BTreeSet};

use rhai::{AST, ASTNode, Expr, FnCallExpr, ImmutableString, Stmt};

use super::{Script, with_room_for_calls};

/// A call with an argument that is text in quotes, as in `apply("slow", #{ turns: 2 })`.
pub(crate) struct QuotedCall {
    pub function: String,
    pub is_method: bool,
    /// The first such argument, and its position from 0.
    pub text: Word,
    pub position: usize,
    /// The first argument that is a variable. An operator is a call too, as in `kind == "fire"`.
    pub variable: Option<String>,
    /// The keys of the maps that are written out among its arguments.
    pub keys: Vec<Word>,
}

/// A word of a script, with its line.
pub(crate) type Word = (String, usize);

impl Script {
    /// In the order of their lines.
    pub fn quoted_calls(&self) -> Vec<QuotedCall> {
        let mut calls = Vec::new();
        walk(&self.ast, |path| {
            let Some((node, call)) = path.last().and_then(|node| Some((node, call(node)?))) else {
                return;
            };
            let quoted = call.args.iter().enumerate().find_map(|(position, it)| match it {
                Expr::StringConstant(text, at) => Some((position, text, at)),
                _ => None,
            });
            let Some((position, text, at)) = quoted else { return };
            let keys = call.args.iter().flat_map(|argument| match argument {
                Expr::Map(map, _) => &map.0[..],
                _ => &[],
            });
            calls.push(QuotedCall {
                function: call.name.to_string(),
                is_method: matches!(node, ASTNode::Expr(Expr::MethodCall(..))),
                text: (text.to_string(), at.line().unwrap_or(1)),
                position,
                variable: call.args.iter().find_map(|argument| match argument {
                    Expr::Variable(parts, ..) => Some(parts.1.to_string()),
                    _ => None,
                }),
                keys: keys
                    .map(|(it, _)| (it.name.to_string(), it.pos.line().unwrap_or(1)))
                    .collect(),
            });
        });
        calls.sort_by(|a, b| (a.text.1, &a.text.0).cmp(&(b.text.1, &b.text.0)));
        calls
    }

    /// The fields that it may give a map.
    pub fn own_fields(&self) -> BTreeSet<String> {
        own_fields(&self.ast)
    }

    /// All the text that stands in quotes.
    pub fn quoted_texts(&self) -> BTreeSet<String> {
        let mut texts = BTreeSet::new();
        walk(&self.ast, |path| {
            if let Some(ASTNode::Expr(Expr::StringConstant(text, _))) = path.last() {
                texts.insert(text.to_string());
            }
        });
        texts
    }
}

/// The fields that a script may give a map: a key of its own maps, one that it sets, or a name in quotes.
fn own_fields(ast: &AST) -> BTreeSet<String> {
    let mut own = BTreeSet::new();
    walk(ast, |path| match path.last() {
        Some(ASTNode::Expr(Expr::Map(map, _))) => {
            own.extend(map.0.iter().map(|(key, _)| key.name.to_string()));
        }
        Some(ASTNode::Expr(Expr::StringConstant(text, _))) => {
            own.extend(text.split('"').map(String::from));
        }
        node => own.extend(node.and_then(assigned_property).map(String::from)),
    });
    own
}

/// The other fields that it reads, each with its first line.
pub(super) fn foreign_fields(ast: &AST) -> BTreeMap<String, usize> {
    let (mut read, own) = (BTreeMap::new(), own_fields(ast));
    walk(ast, |path| {
        if let Some(ASTNode::Expr(Expr::Property(names, at))) = path.last()
            && !own.contains(names.2.as_str())
        {
            read.entry(names.2.to_string()).or_insert(at.line().unwrap_or(1));
        }
    });
    read
}

/// The `c` of a statement such as `a.b.c = 1`.
fn assigned_property(node: &ASTNode) -> Option<ImmutableString> {
    let ASTNode::Stmt(Stmt::Assignment(parts)) = node else { return None };
    let mut chain = &parts.1.lhs;
    while let Expr::Dot(link, ..) | Expr::Index(link, ..) = chain {
        chain = &link.rhs;
    }
    if let Expr::Property(names, _) = chain { Some(names.2.clone()) } else { None }
}

pub(super) fn call<'a>(node: &ASTNode<'a>) -> Option<&'a FnCallExpr> {
    match *node {
        ASTNode::Stmt(Stmt::FnCall(call, _))
        | ASTNode::Expr(Expr::FnCall(call, _) | Expr::MethodCall(call, _)) => Some(call),
        _ => None,
    }
}

pub(super) fn walk(body: &AST, mut visit: impl FnMut(&[ASTNode])) {
    with_room_for_calls(|| {
        body.walk(&mut |path| {
            visit(path);
            true
        })
    });
}
