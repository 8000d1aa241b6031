//! One home, open in this process.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use tempfile::TempDir;
use tokio::runtime::Runtime;
use warmoot_api::{Action, Briefing, Devices, Export, Motion, Play, Refusal, Reply, Request, SeatState, Stage, View};
use warmoot_node::{MemoryStore, Reach};
use warmoot_rules::{Decisions, Dice, Event, bot};

use super::{
    app::{self, App},
    reply, until,
};

pub static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

pub struct Friend {
    folder: TempDir,
    /// `None` while their computer is off.
    node: Option<App>,
    store: Option<Arc<MemoryStore>>,
}

impl Friend {
    /// With an empty home, and the network off.
    pub fn new() -> Self {
        let mut friend = Self { folder: TempDir::new().unwrap(), node: None, store: app::new_store() };
        friend.restart();
        friend
    }

    pub fn runtime() -> &'static Runtime {
        &RUNTIME
    }

    pub fn home(&self) -> PathBuf {
        self.path("home")
    }

    /// A file beside the home.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A file of the home's only campaign.
    pub fn stored(&self, name: &str) -> PathBuf {
        fs::read_dir(self.home().join("campaigns")).unwrap().next().unwrap().unwrap().path().join(name)
    }

    pub fn switch_off(&mut self) {
        if let Some(node) = self.node.take() {
            RUNTIME.block_on(node.close());
        }
    }

    /// With the network off.
    pub fn restart(&mut self) {
        self.switch_off();
        self.node = Some(App::open(&self.home(), self.store.as_ref(), Reach::Off));
    }

    pub fn go_online(&mut self) {
        self.switch_off();
        let node = self.node.insert(App::open(&self.home(), self.store.as_ref(), Reach::Loopback)).clone();
        RUNTIME.spawn(node.run());
    }

    /// The same home, keys and all, on another device. As with a disk image, nothing shows that it is a copy.
    pub fn copy(&self) -> Self {
        let Some(store) = &self.store else { return Self::with_copy_of(&self.home()) };
        let store = Some(Arc::new(MemoryStore::holding(store.contents())));
        let mut copy = Self { folder: TempDir::new().unwrap(), node: None, store };
        copy.restart();
        copy
    }

    pub fn with_copy_of(home: &Path) -> Self {
        let mut copy = Self { folder: TempDir::new().unwrap(), node: None, store: None };
        copy_files(home, &copy.home(), |name| name != "original.mark");
        copy.restart();
        copy
    }

    /// Every file in the home.
    pub fn files(&self) -> Vec<PathBuf> {
        within(self.home())
    }

    pub fn try_call(&self, request: Request) -> Result<Reply, String> {
        self.answer(request).map_err(|refusal| refusal.sentence)
    }

    pub fn answer(&self, request: Request) -> Result<Reply, Refusal> {
        self.node.as_ref().expect("their computer is off").answer(request)
    }

    /// The bytes of the files that hold the only campaign's records.
    pub fn stored_records(&self) -> [Vec<u8>; 2] {
        ["records.automerge", "records.journal"].map(|name| fs::read(self.stored(name)).unwrap())
    }

    #[track_caller]
    pub fn call(&self, request: Request) -> Reply {
        self.try_call(request).unwrap()
    }

    /// In the campaign whose name comes first.
    pub fn try_act(&self, action: Action) -> Result<Reply, String> {
        let campaign = reply!(Campaigns, self.call(Request::Campaigns)).remove(0).id;
        self.try_call(Request::In { campaign, action })
    }

    #[track_caller]
    pub fn act(&self, action: Action) -> Reply {
        self.try_act(action).unwrap()
    }

    pub fn view(&self) -> View {
        *reply!(View, self.act(Action::View))
    }

    pub fn briefing(&self) -> Briefing {
        let Reply::Briefing(_, briefing) = self.act(Action::Briefing) else { panic!("not a briefing") };
        *briefing
    }

    pub fn devices(&self) -> Devices {
        reply!(Devices, self.act(Action::Devices))
    }

    pub fn has_started(&self) -> bool {
        matches!(self.view().stage, Stage::Play(_))
    }

    #[track_caller]
    pub fn play(&self) -> Play {
        let Stage::Play(play) = self.view().stage else { panic!("the campaign has not started") };
        *play
    }

    pub fn warnings(&self) -> Vec<String> {
        self.view().warnings.iter().map(|warning| format!("{} {}", warning.player, warning.fault)).collect()
    }

    pub fn motions(&self) -> Vec<Motion> {
        reply!(Motions, self.act(Action::Motions))
    }

    pub fn events(&self, from: u32) -> Vec<Event> {
        reply!(History, self.act(Action::History { from })).into_iter().flat_map(|round| round.events).collect()
    }

    pub fn chronicle(&self) -> String {
        reply!(Chronicle, self.act(Action::Chronicle))
    }

    pub fn invitation(&self) -> String {
        reply!(Invitation, self.act(Action::Invite))
    }

    /// Waits for the knock.
    pub fn admit(&self, name: &str) {
        until("a knock", || self.try_act(Action::Admit { name: name.into() }).is_ok());
    }

    pub fn is_drafting(&self) -> bool {
        let play = self.play();
        play.seats.iter().any(|seat| Some(seat.realm) == play.me && seat.state == SeatState::Drafting)
    }

    /// Adds to the draft, in the command line's words.
    #[track_caller]
    pub fn order(&self, words: &str) {
        let Play { campaign, me, mut draft, round, .. } = self.play();
        draft.amend(&campaign, me.unwrap(), words).unwrap();
        self.act(Action::SaveDraft { round, decisions: Box::new(draft) });
    }

    /// If there is anything to seal.
    #[track_caller]
    pub fn seal(&self) {
        if self.is_drafting() {
            self.act(Action::Seal { round: self.play().round });
        }
    }

    pub fn bot_draft(&self) -> Decisions {
        let Play { campaign, me, round, .. } = self.play();
        bot::decide(&campaign, me.unwrap(), &mut Dice::from_number(round.into()))
    }

    /// The others may close the round meanwhile, which is no fault.
    pub fn play_as_bot(&self) {
        let round = self.play().round;
        if self.is_drafting() {
            let saved = self.try_act(Action::SaveDraft { round, decisions: Box::new(self.bot_draft()) });
            let sealed = saved.and_then(|_| self.try_act(Action::Seal { round }));
            assert!(
                sealed.as_ref().err().is_none_or(|why| why.contains("gone on") || why.contains("no longer open")),
                "{sealed:?}"
            );
        }
    }

    /// A new turn file.
    pub fn post(&self) -> PathBuf {
        let file = self.path(&format!("{:x}.warmoot", rand::random::<u64>()));
        self.act(Action::Export { what: Export::TurnFile, file: file.clone() });
        file
    }

    /// How many records were new, and whether to post a file back.
    #[track_caller]
    pub fn import(&self, file: &Path) -> (usize, bool) {
        let Reply::Imported { new_records, post_back, refused, .. } = self.call(Request::Import { file: file.into() })
        else {
            panic!("nothing was imported")
        };
        assert_eq!(refused, [""; 0]);
        (new_records, post_back)
    }
}

impl Drop for Friend {
    fn drop(&mut self) {
        self.switch_off();
    }
}

fn within(path: PathBuf) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(&path) else { return vec![path] };
    entries.flat_map(|entry| within(entry.unwrap().path())).collect()
}

/// Those whose names are wanted, at any depth.
pub fn copy_files(from: &Path, to: &Path, wanted: fn(&str) -> bool) {
    for file in within(from.into()).iter().filter(|file| wanted(file.file_name().unwrap().to_str().unwrap())) {
        let copy = to.join(file.strip_prefix(from).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
}
