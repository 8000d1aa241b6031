//! A player with no window: a real node that a test drives directly.

use std::{
    path::Path,
    rc::Rc,
    thread,
    time::{Duration, Instant},
};

use serde_json::json;
use tempfile::TempDir;
use tokio::runtime::Runtime;
use warmoot_api::{Action, Lobby, Network, Plan, Play, Refusal, Relay, Reply, Request, Stage};
use warmoot_node::{Desk, Error, Reach};
use warmoot_rules::{
    Campaign, Decisions, Dice, Event, Faction, Hex, Map, Phase, RealmId, Ruler, Settings, Settlement, Shield, bot,
};

use super::{App, Corner, PATIENCE, Surface, driver::Session};

pub struct Player {
    line: Line,
    /// Present if the player syncs from a home of their own.
    online: Option<(Runtime, TempDir, Option<Rc<Corner>>)>,
}

enum Line {
    Desk(Desk),
    /// To the core behind a browser's page.
    Page(Session),
}

pub fn ruler(name: &str, army: &str) -> Ruler {
    Ruler { name: name.into(), faction: Faction::named(army), shield: Shield::default() }
}

pub fn hex(name: &str) -> Hex {
    name.parse().unwrap()
}

/// Open ground, with these hexes for each realm, its Capital first. A realm starts with up to three banners.
pub fn plan_of(columns: u8, rows: u8, lands: &[&[&str]]) -> Plan {
    let mut map = Map::plain(columns, rows);
    for (realm, land) in (0..).zip(lands) {
        land.iter().for_each(|at| map.tiles.get_mut(&hex(at)).unwrap().owner = Some(RealmId(realm)));
        map.tiles.get_mut(&hex(land[0])).unwrap().settlement = Some(Settlement::Capital);
    }
    Plan { map, settings: Settings { base_banners: 3, ..Settings::default() }, pace: Default::default() }
}

pub fn banner_at(campaign: &Campaign, at: &str) -> u8 {
    campaign.banners_at(hex(at)).next().unwrap().id.number
}

impl Player {
    /// With an empty home, and online on loopback.
    pub fn online() -> Self {
        let (runtime, home) = (Runtime::new().unwrap(), TempDir::new().unwrap());
        let desk = Desk::open(home.path(), Reach::Loopback).unwrap();
        let node = desk.node().unwrap().clone();
        let corner = (Surface::current() != Surface::Window).then(Corner::shared);
        if let Some(corner) = &corner {
            let network = Network { reach: Reach::Loopback, relay: Relay::Own(corner.url.clone()) };
            desk.call(Request::Network(Some(network))).unwrap();
        }
        runtime.spawn(async move { node.run().await.unwrap() });
        Self { line: Line::Desk(desk), online: Some((runtime, home, corner)) }
    }

    /// Holds the home that [`App::open_in`] would use in this folder, until dropped.
    pub fn at_home(folder: &Path) -> Self {
        Self { line: Line::Desk(Desk::open(&folder.join("home"), Reach::Off).unwrap()), online: None }
    }

    /// The window's own player, reached as the command line would reach them.
    pub fn behind(app: &App) -> Self {
        if app.corner.is_some() {
            return Self { line: Line::Page(app.driver.session.clone()), online: None };
        }
        app.until("the app opening its home", || {
            app.folder().join("home/desk.json").metadata().map_err(|error| error.to_string())
        });
        Self::at_home(app.folder())
    }

    #[track_caller]
    pub fn call(&self, request: Request) -> Reply {
        self.try_call(request).unwrap()
    }

    pub fn try_call(&self, request: Request) -> Result<Reply, Error> {
        match &self.line {
            Line::Desk(desk) => desk.call(request),
            Line::Page(session) => {
                let script = "return warmoot.call('ask', arguments[0])";
                let text =
                    session.post("execute/sync", json!({ "script": script, "args": [json!(request).to_string()] }));
                let answer: Result<Reply, Refusal> =
                    serde_json::from_str(text.map_err(Error::Refused)?.as_str().unwrap()).unwrap();
                answer.map_err(|refusal| Error::Refused(refusal.sentence))
            }
        }
    }

    /// Acts in the home's first campaign.
    #[track_caller]
    pub fn act(&self, action: Action) -> Reply {
        self.attempt(action).unwrap()
    }

    pub fn attempt(&self, action: Action) -> Result<Reply, Error> {
        self.try_call(Request::In { campaign: self.first_campaign(), action })
    }

    /// The window may still be founding it.
    fn first_campaign(&self) -> String {
        let start = Instant::now();
        loop {
            let Reply::Campaigns(campaigns) = self.call(Request::Campaigns) else { panic!("not a list of campaigns") };
            if let Some(first) = campaigns.into_iter().next() {
                return first.id;
            }
            assert!(start.elapsed() < *PATIENCE, "the home has no campaign");
            thread::sleep(Duration::from_millis(100));
        }
    }

    /// Opens a lobby with this plan, and gives the invitation.
    pub fn found(&self, name: &str, ruler: Ruler, plan: Plan) -> String {
        self.call(Request::Found { name: name.into(), ruler, realms: 2 });
        self.act(Action::SavePlan(Box::new(plan)));
        let Reply::Invitation(invitation) = self.act(Action::Invite) else { panic!("not an invitation") };
        invitation
    }

    /// Waits for this player's knock, and lets them in.
    #[track_caller]
    pub fn admit(&self, name: &str) {
        self.lobby_when(|lobby| lobby.knocks.iter().any(|knock| knock.ruler.name == name));
        self.act(Action::Admit { name: name.into() });
    }

    #[track_caller]
    pub fn lobby_when(&self, ready: impl Fn(&Lobby) -> bool) -> Lobby {
        self.wait(|stage| if let Stage::Lobby(lobby) = stage { Some(*lobby).filter(&ready) } else { None })
    }

    #[track_caller]
    pub fn play_when(&self, ready: impl Fn(&Play) -> bool) -> Play {
        self.wait(|stage| if let Stage::Play(play) = stage { Some(*play).filter(&ready) } else { None })
    }

    #[track_caller]
    pub fn play(&self) -> Play {
        self.play_when(|_| true)
    }

    #[track_caller]
    fn wait<T>(&self, pick: impl Fn(Stage) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            let Reply::View(view) = self.act(Action::View) else { panic!("not a view") };
            if let Some(found) = pick(view.stage) {
                return found;
            }
            assert!(start.elapsed() < *PATIENCE, "a player with no window waited in vain");
            thread::sleep(Duration::from_millis(100));
        }
    }

    /// All that has happened from this round on, once it has closed.
    pub fn events(&self, from: u32) -> Vec<Event> {
        self.play_when(|play| play.round > from);
        let Reply::History(rounds) = self.act(Action::History { from }) else { panic!("not a history") };
        rounds.into_iter().flat_map(|round| round.events).collect()
    }

    /// Seals these decisions once this round is open, unless it asks nothing of the player.
    #[track_caller]
    pub fn seal(&self, round: u32, decisions: Decisions) {
        let play = self.play_when(|play| play.round >= round);
        if play.round == round && play.campaign.asked(play.me.unwrap()).is_some() {
            self.act(Action::SaveDraft { round, decisions: Box::new(decisions) });
            self.act(Action::Seal { round });
        }
    }

    /// Seals these words in the round with this title.
    #[track_caller]
    pub fn seal_in(&self, title: &str, lines: &[&str]) {
        let (play, mut decisions) = (self.play_when(|play| play.campaign.title() == title), Decisions::default());
        lines.iter().for_each(|line| decisions.amend(&play.campaign, play.me.unwrap(), line).unwrap());
        self.seal(play.round, decisions);
    }

    /// Plays a practice campaign as a bot would, until it is over or `enough`.
    pub fn play_on(&self, enough: impl Fn(&Play) -> bool) -> Play {
        loop {
            let play = self.play();
            if enough(&play) || play.campaign.phase() == Phase::Over {
                return play;
            }
            let dice = &mut Dice::from_number(play.round.into());
            self.seal(play.round, bot::decide(&play.campaign, play.me.unwrap(), dice));
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        if let (Some((runtime, ..)), Line::Desk(desk)) = (&self.online, &self.line) {
            runtime.block_on(desk.node().unwrap().close());
        }
    }
}
