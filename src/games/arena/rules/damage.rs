//! A blow, from the one who deals it to the health that is lost, and all who hear of it.

use super::chain::{Cause, Muted};
use super::round::Round;
use super::{Happening, Who};
use crate::base::diagnostic::Result;
use crate::games::arena::book::{DamageKind, Hook};
use crate::games::arena::scripting::{Bearer, Cue};

impl Round<'_, '_> {
    pub fn damage(&mut self, who: Who, asked: i64, kind: &DamageKind, cause: Cause) -> Result<()> {
        if asked <= 0 {
            return Ok(());
        }
        let Cause { origin, effect, muted, listener } = cause;
        let source = origin.source;
        let (dealt, taken) = self.weigh(source, who, asked, kind)?;
        let amount = taken.min(self.fight[who].health);
        self.fight[who].health -= amount;
        let absorbed = (dealt - taken).max(0);
        self.tell(Happening::Damaged { who, amount, absorbed, effect, origin });
        if amount == 0 {
            return Ok(());
        }
        let (wound, after_dealing) = (Cue::Blow(amount, who), Muted { on_dealt: true, ..muted });
        if let Some(instant) = listener {
            let bearer = Bearer::Character(who);
            self.run_detached(bearer, *instant, Hook::OnDealt, &wound, after_dealing)?;
        }
        if source != who && !muted.on_dealt {
            self.announce(source, Hook::OnDealt, &wound, after_dealing)?;
        }
        if !muted.on_damaged {
            let muted = Muted { on_damaged: true, ..muted };
            self.announce(who, Hook::OnDamaged, &Cue::Blow(amount, source), muted)?;
        }
        if !self.fight[who].is_alive() {
            self.announce(who, Hook::OnDeath, &Cue::Nothing, muted)?;
            self.fight[who].effects.clear();
            self.tell(Happening::Died { who });
            self.announce(source, Hook::OnKill, &Cue::Someone(who), muted)?;
        }
        Ok(())
    }

    /// The damage as it leaves its source, and as it reaches the victim's health.
    fn weigh(
        &mut self,
        source: Who,
        who: Who,
        asked: i64,
        kind: &DamageKind,
    ) -> Result<(i64, i64)> {
        if *kind == DamageKind::TRUE {
            return Ok((asked, asked));
        }
        let dealt = if source == who {
            asked
        } else {
            self.modify(source, Hook::ModifyDealt, asked, |it| Cue::Dealing(it, kind.clone()))?
        };
        let creature = self.fight[who].creature.as_ref();
        match creature.map_or(dealt, |creature| creature.kind.resisting(dealt, kind)) {
            0 => Ok((dealt, 0)),
            left => Ok((dealt, self.modify(who, Hook::ModifyDamage, left, Cue::Value)?)),
        }
    }
}
