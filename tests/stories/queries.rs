//! Every query, put to real homes: each is carried out, and answered with its own reply.

use std::{cell::RefCell, collections::BTreeSet};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tempfile::TempDir;
use warmoot_api::{
    Act, Action, Export, Imported, Parcel, Play, Proposal, Query, Request, Stage,
    query::*,
    tabletop::{Ask, Step},
};
use warmoot_mire::{Army, Both, Intent, Postscript, Side};
use warmoot_node::{Node, Reach};
use warmoot_rules::{BattleReport, Decisions, Faction, Finish, RealmId, Ruler, Shield};

use crate::tabletop::{battleground::Battleground, lists};

const PASSPHRASE: &str = "pewter crown";

thread_local! {
    /// The variants that have been answered.
    static ANSWERED: RefCell<BTreeSet<String>> = RefCell::default();
}

struct Computer {
    node: Node,
    folder: TempDir,
}

impl Computer {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { node: Node::open(&folder.path().join("home"), Reach::Off).unwrap(), folder }
    }

    #[track_caller]
    fn ask<Q: Query + Clone>(&self, query: Q) -> Q::Reply {
        ANSWERED.with_borrow_mut(|answered| answered.extend(variants_in(query.clone().request())));
        self.node.ask(query).unwrap()
    }

    /// In the home's first campaign.
    #[track_caller]
    fn act<A: Act + Clone>(&self, act: A) -> A::Reply {
        self.ask(act.within(&self.ask(Campaigns)[0].id))
    }

    fn play(&self) -> Play {
        let Stage::Play(play) = self.act(View).stage else { panic!("not in play") };
        *play
    }

    fn post_to(&self, other: &Self) -> Imported {
        let packed = self.act(Pack(Export::TurnFile));
        self.act(Delivered(packed.receipt));
        other.ask(ImportParcel(Parcel::new("turn.warmoot", packed.bytes)))
    }

    fn sync(&self, other: &Self) {
        while self.post_to(other).new_records + other.post_to(self).new_records > 0 {}
    }
}

fn variants_in(request: Request) -> Vec<String> {
    let name = |variant: Value| match variant {
        Value::Object(fields) => fields.keys().next().unwrap().clone(),
        unit => unit.as_str().unwrap().to_owned(),
    };
    let inner = match &request {
        Request::In { action, .. } => Some(name(json!(action))),
        Request::Tabletop(ask) => Some(name(json!(ask))),
        _ => None,
    };
    inner.into_iter().chain([name(json!(request))]).collect()
}

/// Serde lists an enum's variants when it is given one that is not among them.
fn variants_of<T: DeserializeOwned>() -> Vec<String> {
    let complaint = serde_json::from_value::<T>(json!("?")).err().unwrap().to_string();
    complaint.split('`').skip(3).step_by(2).map(String::from).collect()
}

fn ruler(name: &str) -> Ruler {
    Ruler { name: name.into(), faction: Faction::named("Skaven"), shield: Shield::default() }
}

#[test]
fn every_query_gets_its_own_reply() {
    let (anna, ben, ground) = (&Computer::new(), &Computer::new(), &Battleground::new(2));
    let id = lobby(anna, ben, ground);
    march(anna, ben, ground);
    let [shelved] = &ben.ask(Shelf)[..] else { panic!("not one campaign") };
    assert_eq!((&shelved.summary, shelved.realm), (&ben.ask(Campaigns)[0], Some(RealmId(1))));
    tabletop(anna, ben, &id);
    results(anna, ben, ground);
    devices(anna, &id);
    upkeep(anna, &id);

    let all = [variants_of::<Request>(), variants_of::<Action>(), variants_of::<Ask>()].concat();
    assert_eq!(ANSWERED.take(), all.into_iter().collect());
}

fn lobby(anna: &Computer, ben: &Computer, ground: &Battleground) -> String {
    let id = anna.ask(Found { name: "The Pewter Crown".into(), ruler: ruler("Anna"), realms: 2 });
    anna.act(SavePlan(Box::new(ground.plan.clone())));
    anna.act(PlanSchedule(None));
    anna.act(PlanRules(Box::default()));
    anna.act(PlanMaster(None));
    anna.act(PlanPosition(None));
    let invitation = anna.act(Invite);
    let gus = Computer::new();
    assert_eq!(gus.ask(Watch { invitation: invitation.clone(), name: "Gus".into() }), id);
    gus.post_to(anna);
    anna.act(TurnAway { name: "Gus".into() });

    assert_eq!(ben.ask(Join { invitation, ruler: ruler("Ben") }), id);
    ben.post_to(anna);
    let seat_ben = || {
        anna.act(Admit { name: "Ben".into() });
        anna.sync(ben);
    };
    let seat_ben_again = || {
        anna.sync(ben);
        ben.act(AskForSeat);
        anna.sync(ben);
        seat_ben();
    };
    seat_ben();
    ben.act(Leave);
    seat_ben_again();
    anna.act(Unseat { name: "Ben".into() });
    seat_ben_again();
    anna.act(ChangeRuler(ruler("Annika")));
    anna.act(Start);
    anna.sync(ben);
    id
}

fn march(anna: &Computer, ben: &Computer, ground: &Battleground) {
    for (round, decisions) in [(0, <[Decisions; 2]>::default()), (1, ground.marches.clone())] {
        for (player, decisions) in [anna, ben].into_iter().zip(decisions) {
            if round == 1 {
                player.act(Order { round, words: "1 hold".into() });
            }
            player.act(SaveDispatch { round, dispatch: Box::default() });
            player.act(SaveDraft { round, decisions: Box::new(decisions) });
            player.act(Seal { round });
        }
        anna.sync(ben);
    }
    anna.act(Watched { rounds: 2 });
    assert_eq!(anna.act(History { from: 0 }).len(), 2);
    assert_eq!(anna.act(StateAt { round: 2 }), anna.play().campaign);
    assert!(anna.act(Chronicle).contains("Spring, year 1"));
    assert_eq!(anna.act(Audit).state_hash, Some(anna.play().state_hash));
    assert!(anna.act(Briefing).1.my_move);
}

fn tabletop(anna: &Computer, ben: &Computer, id: &str) {
    let campaign = || id.to_owned();
    anna.ask(Challenge { campaign: campaign(), rival: RealmId(1) });
    let [battle, friendly] = &anna.ask(Fixtures { campaign: campaign() })[..] else { panic!("not two fixtures") };
    anna.ask(Replace { campaign: campaign(), bill: friendly.bill });
    let [hers, his] = lists();
    ben.ask(Prepare { campaign: campaign(), bill: battle.bill, step: Step::Attach(his) });

    let armies = Both::of(|side| Army { player: format!("{side:?}"), list: hers.clone() });
    let venue = anna.ask(Muster { armies: Box::new(armies), stakes: None });
    anna.ask(warmoot_api::query::Play(venue.clone(), Intent::FlipCoin("Who deploys first".into())));
    anna.ask(Add(venue.clone(), Postscript::Concede(Side::Left)));
    assert_eq!(anna.ask(Sitting(venue.clone())).mire, anna.ask(Mire(venue)));
    anna.ask(Forget { id: anna.ask(Saved)[0].id.clone() });
}

fn results(anna: &Computer, ben: &Computer, ground: &Battleground) {
    let report = BattleReport { hex: ground.hex, finish: Finish::Conceded(RealmId(1)), fallen: BTreeSet::new() };
    let gus = Computer::new();
    gus.ask(Watch { invitation: anna.act(Invite), name: "Stand-in".into() });
    gus.post_to(anna);
    anna.act(Admit { name: "Stand-in".into() });
    assert_eq!(anna.act(Members).len(), 3);
    anna.act(AskForStandIn { round: 2, hex: ground.hex });
    anna.sync(&gus);
    gus.act(StandIn { round: 2, realm: RealmId(0), report: report.clone() });
    anna.act(Tell { round: 2, hex: ground.hex, story: "A rout".into() });
    assert_eq!(anna.act(Gazette(None)).to_fight.len(), 1);
    ben.act(Seal { round: 2 });
    anna.sync(ben);
    anna.act(Report { round: 2, report: report.clone() });
    anna.act(GoOn { round: 2 });
    anna.sync(ben);
    ben.act(Countersign { round: 2, report });

    assert!(anna.act(Preview(Proposal::Pause)).text.contains("Pause"));
    anna.act(Propose(Proposal::Pause));
    anna.act(Withdraw { motion: anna.act(Motions).pop().unwrap().id });
    anna.act(Propose(Proposal::Rewind { round: 1 }));
    anna.sync(ben);
    let open = ben.act(Motions).into_iter().find(|motion| motion.may_vote).unwrap();
    ben.act(Vote { motion: open.id, aye: false });

    anna.act(Say { to: None, text: "Well fought".into() });
    anna.act(Roll { label: "Luck".into(), dice: 1, sides: 6, partner: None });
    assert_eq!((anna.act(Talk).len(), anna.act(Conversation).len()), (2, 2));
}

fn devices(anna: &Computer, id: &str) {
    let (file, passphrase, name) = (anna.folder.path().join("link"), || PASSPHRASE.to_owned(), || "Phone".to_owned());
    anna.act(BackUpSeat { file: file.clone(), passphrase: passphrase() });
    let (phone, parcel) = (Computer::new(), Parcel::new("seat", std::fs::read(&file).unwrap()));
    assert_eq!(phone.ask(LinkParcel { parcel, passphrase: passphrase(), name: name() }), id);
    assert_eq!(Computer::new().ask(LinkSeat { file, passphrase: passphrase(), name: name() }), id);
    phone.post_to(anna);
    let [here, there] = &anna.act(Devices).devices[..] else { panic!("not two devices") };
    anna.act(NotSealedElsewhere { round: anna.play().round });
    anna.act(Unlink { device: there.id.clone() });

    let attic = Computer::new();
    attic.ask(OfferKeeping { owner: None });
    attic.ask(Watch { invitation: anna.act(Invite), name: "Attic".into() });
    attic.post_to(anna);
    anna.act(Admit { name: "Attic".into() });
    anna.act(KeepWith { guest: anna.act(View).guests.into_iter().find(|it| it.name == "Attic").unwrap().key });
    anna.act(MoveKeeper { device: here.id.clone() });
    anna.act(FightHere);
    anna.act(LeaveOrders(None));
    anna.act(Subscribe(None));
    assert!(anna.act(Postbag).needed && anna.act(Webhook(None)).is_none());

    // It is never run, and so opens no port.
    let folder = TempDir::new().unwrap();
    let desk = Computer { node: Node::open(folder.path(), Reach::Loopback).unwrap(), folder };
    let practice = desk.ask(Practise { ruler: ruler("Anna"), realms: 2 });
    assert_eq!(Computer::new().ask(Link { line: desk.act(OfferLink { name: name() }), name: name() }), practice);
}

fn upkeep(anna: &Computer, id: &str) {
    assert_eq!(anna.ask(Network(None)), anna.act(Connections).network);
    assert_eq!(anna.ask(PublicAddress(None)), None);
    assert_eq!(anna.ask(Page(Some("https://club.invalid".into()))).unwrap(), "https://club.invalid/");
    let host = Computer::new();
    host.ask(Duel { ruler: ruler("Anna") });
    assert!(host.act(Briefing).1.is_duel);
    assert!(anna.ask(Doctor).contains(env!("CARGO_PKG_VERSION")));
    anna.act(DismissWarnings);

    let (file, passphrase) = (anna.folder.path().join("saved"), || PASSPHRASE.to_owned());
    anna.act(warmoot_api::query::Export { what: Export::Backup, file: file.clone() });
    assert_eq!(Computer::new().ask(Import { file }).campaign, id);
    let file = anna.folder.path().join("seat");
    anna.act(BackUpSeat { file: file.clone(), passphrase: passphrase() });
    assert_eq!(Computer::new().ask(RestoreSeat { file, passphrase: passphrase() }), id);
    let (laptop, parcel) =
        (Computer::new(), Parcel::new("seat", anna.act(PackSeat { passphrase: passphrase() }).bytes));
    assert_eq!(laptop.ask(RestoreParcel { parcel, passphrase: passphrase() }), id);
    laptop.act(TrustThisCopy);
    laptop.post_to(anna);
    anna.act(PlayHere);

    let key = anna.act(View).seats_here[0].key.clone();
    anna.act(AddSeat(ruler("Cerys")));
    anna.act(SwitchSeat { key });
    assert_ne!(anna.act(Continue { name: "The sequel".into() }), id);
    assert_ne!(anna.ask(Practise { ruler: ruler("Anna"), realms: 2 }), id);
    assert_ne!(anna.ask(PractiseUnder { ruler: ruler("Anna"), realms: 2, rules: Box::default() }), id);
    let trial = warmoot_rules::fairness::Trial::new(warmoot_rules::mapmaking::generate(2, 1), Default::default(), 1);
    assert_eq!(anna.ask(TryMap { trial: Box::new(trial), plays: 3..5 }).plays, 2);
}
