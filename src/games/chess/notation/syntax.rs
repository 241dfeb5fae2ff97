//! Parses one word of a game's moves. `grammar/moves.ebnf` is the grammar, and each parser is named after its rule.
//!
//! The parsers read bytes, since PGN files come in any code page.

use cozy_chess::{File, Piece, Rank, Square};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while};
use nom::combinator::{eof, not, opt, value, verify};
use nom::multi::{many0_count, many1_count};
use nom::sequence::{delimited, preceded, terminated};

use super::Glyph;
use crate::games::chess::rules::{Verdict, Wing};

type Parsed<'a, T> = nom::IResult<&'a [u8], T, ()>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Word {
    Move(Written),
    /// `--`, by which a PGN file passes the turn.
    Null,
    Result(Verdict),
    /// A move number or an annotation, which plays nothing.
    Aside,
}

/// A move as it was written, which may fit no legal move or several.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Written {
    Castle(Wing),
    Step(Step),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Step {
    pub piece: Option<Piece>,
    pub file: Option<File>,
    pub rank: Option<Rank>,
    pub says_capture: bool,
    pub to: Square,
    pub promotion: Option<Piece>,
}

impl Step {
    /// The square it starts from, if that was given in full.
    pub fn from(self) -> Option<Square> {
        Some(Square::new(self.file?, self.rank?))
    }
}

/// What a whole word means, if anything.
#[inline]
pub(crate) fn word(text: &[u8]) -> Option<Word> {
    let played =
        || terminated(alt((written.map(Word::Move), value(Word::Null, pass))), annotations);
    let parsed = if text.first()?.is_ascii_alphabetic() {
        alt((played(), value(Word::Aside, annotations))).parse(text)
    } else {
        let after_number = alt((value(Word::Aside, eof), played()));
        let result = terminated(result.map(Word::Result), eof);
        alt((preceded(number, after_number), result, played(), value(Word::Aside, annotations)))
            .parse(text)
    };
    parsed.ok().map(|(_, word)| word)
}

/// The glyphs among the signs that end a word, or that are the whole of it.
pub(crate) fn glyphs(text: &[u8]) -> impl Iterator<Item = Glyph> {
    let played = (opt(number), alt((written.map(drop), pass))).parse(text);
    let mut rest = played.map_or(text, |(rest, _)| rest);
    let signs = std::iter::from_fn(move || {
        let (after, glyph) = annotation(rest).ok()?;
        rest = after;
        Some(glyph)
    });
    signs.flatten()
}

/// The result that the value of a `Result` tag gives.
pub(crate) fn verdict(text: &[u8]) -> Option<Verdict> {
    terminated(result, eof).parse(text).ok().map(|(_, verdict)| verdict)
}

/// Whether a word was meant as a move, even a malformed one such as `Nf9`. No verb has this shape.
pub(crate) fn looks_like_move(text: &str) -> bool {
    let bytes = text.as_bytes();
    let letters = bytes.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let mut start = bytes.iter().take(8);
    match (letters, bytes.get(letters)) {
        (1..=4, Some(b'0'..=b'9')) => true,
        (1..=2, Some(b'-' | b':')) if start.any(u8::is_ascii_digit) => true,
        _ => {
            let is_numbered = number(bytes).is_ok() && !bytes.iter().all(u8::is_ascii_digit);
            let is_move = matches!(word(bytes), Some(Word::Move(_)));
            is_move || is_numbered || figurine(bytes).is_ok() || (nought, dash).parse(bytes).is_ok()
        }
    }
}

/// nom's `tag` for text, which compiles to a comparison of whole numbers rather than a loop.
fn literal<'a>(text: &'static str) -> impl Fn(&'a [u8]) -> Parsed<'a, ()> {
    move |input| {
        input.strip_prefix(text.as_bytes()).map(|rest| (rest, ())).ok_or(nom::Err::Error(()))
    }
}

/// One byte, by what `meaning` makes of it.
fn byte<T>(meaning: impl Fn(u8) -> Option<T>) -> impl Fn(&[u8]) -> Parsed<T> {
    move |input| {
        let found = input.split_first().and_then(|(&first, rest)| Some((rest, meaning(first)?)));
        found.ok_or(nom::Err::Error(()))
    }
}

fn any_of(set: &'static [u8]) -> impl Fn(&[u8]) -> Parsed<u8> {
    byte(|found| set.iter().copied().find(|&member| member == found))
}

/// `12.`, `12...`, `12` or `...`.
fn number(input: &[u8]) -> Parsed<'_, ()> {
    let digits = preceded(not(pass), many1_count(digit));
    alt((preceded(digits, alt((dots, eof.map(drop)))), dots)).parse(input)
}

#[inline]
fn dots(input: &[u8]) -> Parsed<'_, ()> {
    many1_count(alt((literal("."), literal("…")))).map(drop).parse(input)
}

fn digit(input: &[u8]) -> Parsed<'_, u8> {
    byte(|byte| byte.is_ascii_digit().then_some(byte))(input)
}

fn pass(input: &[u8]) -> Parsed<'_, ()> {
    alt((literal("--"), literal("Z0"), literal("0000"))).parse(input)
}

fn result(input: &[u8]) -> Parsed<'_, Verdict> {
    let half = || alt((literal("1/2"), literal("½")));
    alt((
        value(Verdict::WhiteWins, (literal("1"), dash, literal("0"))),
        value(Verdict::BlackWins, (literal("0"), dash, literal("1"))),
        value(Verdict::Drawn, (half(), opt((dash, half())))),
        value(Verdict::Open, literal("*")),
    ))
    .parse(input)
}

/// The rule `move`, whose name Rust keeps for itself.
#[inline]
fn written(input: &[u8]) -> Parsed<'_, Written> {
    alt((step.map(Written::Step), castle.map(Written::Castle))).parse(input)
}

fn castle(input: &[u8]) -> Parsed<'_, Wing> {
    let another = || alt((preceded(dash, nought), any_of(b"Oo")));
    let wing = |third: Option<u8>| if third.is_some() { Wing::Queen } else { Wing::King };
    preceded((nought, another()), opt(another())).map(wing).parse(input)
}

fn nought(input: &[u8]) -> Parsed<'_, u8> {
    any_of(b"Oo0")(input)
}

fn dash(input: &[u8]) -> Parsed<'_, ()> {
    alt((literal("-"), literal("–"), literal("—"), literal("‑"))).parse(input)
}

#[inline]
fn step(input: &[u8]) -> Parsed<'_, Step> {
    // A `b` is first tried as a file, and so is a `B` in a move whose files are in capitals too.
    let has_small_file = || input.iter().any(|byte| matches!(byte, b'a'..=b'h'));
    let may_be_file = input.starts_with(b"b") || (input.starts_with(b"B") && !has_small_file());
    let named = (piece, path).map(|(piece, step)| Step { piece: Some(piece), ..step });
    let (rest, step) = if may_be_file {
        alt((terminated(path, not((opt(link), file, rank))), named)).parse(input)?
    } else {
        // The `C` of `Cc3` is another language's knight, and never a file.
        let is_foreign = || input.first().is_some_and(u8::is_ascii_uppercase) && has_small_file();
        alt((named, verify(path, |_| !is_foreign()))).parse(input)?
    };
    // The `N` of `Nf3N` is the sign for a novelty.
    let may_promote = step.piece.is_none_or(|it| it == Piece::Pawn)
        && matches!(step.to.rank(), Rank::First | Rank::Eighth);
    if rest.starts_with(b"N") && !may_promote {
        return Ok((rest, step));
    }
    opt(promotion).map(|promotion| Step { promotion, ..step }).parse(rest)
}

/// `[file] [rank] [link] square`. What is first read as an origin is the target if no other follows.
#[inline]
fn path(input: &[u8]) -> Parsed<'_, Step> {
    let (rest, (from_file, from_rank)) = (opt(file), opt(rank)).parse(input)?;
    let step = |file, rank, says_capture, to| Step {
        piece: None,
        file,
        rank,
        says_capture,
        to,
        promotion: None,
    };
    match ((opt(link), file, rank).parse(rest), from_file, from_rank) {
        (Ok((rest, (link, file, rank))), ..) => {
            Ok((rest, step(from_file, from_rank, link == Some(true), Square::new(file, rank))))
        }
        (_, Some(file), Some(rank)) => Ok((rest, step(None, None, false, Square::new(file, rank)))),
        (Err(error), ..) => Err(error),
    }
}

/// What joins two squares, and whether it claims a capture.
#[inline]
fn link(input: &[u8]) -> Parsed<'_, bool> {
    alt((value(true, any_of(b"xX:")), value(true, literal("×")), value(false, dash))).parse(input)
}

fn file(input: &[u8]) -> Parsed<'_, File> {
    byte(|byte| File::try_index(byte.to_ascii_lowercase().wrapping_sub(b'a').into()))(input)
}

fn rank(input: &[u8]) -> Parsed<'_, Rank> {
    byte(|byte| Rank::try_index(byte.wrapping_sub(b'1').into()))(input)
}

#[inline]
fn piece(input: &[u8]) -> Parsed<'_, Piece> {
    let letter = byte(|byte| Piece::try_from(char::from(byte.to_ascii_lowercase())).ok());
    alt((letter, figurine)).parse(input)
}

/// U+2654 to U+265F, which run from king to pawn in each colour, and any variation selector.
fn figurine(input: &[u8]) -> Parsed<'_, Piece> {
    let piece = byte(|last| match last {
        0x94..=0x9f => Piece::try_index(5 - usize::from(last - 0x94) % 6),
        _ => None,
    });
    let selector = opt(alt((literal("\u{fe0e}"), literal("\u{fe0f}"))));
    delimited(tag(&[0xe2, 0x99][..]), piece, selector).parse(input)
}

#[inline]
fn promotion(input: &[u8]) -> Parsed<'_, Piece> {
    let bracketed = delimited(any_of(b"("), piece, any_of(b")"));
    preceded(not(eof), alt((preceded(opt(any_of(b"=/")), piece), bracketed))).parse(input)
}

/// Signs of check, judgements and `e.p.`, to the end of the word. None is tested against the board.
#[inline]
fn annotations(input: &[u8]) -> Parsed<'_, ()> {
    let signs = take_while(|byte| matches!(byte, b'+' | b'#' | b'!' | b'?'));
    alt((preceded(signs, eof), preceded(many0_count(annotation), eof))).map(drop).parse(input)
}

fn annotation(input: &[u8]) -> Parsed<'_, Option<Glyph>> {
    if let Some((glyph, rest)) = Glyph::starting(input) {
        return Ok((rest, Some(glyph)));
    }
    let marks = ["e.p.", "e.p", "ep", "+", "#"].map(literal);
    value(None, alt(marks)).parse(input)
}

#[cfg(test)]
mod tests {
    use super::Parsed;

    #[test]
    fn the_grammar_s_examples_are_accepted_and_refused_as_it_says() {
        fn whole<T>(parsed: Parsed<T>) -> bool {
            parsed.is_ok_and(|(rest, _)| rest.is_empty())
        }
        let ebnf = include_str!("../../../../grammar/moves.ebnf");
        let examples = include_str!("../../../../grammar/moves.examples");
        crate::base::grammar::check(ebnf, examples, |rule, text| {
            let text = text.as_bytes();
            match rule {
                "word" => super::word(text).is_some(),
                "move" => whole(super::written(text)),
                "number" => whole(super::number(text)),
                "dots" => whole(super::dots(text)),
                "digit" => whole(super::digit(text)),
                "step" => whole(super::step(text)),
                "path" => whole(super::path(text)),
                "link" => whole(super::link(text)),
                "promotion" => whole(super::promotion(text)),
                "piece" => whole(super::piece(text)),
                "figurine" => whole(super::figurine(text)),
                "file" => whole(super::file(text)),
                "rank" => whole(super::rank(text)),
                "castle" => whole(super::castle(text)),
                "nought" => whole(super::nought(text)),
                "dash" => whole(super::dash(text)),
                "pass" => whole(super::pass(text)),
                "annotations" => whole(super::annotations(text)),
                "annotation" => whole(super::annotation(text)),
                "result" => whole(super::result(text)),
                other => panic!("no parser for {other}"),
            }
        });
    }

    #[test]
    fn a_malformed_move_is_taken_for_a_move_and_a_mistyped_verb_is_not() {
        for text in ["Nf9", "e9", "Nbxd0", "Q-z4", "o-o-o-o", "♘", "1.", "3...e5", "OO"] {
            assert!(super::looks_like_move(text), "{text}");
        }
        for text in ["undoo", "resing", "perft3", "e", "2", "fen", "go-on", ""] {
            assert!(!super::looks_like_move(text), "{text}");
        }
    }
}
