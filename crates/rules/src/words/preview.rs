//! What would follow from a ruling, for those who vote on it.

use crate::{
    Affair, Campaign, Decree, Dice, Event, Phase, RealmId, Ruling, What,
    text::{count, list, plain_lines},
};

impl Ruling {
    /// What would follow from it, a sentence each; or why it would be set aside.
    pub fn preview(&self, campaign: &Campaign) -> Vec<String> {
        if let Err(refusal) = campaign.check_ruling(self) {
            return vec![format!("This would be set aside: {refusal}.")];
        }
        let (mut after, mut events) = campaign.ruled(std::slice::from_ref(self));
        if let Self::Battle(report) = self {
            // A reported battle needs no dice.
            (after, events) = after.with_battle_settled(report.hex, &mut Dice::new([0; 32]));
        }
        consequences(campaign, &after, &events, self.notes(campaign, &after))
    }

    /// What neither the events nor the standings would show.
    fn notes(&self, before: &Campaign, after: &Campaign) -> Vec<String> {
        let recount = |realm: RealmId| {
            let (has, supported) = (after.banners_of(realm).count() as u32, after.supported(realm));
            let (name, has_in_words) = (after.name(realm), count(has, "banner", "banners"));
            let due = if has == supported { "" } else { ", which is put right as the marching season ends (R1)" };
            format!("{name} then has {has_in_words} and can support {supported}{due}.")
        };
        match self {
            Self::Hex { hex, .. } if before.battle_at(*hex).is_some() => vec![FROZEN.into()],
            Self::Hex { hex, .. } => {
                let [old, new] = [before, after].map(|it| it.defences(*hex).iter().map(|it| it.points).sum::<u32>());
                Vec::from_iter((old != new).then(|| format!("The bonus for defending {hex} goes from {old} to {new}.")))
            }
            Self::MoveBanner { .. } if before.phase() == Phase::Orders => {
                vec!["If the order sealed for it is illegal from there, it holds.".into()]
            }
            Self::PlaceBanner { realm, .. } => vec![recount(*realm)],
            Self::RemoveBanner(banner) => vec![recount(banner.realm)],
            Self::Gold { realm, change } => {
                let name = before.name(*realm);
                let [old, new] = [before, after].map(|it| it.realm(*realm).map_or((0, 0), |it| (it.gold, it.debt)));
                let spend = format!("{name}'s gold to spend goes from {} to {}.", old.0, new.0);
                let owe = format!("{name} owes {} more, out of the next Winter income.", new.1.saturating_sub(old.1));
                let due = format!("{name} gets it with the next Winter income.");
                let notes = [(old.0 != new.0, spend), (old.1 != new.1, owe), (*change > 0 && old.0 == new.0, due)];
                notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect()
            }
            Self::Battle(_) => vec!["This outranks any signed report. Retreats follow as usual (B7).".into()],
            Self::VoidBattle(hex) => {
                let spying = before.battle_at(*hex).into_iter().flat_map(|it| &it.sides).filter(|it| it.spy.is_some());
                let spent = spying.map(|side| {
                    let fate =
                        if before.affairs().rules.open_battles { "waits for the next" } else { "does not come back" };
                    format!("{}'s Spy was used on this battle, and {fate}.", before.name(side.banner.realm))
                });
                ["Nobody wins it: no land, train or Artefact comes of it.".into()].into_iter().chain(spent).collect()
            }
            Self::Settings(_)
                if before.affairs().coming_economy.is_none() && after.affairs().coming_economy.is_some() =>
            {
                vec!["The resource economy begins next Winter, when each steward is given his crowns (E11).".into()]
            }
            Self::Settings(_) if !before.battles.is_empty() => vec![FROZEN.into()],
            Self::RemoveRealm(_) if after.standings().len() == 1 => {
                vec!["One realm is then left, and wins as the next marching season ends (R4).".into()]
            }
            Self::Rename { .. } => vec!["The realm keeps its army, land, banners and gold.".into()],
            _ => Vec::new(),
        }
    }
}

const FROZEN: &str = "Battle sheets that are already drawn up stay as they are (B2).";

impl Decree {
    /// As [`Ruling::preview`].
    pub fn preview(&self, campaign: &Campaign) -> Vec<String> {
        let notes = match self {
            Self::Ruling(ruling) => return ruling.preview(campaign),
            _ if let Err(refusal) = campaign.check_decree(self) => {
                return vec![format!("This would be set aside: {refusal}.")];
            }
            Self::Result { .. } => {
                vec!["It counts as played on the tabletop. No land, banner or renown changes.".into()]
            }
            Self::Score { .. } => Vec::new(),
            Self::Page(page) => {
                return plain_lines(page).lines().filter(|it| !it.is_empty()).map(String::from).collect();
            }
            Self::Army { .. } => vec!["The new army's rule on the map applies at once (S7).".into()],
            Self::Event { effects, .. } => event_notes(campaign, effects),
            Self::Realm { .. } => Vec::new(),
        };
        let (after, mut events) = campaign.decreed(self);
        if let Self::Realm { .. } = self {
            events.retain(|event| matches!(event.what, What::Affair(_)));
            return consequences(campaign, &after, &events, fair_start(campaign, &after));
        }
        consequences(campaign, &after, &events, notes)
    }
}

fn event_notes(campaign: &Campaign, effects: &[Decree]) -> Vec<String> {
    let (mut before, mut notes) = (campaign.clone(), Vec::new());
    for effect in effects {
        let after = before.decreed(effect).0;
        match effect {
            Decree::Ruling(ruling) => notes.extend(ruling.notes(&before, &after)),
            Decree::Page(_) => notes.extend(effect.preview(&before)),
            _ => {}
        }
        before = after;
    }
    notes.dedup();
    notes
}

fn fair_start(before: &Campaign, after: &Campaign) -> Vec<String> {
    let realm = RealmId(before.realms.len() as u8);
    let mut notes = vec![format!(
        "{} starts with {}, {}, {} gold with their first income, and a score of {}. The middle score is {}.",
        after.name(realm),
        count(after.hexes_of(realm).count() as u32, "hex", "hexes"),
        count(after.banners_of(realm).count() as u32, "banner", "banners"),
        after.settings.muster_gold,
        after.score(realm),
        before.middle(|standing| standing.score),
    )];
    for other in before.realm_ids() {
        let given = list(before.hexes_of(other).filter(|hex| after.owner(*hex) == Some(realm)), "and");
        notes.extend(
            (!given.is_empty()).then(|| format!("{} gives up {given}, and keeps the score.", after.name(other))),
        );
    }
    notes
}

fn consequences(before: &Campaign, after: &Campaign, events: &[Event], notes: Vec<String>) -> Vec<String> {
    // A general's fate has yet to be rolled.
    let follows = |event: &&Event| match &event.what {
        What::Affair(affair) => !matches!(affair, Affair::Decreed { .. } | Affair::Fate { .. }),
        what => !matches!(what, What::Ruled { .. } | What::Judged(_) | What::General { .. }),
    };
    let mut lines: Vec<_> = events.iter().filter(follows).map(|event| event.tell(after)).chain(notes).collect();
    for realm in before.realm_ids() {
        let figures = |it: &Campaign| [it.score(realm), it.realm_value(realm), it.supported(realm)];
        let changes = ["score", "income", "banner allowance"].into_iter().zip(figures(before)).zip(figures(after));
        let changes = changes.filter(|((_, old), new)| old != new);
        let changes = list(changes.map(|((what, old), new)| format!("{what} goes from {old} to {new}")), "and");
        if !changes.is_empty() {
            lines.push(format!("{}'s {changes}.", before.name(realm)));
        }
    }
    if lines.is_empty() {
        lines.push("No score or income changes.".into());
    }
    lines
}
