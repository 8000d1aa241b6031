//! Typing a ruling.

use super::Words;
use crate::{BannerId, BattleReport, Campaign, Correction, Refusal, Ruling, Settlement, text};

impl Ruling {
    /// The forms that [`Ruling::parse`] reads, a line each.
    pub const SYNTAX: &str = "\
hex C3 owner NAME|neutral     Change who holds a hex
hex C3 razed|restored         Raze or restore it
hex C3 fort|no-fort           Add or take away a permanent fort
hex C3 village|town|city|no-settlement
banner NAME 2 move C3         Move a banner to an empty hex
banner NAME 2 remove          Take it off the map
banner NAME place C3          Put one on the map
gold NAME +3|-3               Give or take gold
battle C3 RESULT              Rule on a battle, in the words of a report: battle C3 major NAME
void C3                       Call a battle off
set KEY VALUE [KEY VALUE...]  Change house rules: set years 4 instant_win off
remove NAME                   Remove a realm for good
rename NAME to NEW NAME       Give a realm's ruler another name";

    /// Reads one of [`Ruling::SYNTAX`], and checks it.
    pub fn parse(campaign: &Campaign, words: &str) -> Result<Self, Refusal> {
        let ruling = Self::read(campaign, words).map_err(|it| match it.rule.as_str() {
            "C4" => Refusal::new("C7", it.reason),
            _ => it,
        })?;
        campaign.check_ruling(&ruling).map(|()| ruling)
    }

    /// Legal or not.
    pub(crate) fn read(campaign: &Campaign, line: &str) -> Result<Self, Refusal> {
        let words = &mut Words::new(line);
        let kinds = ["hex", "banner", "gold", "battle", "void", "set", "remove", "rename"];
        let ruling = match words.one_of(&kinds, |it| it)? {
            "hex" => Self::Hex { hex: words.hex()?, to: correction(campaign, words)? },
            "banner" => banner(campaign, words)?,
            "gold" => Self::Gold { realm: words.realm(campaign)?, change: words.parse("an amount such as +3 or -3")? },
            "battle" => Self::Battle(BattleReport::parse(campaign, words.rest())?),
            "void" => Self::VoidBattle(words.game(campaign)?),
            "set" => {
                let pairs = words.rest().replace('=', " ");
                Self::Settings(Words::new(&pairs).several(|words| setting(campaign, words))?.into_iter().collect())
            }
            "remove" => Self::RemoveRealm(words.realm(campaign)?),
            _ => {
                let realm = words.realm(campaign)?;
                words.one_of(&["to"], |it| it)?;
                Self::Rename { realm, name: words.rest().into() }
            }
        };
        words.end().map(|()| ruling)
    }
}

fn correction(campaign: &Campaign, words: &mut Words) -> Result<Correction, Refusal> {
    let kinds = ["owner", "razed", "restored", "fort", "no-fort", "village", "town", "city", "no-settlement"];
    Ok(match words.one_of(&kinds, |it| it)? {
        "owner" if words.eat("neutral") => Correction::Owner(None),
        "owner" => Correction::Owner(Some(words.realm(campaign)?)),
        word @ ("razed" | "restored") => Correction::Razed(word == "razed"),
        word @ ("fort" | "no-fort") => Correction::Fort(word == "fort"),
        word => Correction::Settlement(Settlement::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(word))),
    })
}

fn banner(campaign: &Campaign, words: &mut Words) -> Result<Ruling, Refusal> {
    let realm = words.realm(campaign)?;
    if words.eat("place") {
        return Ok(Ruling::PlaceBanner { realm, at: words.hex()? });
    }
    let banner = BannerId { realm, number: words.parse("a banner's number, or place")? };
    Ok(match words.one_of(&["move", "remove"], |it| it)? {
        "move" => Ruling::MoveBanner { banner, to: words.hex()? },
        _ => Ruling::RemoveBanner(banner),
    })
}

fn setting(campaign: &Campaign, words: &mut Words) -> Result<(String, u32), Refusal> {
    let key: String = if words.is_done() { return Err(words.wanted("a setting")) } else { words.parse("a setting")? };
    let setting =
        campaign.house_rules_to_come().find(&key).map_err(|error| Refusal::new("C7", text::sentence(&error)))?;
    let value = if setting.switch {
        matches!(words.one_of(&["on", "off", "true", "false"], |it| it)?, "on" | "true").into()
    } else {
        words.figure(&format!("a number for {}", setting.key))?
    };
    Ok((setting.key, value))
}
