//! What each list in the motion's form offers.

use warmoot_api::Guest;
use warmoot_rules::{BannerId, Campaign, Correction, Hex, RealmId, Settlement, Verdict, Victory};

use super::proposal::{BannerChange, Form, Heir, Kind};
use crate::words::game_title;

pub type Choices<T> = Vec<(T, String)>;

pub fn kinds(form: &Form, campaign: &Campaign, newer_rules: bool) -> Choices<Kind> {
    let kinds = [
        (Kind::Hex, "Correct a hex"),
        (Kind::Banner, "Move, place or remove a banner"),
        (Kind::Gold, "Give or take gold"),
        (Kind::Battle, "Rule on a battle, or void it"),
        (Kind::Score, "Give or take score"),
        (Kind::Result, "Correct who won an earlier battle"),
        (Kind::Event, "Tell of an event, or make several rulings"),
        (Kind::Rewind, "Rewind to an earlier round"),
        (Kind::Settings, "Change the length or the house rules"),
        (Kind::Page, "Rewrite the club's own rules"),
        (Kind::Pace, "Change the deadlines"),
        (Kind::Due, "Give this round more time"),
        (Kind::GoOn, "Go on without the missing seals"),
        (Kind::Pause, if form.resuming { "Resume the campaign" } else { "Pause the campaign" }),
        (Kind::Hosting, "Say how many seats one machine may keep"),
        (Kind::Seat, "Replace or remove a player"),
        (Kind::Realm, "Add a realm"),
        (Kind::Master, "Appoint a game master, or end their powers"),
    ];
    // Once picked it stays, even if another motion has adopted them meanwhile. The preview then says so.
    let rules = (newer_rules || form.kind == Kind::Rules).then_some((Kind::Rules, "Play by the newest rules"));
    let later = [Kind::Score, Kind::Result, Kind::Event, Kind::Page, Kind::Due, Kind::GoOn, Kind::Realm, Kind::Master];
    let is_in_play = |(kind, _): &(Kind, &str)| campaign.edition() > 1 || !later.contains(kind);
    kinds.into_iter().filter(is_in_play).chain(rules).map(|(kind, name)| (kind, name.into())).collect()
}

pub fn realms(campaign: &Campaign) -> Choices<RealmId> {
    let playing = campaign.realm_ids().filter(|realm| campaign.realm(*realm).is_some_and(|it| !it.removed));
    playing.map(|realm| (realm, campaign.name(realm))).collect()
}

pub fn corrections(campaign: &Campaign) -> Choices<Correction> {
    let owners =
        realms(campaign).into_iter().map(|(it, name)| (Correction::Owner(Some(it)), format!("Give it to {name}")));
    let settlements = [Settlement::Village, Settlement::Town, Settlement::City]
        .map(|kind| (Correction::Settlement(Some(kind)), format!("Make it a {}", kind.name())));
    let others = [
        (Correction::Owner(None), "Make it neutral"),
        (Correction::Razed(true), "Raze it"),
        (Correction::Razed(false), "Restore it"),
        (Correction::Fort(true), "Put a fort there"),
        (Correction::Fort(false), "Take its fort away"),
        (Correction::Settlement(None), "Take its settlement away"),
    ];
    owners.chain(others.map(|(it, name)| (it, name.into()))).chain(settlements).collect()
}

pub fn banner_changes(campaign: &Campaign) -> Choices<BannerChange> {
    let each = |verb: &'static str, change: fn(BannerId) -> BannerChange| {
        campaign.banners.iter().map(move |it| {
            (
                change(it.id),
                format!("{verb} {}'s banner {}, now at {}", campaign.name(it.id.realm), it.id.number, it.at),
            )
        })
    };
    let placed =
        realms(campaign).into_iter().map(|(it, name)| (BannerChange::Place(it), format!("Place one for {name}")));
    each("Move", BannerChange::Move).chain(each("Remove", BannerChange::Remove)).chain(placed).collect()
}

pub fn outcomes(campaign: &Campaign) -> Choices<(Hex, Option<Verdict>)> {
    let mut choices = Vec::new();
    for battle in campaign.games() {
        let game = if battle.hex.is_for_raid() { game_title(campaign, battle.hex) } else { battle.hex.to_string() };
        let mut add = |verdict, words: String| choices.push(((battle.hex, verdict), format!("{game}: {words}")));
        add(None, "void, as if it never began".into());
        add(Some(Verdict::Draw), "a draw".into());
        for (realm, level) in battle.realms().into_iter().flat_map(|realm| Victory::ALL.map(|level| (realm, level))) {
            add(Some(Verdict::Won(realm, level)), format!("{} for {}", level.name(), campaign.name(realm)));
        }
    }
    choices
}

/// Every other outcome of each battle and raid that is over, newest first.
pub fn amendments(campaign: &Campaign) -> Choices<(u32, Option<RealmId>)> {
    let mut choices = Vec::new();
    for (place, fought) in campaign.affairs().results.iter().enumerate().rev() {
        let winners = fought.realms.map(Some).into_iter().chain([None]).filter(|winner| *winner != fought.winner);
        for winner in winners {
            let verb = winner.map_or("Nobody".into(), |realm| campaign.name(realm));
            choices.push(((place as u32, winner), format!("{verb} won {}", fought.title(campaign))));
        }
    }
    choices
}

pub fn heirs(guests: &[Guest]) -> Choices<Heir> {
    let guests = guests.iter().map(|it| (Heir::Guest(it.key.clone()), format!("{} (key {:.16})", it.name, it.key)));
    let others = [(Heir::Bot, "A bot".into()), (Heir::Nobody, "Nobody: the land turns neutral".into())];
    guests.chain(others).collect()
}
