//! Routes a request to its campaign, or answers it for the home.

use warmoot_api::{Action, Cause, Parcel, Reach, Reply, Request, Ruleset};
use warmoot_rules::{HouseRules, Ruler, SetupError, mapmaking::REALMS};
use warmoot_table::Id;

use super::{
    connection, doctor,
    house::{Home, campaign_id},
    page, tabletop,
};
use crate::{
    error::{Failure, Result, because, refusal, require, unknown},
    features::{Keeping, devices, founding::Founding},
    formats::{
        invitation::Invitation,
        profile::Profile,
        seat_file::SeatFile,
        turn_file::{self, Opened},
    },
    reading::replay::{self, Batch, Replay},
    sync::Member,
};

/// So that closing the home never waits long on a trial.
const MAX_PLAYS: usize = 100;

pub fn answer(home: &Home, request: Request) -> Result<Reply> {
    match request {
        Request::Campaigns => Ok(Reply::Campaigns(home.summaries())),
        Request::Shelf => Ok(Reply::Shelf(home.shelf())),
        Request::Found { name, ruler, realms } => found(home, Founding::new(&name, ruler, realms, home.device)?),
        Request::Practise { ruler, realms } => practise(home, ruler, realms, HouseRules::default()),
        Request::PractiseUnder { ruler, realms, rules } => practise(home, ruler, realms, *rules),
        Request::TryMap { trial, plays } => {
            require(
                plays.len() <= MAX_PLAYS,
                Cause::OverLimit,
                format!("ask for {MAX_PLAYS} plays at a time at most"),
            )?;
            trial.play(plays).map(Reply::Chances).map_err(because(Cause::AgainstRules))
        }
        Request::Join { invitation, ruler } => join(home, &invitation, Profile::player(ruler)?),
        Request::Watch { invitation, name } => join(home, &invitation, Profile::watcher(name)?),
        Request::RestoreParcel { parcel, passphrase } => restore_seat(home, &parcel, &passphrase, None),
        Request::Link { line, name } => link(home, &line, devices::checked_name(&name)?),
        Request::LinkParcel { parcel, passphrase, name } => {
            restore_seat(home, &parcel, &passphrase, Some(devices::checked_name(&name)?))
        }
        Request::OfferKeeping { owner } => {
            home.offer_keeping(&Keeping { owner });
            Ok(Reply::Done)
        }
        Request::ImportParcel(parcel) => import(home, &parcel),
        Request::Network(network) => {
            if let Some(network) = network {
                connection::set_network(home, network)?;
            }
            Ok(Reply::Network(connection::setting(home).network))
        }
        Request::PublicAddress(address) => {
            if let Some(address) = address {
                connection::set_address(home, &address)?;
            }
            Ok(Reply::PublicAddress(connection::setting(home).address.map(|address| address.to_string())))
        }
        Request::Page(address) => {
            if let Some(address) = address {
                page::set(home, &address)?;
            }
            Ok(Reply::Page(page::get(home)))
        }
        Request::Duel { ruler } => found(home, Founding::duel(ruler, home.device)?),
        Request::Doctor => Ok(Reply::Diagnosis(doctor::report(home))),
        Request::Tabletop(ask) => tabletop::answer(home, ask),
        Request::Import { .. }
        | Request::RestoreSeat { .. }
        | Request::LinkSeat { .. }
        | Request::In { action: Action::Export { .. } | Action::BackUpSeat { .. }, .. } => {
            Err(refusal(Cause::BadInput, "this host has no files: send or ask for the bytes"))
        }
        Request::In { campaign, action } => act(home, campaign_id(&campaign)?, action),
        _ => Err(unknown()),
    }
}

/// The few actions that need more than their own campaign, and then the rest.
fn act(home: &Home, id: Id, action: Action) -> Result<Reply> {
    match action {
        Action::Invite => {
            let whereabouts = connection::whereabouts(home);
            home.with(id, |moot| moot.invite(whereabouts)).map(Reply::Invitation)
        }
        Action::OfferLink { name } => {
            let reason = "the key passes over the network, which is off: link by a seat backup instead";
            require(connection::setting(home).network.reach != Reach::Off, Cause::Network, reason)?;
            let whereabouts = connection::whereabouts(home);
            home.with(id, |moot| moot.offer_link(&name, whereabouts)).map(Reply::Invitation)
        }
        Action::Continue { name } => found(home, home.with(id, |moot| Founding::sequel(&moot.chair(), &name))?),
        Action::Connections => connection::connections(home, id).map(Reply::Connections),
        action => home.with(id, |moot| moot.act(action)),
    }
}

fn opened(id: Id) -> Reply {
    Reply::Opened(id.to_string())
}

fn found(home: &Home, founding: Founding) -> Result<Reply> {
    let id = founding.table.campaign();
    home.adopt(id, |moot| moot.found(founding))?;
    Ok(opened(id))
}

fn practise(home: &Home, ruler: Ruler, realms: u8, rules: HouseRules) -> Result<Reply> {
    rules.check().map_err(because(Cause::BadInput))?;
    let has_room = rules.club.is_some() || realms <= *REALMS.end();
    require(has_room, Cause::BadInput, SetupError::Realms(realms.into()).to_string())?;
    let mut founding = Founding::new(&practice_name(home), ruler, realms, home.device)?;
    let (id, ruleset) = (founding.table.campaign(), Box::new(Ruleset::new(rules.club, Vec::new())));
    founding.plan.settings = rules.settings;
    home.adopt(id, |moot| {
        moot.found(founding).and_then(|()| moot.act(Action::PlanRules(ruleset))).and_then(|_| moot.start())
    })?;
    Ok(opened(id))
}

fn practice_name(home: &Home) -> String {
    let taken: Vec<_> = home.summaries().into_iter().map(|summary| summary.name).collect();
    let mut names = ["Practice".to_owned()].into_iter().chain((2..).map(|number| format!("Practice {number}")));
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}

fn join(home: &Home, pasted: &str, profile: Profile) -> Result<Reply> {
    let invitation: Invitation = pasted.parse()?;
    require(!invitation.is_link(), Cause::BadInput, "this line links a device to a seat, and is not an invitation")?;
    let id = invitation.campaign;
    connection::follow_group(home, id, [&invitation.whereabouts].into_iter());
    home.adopt(id, |moot| moot.join(invitation, profile))?;
    page::learn(home, pasted);
    Ok(opened(id))
}

fn link(home: &Home, pasted: &str, name: String) -> Result<Reply> {
    let reason = "this is not a whole line for linking: one starts with warmoot://link/";
    let line = pasted.parse().ok().filter(Invitation::is_link).ok_or_else(|| refusal(Cause::BadInput, reason))?;
    let id = line.campaign;
    connection::follow_group(home, id, [&line.whereabouts].into_iter());
    home.adopt(id, |moot| moot.link(line, name))?;
    page::learn(home, pasted);
    Ok(opened(id))
}

/// With a name, it links this device under that, and leaves the keeper where it is.
fn restore_seat(home: &Home, parcel: &Parcel, passphrase: &str, link_as: Option<String>) -> Result<Reply> {
    let SeatFile { seed, addresses, campaign } = SeatFile::unlock(parcel, passphrase)?;
    let replay = replay::replay(&campaign).map_err(|failure| failure.about(&parcel.name))?;
    let records = Batch::from(replay).records;
    connection::follow_group(home, campaign.campaign, addresses.iter().map(|(_, whereabouts)| whereabouts));
    home.adopt(campaign.campaign, |moot| match link_as {
        Some(name) => moot.link_backup(seed, &addresses, &records, &name),
        None => moot.restore_seat(seed, &addresses, &records),
    })?;
    Ok(opened(campaign.campaign))
}

fn import(home: &Home, parcel: &Parcel) -> Result<Reply> {
    let named = |failure: Failure| failure.about(&parcel.name);
    let replay = match turn_file::read(&parcel.bytes).map_err(named)? {
        Opened::Knock(join) if home.has(join.campaign()) => {
            return home.with(join.campaign(), |moot| moot.import_knock(&join));
        }
        Opened::Knock(_) => {
            return Err(refusal(Cause::NotFound, "this is a request to join a campaign that you are not in"));
        }
        // The usual case: our own table vets what is new, and the rest needs no second look.
        Opened::TurnFile(contents) if is_founded(home, contents.campaign) => {
            return home.with(contents.campaign, |moot| {
                let batch = replay::batch(&contents, moot.ledger().table()).map_err(named)?;
                moot.import(batch)
            });
        }
        Opened::TurnFile(contents) => replay::replay(&contents),
        Opened::Backup { contents, state_hash } => replay::of_backup(&contents, state_hash),
    };
    import_whole(home, replay.map_err(named)?)
}

fn is_founded(home: &Home, id: Id) -> bool {
    home.with(id, |moot| Ok(moot.ledger().table().founding().is_some())).unwrap_or_default()
}

fn import_whole(home: &Home, replay: Replay) -> Result<Reply> {
    let id = replay.table.campaign();
    let stranger = replay.table.founding().filter(|_| !home.has(id)).map(|(_, name)| warmoot_rules::plain(name));
    let kind = if home.slots().is_empty() { "the campaign" } else { "another campaign," };
    let mut reply = home.adopt(id, |moot| moot.import(replay.into()))?;
    if let (Reply::Imported { news, .. }, Some(name)) = (&mut reply, stranger) {
        *news = vec![format!("This file is from {kind} \"{name}\". You have no seat in it, and can now watch it.")];
    }
    Ok(reply)
}
