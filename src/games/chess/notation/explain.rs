//! Works out why a move is not legal, as a person across the board would explain it.

use cozy_chess::{
    BitBoard, Board, Move, Piece, Rank, Square, get_between_rays, get_bishop_rays,
    get_pawn_attacks, get_pawn_quiets, get_rook_rays,
};

use super::refusal::{Bar, Reason};
use super::step::{castling_towards, promotes, written_origins};
use super::syntax::Step;
use super::{Refusal, San, legal_sans};
use crate::base::wording::either;
use crate::games::chess::rules::{
    Occupant, Side, Wing, attackers, legal_moves, noun, reachers, victim,
};

/// Why no `piece` can make this step.
#[cold]
pub(super) fn step(board: &Board, piece: Piece, step: Step) -> Refusal {
    let color = board.side_to_move();
    let meant = board.colored_pieces(color, piece) & written_origins(step);
    let from = (reachers(board, piece, step.to) & meant).next_square();
    let exposed = from.and_then(|from| exposure(board, Occupant { piece, square: from }, step.to));
    let reason = match exposed {
        Some(reason) => reason,
        None if meant.is_empty() => absence(board, piece, step),
        None => out_of_reach(board, piece, meant, step),
    };
    let castling = castling_towards(board, board.king(color).file(), step);
    let help = if let (Some(wing), Piece::King) = (castling, piece) {
        format!("to castle, write `{}`", San::castling(wing))
    } else {
        // `e5` is most likely meant for the pawn on the e-file.
        let on_file = meant & step.to.file().bitboard();
        let likeliest = if piece == Piece::Pawn && !on_file.is_empty() { on_file } else { meant };
        alternatives(board, piece, likeliest) + other_ways(board, step.to).as_str()
    };
    Refusal { reason, help }
}

/// The moves that do reach a square, in case the wrong piece was named.
fn other_ways(board: &Board, to: Square) -> String {
    let mut moves = legal_moves(board, BitBoard::FULL);
    moves.retain(|&mv| mv.to == to && Wing::of(board, mv).is_none());
    if moves.is_empty() {
        String::new()
    } else {
        format!("; to reach {to}, {}", choose(board, moves.into_iter()))
    }
}

/// There is no such piece where the move says.
fn absence(board: &Board, piece: Piece, step: Step) -> Reason {
    let side = Side::from(board.side_to_move());
    let place = match (step.from(), step.file, step.rank) {
        (Some(from), ..) => match Occupant::on(board, from) {
            None => return Reason::EmptySquare(from),
            Some(man) if !board.colors(board.side_to_move()).has(from) => {
                return Reason::NotYours { man, turn: side };
            }
            Some(_) => format!(" on {from}"),
        },
        (_, Some(file), _) => format!(" on the {file}-file"),
        (.., Some(rank)) => format!(" on rank {rank}"),
        _ => String::new(),
    };
    Reason::NoSuchPiece { side, piece, place }
}

/// The pieces that were `meant` do not move that way, or something is in their way.
fn out_of_reach(board: &Board, piece: Piece, meant: BitBoard, step: Step) -> Reason {
    let (color, to) = (board.side_to_move(), step.to);
    let is_in_line = |&from: &Square| match piece {
        Piece::Pawn => get_pawn_quiets(from, color, BitBoard::EMPTY).has(to),
        Piece::Bishop => get_bishop_rays(from).has(to),
        Piece::Rook => get_rook_rays(from).has(to),
        Piece::Queen => (get_bishop_rays(from) | get_rook_rays(from)).has(to),
        Piece::Knight | Piece::King => attackers(board, color, to, board.occupied()).has(from),
    };
    let obstacle = meant.into_iter().find(is_in_line).and_then(|from| {
        Occupant::among(board, get_between_rays(from, to)).or_else(|| Occupant::on(board, to))
    });
    let only = Occupant::among(board, meant).filter(|_| meant.len() == 1);
    let has_origin = step.file.is_some() || step.rank.is_some();
    let who = match only {
        Some(man) if has_origin && piece == Piece::Pawn && aims_at_nothing(board, man, to) => {
            return Reason::NothingToTake { man, to };
        }
        Some(man) if has_origin || matches!(piece, Piece::King | Piece::Queen) => {
            format!("the {man} cannot")
        }
        _ if has_origin => format!("no {} from there can", noun(piece)),
        _ => format!("no {} can", noun(piece)),
    };
    Reason::Unreachable { who, to, obstacle }
}

fn aims_at_nothing(board: &Board, pawn: Occupant, to: Square) -> bool {
    get_pawn_attacks(pawn.square, board.side_to_move()).has(to) && !board.occupied().has(to)
}

/// The move is one that the piece could make, but for its king.
fn exposure(board: &Board, man: Occupant, to: Square) -> Option<Reason> {
    let color = board.side_to_move();
    let taken = victim(board, Move { from: man.square, to, promotion: None });
    let gone =
        man.square.bitboard() | taken.map_or(BitBoard::EMPTY, |taken| taken.square.bitboard());
    let king = if man.piece == Piece::King { to } else { board.king(color) };
    let checkers =
        attackers(board, !color, king, (board.occupied() - gone) | to.bitboard()) - to.bitboard();
    let by = Occupant::among(board, checkers)?;
    Some(if man.piece == Piece::King {
        Reason::IntoCheck { to, by }
    } else if let Some(checker) = Occupant::among(board, checkers & board.checkers()) {
        Reason::InCheck(checker)
    } else if board.pinned().has(man.square) {
        Reason::Pinned { man, by }
    } else {
        Reason::Uncovers(by)
    })
}

/// What can be played instead: by the pieces that were `meant`, by their kind, or by any.
fn alternatives(board: &Board, piece: Piece, meant: BitBoard) -> String {
    let side = Side::from(board.side_to_move());
    let kind = board.colored_pieces(board.side_to_move(), piece);
    if !board.checkers().is_empty() {
        let answers = either(legal_sans(board, BitBoard::FULL));
        return format!("{side} can get out of check with {answers}");
    }
    let movable = [meant, kind].into_iter().map(|pieces| (pieces, legal_sans(board, pieces)));
    match movable.into_iter().find(|(_, moves)| !moves.is_empty()) {
        Some((pieces, moves)) => match Occupant::among(board, pieces).filter(|_| pieces.len() == 1)
        {
            Some(man) => format!("{side}'s {man} can play {}", either(moves)),
            None => format!("{side}'s {}s can play {}", noun(piece), either(moves)),
        },
        None => format!("{side} can play {}", either(legal_sans(board, BitBoard::FULL))),
    }
}

#[cold]
pub(super) fn ambiguity(board: &Board, piece: Piece, origins: BitBoard, step: Step) -> Refusal {
    let named = step.promotion.filter(|new| !matches!(new, Piece::Pawn | Piece::King));
    let promotion = promotes(piece, step).then(|| named.unwrap_or(Piece::Queen));
    let choices = origins.into_iter().map(|from| Move { from, to: step.to, promotion });
    Refusal { reason: Reason::Ambiguous { piece, to: step.to }, help: choose(board, choices) }
}

/// The move is legal but for what it says of promotion.
#[cold]
pub(super) fn promotion(board: &Board, mv: Move, promotes: bool) -> Refusal {
    let (reason, pieces) = if promotes {
        let reason = mv.promotion.map_or(Reason::PromotionMissing(mv.to), Reason::WrongPromotion);
        (reason, &[Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight].map(Some)[..])
    } else {
        (Reason::NoPromotion, &[None][..])
    };
    Refusal {
        reason,
        help: choose(board, pieces.iter().map(|&promotion| Move { promotion, ..mv })),
    }
}

fn choose(board: &Board, moves: impl Iterator<Item = Move>) -> String {
    format!("write {}", either(moves.map(|mv| format!("`{}`", San::of(board, Some(mv))))))
}

#[cold]
pub(super) fn castle(board: &Board, wing: Wing) -> Refusal {
    let color = board.side_to_move();
    let bar = wing.rook(board, color).and_then(|rook| bar(board, wing, rook));
    Refusal {
        reason: Reason::Castling { side: color.into(), wing, bar: bar.unwrap_or(Bar::NoRight) },
        help: alternatives(board, Piece::King, board.king(color).bitboard()),
    }
}

/// What stops a king that still has the right from castling with `rook`.
fn bar(board: &Board, wing: Wing, rook: Square) -> Option<Bar> {
    let color = board.side_to_move();
    let king = board.king(color);
    let [king_to, rook_to] = wing.destinations(Rank::First.relative_to(color));
    let others = board.occupied() - king.bitboard() - rook.bitboard();
    let crossed = get_between_rays(king, king_to);
    let needed =
        crossed | get_between_rays(rook, rook_to) | king_to.bitboard() | rook_to.bitboard();
    let attacker = |square| Occupant::among(board, attackers(board, !color, square, others));
    (Occupant::among(board, board.checkers()).map(Bar::InCheck))
        .or_else(|| Occupant::among(board, needed & others).map(Bar::Blocked))
        .or_else(|| crossed.iter().find_map(|square| Some(Bar::Through(square, attacker(square)?))))
        .or_else(|| Some(Bar::Into(king_to, attacker(king_to)?)))
}
