//! Every query, beside its reply.

use std::{ops::Range, path::PathBuf};

use warmoot_mire::{Army, Both, Intent, Postscript};
use warmoot_rules::{
    BattleReport, Campaign, Date, Decisions, Dispatch, Hex, HouseRules, Position, RealmId, Ruler,
    fairness::{Chances, Trial},
};

use super::traits::{Act, Query};
use crate::{
    Action, Cause, ClosedRound, Imported, Motion, Packed, Parcel, Plan, Proposal, Receipt, Refusal, Reply, Request,
    Ruleset, Schedule, StandingOrders, Subscription, Summary,
    tabletop::{self, Answer, Ask, Bill, Fixture, Stakes, Step, Venue},
};

/// Each row is `Variant fields -> its reply's type, the reply that holds it => the value;`.
/// One that ends after its fields is answered with [`Reply::Done`].
macro_rules! queries {
    (
        impl $trait:ident, fn $method:ident -> $sent:ident, from $enum:ident as $names:ident;
        $(
            $name:ident $({ $($field:ident: $field_type:ty),* })? $(( $($place:ident: $place_type:ty),* ))?
            $(-> $reply:ty, $holder:pat => $value:expr)?;
        )*
    ) => {
        #[cfg(test)]
        const $names: &[&str] = &[$(stringify!($name)),*];

        $(
            declare!($enum $name $({ $($field: $field_type),* })? $(( $($place_type),* ))?);

            impl $trait for $name {
                reply!($($reply, $holder => $value)?);

                fn $method(self) -> $sent {
                    let Self $({ $($field),* })? $(( $($place),* ))? = self;
                    $sent::from($enum::$name $({ $($field),* })? $(( $($place),* ))?)
                }
            }
        )*
    };
}

macro_rules! declare {
    ($enum:ident $name:ident { $($field:ident: $type:ty),* }) => {
        #[doc = concat!("[`", stringify!($enum), "::", stringify!($name), "`].")]
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name { $(pub $field: $type),* }
    };
    ($enum:ident $name:ident $(( $($type:ty),* ))?) => {
        #[doc = concat!("[`", stringify!($enum), "::", stringify!($name), "`].")]
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name $(( $(pub $type),* ))?;
    };
}

macro_rules! reply {
    () => {
        reply!((), Reply::Done => ());
    };
    ($type:ty, $holder:pat => $value:expr) => {
        type Reply = $type;

        fn read(reply: Reply) -> Result<$type, Refusal> {
            match reply {
                $holder => Ok($value),
                _ => Err(Refusal::new(Cause::Other, "Warmoot answered another question than the one that was asked")),
            }
        }
    };
}

queries! {
    impl Query, fn request -> Request, from Request as REQUESTS;

    Campaigns -> Vec<Summary>, Reply::Campaigns(all) => all;
    Shelf -> Vec<crate::Shelved>, Reply::Shelf(all) => all;
    Found { name: String, ruler: Ruler, realms: u8 } -> String, Reply::Opened(id) => id;
    Practise { ruler: Ruler, realms: u8 } -> String, Reply::Opened(id) => id;
    Join { invitation: String, ruler: Ruler } -> String, Reply::Opened(id) => id;
    Watch { invitation: String, name: String } -> String, Reply::Opened(id) => id;
    RestoreSeat { file: PathBuf, passphrase: String } -> String, Reply::Opened(id) => id;
    RestoreParcel { parcel: Parcel, passphrase: String } -> String, Reply::Opened(id) => id;
    Import { file: PathBuf } -> Imported,
        Reply::Imported { campaign, new_records, refused, news, post_back }
            => Imported { campaign, new_records, refused, news, post_back };
    ImportParcel(parcel: Parcel) -> Imported,
        Reply::Imported { campaign, new_records, refused, news, post_back }
            => Imported { campaign, new_records, refused, news, post_back };
    Network(setting: Option<crate::Network>) -> crate::Network, Reply::Network(network) => network;
    PublicAddress(address: Option<String>) -> Option<String>, Reply::PublicAddress(address) => address;
    Doctor -> String, Reply::Diagnosis(report) => report;
    Page(address: Option<String>) -> Option<String>, Reply::Page(address) => address;
    Duel { ruler: Ruler } -> String, Reply::Opened(id) => id;
    Link { line: String, name: String } -> String, Reply::Opened(id) => id;
    LinkSeat { file: PathBuf, passphrase: String, name: String } -> String, Reply::Opened(id) => id;
    LinkParcel { parcel: Parcel, passphrase: String, name: String } -> String, Reply::Opened(id) => id;
    PractiseUnder { ruler: Ruler, realms: u8, rules: Box<HouseRules> } -> String, Reply::Opened(id) => id;
    TryMap { trial: Box<Trial>, plays: Range<u32> } -> Chances, Reply::Chances(chances) => chances;
    OfferKeeping { owner: Option<String> };
}

queries! {
    impl Act, fn action -> Action, from Action as ACTIONS;

    View -> crate::View, Reply::View(view) => *view;
    Briefing -> (crate::View, crate::Briefing), Reply::Briefing(view, briefing) => (*view, *briefing);
    Connections -> crate::Connections, Reply::Connections(connections) => connections;
    DismissWarnings;

    Invite -> String, Reply::Invitation(line) => line;
    Admit { name: String };
    TurnAway { name: String };
    ChangeRuler(ruler: Ruler);
    Leave;
    AskForSeat;
    Unseat { name: String };
    SavePlan(plan: Box<Plan>);
    Start;

    SaveDraft { round: u32, decisions: Box<Decisions> };
    Order { round: u32, words: String };
    Seal { round: u32 };
    GoOn { round: u32 };
    Report { round: u32, report: BattleReport };
    Countersign { round: u32, report: BattleReport };

    History { from: u32 } -> Vec<ClosedRound>, Reply::History(rounds) => rounds;
    Chronicle -> String, Reply::Chronicle(text) => text;
    StateAt { round: u32 } -> Campaign, Reply::State(campaign) => *campaign;
    Watched { rounds: u32 };
    Audit -> crate::Audit, Reply::Audit(audit) => audit;

    Talk -> Vec<crate::Talk>, Reply::Talk(talk) => talk;
    Say { to: Option<RealmId>, text: String };
    Roll { label: String, dice: u8, sides: u8, partner: Option<RealmId> };

    Motions -> Vec<Motion>, Reply::Motions(motions) => motions;
    Preview(proposal: Proposal) -> crate::Preview, Reply::Preview(preview) => preview;
    Propose(proposal: Proposal);
    Vote { motion: String, aye: bool };
    Withdraw { motion: String };
    Continue { name: String } -> String, Reply::Opened(id) => id;

    Export { what: crate::Export, file: PathBuf };
    Pack(what: crate::Export) -> Packed, Reply::Packed(packed) => packed;
    BackUpSeat { file: PathBuf, passphrase: String };
    PackSeat { passphrase: String } -> Packed, Reply::Packed(packed) => packed;
    Delivered(receipt: Receipt);

    PlayHere;
    TrustThisCopy;
    AddSeat(ruler: Ruler);
    SwitchSeat { key: String };

    Devices -> crate::Devices, Reply::Devices(devices) => devices;
    OfferLink { name: String } -> String, Reply::Invitation(line) => line;
    Unlink { device: String };
    MoveKeeper { device: String };
    KeepWith { guest: String };
    LeaveOrders(orders: Option<StandingOrders>);
    NotSealedElsewhere { round: u32 };
    FightHere;

    SaveDispatch { round: u32, dispatch: Box<Dispatch> };
    PlanRules(ruleset: Box<Ruleset>);
    PlanSchedule(schedule: Option<Schedule>);
    Postbag -> crate::Postbag, Reply::Postbag(postbag) => postbag;
    Webhook(address: Option<String>) -> Option<crate::Webhook>, Reply::Webhook(webhook) => webhook;
    Subscribe(subscription: Option<Subscription>);

    PlanMaster(member: Option<String>);
    PlanPosition(position: Option<Box<Position>>);
    Members -> Vec<crate::Member>, Reply::Members(members) => members;
    Conversation -> Vec<crate::Remark>, Reply::Conversation(remarks) => remarks;
    StandIn { round: u32, realm: RealmId, report: BattleReport };
    AskForStandIn { round: u32, hex: Hex };
    Tell { round: u32, hex: Hex, story: String };
    Gazette(season: Option<Date>) -> warmoot_rules::gazette::Gazette, Reply::Gazette(gazette) => *gazette;
}

queries! {
    impl Query, fn request -> Request, from Ask as ASKS;

    Fixtures { campaign: String } -> Vec<Fixture>, Reply::Tabletop(Answer::Fixtures(fixtures)) => fixtures;
    Challenge { campaign: String, rival: RealmId };
    Replace { campaign: String, bill: Bill };
    Prepare { campaign: String, bill: Bill, step: Step };

    Saved -> Vec<tabletop::Saved>, Reply::Tabletop(Answer::Saved(saved)) => saved;
    Muster { armies: Box<Both<Army>>, stakes: Option<Stakes> } -> Venue,
        Reply::Tabletop(Answer::Mustered(venue)) => venue;
    Forget { id: String };

    Mire(venue: Venue) -> tabletop::Mire, Reply::Tabletop(Answer::Mire(mire)) => *mire;
    Sitting(venue: Venue) -> tabletop::Sitting, Reply::Tabletop(Answer::Sitting(sitting)) => *sitting;
    Play(venue: Venue, intent: Intent);
    Add(venue: Venue, postscript: Postscript);
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use serde::de::{DeserializeOwned, IntoDeserializer, value::Error};

    use super::*;

    /// Serde lists an enum's variants when it is given one that is not among them.
    fn variants<T: DeserializeOwned>() -> BTreeSet<String> {
        let refused: Result<T, Error> = T::deserialize("?".into_deserializer());
        let complaint = refused.err().unwrap().to_string();
        complaint.split('`').skip(3).step_by(2).map(String::from).collect()
    }

    fn set(names: &[&str]) -> BTreeSet<String> {
        names.iter().copied().map(String::from).collect()
    }

    #[test]
    fn every_variant_has_its_query() {
        assert_eq!(variants::<Request>(), set(&[REQUESTS, &["In", "Tabletop"]].concat()));
        assert_eq!(variants::<Action>(), set(ACTIONS));
        assert_eq!(variants::<Ask>(), set(ASKS));
    }
}
