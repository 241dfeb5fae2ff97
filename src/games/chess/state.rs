//! Chess as expressions and JSON replies see it.

use std::sync::LazyLock;

use cozy_chess::BitBoard;
use serde_json::{Number, json};

use super::notation::sorted_sans;
use super::puzzle::Attempt;
use super::rules::{Match, Outcome, Position, Side, Verdict};
use super::table::Table;
use crate::kernel::{Action, Fields, Moment, Player, Players, Situation, Standing, Status, Viewer};

/// In the order of [`Side`].
pub(super) static PLAYERS: LazyLock<Players> =
    LazyLock::new(|| Players::fixed(&["white", "black"]));

pub(super) fn describe(situation: &Situation<Table>, fields: &mut Fields) {
    let &Situation { game: table, library, now, .. } = situation;
    let game = table.map(Table::game);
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
    fields.add("ply", || game.map_or(0, Match::length));
    fields.add("line", || table.map(Table::line).unwrap_or_default());
    fields.add("opening", || library.openings.name(game?));
    fields.add("clock", || {
        let clock = table?.clock?;
        Some(
            json!({ "white": clock.left(Side::White, now), "black": clock.left(Side::Black, now) }),
        )
    });
    fields.add("puzzle", || {
        let Attempt { puzzle, stage } = table?.attempt.as_ref()?;
        let (row, streak) = (&puzzle.row, library.training.streak);
        Some(json!({ "id": row.id, "rating": row.rating, "status": stage.status(), "streak": streak }))
    });
}

impl Standing for Table {
    fn status(&self) -> Status {
        self.game().outcome().map_or(Status::Playing("playing"), |end| Status::Over(end.status()))
    }

    fn players(&self) -> &Players {
        &PLAYERS
    }

    fn to_move(&self) -> Vec<Player> {
        vec![Player(self.game().position().turn() as usize)]
    }

    fn payoff(&self, player: Player) -> Number {
        let for_white = match self.game().verdict() {
            Verdict::WhiteWins => 1,
            Verdict::BlackWins => -1,
            Verdict::Drawn | Verdict::Open => 0,
        };
        if player.0 == Side::White as usize { for_white } else { -for_white }.into()
    }

    fn actions(&self, viewer: Viewer) -> Vec<Action> {
        let game = self.game();
        let must_be_live = matches!(viewer, Viewer::Player(_)) || self.open_puzzle().is_some();
        if game.outcome().is_some() || (must_be_live && !self.tree.is_live()) {
            return Vec::new();
        }
        let sans = sorted_sans(game.position().board(), BitBoard::FULL).into_iter();
        let mut actions: Vec<Action> =
            sans.map(|san| Action::Move(self.letters.spell(san.after("chess ")))).collect();
        if game.claim().is_some() && self.tree.ahead().is_empty() && self.open_puzzle().is_none() {
            actions.push(Action::Move("chess draw".into()));
        }
        actions
    }

    fn brief(&self) -> Option<String> {
        let game = self.game();
        Some(match game.outcome() {
            Some(outcome) => outcome.verdict().text().into(),
            None => game.position().turn().to_string().to_lowercase(),
        })
    }

    fn deadline(&self) -> Option<Moment> {
        self.clock?.deadline()
    }
}
