//! From flags to a campaign's rules and teams.

use std::collections::BTreeSet;

use warmoot_rules::{HouseRules, RealmId, Ruler};

use crate::{args::RulesArgs, files::read_text, output::Outcome};

impl RulesArgs {
    /// The preset comes first, so that a file or a flag can amend it.
    pub fn amend(&self, mut rules: HouseRules) -> Outcome<HouseRules> {
        if let Some(name) = self.preset {
            let club = name.preset().map(|preset| rules.club.clone().unwrap_or_default().with_preset(preset));
            rules = rules.with_club(club);
        }
        if let Some(file) = &self.rules {
            rules = rules.with_toml(&read_text(file)?).map_err(|error| format!("{}: {error}", file.display()))?;
        }
        if let Some(name) = self.bots {
            let club = rules.club.ok_or("the first edition has one kind of bot: choose another --preset")?;
            rules.club = Some(club.with_skill(name.skill()));
        }
        if self.economy {
            rules = rules.with_economy(true);
        }
        rules.settings.years = self.years.unwrap_or(rules.settings.years);
        rules.check()?;
        Ok(rules)
    }
}

/// What `--team` asks for, if anything. The players sit in this order, from seat 1.
pub fn teams(flags: &[String], players: &[Ruler], realms: u8) -> Outcome<Option<Vec<BTreeSet<RealmId>>>> {
    let seat = |word: &str| {
        let named = players.iter().position(|player| player.name.to_lowercase() == word.to_lowercase());
        let place = named.or_else(|| word.parse::<usize>().ok()?.checked_sub(1));
        let realm = place.and_then(|place| u8::try_from(place).ok()).filter(|place| *place < realms).map(RealmId);
        realm.ok_or_else(|| format!("{word:?} is neither a player nor a seat from 1 to {realms}"))
    };
    let mut teams = Vec::<BTreeSet<_>>::new();
    for flag in flags.iter().filter(|flag| *flag != "none") {
        let team = flag.split(',').map(str::trim).map(seat).collect::<Result<BTreeSet<_>, _>>()?;
        if team.len() < 2 || team.len() == usize::from(realms) || teams.iter().any(|other| !other.is_disjoint(&team)) {
            return Err(
                format!("--team {flag}: a team has two realms or more, but not all, and no realm is in two").into()
            );
        }
        teams.push(team);
    }
    Ok((!flags.is_empty()).then_some(teams))
}
