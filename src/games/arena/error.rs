//! Why a command is refused, and what can be wrong with content.

use super::name::Name;
use crate::base::diagnostic::{Diagnostic, Fault};
use crate::base::interrupt::Cancelled;
use crate::base::wording::{all, count, quote};

/// Whether a fault is a limit or Ctrl-C, rather than a mistake in what was being read.
pub(super) fn is_stoppage(fault: &Diagnostic) -> bool {
    matches!(fault.code(), "limit" | Cancelled::CODE)
}

/// The kinds of thing that have names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Noun {
    Effect,
    Spell,
    Enemy,
    Encounter,
    Bot,
    Anything,
}

impl Noun {
    pub fn word(self) -> &'static str {
        match self {
            Self::Effect => "effect",
            Self::Spell => "spell",
            Self::Enemy => "enemy",
            Self::Encounter => "encounter",
            Self::Bot => "bot",
            Self::Anything => "spell, effect, enemy or encounter",
        }
    }

    pub fn unknown_code(self) -> &'static str {
        match self {
            Self::Effect => "unknown_effect",
            Self::Spell => "unknown_spell",
            Self::Enemy => "unknown_enemy",
            Self::Encounter => "unknown_encounter",
            Self::Bot => "unknown_bot",
            Self::Anything => "unknown_name",
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("there is no {} {}", .noun.word(), quote(.name))]
pub(crate) struct Unknown {
    pub noun: Noun,
    pub name: String,
    pub help: String,
}

impl Fault for Unknown {
    fn code(&self) -> &'static str {
        self.noun.unknown_code()
    }

    fn help(&self) -> Option<String> {
        Some(self.help.clone())
    }
}

/// A play that the rules do not allow now.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("the fight is over")]
    Over,
    #[error("there is a reward to choose first")]
    RewardWaiting,
    #[error("there is no reward to take")]
    NoReward,
    #[error("there is no reward {number}")]
    NoSuchReward { number: usize, offered: usize },
    #[error("you are stunned, and can only wait")]
    Stunned,
    #[error("you have not learnt `{0}`")]
    NotLearnt(Name),
    #[error("`{spell}` costs {cost} mana, and you have {mana}")]
    NoMana { spell: Name, cost: i64, mana: i64, comes_back: bool },
    #[error("`{spell}` is cooling down for {}", count(*.turns as usize, "more turn"))]
    CoolingDown { spell: Name, turns: i64 },
}

impl Fault for Refusal {
    fn code(&self) -> &'static str {
        match self {
            Self::Over => "game_over",
            Self::RewardWaiting => "reward_waiting",
            Self::NoReward | Self::NoSuchReward { .. } => "no_reward",
            Self::Stunned => "stunned",
            Self::NotLearnt(_) => "spell_not_known",
            Self::NoMana { .. } => "not_enough_mana",
            Self::CoolingDown { .. } => "cooling_down",
        }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::Over => "`arena start` begins another".into(),
            Self::RewardWaiting => "`arena` shows them, and `arena take 1` takes the first".into(),
            Self::NoReward => "choices come between the fights of a campaign or a descent".into(),
            Self::NoSuchReward { offered, .. } => format!("choose from 1 to {offered}"),
            Self::Stunned => "`arena wait` lets the turn pass".into(),
            Self::NotLearnt(_) => {
                "`arena spells` lists yours; every spell is known in `arena start practice`".into()
            }
            Self::CoolingDown { .. } => "cast something else, move or `wait`".into(),
            Self::NoMana { comes_back: true, .. } => {
                "`arena wait` brings some back, and `arena spells` lists the costs".into()
            }
            Self::NoMana { .. } => {
                "`arena spells` lists the costs, and `arena start practice` gives full mana".into()
            }
        })
    }
}

/// Something wrong with an effect, a spell, an enemy, an encounter or a bot.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("`{0}` takes a name and {1}")]
    BadDeclaration(&'static str, &'static str),
    #[error("{} is not {wanted}", quote(.word))]
    BadChoice { word: String, wanted: &'static str, help: String },
    #[error("`{field}` must be a function of `|{arguments}|`")]
    BadFunction { field: &'static str, arguments: &'static str },
    #[error("{} cannot be a parameter, because `e.{}` means something else", quote(.0), .0)]
    ReservedParameter(String),
    #[error("`{effect}` has no parameter {}", quote(.name))]
    UnknownParameter { effect: Name, name: String, help: String },
    #[error("{} is {value}, but must be at least {least}", quote(.field))]
    TooSmall { field: String, value: i64, least: i64 },
    #[error("`{effect}` would cost {cost} mana")]
    NegativeCost { effect: Name, cost: i64 },
    #[error("it returned {0}, not a number")]
    NotANumber(String),
    #[error("there are more {what} than the limit of {most}")]
    TooMany { what: &'static str, most: usize },
    #[error("`{0}` is empty")]
    Empty(&'static str),
    #[error("{0} is not a cell of the lane")]
    OffTheLane(i64),
    #[error("two characters start on cell {0}")]
    SharedCell(i64),
    #[error("`{field}` is only for {owner}")]
    Misplaced { field: &'static str, owner: &'static str },
    #[error("`{0}` is more than one fight, so it cannot be one of a campaign's fights")]
    NestedCampaign(Name),
    #[error("{} is not {wanted}", quote(.text))]
    Malformed { text: String, wanted: &'static str, example: &'static str },
    #[error("effects kept setting each other off, past the limit of {most} actions: {}",
        all(.effects.iter().map(|name| quote(name.as_str()))))]
    EndlessChain { effects: Vec<Name>, most: usize },
    #[error("`{effect}` has no `turns`, so it is instant and its `{hook}` never acts")]
    IdleHook { effect: Name, hook: &'static str },
    #[error("nothing deals `{kind}` damage, so this has no effect")]
    NeverDealt { kind: Name, help: String },
    #[error("this file no longer has the effect `{0}`, but its old code stays loaded")]
    Leftover(Name),
    #[error("the description has `{{{name}}}`, which is none of the parameters")]
    UnfilledBlank { name: String, help: String },
    #[error("`{0}` no longer has `turns`, so it has ended where it was active")]
    NowInstant(Name),
    #[error("the {} `{}` is defined twice, and the later one is used", .0.word(), .1)]
    DefinedTwice(Noun, Name),
    #[error("{} is wider than a cell, so only its start is drawn", quote(.0))]
    WideGlyph(String),
    #[error("the bot `{bot}` waited instead of playing {}: {reason}", quote(.command))]
    BotRefused { bot: Name, command: String, reason: String },
    #[error("it returned {0}, which says nothing of what becomes of the projectile")]
    NotAFate(String),
    #[error("`{effect}` takes at most {}", count(*.most, "number"))]
    SpareNumbers { effect: Name, most: usize },
    #[error("your own definitions stand in for the shipped ones here: {}",
        all(.0.iter().map(|(noun, name)| format!("the {} `{name}`", noun.word()))))]
    Overrides(Vec<(Noun, Name)>),
    #[error("`--{option}` is only for a descent, and `{encounter}` is not one")]
    NoDescent { option: &'static str, encounter: Name },
}

impl Fault for Flaw {
    fn code(&self) -> &'static str {
        match self {
            Self::ReservedParameter(_) => "invalid_name",
            Self::BadDeclaration(..) | Self::BadFunction { .. } => "wrong_type",
            Self::BadChoice { .. }
            | Self::Malformed { .. }
            | Self::Empty(_)
            | Self::SpareNumbers { .. }
            | Self::NoDescent { .. } => "invalid_value",
            Self::UnknownParameter { .. } => "unknown_parameter",
            Self::TooSmall { .. } | Self::OffTheLane(_) => "out_of_range",
            Self::NegativeCost { .. } => "negative_cost",
            Self::NotANumber(_) | Self::NotAFate(_) => "script_failed",
            Self::Overrides(_) => "overridden",
            Self::TooMany { .. } | Self::EndlessChain { .. } => "limit",
            Self::SharedCell(_) | Self::NestedCampaign(_) => "invalid_encounter",
            Self::Misplaced { .. } => "misplaced_field",
            Self::IdleHook { .. } => "idle_hook",
            Self::NeverDealt { .. } => "unknown_kind",
            Self::Leftover(_) => "leftover",
            Self::UnfilledBlank { .. } => "unfilled_blank",
            Self::NowInstant(_) => "effect_ended",
            Self::DefinedTwice(..) => "defined_twice",
            Self::WideGlyph(_) => "wide_glyph",
            Self::BotRefused { .. } => "bot_refused",
        }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::BadDeclaration("bot", _) => r#"write `bot("idle", |arena| "wait")`"#.into(),
            Self::BadDeclaration(function, _) => {
                format!(r#"write `{function}("name", #{{ ... }})`"#)
            }
            Self::BadChoice { help, .. }
            | Self::UnknownParameter { help, .. }
            | Self::UnfilledBlank { help, .. }
            | Self::NeverDealt { help, .. } => help.clone(),
            Self::BadFunction { arguments, .. } => format!("write `|{arguments}| {{ ... }}`"),
            Self::ReservedParameter(_) | Self::DefinedTwice(..) => "give it another name".into(),
            Self::TooSmall { least, .. } => format!("give {least} or more"),
            Self::NegativeCost { .. } => "a cost cannot be negative; try `max(0, ...)`".into(),
            Self::NotANumber(_) => "end the function with its new value".into(),
            Self::NotAFate(_) => r#"return "reflect", "absorb" or nothing"#.into(),
            Self::SpareNumbers { effect, .. } => {
                format!("`arena inspect {effect}` lists its parameters")
            }
            Self::Overrides(_) => "rename yours to play it as it was made".into(),
            Self::NoDescent { option, .. } => format!("leave `--{option}` out, or name `descent`"),
            Self::TooMany { .. } => "use fewer, or split them up".into(),
            Self::Empty(_) => "give at least one".into(),
            Self::OffTheLane(_) => "give an `x` from 0 to 15".into(),
            Self::SharedCell(_) => "give each its own `x`; the player's is 8 unless set".into(),
            Self::Misplaced { field, .. } => format!("remove `{field}`"),
            Self::NestedCampaign(_) => "list its fights here instead".into(),
            Self::Malformed { example, .. } => format!("for example, `{example}`"),
            Self::EndlessChain { .. } => {
                "give the chain an end, as with `if !e.target.has(...)`".into()
            }
            Self::IdleHook { .. } => "add `turns` to its `params`, give it `permanent: true` as a relic has, or use `on_apply`".into(),
            Self::Leftover(_) => "`parlor check` on the mod finds whatever still names it".into(),
            Self::NowInstant(_) => "cast it again to see what it does now".into(),
            Self::WideGlyph(_) => "use one character, or two narrow ones".into(),
            Self::BotRefused { .. } => {
                "return a command that takes the turn, such as one from `arena.actions`".into()
            }
        })
    }
}
