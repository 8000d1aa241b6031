//! Friends who upgrade at different times, and play by turn file.

use std::path::{Path, PathBuf};

use tempfile::TempDir;
use warmoot_api::{Action, Audit, Awaited, Edition, Export, Play, Proposal, Reach, Reply, Request, SeatState, Stage};
use warmoot_rules::{Faction, RealmId, Ruler, Shield};

use super::second::{BOUNTY, Releases, SECOND};
use crate::Node;

const NAMES: [&str; 5] = ["Anna", "Ben", "Cleo", "Dev", "Edda"];
const BOT: RealmId = RealmId(5);

/// A home, open in whichever release its owner has.
struct App<'a> {
    node: Node,
    folder: TempDir,
    campaign: String,
    releases: &'a Releases,
    upgraded: bool,
}

impl<'a> App<'a> {
    fn new(releases: &'a Releases, upgraded: bool) -> Self {
        Self::open(TempDir::new().unwrap(), String::new(), releases, upgraded)
    }

    fn open(folder: TempDir, campaign: String, releases: &'a Releases, upgraded: bool) -> Self {
        releases.be(upgraded);
        let node = Node::open(&folder.path().join("home"), Reach::Off).unwrap();
        Self { node, folder, campaign, releases, upgraded }
    }

    fn upgrade(self) -> Self {
        drop(self.node);
        Self::open(self.folder, self.campaign, self.releases, true)
    }

    fn call(&self, request: Request) -> Result<Reply, String> {
        self.releases.be(self.upgraded);
        self.node.call(request).map_err(|error| error.to_string())
    }

    fn enter(&mut self, request: Request) {
        let (Reply::Opened(campaign) | Reply::Imported { campaign, .. }) = self.call(request).unwrap() else {
            panic!()
        };
        self.campaign = campaign;
    }

    fn act(&self, action: Action) -> Result<Reply, String> {
        self.call(Request::In { campaign: self.campaign.clone(), action })
    }

    fn play(&self) -> Play {
        let Ok(Reply::View(view)) = self.act(Action::View) else { panic!() };
        let Stage::Play(play) = view.stage else { panic!() };
        *play
    }

    fn audit(&self) -> Audit {
        let Ok(Reply::Audit(audit)) = self.act(Action::Audit) else { panic!() };
        audit
    }

    fn export(&self) -> PathBuf {
        let file = self.folder.path().join("turn.warmoot");
        self.act(Action::Export { what: Export::TurnFile, file: file.clone() }).unwrap();
        file
    }

    /// Says whether it brought anything.
    fn import(&self, file: PathBuf) -> bool {
        let Reply::Imported { new_records, .. } = self.call(Request::Import { file }).unwrap() else { panic!() };
        new_records > 0
    }
}

/// Five players and a bot, none of whom has upgraded.
fn table(releases: &Releases) -> Vec<App<'_>> {
    let ruler = |name: &str| Ruler { name: name.into(), faction: Faction::named("Ogres"), shield: Shield::default() };
    let mut apps = Vec::from(NAMES.map(|_| App::new(releases, false)));
    let (founder, guests) = apps.split_first_mut().unwrap();
    founder.enter(Request::Found { name: "Editions".into(), ruler: ruler(NAMES[0]), realms: 6 });
    let Ok(Reply::Invitation(invitation)) = founder.act(Action::Invite) else { panic!() };
    for (guest, name) in guests.iter_mut().zip(&NAMES[1..]) {
        guest.enter(Request::Join { invitation: invitation.clone(), ruler: ruler(name) });
        founder.import(guest.export());
        founder.act(Action::Admit { name: (*name).into() }).unwrap();
    }
    founder.act(Action::PlanRules(Box::default())).unwrap();
    founder.act(Action::Start).unwrap();
    sync(&apps);
    apps
}

/// Passes a file round until it brings nobody anything.
fn sync(apps: &[App]) {
    let mut quiet = 0;
    for (from, to) in apps.iter().cycle().zip(apps.iter().cycle().skip(1)) {
        quiet = if to.import(from.export()) { 0 } else { quiet + 1 };
        if quiet == apps.len() {
            return;
        }
    }
}

fn seal(apps: &[App]) {
    for app in apps {
        let Play { me, seats, round, .. } = app.play();
        if seats[me.unwrap().index()].state == SeatState::Drafting {
            app.act(Action::Seal { round }).unwrap();
        }
    }
    sync(apps);
}

#[test]
fn a_campaign_keeps_its_rules_until_a_motion_and_an_older_app_waits_with_every_record() {
    let releases = Releases::take();
    let mut apps = table(&releases);
    let bounties = |app: &App| app.play().campaign.realms[0].windfalls / BOUNTY;
    let too_old = "those rules need Warmoot 9.1.0 or later: upgrade first";
    assert_eq!(apps[0].act(Action::Propose(Proposal::Rules(SECOND))).unwrap_err(), too_old);

    let laggard = apps.pop().unwrap();
    let mut apps: Vec<_> = apps.into_iter().map(App::upgrade).chain([laggard]).collect();
    apps[0].act(Action::Propose(Proposal::Rules(SECOND))).unwrap();
    sync(&apps);
    let Ok(Reply::Motions(motions)) = apps[4].act(Action::Motions) else { panic!() };
    assert_eq!(motions[0].preview.text, "Play by edition 900 of the rules from the next round.");
    let aye = Action::Vote { motion: motions[0].id.clone(), aye: true };
    assert_eq!(apps[4].act(aye.clone()).unwrap_err(), too_old);
    apps[1..4].iter().for_each(|app| _ = app.act(aye.clone()).unwrap());
    sync(&apps);

    // The round of the vote is played by the old rules and the old bot, in old and new apps alike.
    seal(&apps);
    let (new, old) = (apps[0].play(), apps[4].play());
    assert_eq!((new.round, &new.state_hash), (1, &old.state_hash));
    assert!(new.campaign.scouts.iter().any(|scout| scout.realm == BOT));
    assert_eq!((bounties(&apps[0]), bounties(&apps[4])), (1, 0));
    let halted = "The table has voted for rules that need Warmoot 9.1.0 or later. Upgrade to play on; nothing is lost.";
    assert_eq!(old.awaited, Awaited::Halted(halted.into()));
    assert_eq!(apps[4].act(Action::Seal { round: 1 }).unwrap_err(), halted);

    // The new bot gives no orders.
    seal(&apps[..4]);
    apps[..4].iter().for_each(|app| _ = app.act(Action::GoOn { round: 1 }).unwrap());
    sync(&apps);
    let summer = apps[0].play();
    let posts = |play: &Play| play.campaign.banners_of(BOT).map(|banner| banner.at).collect::<Vec<_>>();
    assert_eq!((summer.round, summer.edition, posts(&summer)), (2, SECOND, posts(&new)));
    assert_eq!((apps[4].play().state_hash, apps[4].audit().records), (old.state_hash, apps[0].audit().records));

    let caught_up = apps.pop().unwrap().upgrade();
    assert_eq!((caught_up.play().state_hash, bounties(&caught_up)), (summer.state_hash, 1));
    assert_eq!(caught_up.audit().rounds, apps[0].audit().rounds);
    let again = caught_up.act(Action::Propose(Proposal::Rules(Edition::FIRST))).unwrap_err();
    assert_eq!(again, "the campaign has those rules, or newer ones, already");
}

#[test]
fn a_later_release_replays_the_saved_campaigns_unchanged() {
    let releases = Releases::take();
    for name in ["mid-round", "finished", "economy", "mire"] {
        let saved = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/saved/1").join(name);
        let expected: serde_json::Value =
            serde_json::from_slice(&std::fs::read(saved.join("expected.json")).unwrap()).unwrap();
        let mut app = App::new(&releases, true);
        app.enter(Request::Import { file: saved.join("turn.warmoot") });
        let play = app.play();
        assert_eq!(
            (Some(&*play.state_hash), play.edition),
            (expected["state_hash"].as_str(), Edition::FIRST),
            "{name}"
        );
    }
}
