//! A friend's app: over their disk as on a desktop, or over a store in memory with no files, as in a browser.

use std::{
    cell::{Cell, RefCell},
    fs,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use warmoot_api::{Action, Parcel, Refusal, Reply, Request};
use warmoot_node::{Clock, Core, MemoryStore, Node, Platform, Reach, Sockets, SystemClock};

thread_local! {
    static IN_MEMORY: Cell<bool> = const { Cell::new(false) };
    static CLOCK: RefCell<Arc<dyn Clock>> = RefCell::new(Arc::new(SystemClock::default()));
}

/// Stands still until it is set.
#[derive(Default)]
pub struct Sundial(AtomicU64);

impl Sundial {
    /// To a time such as 2027-01-03T20:00Z.
    pub fn set(&self, time: &str) {
        self.0.store(instant(time), Ordering::Relaxed);
    }
}

impl Clock for Sundial {
    fn now(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

pub fn instant(time: &str) -> u64 {
    time.parse::<jiff::Timestamp>().unwrap().as_second() as u64
}

/// For the rest of this test, every friend's home is in memory and goes by this clock.
pub fn sundial(time: &str) -> Arc<Sundial> {
    let sundial = Arc::new(Sundial::default());
    sundial.set(time);
    IN_MEMORY.set(true);
    CLOCK.set(sundial.clone());
    sundial
}

/// Tells a story in which every friend's home is in memory.
pub fn in_memory(story: fn()) {
    IN_MEMORY.set(true);
    story();
    IN_MEMORY.set(false);
}

/// A new friend's store, unless their home is a folder.
pub fn new_store() -> Option<Arc<MemoryStore>> {
    IN_MEMORY.get().then(Arc::default)
}

#[derive(Clone)]
pub enum App {
    Disk(Node),
    Memory(Core),
}

impl App {
    pub fn open(home: &Path, store: Option<&Arc<MemoryStore>>, reach: Reach) -> Self {
        let Some(store) = store else { return Self::Disk(Node::open(home, reach).unwrap()) };
        assert!(!home.exists(), "a home in memory has touched the disk");
        let platform = Platform::new(store.clone(), CLOCK.with_borrow(Arc::clone), Arc::new(Sockets::default()));
        Self::Memory(Core::open(&platform, Some(reach)).unwrap())
    }

    pub async fn run(self) {
        match self {
            Self::Disk(node) => node.run().await.unwrap(),
            Self::Memory(core) => core.run().await.unwrap(),
        }
    }

    pub async fn close(self) {
        match self {
            Self::Disk(node) => node.close().await,
            Self::Memory(core) => core.close().await,
        }
    }

    pub fn answer(&self, request: Request) -> Result<Reply, Refusal> {
        match self {
            Self::Disk(node) => node.answer(request),
            Self::Memory(core) => with_bytes(core, request),
        }
    }
}

/// The files that friends pass around stand in for a group chat.
fn with_bytes(core: &Core, request: Request) -> Result<Reply, Refusal> {
    let parcel = |file: &Path| Parcel::new(file.display().to_string(), fs::read(file).unwrap());
    let (campaign, pack, file) = match request {
        Request::Import { file } => return core.answer(Request::ImportParcel(parcel(&file))),
        Request::RestoreSeat { file, passphrase } => {
            return core.answer(Request::RestoreParcel { parcel: parcel(&file), passphrase });
        }
        Request::In { campaign, action: Action::Export { what, file } } => (campaign, Action::Pack(what), file),
        Request::In { campaign, action: Action::BackUpSeat { file, passphrase } } => {
            (campaign, Action::PackSeat { passphrase }, file)
        }
        request => return core.answer(request),
    };
    let Reply::Packed(packed) = core.answer(Request::In { campaign: campaign.clone(), action: pack })? else {
        panic!()
    };
    fs::write(file, packed.bytes).unwrap();
    core.answer(Request::In { campaign, action: Action::Delivered(packed.receipt) })
}
