//! Chess as expressions and JSON replies see it.

use std::sync::LazyLock;

use cozy_chess::BitBoard;
use serde_json::Number;

use super::rules::{Match, Outcome, Position, Side, Verdict};
use super::table::Table;
use crate::kernel::{Action, Fields, Player, Players, Standing, Status, Viewer};

/// In the order of [`Side`].
pub(super) static PLAYERS: LazyLock<Players> =
    LazyLock::new(|| Players::fixed(&["white", "black"]));

pub(super) fn describe(table: Option<&Table>, fields: &mut Fields) {
    let game = table.map(|table| &table.game);
    let (position, computer) = (game.map(Match::position), table.and_then(|table| table.computer));
    fields.add("result", || game.map_or("*", |game| game.verdict().text()));
    fields.add("reason", || game.and_then(Match::outcome).map(Outcome::reason));
    fields.add("turn", || position.map(Position::turn));
    fields.add("check", || position.is_some_and(Position::is_check));
    fields.add("fen", || position);
    fields.add("chess960", || game.is_some_and(Match::is_chess960));
    fields.add("computer", || computer.map(|computer| computer.side));
    fields.add("level", || computer.map(|computer| computer.level));
    fields.add("moves", || table.map(Table::history).unwrap_or_default());
    fields.add("legal", || table.map(|table| table.legal(BitBoard::FULL)).unwrap_or_default());
    fields.add("can_claim_draw", || game.and_then(Match::claim).is_some());
}

impl Standing for Table {
    fn status(&self) -> Status {
        self.game.outcome().map_or(Status::Playing("playing"), |end| Status::Over(end.status()))
    }

    fn players(&self) -> &Players {
        &PLAYERS
    }

    fn to_move(&self) -> Vec<Player> {
        vec![Player(self.game.position().turn() as usize)]
    }

    fn payoff(&self, player: Player) -> Number {
        let for_white = match self.game.verdict() {
            Verdict::WhiteWins => 1,
            Verdict::BlackWins => -1,
            Verdict::Drawn | Verdict::Open => 0,
        };
        if player.0 == Side::White as usize { for_white } else { -for_white }.into()
    }

    fn actions(&self, _: Viewer) -> Vec<Action> {
        let words =
            self.legal(BitBoard::FULL).into_iter().chain(self.game.claim().map(|_| "draw".into()));
        words.map(|word| Action::Move(["chess ", &word].concat())).collect()
    }

    fn brief(&self) -> Option<String> {
        Some(match self.game.outcome() {
            Some(outcome) => outcome.verdict().text().into(),
            None => self.game.position().turn().to_string().to_lowercase(),
        })
    }
}
