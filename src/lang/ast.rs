//! Parsed statements. Every node borrows the text it came from, which is also its position.

use std::borrow::Cow;

pub(crate) type Block<'a> = Vec<Statement<'a>>;

#[derive(Debug)]
pub(crate) struct Statement<'a> {
    pub text: &'a str,
    pub kind: StatementKind<'a>,
}

#[derive(Debug)]
pub(crate) enum StatementKind<'a> {
    /// At least one word.
    Command(Vec<Word<'a>>),
    Print(Expr<'a>),
    Assert(Expr<'a>),
    Fails(Box<Statement<'a>>),
    Let {
        name: &'a str,
        value: Expr<'a>,
    },
    If {
        branches: Vec<(Expr<'a>, Block<'a>)>,
        otherwise: Block<'a>,
    },
    While {
        condition: Expr<'a>,
        body: Block<'a>,
    },
    Repeat {
        count: Expr<'a>,
        body: Block<'a>,
    },
    For {
        name: &'a str,
        items: Expr<'a>,
        body: Block<'a>,
    },
    Def {
        name: &'a str,
        params: Vec<&'a str>,
        body: Block<'a>,
    },
}

/// One word of a command, which always becomes exactly one argument.
#[derive(Debug)]
pub(crate) struct Word<'a> {
    pub text: &'a str,
    pub form: WordForm<'a>,
}

#[derive(Debug)]
pub(crate) enum WordForm<'a> {
    /// The text as it stands.
    Bare,
    /// Unquoted, with `$name` or `${...}` in it.
    Interpolated(Vec<Piece<'a>>),
    Quoted(Vec<Piece<'a>>),
}

#[derive(Debug)]
pub(crate) enum Piece<'a> {
    Text(Cow<'a, str>),
    Value(Expr<'a>),
}

#[derive(Debug)]
pub(crate) struct Expr<'a> {
    pub text: &'a str,
    pub kind: ExprKind<'a>,
}

/// Runs of operators and of fields are flat, so that only brackets make the tree deep.
#[derive(Debug)]
pub(crate) enum ExprKind<'a> {
    Null,
    Bool(bool),
    Integer(i64),
    Text(Vec<Piece<'a>>),
    List(Vec<Expr<'a>>),
    Name(&'a str),
    Len(Box<Expr<'a>>),
    Not(Box<Expr<'a>>),
    Negate(Box<Expr<'a>>),
    /// A value, then its fields and indexes. A field is an index that is text.
    Path(Box<Expr<'a>>, Vec<Expr<'a>>),
    /// Operators of one precedence, applied from left to right.
    Chain(Box<Expr<'a>>, Vec<(Operator, Expr<'a>)>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    NotIn,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

/// How tightly an operator binds, loosest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Precedence {
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Operand,
}

impl Operator {
    pub fn precedence(self) -> Precedence {
        match self {
            Self::Or => Precedence::Or,
            Self::And => Precedence::And,
            Self::Add | Self::Subtract => Precedence::Sum,
            Self::Multiply | Self::Divide | Self::Remainder => Precedence::Product,
            _ => Precedence::Comparison,
        }
    }
}

impl Precedence {
    pub fn tighter(self) -> Self {
        match self {
            Self::Or => Self::And,
            Self::And => Self::Comparison,
            Self::Comparison => Self::Sum,
            Self::Sum => Self::Product,
            Self::Product | Self::Operand => Self::Operand,
        }
    }
}
