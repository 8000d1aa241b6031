//! What the core tells its hosts: causes, changes, and the doctor's report. And that campaigns do not wait for each other.

use std::{
    fs, io,
    sync::{Arc, Mutex, mpsc},
    thread,
};

use warmoot_api::{Act, Action, Cause, Change, Parcel, Part, Request, Task, query};
use warmoot_node::{Core, Desk, MemoryStore, Node, Platform, Reach, Sockets, Store, SystemClock};

use crate::harness::{signing, *};

fn practise(core: &Core) -> String {
    core.ask(query::Practise { ruler: ruler("Anna"), realms: 2 }).unwrap()
}

fn core_over(store: Arc<dyn Store>) -> Core {
    let platform = Platform::new(store, Arc::new(SystemClock::default()), Arc::new(Sockets::default()));
    Core::open(&platform, Some(Reach::Off)).unwrap()
}

#[test]
fn a_refusal_has_a_cause_and_keeps_it_across_the_desk() {
    let folder = tempfile::TempDir::new().unwrap();
    let node = Node::open(folder.path(), Reach::Off).unwrap();
    let campaign = node.ask(query::Practise { ruler: ruler("Anna"), realms: 2 }).unwrap();
    let running = node.clone();
    Friend::runtime().spawn(async move { running.run().await });
    let desk = Desk::open(folder.path(), Reach::Off).unwrap();
    assert!(desk.node().is_none());
    let within = |action| Request::In { campaign: campaign.clone(), action };
    let seat = node.ask(query::PackSeat { passphrase: "long enough".into() }.within(&campaign)).unwrap().bytes;
    let parcel = |bytes: &[u8]| Parcel::new("file", bytes.to_vec());
    for (request, cause) in [
        (Request::In { campaign: "nothing".into(), action: Action::View }, Cause::NotFound),
        (within(Action::Seal { round: 7 }), Cause::NotNow),
        (within(Action::Say { to: None, text: " ".into() }), Cause::BadInput),
        (Request::Import { file: folder.path().join("absent") }, Cause::Storage),
        (Request::ImportParcel(parcel(b"warmoot turn file\n\x01")), Cause::Damaged),
        (Request::RestoreParcel { parcel: parcel(&seat), passphrase: "another one".into() }, Cause::WrongPassphrase),
    ] {
        let refusal = node.answer(request.clone()).unwrap_err();
        assert_eq!((refusal.cause, &refusal), (cause, &desk.answer(request.clone()).unwrap_err()));
        assert_eq!(node.call(request).unwrap_err().to_string(), refusal.sentence);
    }
    Friend::runtime().block_on(node.close());
    assert_eq!(node.ask(query::Campaigns).unwrap_err().cause, Cause::Unavailable);
}

#[test]
fn a_change_says_which_campaign_and_what_part() {
    let core = core_over(Arc::new(MemoryStore::default()));
    let (campaign, _other) = (practise(&core), practise(&core));
    let changed = |action| {
        let seen = *core.changes().borrow();
        core.answer(Request::In { campaign: campaign.clone(), action }).unwrap();
        let changes = core.changes_since(seen);
        assert_eq!(changes.count, *core.changes().borrow());
        // The notes keep the minute at which each member was last heard.
        changes.changed.into_iter().filter(|change| change.part != Part::Notes).collect::<Vec<_>>()
    };
    let only = |part| vec![Change::new(Some(campaign.clone()), part)];
    assert_eq!(changed(Action::View), []);
    assert_eq!(changed(Action::Say { to: None, text: "Hello".into() }), only(Part::Talk));
    assert_eq!(changed(Action::Order { round: 0, words: "buy train 1".into() }), only(Part::Draft));
    assert_eq!(changed(Action::Seal { round: 0 }), only(Part::Rounds));
}

#[test]
fn the_list_of_campaigns_and_the_briefing_agree_on_whose_move_it_is() {
    let (host, guest) = (founder(2), Friend::new());
    let tasks = |friend: &Friend| {
        let warmoot_api::Reply::Briefing(_, briefing) = friend.act(Action::Briefing) else { panic!() };
        assert_eq!(reply!(Campaigns, friend.call(Request::Campaigns))[0].waits_on_me, !briefing.tasks.is_empty());
        assert_eq!(briefing.my_move, briefing.tasks.contains(&Task::Decide));
        briefing.tasks
    };
    guest.call(Request::Join { invitation: host.invitation(), ruler: ruler("Ben") });
    host.import(&guest.post());
    assert_eq!([tasks(&host), tasks(&guest)], [vec![Task::AnswerKnock], vec![]]);
    host.admit("Ben");
    host.act(Action::Start);
    host.seal();
    host.act(Action::Propose(warmoot_api::Proposal::Pause));
    guest.import(&host.post());
    assert_eq!([tasks(&host), tasks(&guest)], [vec![], vec![Task::Decide, Task::Vote]]);
}

/// Stops in its next flush until it is told to go on.
#[derive(Default)]
struct SlowStore {
    store: MemoryStore,
    stop: Mutex<Option<(mpsc::Sender<()>, mpsc::Receiver<()>)>>,
}

impl Store for SlowStore {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.store.read(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.store.list(folder)
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.store.replace(name, bytes)
    }

    fn append(&self, name: &str, at: usize, bytes: &[u8]) -> io::Result<()> {
        self.store.append(name, at, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.store.rename(from, to)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.store.remove(name)
    }

    fn flush(&self, _name: &str) -> io::Result<()> {
        let stop = self.stop.lock().unwrap().take();
        if let Some((stopped, go_on)) = stop {
            stopped.send(()).unwrap();
            go_on.recv_timeout(std::time::Duration::from_secs(120)).map_err(io::Error::other)?;
        }
        Ok(())
    }
}

#[test]
fn one_campaign_is_played_while_another_waits_for_its_store() {
    let store = Arc::new(SlowStore::default());
    let core = core_over(store.clone());
    let (slow, quick) = (practise(&core), practise(&core));
    let listed = core.ask(query::Campaigns).unwrap();
    let ((stopped, has_stopped), (go_on, goes_on)) = (mpsc::channel(), mpsc::channel());
    *store.stop.lock().unwrap() = Some((stopped, goes_on));
    thread::scope(|scope| {
        let sealing = scope.spawn(|| core.ask(query::Seal { round: 0 }.within(&slow)));
        has_stopped.recv().unwrap();
        assert_eq!(core.ask(query::Campaigns).unwrap(), listed);
        core.ask(query::Seal { round: 0 }.within(&quick)).unwrap();
        go_on.send(()).unwrap();
        sealing.join().unwrap().unwrap();
    });
}

#[test]
fn the_doctors_report_and_the_log_say_what_is_amiss_and_hold_nothing_private() {
    let mut friends = online_table(3);
    friends[2].switch_off();
    let invitation = friends[0].invitation();
    friends[0].order("buy minor Sword of Secrets");
    friends[0].act(Action::Say { to: None, text: "Strike at dawn".into() });
    friends[0].switch_off();
    fs::write(friends[0].stored("drafts.json"), "{").unwrap();
    let anna = Cli::at(friends[0].home());
    let _serving = anna.start(&["serve"]);
    until("serve to start", || anna.home.join("desk.json").exists());
    anna.refuses(&["order", "buy", "Potion", "of", "Secrets"]);
    let mut report = String::new();
    until("Ben to be reached, and Cleo to be missed", || {
        report = anna.says(&["doctor"]);
        report.contains("Member 2: a player. Last contact: connected now")
            && report.contains("Last error: did not answer")
    });
    for finding in [
        concat!("Warmoot ", env!("CARGO_PKG_VERSION")),
        "0 rounds closed, under edition 2",
        "with 1 damaged files",
        "found drafts.json damaged",
    ] {
        assert!(report.contains(finding), "{finding}: {report}");
    }

    let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    let seed = signing::seed(&friends[0]);
    let keys =
        [hex(&seed[..8]), format!("{},{},{}", seed[0], seed[1], seed[2]), friends[0].home().display().to_string()];
    let public_keys = friends.iter().map(|friend| hex(&signing::key(friend).verifying_key().as_bytes()[..4]));
    let words = ["Secrets", "dawn", "Anna", "Ben", "Grey Marches", "127.0.0.1", &invitation[20..60]].map(String::from);
    let log = fs::read_to_string(anna.home.join("warmoot.log")).unwrap();
    assert!(log.contains(" WARN ") && !log.contains('\u{1b}'), "{log}");
    for private in keys.into_iter().chain(public_keys).chain(words) {
        assert!(!report.contains(&private) && !log.contains(&private), "{private}: {report}");
    }
}
