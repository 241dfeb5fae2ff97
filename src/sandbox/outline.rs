//! What a script has in quotes, found without running it.

use std::collections::BTreeSet;

use rhai::{AST, ASTNode, Expr, FnCallExpr, Stmt};

use super::{Script, with_room_for_calls};

/// A call with an argument that is text in quotes, as in `apply("slow", #{ turns: 2 })`.
pub(crate) struct QuotedCall {
    pub function: String,
    pub is_method: bool,
    /// The first such argument, and its position from 0.
    pub text: Word,
    pub position: usize,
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
                keys: keys
                    .map(|(it, _)| (it.name.to_string(), it.pos.line().unwrap_or(1)))
                    .collect(),
            });
        });
        calls.sort_by(|a, b| (a.text.1, &a.text.0).cmp(&(b.text.1, &b.text.0)));
        calls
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
