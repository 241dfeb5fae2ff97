//! The moments at which an effect can run, and the kinds of damage that hooks are told of.

use compact_str::CompactString;

use crate::games::arena::name::key;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hook {
    OnApply,
    OnTick,
    OnExpire,
    ModifySpeed,
    ModifyDamage,
    OnDamaged,
    OnCast,
    ModifyCost,
    ModifyDealt,
    OnDealt,
    OnKill,
    OnDeath,
    OnProjectile,
    OnEnter,
}

impl Hook {
    /// Each hook with its name and its arguments, in the order of the enum.
    pub const ALL: [(Self, &str, &str); 14] = [
        (Self::OnApply, "on_apply", "e"),
        (Self::OnTick, "on_tick", "e"),
        (Self::OnExpire, "on_expire", "e"),
        (Self::ModifySpeed, "modify_speed", "e, percent"),
        (Self::ModifyDamage, "modify_damage", "e, amount"),
        (Self::OnDamaged, "on_damaged", "e, amount, attacker"),
        (Self::OnCast, "on_cast", "e, spell"),
        (Self::ModifyCost, "modify_cost", "e, cost"),
        (Self::ModifyDealt, "modify_dealt", "e, amount, kind"),
        (Self::OnDealt, "on_dealt", "e, amount, victim"),
        (Self::OnKill, "on_kill", "e, victim"),
        (Self::OnDeath, "on_death", "e"),
        (Self::OnProjectile, "on_projectile", "e, spell"),
        (Self::OnEnter, "on_enter", "e, who"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// Whether it returns a new value, and may not act on characters.
    pub fn is_modifier(self) -> bool {
        matches!(
            self,
            Self::ModifySpeed | Self::ModifyDamage | Self::ModifyCost | Self::ModifyDealt
        )
    }

    /// Whether an effect that does not last can run it.
    pub fn suits_an_instant(self) -> bool {
        matches!(self, Self::OnApply | Self::OnDealt)
    }
}

/// Any word, such as `fire`, which is compared as names are.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct DamageKind(CompactString);

impl DamageKind {
    /// Damage that was given no kind.
    pub const PLAIN: Self = Self(CompactString::const_new("plain"));
    /// A creature's blow.
    pub const STRIKE: Self = Self(CompactString::const_new("strike"));
    /// Damage that no modifier or resistance changes.
    pub const TRUE: Self = Self(CompactString::const_new("true"));

    pub fn new(word: &str) -> Self {
        Self(key(word).into())
    }

    pub fn key(&self) -> &str {
        &self.0
    }
}
